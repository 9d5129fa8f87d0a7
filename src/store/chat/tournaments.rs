//! A tournament's messages: its card, its results, and the boards that wait for their threads. No
//! click asks for most of them, so their rows are written with whatever they are to show.

use sqlx::{any::AnyRow, query};
use strum::{Display, EnumString};

use super::{
    Address, BoardKey, BoardMessage, BoardPlace, BoardRole, OwnThread,
    boards::{FIRST_SHOWING, bind_key},
};
use crate::{
    domain::{
        ChannelId, Game, GameId, Languages, MessageId, Shard, Timestamp, TournamentId, Version,
        tournament::Tournament,
    },
    store::{
        Db, DbConnection, Result, Tx,
        columns::{Columns, Sql, bind_due, game_id},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum CardKind {
    /// The one that is joined, and that follows the rounds.
    Card,
    Results,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CardKey {
    pub tournament: TournamentId,
    pub kind: CardKind,
}

#[derive(Clone, Copy, Debug)]
pub struct CardMessage {
    pub key: CardKey,
    pub message: Option<MessageId>,
    pub shown: Version,
    pub wanted: Version,
    pub due_at: Timestamp,
    /// Failed attempts since it was last drawn.
    pub failures: u32,
}

fn card(row: &AnyRow) -> Result<CardMessage> {
    Ok(CardMessage {
        key: CardKey {
            tournament: TournamentId(row.int("tournament_id")?),
            kind: row.parsed("kind")?,
        },
        message: row.maybe_int("message_id")?.map(MessageId),
        shown: Version(row.int("shown_version")?),
        wanted: Version(row.int("wanted_version")?),
        due_at: Timestamp(row.int("due_at")?),
        failures: row.count("failures")?,
    })
}

fn bind_card_key(sql: &'static str, key: CardKey) -> Sql {
    query(sql).bind(key.tournament.0).bind(key.kind.to_string())
}

impl<C: DbConnection> Db<C> {
    pub(super) async fn card(&mut self, key: CardKey) -> Result<Option<CardMessage>> {
        let sql = bind_card_key(
            "SELECT * FROM tournament_messages WHERE tournament_id = $1 AND kind = $2",
            key,
        );
        sql.fetch_optional(&mut *self).await?.as_ref().map(card).transpose()
    }

    pub(super) async fn lagging_cards(
        &mut self,
        shard: Shard,
        now: Timestamp,
    ) -> Result<Vec<CardMessage>> {
        let sql = query(
            "SELECT * FROM tournament_messages
            WHERE shown_version < wanted_version AND due_at <= $1 AND shard_key % $2 = $3
            ORDER BY due_at LIMIT 50",
        );
        let sql = bind_due(sql, now, shard);
        sql.fetch_all(&mut *self).await?.iter().map(card).collect()
    }

    /// A shard's channels with a board whose thread is due to be tried.
    pub(super) async fn channels_with_unopened_boards(
        &mut self,
        shard: Shard,
        now: Timestamp,
    ) -> Result<Vec<ChannelId>> {
        let sql = query(
            "SELECT DISTINCT channel_id FROM boards WHERE thread_id = 0 AND due_at <= $1 AND shard_key % $2 = $3",
        );
        let sql = bind_due(sql, now, shard);
        let rows = sql.fetch_all(&mut *self).await?;
        rows.iter().map(|row| row.int("channel_id").map(ChannelId)).collect()
    }

    pub(super) async fn next_unopened_board(
        &mut self,
        channel: ChannelId,
        now: Timestamp,
    ) -> Result<Option<GameId>> {
        let sql = query(
            "SELECT game_id AS id FROM boards WHERE thread_id = 0 AND channel_id = $1 AND due_at <= $2
            ORDER BY game_id LIMIT 1",
        );
        sql.bind(channel.0)
            .bind(now.0)
            .fetch_optional(&mut *self)
            .await?
            .as_ref()
            .map(game_id)
            .transpose()
    }
}

impl Tx {
    pub(in crate::store) async fn add_tournament_card(
        &mut self,
        tournament: &Tournament,
        now: Timestamp,
    ) -> Result<()> {
        self.add_card(tournament, CardKind::Card, now + FIRST_SHOWING).await
    }

    pub(in crate::store) async fn add_tournament_results(
        &mut self,
        tournament: &Tournament,
        now: Timestamp,
    ) -> Result<()> {
        self.add_card(tournament, CardKind::Results, now).await
    }

    async fn add_card(
        &mut self,
        tournament: &Tournament,
        kind: CardKind,
        due_at: Timestamp,
    ) -> Result<()> {
        let sql = bind_card_key(
            "INSERT INTO tournament_messages
                (tournament_id, kind, shard_key, due_at, shown_version, wanted_version, failures)
            VALUES ($1, $2, $3, $4, 0, 1, 0)",
            CardKey { tournament: tournament.id, kind },
        );
        sql.bind(Shard::key(tournament.channel.guild)).bind(due_at.0).execute(&mut *self).await?;
        Ok(())
    }

    pub(in crate::store) async fn outdate_tournament_messages(
        &mut self,
        id: TournamentId,
    ) -> Result<()> {
        let sql = query(
            "UPDATE tournament_messages SET wanted_version = wanted_version + 1 WHERE tournament_id = $1",
        );
        sql.bind(id.0).execute(&mut *self).await?;
        Ok(())
    }

    /// Stores all of `card` but the version that is wanted, which may have risen meanwhile.
    pub(super) async fn set_card(&mut self, card: CardMessage) -> Result<()> {
        let sql = bind_card_key(
            "UPDATE tournament_messages SET message_id = $3, shown_version = $4, due_at = $5, failures = $6
            WHERE tournament_id = $1 AND kind = $2",
            card.key,
        );
        sql.bind(card.message.map(|message| message.0))
            .bind(card.shown.0)
            .bind(card.due_at.0)
            .bind(i64::from(card.failures))
            .execute(&mut *self)
            .await?;
        Ok(())
    }

    /// Adds a tournament's game, with a board in its channel. Its clock waits for that board.
    pub async fn add_tournament_game(
        &mut self,
        game: &Game,
        tournament: &Tournament,
    ) -> Result<()> {
        self.add_game(game).await?;
        let server = self.server_settings(tournament.channel.guild).await?.language;
        let place = BoardPlace {
            address: Address::in_channel(tournament.channel),
            languages: Languages { member: tournament.language, server },
        };
        let board = BoardMessage {
            thread: Some(OwnThread::Wanted),
            due_at: Some(game.started_at),
            ..BoardMessage::of_game(game, BoardRole::Main, place, game.started_at)
        };
        self.add_board(&board, game.started_at).await
    }

    /// Notes that a board's thread has been opened, or that it goes without one. A board that has been
    /// posted meanwhile stays where it is.
    pub(super) async fn settle_thread(
        &mut self,
        key: BoardKey,
        thread: Option<ChannelId>,
    ) -> Result<()> {
        let sql = bind_key(
            "UPDATE boards SET thread_id = $3,
                parent_id = CASE WHEN message_id IS NULL AND $3 IS NOT NULL THEN channel_id ELSE parent_id END,
                channel_id = CASE WHEN message_id IS NULL AND $3 IS NOT NULL THEN $3 ELSE channel_id END
            WHERE game_id = $1 AND slot = $2",
            key,
        );
        sql.bind(thread.map(|thread| thread.0)).execute(&mut *self).await?;
        Ok(())
    }
}
