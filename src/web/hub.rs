//! Telling pages that what they show has changed. A page then reads the newest state, so nothing
//! queues up for one that is slow.

use std::{
    collections::HashMap,
    future, mem,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use futures_util::future::select_all;
use parking_lot::Mutex;
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};

use super::protocol::Standings;
use crate::domain::{ChannelId, GameId, GuildId, Language, MemberId, TournamentId};

/// After this, what pages share is made anew, in case an event was missed.
const SHARED_LIFE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    /// A game, or the invitation before it.
    Game(GameId),
    /// A member's sessions, theme and challenges.
    Member(MemberId),
    /// Which games and invitations a member has.
    GamesOf(MemberId),
    GamesIn(ChannelId),
    /// A member's presses of Open board in a channel.
    Launch(MemberId, ChannelId),
    Tournament(TournamentId),
    TournamentsIn(GuildId),
}

/// What one page has made for all that follow a topic.
struct Kept<T> {
    value: T,
    /// How many changes there had been when it was begun.
    changes: u64,
    made_at: Instant,
}

type KeptBy<K, T> = tokio::sync::Mutex<HashMap<K, Option<Kept<T>>>>;

#[derive(Default)]
struct Feed {
    /// The game that the latest change was about, if that is known.
    latest: watch::Sender<Option<GameId>>,
    changes: AtomicU64,
    /// What a game's onlookers see, by their server and language.
    frames: KeptBy<(Option<GuildId>, Language), Utf8Bytes>,
    standings: KeptBy<Language, Arc<Standings>>,
}

/// It holds a topic only while a page follows that.
#[derive(Default)]
pub struct Hub(Mutex<HashMap<Topic, Arc<Feed>>>);

impl Feed {
    fn publish(&self, game: Option<GameId>) {
        self.changes.fetch_add(1, SeqCst);
        self.latest.send_replace(game);
    }

    /// What is `kept`, unless that was begun before the `needed` number of changes.
    async fn reuse<T: Clone, E>(
        &self,
        kept: &mut Option<Kept<T>>,
        needed: u64,
        make: impl Future<Output = Result<T, E>>,
    ) -> Result<T, E> {
        if let Some(kept) =
            kept.as_ref().filter(|it| it.changes >= needed && it.made_at.elapsed() < SHARED_LIFE)
        {
            return Ok(kept.value.clone());
        }
        let changes = self.changes.load(SeqCst);
        let value = make.await?;
        *kept = Some(Kept { value: value.clone(), changes, made_at: Instant::now() });
        Ok(value)
    }
}

impl Hub {
    pub fn publish(&self, topic: Topic, game: Option<GameId>) {
        let feed = self.0.lock().get(&topic).cloned();
        feed.inspect(|feed| feed.publish(game));
    }

    pub fn publish_everything(&self) {
        self.0.lock().values().for_each(|feed| feed.publish(None));
    }

    pub fn is_empty(&self) -> bool {
        self.0.lock().is_empty()
    }

    pub fn followers(&self, topic: Topic) -> usize {
        self.0.lock().get(&topic).map_or(0, |feed| feed.latest.receiver_count())
    }

    /// The frame that a game's onlookers from one server share in one language, which the first of them
    /// makes. A crowd would otherwise keep the database from the players.
    pub async fn shared_frame<E>(
        &self,
        game: GameId,
        guild: Option<GuildId>,
        language: Language,
        make: impl Future<Output = Result<Utf8Bytes, E>>,
    ) -> Result<Utf8Bytes, E> {
        let feed = self.0.lock().get(&Topic::Game(game)).cloned().unwrap_or_default();
        let needed = feed.changes.load(SeqCst);
        let mut frames = feed.frames.lock().await;
        feed.reuse(frames.entry((guild, language)).or_default(), needed, make).await
    }

    /// The same for a tournament, so that a result costs one load a language, however many pages show it.
    pub async fn shared_standings<E>(
        &self,
        id: TournamentId,
        language: Language,
        make: impl Future<Output = Result<Arc<Standings>, E>>,
    ) -> Result<Arc<Standings>, E> {
        let feed = self.0.lock().get(&Topic::Tournament(id)).cloned().unwrap_or_default();
        let needed = feed.changes.load(SeqCst);
        let mut standings = feed.standings.lock().await;
        feed.reuse(standings.entry(language).or_default(), needed, make).await
    }
}

/// The topics that one part of a page depends on.
pub struct Subscription<'a> {
    hub: &'a Hub,
    topics: Vec<(Topic, watch::Receiver<Option<GameId>>)>,
    paused_until: Option<Instant>,
}

impl<'a> Subscription<'a> {
    pub fn new(hub: &'a Hub) -> Self {
        Self { hub, topics: Vec::new(), paused_until: None }
    }

    /// Follows these topics and no others. One that is new counts as changed.
    pub fn follow(&mut self, topics: impl IntoIterator<Item = Topic>) {
        let (mut old, mut feeds) = (mem::take(&mut self.topics), self.hub.0.lock());
        for topic in topics {
            self.topics.push(match old.iter().position(|(known, _)| *known == topic) {
                Some(index) => old.swap_remove(index),
                None => {
                    let mut receiver = feeds.entry(topic).or_default().latest.subscribe();
                    receiver.mark_changed();
                    (topic, receiver)
                }
            });
        }
        for (topic, receiver) in old {
            drop(receiver);
            if feeds.get(&topic).is_some_and(|feed| feed.latest.is_closed()) {
                feeds.remove(&topic);
            }
        }
    }

    /// Waits for a change, and returns the game that it was about, if that is known.
    pub async fn changed(&mut self) -> Option<GameId> {
        if self.topics.is_empty() {
            return future::pending().await;
        }
        if let Some(until) = self.paused_until {
            Box::pin(sleep_until(until)).await;
        }
        let (_, index, _) =
            select_all(self.topics.iter_mut().map(|(_, it)| Box::pin(it.changed()))).await;
        *self.topics[index].1.borrow()
    }

    /// Call it just before reading the newest state.
    pub fn catch_up(&mut self) {
        self.paused_until = None;
        self.topics.iter_mut().for_each(|(_, receiver)| receiver.mark_unchanged());
    }

    /// Holds back news of any change for a while.
    pub fn pause(&mut self, time: Duration) {
        self.paused_until = Some(Instant::now() + time);
    }

    /// Counts as changed after a while.
    pub fn retry_after(&mut self, time: Duration) {
        self.topics.iter_mut().for_each(|(_, receiver)| receiver.mark_changed());
        self.pause(time);
    }
}

impl Drop for Subscription<'_> {
    fn drop(&mut self) {
        self.follow([]);
    }
}
