//! Finished games in bulk: a server's for its managers, and a member's own.

use std::sync::Arc;

use tokio::sync::{Mutex, MutexGuard};

use super::{
    Actor, GameView, Result,
    context::Context,
    queue::{Queue, Ticket},
};
use crate::domain::{GameId, GuildId, MemberId, Refusal};

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Server(GuildId),
    Member(MemberId),
}

pub struct Exports {
    context: Arc<Context>,
    queue: Queue<Owner>,
    /// An export holds a whole file in memory, so one runs at a time.
    running: Mutex<()>,
}

/// Games, oldest first. It keeps its place in the queue for as long as it lives.
pub struct Export<'a> {
    exports: &'a Exports,
    actor: &'a Actor,
    owner: Owner,
    _ticket: Ticket<'a, Owner>,
    turn: Option<MutexGuard<'a, ()>>,
    last: Option<GameId>,
}

impl Exports {
    pub(super) fn new(context: Arc<Context>) -> Self {
        let queue = Queue::new(10, Refusal::ExportRunning, Refusal::ExportsBusy);
        Self { context, queue, running: Mutex::default() }
    }

    /// The public games of the server that the actor manages.
    pub fn of_server<'a>(&'a self, actor: &'a Actor) -> Result<Export<'a>> {
        self.begin(actor, Owner::Server(actor.managed_guild()?))
    }

    /// All of the actor's games, wherever they were played.
    pub fn own<'a>(&'a self, actor: &'a Actor) -> Result<Export<'a>> {
        self.begin(actor, Owner::Member(actor.id()))
    }

    fn begin<'a>(&'a self, actor: &'a Actor, owner: Owner) -> Result<Export<'a>> {
        let _ticket = self.queue.join(owner)?;
        Ok(Export { exports: self, actor, owner, _ticket, turn: None, last: None })
    }
}

impl Export<'_> {
    /// The next few games, or none after the last. The first call waits for the export's turn.
    pub async fn next_games(&mut self) -> Result<Vec<GameView>> {
        if self.turn.is_none() {
            self.turn = Some(self.exports.running.lock().await);
        }
        let mut db = self.exports.context.store.read().await?;
        let games = match self.owner {
            Owner::Server(guild) => db.server_games(guild, self.last).await?,
            Owner::Member(member) => db.member_games(member, self.last).await?,
        };
        self.last = games.last().map(|game| game.id).or(self.last);
        GameView::load_all(&mut db, games, self.actor.viewer()).await
    }
}
