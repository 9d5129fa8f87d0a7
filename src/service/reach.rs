//! What a session reaches: its member's own games, and those of the channel that it was opened from.
//! In chat, Discord sees to that by who can see a message.

use std::sync::Arc;

use super::{GameView, InvitationView, Result, Viewer, context::Context, sessions};
use crate::{
    domain::{
        ChannelId, Game, GameId, InvitationId, MemberId, Offer, Origin, Refusal, Secret, Session,
    },
    engine::Level,
    store::HistoryQuery,
};

/// The most games of others, or invitations, that are listed.
const LONGEST_LIST: u32 = 20;
const LATEST_FINISHED: u32 = 5;

/// What a session can choose from.
pub struct Overview {
    /// Those in which it is the member's turn come first, and of them the most urgent.
    pub own: Vec<GameView>,
    pub others: Vec<GameView>,
    pub finished: Vec<GameView>,
    pub invitations: Vec<InvitationView>,
}

/// Who would find a game or an invitation in their overview.
pub struct Concerned {
    pub members: Vec<MemberId>,
    pub channels: Vec<ChannelId>,
}

pub struct SessionReach {
    pub(super) context: Arc<Context>,
}

impl SessionReach {
    /// Refuses a game or an invitation that is beyond the session's reach.
    pub async fn check(&self, session: &Session, id: GameId) -> Result<()> {
        if session.game == Some(id) {
            return Ok(());
        }
        let Concerned { members, channels } = self.concerned(id).await?;
        if members.contains(&session.player.id) || channels.contains(&session.channel.id) {
            Ok(())
        } else {
            Err(Refusal::OtherChannel.into())
        }
    }

    /// A challenge is answered in its own channel, whose board names both players.
    pub async fn check_invitation(&self, session: &Session, id: InvitationId) -> Result<()> {
        let channels = self.context.store.read().await?.channels_of(id.game()).await?;
        Ok(channels.contains(&session.channel.id).then_some(()).ok_or(Refusal::NotInvited)?)
    }

    /// Only those who are in an Activity together may challenge each other without a message.
    pub async fn check_present(&self, session: &Session, member: MemberId) -> Result<()> {
        let instance = session.instance.as_ref().ok_or(Refusal::NotPresent)?;
        let is_present = self.context.store.read().await?.is_in_instance(member, instance).await?;
        Ok(is_present.then_some(()).ok_or(Refusal::NotPresent)?)
    }

    /// An onlooker only watches: the review and the animation are for the players.
    pub async fn check_player(&self, session: &Session, id: GameId) -> Result<()> {
        Ok(self.context.game(id).await?.colour_of(session.player.id).map(drop)?)
    }

    pub async fn watch_link(&self, session: &Session, id: GameId) -> Result<Secret> {
        self.check(session, id).await?;
        sessions::watch_link(&self.context, id).await
    }

    pub async fn concerned(&self, id: GameId) -> Result<Concerned> {
        let mut db = self.context.store.read().await?;
        let game = db.game(id).await?;
        let members = match &game {
            Some(game) => game.players().map(|(_, player)| player.id).collect(),
            None => {
                let invitation = db.invitation(id.invitation()).await?;
                invitation
                    .iter()
                    .flat_map(|it| [Some(it.host.id), it.kind.invitee()])
                    .flatten()
                    .collect()
            }
        };
        let is_private = game.is_some_and(|game| game.origin == Origin::Private);
        let channels = if is_private { Vec::new() } else { db.channels_of(id).await? };
        Ok(Concerned { members, channels })
    }

    pub async fn overview(&self, session: &Session) -> Result<Overview> {
        let invitations = self.invitations(session).await?;
        let (member, viewer) = (session.player.id, Viewer::of(&session.player));
        let mut db = self.context.store.read().await?;
        let mut own = db.live_games(member).await?;
        own.sort_by_key(|game| {
            let is_own_turn = game.is_turn_of(member);
            (!is_own_turn, is_own_turn.then_some(game.clock.deadline))
        });
        let others = db.others_games_in(session.channel.id, member, LONGEST_LIST).await?;
        let whose = HistoryQuery { member, reader: member, guild: session.player.guild };
        let finished = db.history(whose, 0, LATEST_FINISHED).await?;
        Ok(Overview {
            own: GameView::load_all(&mut db, own, viewer).await?,
            others: GameView::load_all(&mut db, others, viewer).await?,
            finished: GameView::load_all(&mut db, finished, viewer).await?,
            invitations,
        })
    }

    /// The member's own that are open, and those of the channel that they may accept.
    pub async fn invitations(&self, session: &Session) -> Result<Vec<InvitationView>> {
        let (mut db, mut views) = (self.context.store.read().await?, Vec::new());
        for invitation in
            db.invitations_for(session.channel.id, session.player.id, LONGEST_LIST).await?
        {
            views.push(
                InvitationView::load(&mut db, invitation, Viewer::of(&session.player)).await?,
            );
        }
        Ok(views)
    }

    pub async fn last_level(&self, session: &Session) -> Result<Option<Level>> {
        Ok(self.context.store.read().await?.last_ai_game(session.player.id).await?.level)
    }

    /// The rematch of one of the member's games, while it goes on.
    pub async fn rematch_of(&self, session: &Session, game: &Game) -> Result<Option<GameId>> {
        let member = session.player.id;
        let (Some(Offer::RematchTaken), Some(outcome), Ok(colour)) =
            (game.offer, game.outcome, game.colour_of(member))
        else {
            return Ok(None);
        };
        let Some(opponent) = game.seats[!colour].player() else { return Ok(None) };
        let running = self.context.store.read().await?.live_games(member).await?;
        let follows =
            |other: &&Game| other.started_at >= outcome.at && other.colour_of(opponent.id).is_ok();
        Ok(running.iter().rfind(follows).map(|rematch| rematch.id))
    }
}
