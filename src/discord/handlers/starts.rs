//! Starting games against the AI, and putting a new board where it was asked for.

use std::sync::Arc;

use serenity::all::{ChannelType, Permissions};

use super::terms::colour_choice;
use crate::{
    discord::{
        Bot, Result, advice,
        call::Call,
        command::Options,
        view::View,
        views::{self, Audience},
    },
    engine::Level,
    game::{GameId, Origin, Refusal},
    referee::{self, AiRequest, Scene},
    store::{BoardKey, Reach, Seen},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Here(Seen),
    Thread,
}

impl Place {
    pub fn of(options: &Options<'_>) -> Result<Self> {
        let place = options.choice("where", |key| match key {
            "here" => Some(Self::Here(Seen::ByAll)),
            "private" => Some(Self::Here(Seen::Privately)),
            "thread" => Some(Self::Thread),
            _ => None,
        });
        Ok(place?.unwrap_or(Self::Here(Seen::ByAll)))
    }

    pub fn seen(self) -> Seen {
        match self {
            Self::Here(seen) => seen,
            Self::Thread => Seen::ByAll,
        }
    }
}

/// Why the caller's channel cannot have a thread for a game.
fn thread_obstacle(call: &Call) -> Option<String> {
    let needed = [
        (Permissions::VIEW_CHANNEL, "View Channel"),
        (Permissions::CREATE_PUBLIC_THREADS, "Create Public Threads"),
        (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads"),
        (Permissions::ATTACH_FILES, "Attach Files"),
    ];
    let missing = needed.iter().filter(|(permission, _)| !call.permissions.contains(*permission));
    let missing: Vec<_> = missing.map(|&(_, name)| name).collect();
    match call.channel_kind {
        _ if call.player.guild.is_none() => Some("DMs have no threads".to_owned()),
        _ if call.reach != Reach::Channel => Some("I am not a member of this server".to_owned()),
        Some(ChannelType::Text | ChannelType::News) | None => (!missing.is_empty())
            .then(|| format!("a thread needs a permission that I lack ({})", missing.join(", "))),
        Some(_) => Some("a thread cannot be opened inside this channel".to_owned()),
    }
}

impl Bot {
    pub(super) async fn play(&self, call: &Call, options: &Options<'_>) -> Result {
        let place = Place::of(options)?;
        let request = AiRequest {
            level: options.choice("level", Level::from_key)?,
            colour: colour_choice(options)?,
            terms: self.terms(call, options).await?,
            origin: if place.seen() == Seen::Privately { Origin::Private } else { Origin::Asked },
        };
        let game = self
            .referee
            .start_against_ai(&call.player, request, call.board_address(place.seen()))
            .await?;
        self.place(call, &self.referee.scene_of(game).await?, place).await.map(drop)
    }

    /// A new game like `previous`, in a new message, so that the old board stays to be looked at.
    pub(super) async fn play_again(
        &self,
        call: &Call,
        previous: GameId,
        level: Option<Level>,
    ) -> Result {
        let previous = self.referee.game(previous).await?;
        if previous.colour_of(call.member()).is_err() {
            return Err(advice("That was someone else's game. `/reversi play` starts your own."));
        }
        self.admit(call).await?;
        let seen = if previous.origin == Origin::Private { Seen::Privately } else { Seen::ByAll };
        match self
            .referee
            .play_again(&call.player, &previous, level, call.board_address(seen))
            .await
        {
            Err(referee::Error::Refused(Refusal::Outdated)) => Ok(call.acknowledge().await?),
            game => self
                .place(call, &self.referee.scene_of(game?).await?, Place::Here(seen))
                .await
                .map(drop),
        }
    }

    pub(super) async fn pick_level(
        self: &Arc<Self>,
        call: &Call,
        id: GameId,
        level: Level,
    ) -> Result {
        if self.referee.game(id).await?.outcome.is_some() {
            return self.play_again(call, id, Some(level)).await;
        }
        self.in_game(call, id, self.referee.change_level(id, call.member(), level)).await
    }

    /// Answers with the first showing of a game or invitation, and returns who turns out to see it.
    pub(super) async fn place(&self, call: &Call, scene: &Scene, place: Place) -> Result<Seen> {
        let key = BoardKey::main(scene.id());
        let mut view = views::scene(scene, Audience { guild: call.player.guild, owner: None });
        if let Some(invitee) = view.ping
            && !self.may_ping(invitee, call.player.guild).await?
        {
            view.ping = None;
        }
        if place == Place::Thread {
            match thread_obstacle(call) {
                Some(obstacle) => view = noting(view, &obstacle),
                None => return self.place_in_thread(call, scene, view).await,
            }
        }
        Ok(self.show_new(call, key, view, scene, place.seen()).await?.seen)
    }

    async fn place_in_thread(&self, call: &Call, scene: &Scene, view: View) -> Result<Seen> {
        let key = BoardKey::main(scene.id());
        // A ping is also what adds a member to the thread.
        let own = self.may_ping(call.member(), call.player.guild).await?.then_some(call.member());
        let _drawing = self.drawing.try_lock(key);
        let starter = call.reply(views::thread_starter(scene), Seen::ByAll).await?;
        let pinging = View { ping: view.ping.or(own), ..view.clone() };
        let in_thread = async {
            let thread = self.messages.open_thread(&starter, &views::thread_name(scene)).await?;
            self.messages.show(&thread, pinging).await
        };
        match in_thread.await {
            Ok(address) => {
                self.shown(key, &address, scene).await?;
                self.referee.add_thread_starter(scene, starter).await?;
                Ok(address.seen)
            }
            Err(failure) => {
                tracing::info!("no thread for game {}: {failure}", scene.id());
                let invitee = view.ping;
                let view = noting(view, "Discord would not let me open a thread");
                let address = self.messages.show(&starter, view).await?;
                self.shown(key, &address, scene).await?;
                if let (Some(invitee), Seen::ByAll) = (invitee, address.seen) {
                    call.reply(views::invited(invitee, &address), Seen::ByAll).await?;
                }
                Ok(address.seen)
            }
        }
    }
}

fn noting(view: View, obstacle: &str) -> View {
    View { text: format!("{}\n-# Playing here, because {obstacle}.", view.text), ..view }
}
