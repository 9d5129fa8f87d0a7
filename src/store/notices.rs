//! What has yet to be announced. A notice is written with what it tells of, and deleted once told.

use sqlx::{any::AnyRow, query};

use super::{
    Db, DbConnection, Result, Tx,
    columns::{Columns, bind_due, unreadable},
};
use crate::domain::{
    Day, GuildId, MemberId, Notice, NoticeId, Shard, Timestamp, Topic, TournamentId,
};

fn notice(row: &AnyRow) -> Result<Notice> {
    let subject = row.int("subject")?;
    let topic = match row.text("topic")?.as_str() {
        "starting-soon" => Topic::StartingSoon(TournamentId(subject)),
        "round-over" => Topic::RoundOver(TournamentId(subject)),
        "tournament-won" => Topic::TournamentWon(TournamentId(subject)),
        "season-ended" => Topic::SeasonEnded(row.count("subject")?),
        "new-leader" => Topic::NewLeader(MemberId(subject)),
        "first-master-win" => Topic::FirstMasterWin(MemberId(subject)),
        "daily-puzzle" => Topic::DailyPuzzle(Day(subject)),
        other => return Err(unreadable("topic", other)),
    };
    Ok(Notice {
        id: NoticeId(row.int("id")?),
        guild: GuildId(row.int("guild_id")?),
        topic,
        source: row.maybe_int("channel_id")?.map(|_| row.channel()).transpose()?,
        failures: row.count("failures")?,
    })
}

impl<C: DbConnection> Db<C> {
    /// Some of a shard's, oldest first, each read on its own.
    pub async fn due_notices(
        &mut self,
        shard: Shard,
        now: Timestamp,
    ) -> Result<Vec<Result<Notice>>> {
        let sql = query(
            "SELECT * FROM notices WHERE due_at <= $1 AND shard_key % $2 = $3
            ORDER BY topic = 'daily-puzzle', id LIMIT 20",
        );
        let sql = bind_due(sql, now, shard);
        Ok(sql.fetch_all(&mut *self).await?.iter().map(notice).collect())
    }

    /// Some of the servers that have announcements, and have yet to get this day's puzzle.
    pub async fn servers_awaiting_puzzle(&mut self, day: Day) -> Result<Vec<GuildId>> {
        let sql = query(
            "SELECT id FROM servers WHERE announcements_id IS NOT NULL AND puzzle_day < $1 ORDER BY id LIMIT 100",
        );
        let rows = sql.bind(day.0).fetch_all(&mut *self).await?;
        rows.iter().map(|row| row.int("id").map(GuildId)).collect()
    }
}

impl Tx {
    pub async fn add_notice(&mut self, notice: Notice, now: Timestamp) -> Result<()> {
        let (topic, subject) = match notice.topic {
            Topic::StartingSoon(id) => ("starting-soon", id.0),
            Topic::RoundOver(id) => ("round-over", id.0),
            Topic::TournamentWon(id) => ("tournament-won", id.0),
            Topic::SeasonEnded(number) => ("season-ended", number.into()),
            Topic::NewLeader(member) => ("new-leader", member.0),
            Topic::FirstMasterWin(member) => ("first-master-win", member.0),
            Topic::DailyPuzzle(day) => ("daily-puzzle", day.0),
        };
        query(
            "INSERT INTO notices (id, guild_id, shard_key, topic, subject, channel_id, parent_id, due_at, failures)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0)",
        )
        .bind(notice.id.0)
        .bind(notice.guild.0)
        .bind(Shard::key(Some(notice.guild)))
        .bind(topic)
        .bind(subject)
        .bind(notice.source.map(|channel| channel.id.0))
        .bind(notice.source.and_then(|channel| channel.parent).map(|parent| parent.0))
        .bind(now.0)
        .execute(&mut *self)
        .await?;
        Ok(())
    }

    pub async fn remove_notice(&mut self, id: NoticeId) -> Result<()> {
        query("DELETE FROM notices WHERE id = $1").bind(id.0).execute(&mut *self).await?;
        Ok(())
    }

    pub async fn put_off_notice(&mut self, id: NoticeId, until: Timestamp) -> Result<()> {
        let sql = query("UPDATE notices SET due_at = $2, failures = failures + 1 WHERE id = $1");
        sql.bind(id.0).bind(until.0).execute(&mut *self).await?;
        Ok(())
    }

    /// Notes that a server gets this day's puzzle. Of all who try at once, only one gets true.
    pub async fn claim_puzzle_day(&mut self, guild: GuildId, day: Day) -> Result<bool> {
        let sql = query("UPDATE servers SET puzzle_day = $2 WHERE id = $1 AND puzzle_day < $2");
        Ok(sql.bind(guild.0).bind(day.0).execute(&mut *self).await?.rows_affected() == 1)
    }
}
