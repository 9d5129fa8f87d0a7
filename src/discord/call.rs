//! One interaction: who made it and where, and the ways to answer it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use parking_lot::Mutex;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::{
    all::{
        AuthorizingIntegrationOwner, ChannelType, CommandInteraction, ComponentInteraction,
        InteractionContext, InteractionId, Member, MessageFlags, PartialChannel, Permissions, User,
    },
    http::{LightMethod, Route},
};

use super::{
    failure::{Failure, code},
    messages::{Messages, landed},
    rest::{Body, Patience},
    view::{EPHEMERAL, Payload, View},
};
use crate::{
    game::{ChannelId, GuildId, MemberId, MessageId, Moment, Player, Timestamp},
    referee::now,
    store::{Address, Reach, Seen, Token, TokenRole},
};

/// Discord gives 15 minutes; the margin keeps an edit from racing the end.
pub const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
const DISCORD_EPOCH: i64 = 1_420_070_400_000;
/// How far back a click's own time is believed, in case this machine's clock runs ahead.
const LONGEST_DELAY: Duration = Duration::from_secs(5);

/// The kinds of answer, by Discord's numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Callback {
    Message = 4,
    Defer = 5,
    Acknowledge = 6,
    Update = 7,
    Choices = 8,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(rename = "type")]
    kind: u8,
    data: &'a Payload,
}

pub struct Call {
    messages: Arc<Messages>,
    id: InteractionId,
    token: String,
    answered: AtomicBool,
    shown: AtomicBool,
    /// Who sees the first answer, if that is a "thinking" that nothing has replaced yet.
    deferred: Mutex<Option<Seen>>,
    /// Who is to see the reply, if that is to be a board.
    board_reply: Mutex<Option<Seen>>,
    pub player: Player,
    pub moment: Moment,
    pub channel: ChannelId,
    pub channel_kind: Option<ChannelType>,
    /// The channel that holds this one, if it is a thread.
    pub thread_parent: Option<ChannelId>,
    pub is_dm_with_bot: bool,
    /// Whether the member may manage the server.
    pub is_manager: bool,
    /// Otherwise Discord makes private the replies of an app that is not in the server.
    may_post_through_apps: bool,
    /// What the bot may do in the channel.
    pub permissions: Permissions,
    /// How the bot can reach a public message here.
    pub reach: Reach,
    /// The message that was clicked.
    pub source: Option<(MessageId, Seen)>,
}

pub fn player(user: &User, nickname: Option<&str>, guild: Option<GuildId>) -> Player {
    // PostgreSQL cannot store a NUL, and no control character belongs in a name.
    let clean = |name: &str| name.chars().filter(|c| !c.is_control()).take(64).collect();
    Player {
        id: MemberId(user.id.get() as i64),
        guild,
        name: clean(nickname.or(user.global_name.as_deref()).unwrap_or(&user.name)),
        username: clean(&user.name),
    }
}

/// serenity's two kinds of interaction share these fields, but no type.
macro_rules! call {
    ($messages:expr, $interaction:expr, $member:expr, $source:expr) => {{
        let (interaction, member): (_, Option<&Member>) = ($interaction, $member);
        let guild = interaction.guild_id.map(|id| GuildId(id.get() as i64));
        let nickname = member.and_then(|member| member.nick.as_deref());
        Call {
            messages: Arc::clone($messages),
            id: interaction.id,
            token: interaction.token.clone(),
            answered: AtomicBool::new(false),
            shown: AtomicBool::new(false),
            deferred: Mutex::new(None),
            board_reply: Mutex::new(None),
            player: player(&interaction.user, nickname, guild),
            moment: moment(interaction.id),
            channel: ChannelId(interaction.channel_id.get() as i64),
            channel_kind: interaction.channel.as_ref().map(|channel| channel.kind),
            thread_parent: interaction.channel.as_ref().and_then(thread_parent),
            is_dm_with_bot: guild.is_none()
                && interaction.context != Some(InteractionContext::PrivateChannel),
            is_manager: member
                .and_then(|member| member.permissions)
                .is_some_and(|held| held.manage_guild() || held.administrator()),
            may_post_through_apps: member
                .and_then(|member| member.permissions)
                .is_none_or(|held| held.contains(needed_to_post(interaction.channel.as_ref()))),
            permissions: interaction.app_permissions.unwrap_or_default(),
            reach: reach(&interaction.authorizing_integration_owners.0, interaction.context),
            source: $source,
        }
    }};
}

/// The parent of any other channel is its category.
fn thread_parent(channel: &PartialChannel) -> Option<ChannelId> {
    use ChannelType::{NewsThread, PrivateThread, PublicThread};
    let parent = channel
        .parent_id
        .filter(|_| matches!(channel.kind, PublicThread | PrivateThread | NewsThread));
    parent.map(|id| ChannelId(id.get() as i64))
}

fn needed_to_post(channel: Option<&PartialChannel>) -> Permissions {
    Permissions::USE_EXTERNAL_APPS
        | match channel.and_then(thread_parent) {
            Some(_) => Permissions::SEND_MESSAGES_IN_THREADS,
            None => Permissions::SEND_MESSAGES,
        }
}

/// When an interaction was made, by Discord's clock.
pub fn made_at(id: InteractionId) -> Timestamp {
    Timestamp((id.get() >> 22) as i64 + DISCORD_EPOCH)
}

fn moment(id: InteractionId) -> Moment {
    let now = now();
    Moment { acted: made_at(id).clamp(now - LONGEST_DELAY, now), now }
}

fn reach(owners: &[AuthorizingIntegrationOwner], context: Option<InteractionContext>) -> Reach {
    let by_user = |owner| matches!(owner, &AuthorizingIntegrationOwner::UserInstall(_));
    if context != Some(InteractionContext::BotDm)
        && !owners.is_empty()
        && owners.iter().all(by_user)
    {
        Reach::TokenOnly
    } else {
        Reach::Channel
    }
}

impl Call {
    pub fn command(messages: &Arc<Messages>, command: &CommandInteraction) -> Self {
        call!(messages, command, command.member.as_deref(), None)
    }

    pub fn click(messages: &Arc<Messages>, click: &ComponentInteraction) -> Self {
        let private = click.message.flags.unwrap_or_default().contains(MessageFlags::EPHEMERAL);
        let seen = if private { Seen::Privately } else { Seen::ByAll };
        call!(
            messages,
            click,
            click.member.as_ref(),
            Some((MessageId(click.message.id.get() as i64), seen))
        )
    }

    pub fn member(&self) -> MemberId {
        self.player.id
    }

    pub fn is_answered(&self) -> bool {
        self.answered.load(Ordering::Relaxed)
    }

    /// Whether the first answer showed the member a result, rather than only buying time.
    pub fn has_shown(&self) -> bool {
        self.shown.load(Ordering::Relaxed)
    }

    /// Who sees the clicked message.
    fn source_seen(&self) -> Seen {
        self.source.map_or(Seen::ByAll, |(_, seen)| seen)
    }

    /// Where the next [`reply`](Self::reply) will be.
    pub fn reply_address(&self, seen: Seen) -> Address {
        let role = if self.is_answered() { TokenRole::FollowUp } else { TokenRole::Original };
        self.address(None, seen, role)
    }

    /// The same for a reply that is to be a board. Once that address is stored, the redraws put the
    /// board into whatever message answers the call; see [`buy_time`](Self::buy_time).
    pub fn board_address(&self, seen: Seen) -> Address {
        *self.board_reply.lock() = Some(seen);
        // Until Discord has said otherwise, nobody else may be sent to such a reply.
        let is_barred = self.reach == Reach::TokenOnly && !self.may_post_through_apps;
        self.reply_address(if is_barred { Seen::Privately } else { seen })
    }

    /// Takes back [`board_address`](Self::board_address). False if a reply has been deferred for it.
    pub fn expect_no_board(&self) -> bool {
        *self.board_reply.lock() = None;
        self.deferred.lock().is_none()
    }

    /// Who is to see the reply, if that is to be a board.
    pub fn expected_board(&self) -> Option<Seen> {
        *self.board_reply.lock()
    }

    /// Where the clicked message is, once the click is acknowledged or answered with an update.
    pub fn source_address(&self) -> Address {
        self.address(self.source.map(|(id, _)| id), self.source_seen(), TokenRole::Original)
    }

    fn address(&self, message: Option<MessageId>, seen: Seen, role: TokenRole) -> Address {
        let expires_at = self.moment.acted + TOKEN_LIFE;
        Address {
            guild: self.player.guild,
            channel: self.channel,
            parent: self.thread_parent,
            message,
            reach: self.reach,
            seen,
            token: Some(Token { secret: self.token.clone(), role, expires_at }),
        }
    }

    /// Answers with a new message, which is a follow-up if the call has had an answer.
    pub async fn reply(&self, view: View, seen: Seen) -> Result<Address, Failure> {
        // Drawn first, since time may be bought meanwhile.
        let payload = view.payload().await;
        let (original, deferred) =
            (self.address(None, seen, TokenRole::Original), self.deferred.lock().take());
        if deferred == Some(seen) {
            self.shown.store(true, Ordering::Relaxed);
            return self.messages.show_payload(&original, payload, Patience::Usual).await;
        }
        if deferred.is_some() {
            // Who sees a message cannot be changed.
            self.messages.delete(&original).await?;
        }
        if self.is_answered() {
            return self
                .messages
                .show_payload(&self.reply_address(seen), payload, Patience::Usual)
                .await;
        }
        let payload = if seen == Seen::Privately { payload.private() } else { payload };
        let answer = self.answer_with(Callback::Message, payload).await?;
        let was_hidden = answer["interaction"]["response_message_ephemeral"] == true;
        let seen = if was_hidden { Seen::Privately } else { seen };
        Ok(landed(Address { seen, ..original }, &answer["resource"]["message"]))
    }

    pub async fn whisper(&self, view: View) -> Result<(), Failure> {
        self.reply(view, Seen::Privately).await.map(drop)
    }

    /// Replaces the clicked message.
    pub async fn update(&self, view: View) -> Result<(), Failure> {
        let payload = view.payload().await;
        if self.is_answered() {
            self.shown.store(true, Ordering::Relaxed);
            let source = self.source_address();
            return self.messages.show_payload(&source, payload, Patience::Usual).await.map(drop);
        }
        self.answer_with(Callback::Update, payload).await.map(drop)
    }

    /// Shows "thinking" to the member alone, until the next reply.
    pub async fn defer_privately(&self) -> Result<(), Failure> {
        self.defer(Seen::Privately).await
    }

    async fn defer(&self, seen: Seen) -> Result<(), Failure> {
        if self.is_answered() {
            return Ok(());
        }
        *self.deferred.lock() = Some(seen);
        let flags = if seen == Seen::Privately { EPHEMERAL } else { 0 };
        let body = json!({ "type": Callback::Defer as u8, "data": { "flags": flags } });
        self.answer(Body::json(&body)).await.map(drop)
    }

    /// Meets Discord's deadline in a way that leaves the proper answer possible, whoever gives it.
    pub async fn buy_time(&self) -> Result<(), Failure> {
        match (self.expected_board(), self.source) {
            (None, Some(_)) => self.acknowledge().await,
            (seen, _) => self.defer(seen.unwrap_or(Seen::Privately)).await,
        }
    }

    /// Replaces the message that the first answer made or updated.
    pub async fn update_reply(&self, view: View) -> Result<(), Failure> {
        self.deferred.lock().take();
        let address = self.address(None, Seen::Privately, TokenRole::Original);
        self.messages.show(&address, view).await.map(drop)
    }

    /// Answers a click without showing anything.
    pub async fn acknowledge(&self) -> Result<(), Failure> {
        if self.is_answered() {
            return Ok(());
        }
        self.answer(Body::json(&json!({ "type": Callback::Acknowledge as u8 }))).await.map(drop)
    }

    /// Answers an autocomplete request with labels and their values.
    pub async fn suggest(&self, choices: Vec<(String, String)>) -> Result<(), Failure> {
        let choice = |(name, value): &(String, String)| json!({ "name": name.chars().take(100).collect::<String>(), "value": value });
        let choices: Vec<_> = choices.iter().take(25).map(choice).collect();
        let body = json!({ "type": Callback::Choices as u8, "data": { "choices": choices } });
        self.answer(Body::json(&body)).await.map(drop)
    }

    async fn answer_with(&self, kind: Callback, payload: Payload) -> Result<Value, Failure> {
        self.shown.store(true, Ordering::Relaxed);
        let body = Body::json(&Answer { kind: kind as u8, data: &payload });
        let body = body.with_files(payload.attachments);
        // The answer then holds the new message's id, which saves asking for it.
        self.answer(if kind == Callback::Message { body.asking("with_response") } else { body })
            .await
    }

    async fn answer(&self, body: Body) -> Result<Value, Failure> {
        self.answered.store(true, Ordering::Relaxed);
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token };
        match self.messages.rest.send(LightMethod::Post, route, &body).await {
            // An earlier attempt arrived after all.
            Err(failure) if failure.code() == Some(code::ALREADY_ACKNOWLEDGED) => Ok(Value::Null),
            answer => answer,
        }
    }
}
