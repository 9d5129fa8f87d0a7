//! Getting on to the web board: links, sessions, and watch links.

use std::{sync::Arc, time::Duration};

use super::{Actor, Result, context::Context};
use crate::{
    domain::{
        Channel, Event, Game, GameId, LINK_LIFE, MemberId, Origin, Refusal, SESSION_LIFE, Secret,
        Session,
    },
    store::{SecretKind, Tx, outside_request},
};

/// An Activity that signs in this soon after a link was made has been launched for its game.
const LAUNCH_TIME: Duration = Duration::from_secs(60);
/// A session's last use is stored no more exactly than this, so that a move needs no second write.
const RENEW_AFTER: Duration = Duration::from_secs(60);

/// The secrets of the ways to see one game.
pub struct Links {
    /// It signs one member in, once.
    pub sign_in: Secret,
    /// A private game has none.
    pub watch: Option<Secret>,
}

pub struct Sessions {
    pub(super) context: Arc<Context>,
}

/// Never from the seeded generator: a secret must not be guessable.
fn new_secret() -> Secret {
    Secret::random(&mut rand::rng())
}

async fn watch_secret(tx: &mut Tx, game: &Game) -> Result<Option<Secret>> {
    if game.origin == Origin::Private {
        return Ok(None);
    }
    Ok(Some(tx.watch_secret(game.id, new_secret()).await?))
}

impl Sessions {
    /// For a member who is looking at the game's board in `channel`.
    pub async fn make_links(&self, actor: &Actor, channel: Channel, id: GameId) -> Result<Links> {
        let (player, game) = (&actor.player, self.context.game(id).await?);
        if game.origin == Origin::Private {
            game.colour_of(player.id)?;
        }
        let (mut tx, sign_in) = self.add_link(actor, channel, Some(id)).await?;
        let watch = watch_secret(&mut tx, &game).await?;
        tx.announce(Event::BoardOpened { member: player.id, channel: channel.id, game: id });
        // Without its answer a link is of no use, so it does not count as something saved.
        outside_request(tx.commit()).await?;
        Ok(Links { sign_in, watch })
    }

    /// A link that signs a member in, and leads to no game.
    pub async fn make_link(&self, actor: &Actor, channel: Channel) -> Result<Secret> {
        let (tx, link) = self.add_link(actor, channel, None).await?;
        outside_request(tx.commit()).await?;
        Ok(link)
    }

    async fn add_link(
        &self,
        actor: &Actor,
        channel: Channel,
        game: Option<GameId>,
    ) -> Result<(Tx, Secret)> {
        let (player, language) = (actor.player.clone(), actor.language);
        let session = Session { player, channel, language, game, instance: None };
        let (mut tx, link) = (self.lock(actor.id()).await?, new_secret());
        tx.add_session(SecretKind::Link, &link, &session, self.context.now() + LINK_LIFE).await?;
        Ok((tx, link))
    }

    /// Uses up a link, for a session with a secret of its own.
    pub async fn open_link(&self, link: &Secret) -> Result<(Secret, Session)> {
        let session = self.find(SecretKind::Link, link).await?.ok_or(Refusal::DeadLink)?;
        let mut tx = self.lock(session.player.id).await?;
        if !tx.remove_session(SecretKind::Link, link).await? {
            return Err(Refusal::DeadLink.into());
        }
        self.begin(tx, session).await
    }

    /// For a member whom Discord has found in an instance of the Activity.
    pub async fn enter_activity(&self, session: Session) -> Result<(Secret, Session)> {
        let mut tx = self.lock(session.player.id).await?;
        let until = self.context.now() + LINK_LIFE - LAUNCH_TIME;
        let game = tx.newest_linked_game(session.player.id, session.channel.id, until).await?;
        self.begin(tx, Session { game, ..session }).await
    }

    /// Uses a session, which makes it last longer.
    pub async fn resume(&self, token: &Secret) -> Result<Session> {
        let Context { store, clock, .. } = &*self.context;
        let found = store.read().await?.session(SecretKind::Session, token, clock.now()).await?;
        let ((session, expires_at), renewed) =
            (found.ok_or(Refusal::SessionEnded)?, clock.now() + SESSION_LIFE);
        if renewed.since(expires_at) > RENEW_AFTER {
            let mut tx = store.begin().await?;
            tx.renew_session(token, renewed).await?;
            outside_request(tx.commit()).await?;
        }
        Ok(session)
    }

    /// Refuses a session that has ended, and does not count as a use.
    pub async fn check(&self, token: &Secret) -> Result<()> {
        Ok(self.find(SecretKind::Session, token).await?.map(drop).ok_or(Refusal::SessionEnded)?)
    }

    pub async fn end(&self, member: MemberId, token: &Secret) -> Result<()> {
        let mut tx = self.context.store.begin().await?;
        tx.remove_session(SecretKind::Session, token).await?;
        tx.announce(Event::Member(member));
        Ok(tx.commit().await?)
    }

    /// Their unused links go too.
    pub async fn end_all(&self, member: MemberId) -> Result<()> {
        let mut tx = self.lock(member).await?;
        tx.end_sessions(member).await?;
        Ok(tx.commit().await?)
    }

    /// The game that a watch link leads to.
    pub async fn watch(&self, secret: &Secret) -> Result<GameId> {
        Ok(self
            .context
            .store
            .read()
            .await?
            .watched_game(secret)
            .await?
            .ok_or(Refusal::UnknownWatchLink)?)
    }

    async fn find(&self, kind: SecretKind, secret: &Secret) -> Result<Option<Session>> {
        let found =
            self.context.store.read().await?.session(kind, secret, self.context.now()).await?;
        Ok(found.map(|(session, _)| session))
    }

    /// Keeps a new link or session from slipping past the ending of all of them.
    async fn lock(&self, member: MemberId) -> Result<Tx> {
        let mut tx = self.context.store.begin().await?;
        tx.lock_members(vec![member]).await?;
        Ok(tx)
    }

    async fn begin(&self, mut tx: Tx, session: Session) -> Result<(Secret, Session)> {
        let (token, expires_at) = (new_secret(), self.context.now() + SESSION_LIFE);
        tx.add_session(SecretKind::Session, &token, &session, expires_at).await?;
        tx.commit().await?;
        Ok((token, session))
    }
}

pub(super) async fn watch_link(context: &Context, game: GameId) -> Result<Secret> {
    let game = context.game(game).await?;
    let mut tx = context.store.begin().await?;
    let secret = watch_secret(&mut tx, &game).await?.ok_or(Refusal::PrivateGame)?;
    tx.commit().await?;
    Ok(secret)
}
