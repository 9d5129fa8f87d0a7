//! Games from elsewhere: reading them, picking one of several, and keeping it for its reader.

use std::{num::NonZeroUsize, sync::Arc, time::Duration};

use lru::LruCache;
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::{
    Actor, Result,
    context::Context,
    engine_pool::off_workers,
    guard::Guard,
    queue::{Queue, Ticket},
};
use crate::{
    domain::{FileId, MemberId, Refusal, ReviewId, Timestamp},
    notation::{
        Archive, ImportError, Record,
        openings::{self, LONGEST_NAME},
        text,
    },
    rules::{ByColour, Line},
    store::outside_request,
};

/// As many as a menu holds.
pub const GAMES_A_PAGE: usize = 25;
/// Each may hold a whole file in memory.
const MOST_FILES_AT_ONCE: usize = 8;
/// For how long a list can be picked from, and how many there can be, with how much memory.
const LIST_LIFE: Duration = Duration::from_secs(30 * 60);
const MOST_LISTS: NonZeroUsize = NonZeroUsize::new(256).unwrap();
const LIST_BYTES: usize = 64 << 20;

pub enum Imported {
    Game(Record),
    Several(GameList),
}

/// One page of the games that a member has to pick from.
pub struct GameList {
    pub file: FileId,
    pub total: usize,
    /// From 0.
    pub page: usize,
    /// Each game's number in the file, from 1, and its players.
    pub games: Vec<(usize, ByColour<Option<String>>)>,
}

struct SentFile {
    id: FileId,
    archive: Arc<Archive>,
    /// The indexes of the games that fit what was asked for.
    fitting: Vec<usize>,
    expires_at: Timestamp,
}

impl SentFile {
    fn page(&self, page: usize) -> GameList {
        let total = self.fitting.len();
        let page = page.min(total.saturating_sub(1) / GAMES_A_PAGE);
        let shown = self.fitting.iter().skip(page * GAMES_A_PAGE).take(GAMES_A_PAGE);
        let games = shown.map(|&index| (index + 1, self.archive.names(index))).collect();
        GameList { file: self.id, total, page, games }
    }
}

async fn record(archive: Arc<Archive>, index: usize) -> Result<Record, Refusal> {
    let games = archive.count();
    let found = off_workers(move || archive.record(index)).await;
    found.ok_or(Refusal::NoSuchGame { games })?.map_err(Refusal::Unreadable)
}

/// A line that came with nothing else.
fn bare(line: Line) -> Record {
    Record { line, names: ByColour::default(), given: 0, wrong_result: None }
}

fn opening(name: &str) -> Option<Imported> {
    openings::named(name).map(|opening| Imported::Game(bare(opening.line.clone())))
}

pub struct Imports {
    context: Arc<Context>,
    queue: Queue<MemberId>,
    reading: Arc<Semaphore>,
    /// Each member's latest.
    lists: Mutex<LruCache<MemberId, SentFile>>,
}

/// Permission to fetch one file.
pub struct Upload<'a> {
    imports: &'a Imports,
    member: MemberId,
    _ticket: Ticket<'a, MemberId>,
}

impl Upload<'_> {
    /// `wanted` is a game's number or a player's name.
    pub async fn read(self, bytes: Vec<u8>, wanted: Option<String>) -> Result<Imported> {
        let short = (bytes.len() <= LONGEST_NAME).then(|| text::decode(&bytes));
        match short.and_then(|name| opening(&name)) {
            Some(opening) => Ok(opening),
            None => {
                // The work holds the turn, since it goes on if the request is dropped.
                let turn = Arc::clone(&self.imports.reading).acquire_owned().await;
                let parse = move || {
                    let _turn = turn;
                    Archive::from_file(&bytes)
                };
                self.imports.read(self.member, parse, wanted).await
            }
        }
    }
}

impl Imports {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self {
            context,
            queue: Queue::new(MOST_FILES_AT_ONCE, Refusal::ImportRunning, Refusal::ImportsBusy),
            reading: Arc::new(Semaphore::new(1)),
            lists: Mutex::new(LruCache::new(MOST_LISTS)),
        }
    }

    pub fn begin_upload(&self, actor: &Actor) -> Result<Upload<'_>> {
        Ok(Upload { imports: self, member: actor.id(), _ticket: self.queue.join(actor.id())? })
    }

    /// For the few kilobytes that can be typed or pasted.
    pub async fn read_text(
        &self,
        actor: &Actor,
        text: String,
        wanted: Option<String>,
    ) -> Result<Imported> {
        match opening(&text) {
            Some(opening) => Ok(opening),
            None => self.read(actor.id(), move || Archive::from_text(&text), wanted).await,
        }
    }

    async fn read(
        &self,
        member: MemberId,
        parse: impl FnOnce() -> Result<Archive, ImportError> + Send + 'static,
        wanted: Option<String>,
    ) -> Result<Imported> {
        let read = off_workers(move || {
            let archive = Arc::new(parse()?);
            let fitting =
                wanted.map_or_else(|| (0..archive.count()).collect(), |it| archive.find(&it));
            Ok((archive, fitting))
        });
        let (archive, fitting): (_, Vec<_>) = read.await.map_err(Refusal::Unreadable)?;
        Ok(match fitting[..] {
            [] => return Err(Refusal::NoSuchGame { games: archive.count() }.into()),
            [index] => Imported::Game(record(archive, index).await?),
            _ => {
                let (id, expires_at) =
                    (FileId(self.context.new_id()), self.context.now() + LIST_LIFE);
                Imported::Several(self.offer(member, SentFile { id, archive, fitting, expires_at }))
            }
        })
    }

    fn offer(&self, member: MemberId, file: SentFile) -> GameList {
        let (first_page, mut lists) = (file.page(0), self.lists.lock());
        lists.put(member, file);
        while lists.len() > 1
            && lists.iter().map(|(_, it)| it.archive.bytes()).sum::<usize>() > LIST_BYTES
        {
            lists.pop_lru();
        }
        first_page
    }

    fn with_file<T>(
        &self,
        actor: &Actor,
        id: FileId,
        read: impl FnOnce(&SentFile) -> T,
    ) -> Result<T> {
        let mut lists = self.lists.lock();
        let is_meant = |it: &&SentFile| it.id == id && it.expires_at > self.context.now();
        Ok(lists.get(&actor.id()).filter(is_meant).map(read).ok_or(Refusal::FileForgotten)?)
    }

    pub fn list(&self, actor: &Actor, file: FileId, page: usize) -> Result<GameList> {
        self.with_file(actor, file, |file| file.page(page))
    }

    pub async fn pick(&self, actor: &Actor, file: FileId, number: usize) -> Result<Record> {
        let archive = self.with_file(actor, file, |file| Arc::clone(&file.archive))?;
        Ok(record(archive, number.wrapping_sub(1)).await?)
    }

    /// Stores the line, and for the actor what else the record says. Bare moves leave what they sent
    /// before as it is.
    pub async fn keep(&self, actor: &Actor, record: &Record) -> Result<ReviewId> {
        let context = &*self.context;
        Guard::load(context).await?.check_line(&record.line)?;
        let mut tx = context.store.begin().await?;
        let id = tx.add_line(ReviewId(context.new_id()), &record.line).await?;
        if *record != bare(record.line.clone()) {
            tx.lock_members(vec![actor.id()]).await?;
            tx.set_imported(actor.id(), id, record, context.now()).await?;
        }
        // Without its answer it is of no use, so it does not count as something saved.
        outside_request(tx.commit()).await?;
        Ok(id)
    }

    pub(super) fn forget_old_lists(&self) {
        let (now, mut lists) = (self.context.now(), self.lists.lock());
        let old =
            lists.iter().filter(|(_, file)| file.expires_at <= now).map(|(&member, _)| member);
        for member in old.collect::<Vec<_>>() {
            lists.pop(&member);
        }
    }
}
