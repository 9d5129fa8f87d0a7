//! One command or click: who made it, where, and in which language.

use std::sync::{Arc, OnceLock, atomic::AtomicBool};

use parking_lot::Mutex;
use serenity::all::{
    CommandInteraction, ComponentInteraction, ComponentInteractionDataKind, InteractionId,
    MessageFlags,
};

use super::{
    caller::{Caller, ChannelAccess},
    messages::Messages,
    permissions::Holder,
};
use crate::{
    domain::{Channel, ChannelId, GuildId, Languages, MemberId, MessageId},
    locale::Locale,
    service::Actor,
    store::chat::Visibility,
};

pub struct Interaction {
    pub(super) messages: Arc<Messages>,
    pub(super) id: InteractionId,
    pub(super) token: String,
    pub(super) answered: AtomicBool,
    pub(super) shown: AtomicBool,
    /// Who sees the first answer, if that is a "thinking" that nothing has replaced yet.
    pub(super) deferred: Mutex<Option<Visibility>>,
    /// Who is to see the reply, if that is to be a board.
    pub(super) board_reply: Mutex<Option<Visibility>>,
    languages: OnceLock<Languages>,
    pub actor: Actor,
    /// The same member, with their roles.
    pub holder: Holder,
    pub channel: Channel,
    pub access: ChannelAccess,
    /// The message that was clicked.
    pub source: Option<(MessageId, Visibility)>,
    /// The name of its first file.
    pub source_file: Option<String>,
    /// The value that was chosen, if the click was on a menu.
    pub picked: Option<String>,
}

macro_rules! caller {
    ($event:expr, $member:expr) => {
        Caller {
            id: $event.id,
            user: &$event.user,
            member: $member,
            locale: &$event.locale,
            guild: $event.guild_id.map(|id| GuildId(id.get() as i64)),
            channel_id: ChannelId($event.channel_id.get() as i64),
            channel: $event.channel.as_ref(),
            context: $event.context,
            app_permissions: $event.app_permissions,
            installed_by: &$event.authorizing_integration_owners.0,
        }
    };
}

impl Interaction {
    fn new(messages: &Arc<Messages>, token: &str, caller: &Caller<'_>) -> Self {
        Self {
            messages: Arc::clone(messages),
            id: caller.id,
            token: token.to_owned(),
            answered: AtomicBool::new(false),
            shown: AtomicBool::new(false),
            deferred: Mutex::new(None),
            board_reply: Mutex::new(None),
            languages: OnceLock::new(),
            actor: caller.actor(messages.clock.now()),
            holder: caller.holder(),
            channel: caller.channel(),
            access: caller.access(),
            source: None,
            source_file: None,
            picked: None,
        }
    }

    pub fn command(messages: &Arc<Messages>, command: &CommandInteraction) -> Self {
        Self::new(messages, &command.token, &caller!(command, command.member.as_deref()))
    }

    pub fn click(messages: &Arc<Messages>, click: &ComponentInteraction) -> Self {
        let is_private = click.message.flags.unwrap_or_default().contains(MessageFlags::EPHEMERAL);
        let visibility = if is_private { Visibility::Private } else { Visibility::Public };
        let picked = match &click.data.kind {
            ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
            _ => None,
        };
        let source = Some((MessageId(click.message.id.get() as i64), visibility));
        Self {
            source,
            source_file: click.message.attachments.first().map(|file| file.filename.clone()),
            picked,
            ..Self::new(messages, &click.token, &caller!(click, click.member.as_ref()))
        }
    }

    pub fn member(&self) -> MemberId {
        self.actor.id()
    }

    /// Until this is called, everything is in the language of the member's Discord.
    pub fn set_languages(&self, languages: Languages) {
        self.languages.get_or_init(|| languages);
    }

    pub fn knows_languages(&self) -> bool {
        self.languages.get().is_some()
    }

    pub fn languages(&self) -> Languages {
        let discords = Languages { member: self.actor.language, server: None };
        self.languages.get().copied().unwrap_or(discords)
    }

    /// For what only the member sees.
    pub fn locale(&self) -> Locale {
        self.languages().member.into()
    }

    /// For what the member shows the channel.
    pub fn shared_locale(&self) -> Locale {
        self.languages().shared().into()
    }

    /// Who sees the clicked message.
    pub fn source_visibility(&self) -> Visibility {
        self.source.map_or(Visibility::Public, |(_, visibility)| visibility)
    }
}
