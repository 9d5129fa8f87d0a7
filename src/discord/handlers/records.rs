use crate::{
    discord::{
        Bot, Result,
        action::Extent,
        advice,
        call::Call,
        command::{Named, Options},
        view::View,
        views::{self, LeaderboardPage, PAGE_SIZE, Stats},
    },
    game::{Ladder, MemberId, Opponent, Player, PuzzleRecord, Scope, Tally},
    store::{Placing, Seen},
};

/// The member named in `player`, or else the caller.
pub(super) fn subject(call: &Call, options: &Options<'_>) -> Result<Player> {
    match options.user("player", call.player.guild)? {
        Some(Named::Bot(_)) => Err(advice("Bots keep no records. Name a member instead.")),
        Some(Named::Member(player)) => Ok(player),
        None => Ok(call.player.clone()),
    }
}

impl Bot {
    pub(super) async fn stats(&self, call: &Call, options: &Options<'_>) -> Result {
        let mut stats = Stats {
            player: subject(call, options)?,
            records: Vec::new(),
            server_rating: None,
            puzzles: PuzzleRecord::default(),
        };
        let (mut db, member) = (self.store().read().await?, stats.player.id);
        for opponent in Opponent::all() {
            let record = db.record(Ladder { scope: Scope::Global, opponent }, member).await?;
            let played = record.filter(|record| record.tally != Tally::default());
            stats.records.extend(played.map(|record| (opponent, record)));
        }
        if let Some(guild) = call.player.guild {
            let ladder = Ladder { scope: Scope::Server(guild), opponent: Opponent::Members };
            stats.server_rating = Some(db.record(ladder, member).await?.unwrap_or_default().rating);
        }
        stats.puzzles = db.puzzle_record(member).await?;
        drop(db);
        call.reply(views::stats(&stats), Seen::ByAll).await?;
        Ok(())
    }

    pub(super) async fn leaderboard(&self, call: &Call, options: &Options<'_>) -> Result {
        let extent = options.choice("scope", Extent::from_key)?.unwrap_or(Extent::Server);
        let opponent = options.choice("board", Opponent::from_key)?;
        call.reply(self.leaderboard_page(call, extent, opponent, 0).await?, Seen::ByAll).await?;
        Ok(())
    }

    /// The asker turns the message's pages; anyone else gets a copy of their own.
    pub(super) async fn turn_leaderboard(
        &self,
        call: &Call,
        asker: MemberId,
        extent: Extent,
        opponent: Opponent,
        page: u32,
    ) -> Result {
        let view = self.leaderboard_page(call, extent, Some(opponent), page).await?;
        Ok(if asker == call.member() { call.update(view).await } else { call.whisper(view).await }?)
    }

    async fn leaderboard_page(
        &self,
        call: &Call,
        extent: Extent,
        opponent: Option<Opponent>,
        page: u32,
    ) -> Result<View> {
        let mut db = self.store().read().await?;
        let seasons = match call.player.guild {
            Some(guild) => db.seasons(guild).await?,
            None => Vec::new(),
        };
        let past = seasons.iter().find(|season| extent == Extent::Season(season.number));
        let scope = match (past, call.player.guild) {
            (Some(&season), _) => Scope::Past(season),
            (None, Some(guild)) if extent != Extent::Global => Scope::Server(guild),
            _ => Scope::Global,
        };
        let ladder = match opponent {
            Some(opponent) => Ladder { scope, opponent },
            None => db.liveliest_ladder(scope).await?,
        };
        let Placing { size, own } = db.placing(ladder, call.member()).await?;
        let page = page.min(size.saturating_sub(1) / PAGE_SIZE);
        Ok(views::leaderboard(&LeaderboardPage {
            asker: &call.player,
            seasons,
            ladder,
            size,
            page,
            standings: db.standings(ladder, page * PAGE_SIZE, PAGE_SIZE).await?,
            own,
        }))
    }
}
