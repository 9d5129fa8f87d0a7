//! The one way in which a tournament changes: under its lock, it takes the results that have come
//! in, a decision is made, and whatever is then due is done, all in one transaction.

use std::collections::HashMap;

use rand::RngExt;

use crate::{
    domain::{
        Award, Change, Game, GameId, Ladder, MAX_GAMES, MemberId, Opening, Opponent, Scope, Seat,
        Terms, Timestamp, Topic, TournamentId,
        tournament::{Entrant, Format, Stage, Tournament, TournamentRefusal},
    },
    engine::openings,
    rules::{ByColour, Line},
    service::{
        Result,
        announcements::{add_notice, add_notice_if_announcing},
        context::Context,
        terms::stakes_between,
    },
    store::Tx,
};

pub(in crate::service) struct Director<'a> {
    context: &'a Context,
    tx: &'a mut Tx,
    stored: Tournament,
    /// The games that were running before any decision.
    running: Vec<GameId>,
    pub tournament: Tournament,
    pub now: Timestamp,
}

impl<'a> Director<'a> {
    pub async fn open(context: &'a Context, tx: &'a mut Tx, id: TournamentId) -> Result<Self> {
        let stored = tx.lock_tournament(id).await?.ok_or(TournamentRefusal::Unknown)?;
        let mut tournament = stored.clone();
        for game in tx.take_unreported_games(id).await? {
            tournament.record(&game);
        }
        let running = tournament.running_games().collect();
        Ok(Self { context, tx, stored, running, tournament, now: context.now() })
    }

    /// Does whatever is due, and stores it all. The caller commits.
    pub async fn run(mut self) -> Result<Tournament> {
        self.call_off_decided_games().await?;
        if self.tournament.is_due_to_begin(self.now) {
            self.begin().await?;
        }
        self.tournament.advance(self.now);
        self.tell_channel().await?;
        self.open_games().await?;
        if self.tournament.ended_at().is_some() {
            self.wind_up().await?;
        }
        self.tx
            .save_tournament(
                &self.stored,
                &self.tournament,
                self.tournament.due_at(self.now),
                self.now,
            )
            .await?;
        Ok(self.tournament)
    }

    /// Stores the decision alone, and leaves the rest to the job. It locks no game or member.
    pub async fn store(self) -> Result<()> {
        Ok(self
            .tx
            .save_tournament(&self.stored, &self.tournament, Some(self.now), self.now)
            .await?)
    }

    /// Has a game's boards drawn again.
    pub async fn touch_game(&mut self, id: GameId) -> Result<()> {
        self.change_game(id, |_| Some(Change::Updated)).await
    }

    async fn change_game(
        &mut self,
        id: GameId,
        change: impl Fn(&mut Game) -> Option<Change>,
    ) -> Result<()> {
        while let Some(mut game) = self.tx.game(id).await?
            && let Some(change) = change(&mut game)
            && !self.tx.save_game(&mut game, change, self.now).await?
        {}
        Ok(())
    }

    /// Ends the games whose results the tournament no longer waits for.
    async fn call_off_decided_games(&mut self) -> Result<()> {
        let (mut decided, now) = (self.running.clone(), self.now);
        decided.retain(|&id| self.tournament.running_games().all(|other| other != id));
        decided.sort();
        for id in decided {
            let call_off = |game: &mut Game| {
                game.outcome.is_none().then(|| game.call_off(now)).map(|()| Change::Ended)
            };
            self.change_game(id, call_off).await?;
        }
        Ok(())
    }

    fn members(&self) -> Vec<MemberId> {
        self.tournament.entrants.iter().filter_map(Entrant::member).collect()
    }

    /// A knockout is seeded by rating, and the others by lot.
    async fn begin(&mut self) -> Result<()> {
        let (mut strengths, mut rng) = (HashMap::new(), self.context.rng());
        for member in self.members() {
            let rating = match self.tournament.rules.format {
                Format::Knockout => self.rating(member).await?,
                _ => 0,
            };
            strengths.insert(Some(member), (rating << 32) + i64::from(rng.random::<u32>()));
        }
        self.tournament.begin(|it| strengths.get(&it.member()).copied().unwrap_or(0), self.now);
        Ok(())
    }

    /// On the server's ladder, or else on the global one.
    async fn rating(&mut self, member: MemberId) -> Result<i64> {
        let ladder = |scope| Ladder { scope, opponent: Opponent::Members };
        let server = self.tournament.channel.guild.map_or(Scope::Global, Scope::Server);
        let record = match self.tx.record(ladder(server), member).await? {
            record if record.rated_games > 0 => record,
            _ => self.tx.record(ladder(Scope::Global), member).await?,
        };
        Ok(record.rating.glicko.rating.round() as i64)
    }

    async fn tell_channel(&mut self) -> Result<()> {
        let Tournament { id, channel, stage, remind_at, .. } = &mut self.tournament;
        let is_reminder_due = remind_at.take_if(|at| *at <= self.now).is_some();
        let (guild, topic) = match (channel.guild, *stage) {
            (Some(guild), Stage::Open) if is_reminder_due => (guild, Topic::StartingSoon(*id)),
            (Some(guild), Stage::Pause { .. }) if *stage != self.stored.stage => {
                (guild, Topic::RoundOver(*id))
            }
            _ => return Ok(()),
        };
        add_notice(self.context, self.tx, guild, topic, None).await
    }

    /// A league's games wait while either player has as many as a member may.
    async fn open_games(&mut self) -> Result<()> {
        let playable: Vec<_> = self.tournament.playable().collect();
        let mut load = HashMap::new();
        if self.tournament.rules.is_league() && !playable.is_empty() {
            self.tx.lock_members(self.members()).await?;
            for member in self.members() {
                load.insert(member, self.tx.live_games(member).await?.len());
            }
        }
        for index in playable {
            let seeds = self.tournament.pairings[index].players;
            let players =
                ByColour::from_fn(|it| self.tournament.entrants[seeds[it]].player.clone());
            let (Some(dark), Some(light)) = (players.dark, players.light) else { continue };
            let members = [dark.id, light.id];
            if members
                .iter()
                .any(|member| load.get(member).is_some_and(|&games| games >= MAX_GAMES))
            {
                continue;
            }
            for member in members {
                load.entry(member).and_modify(|games| *games += 1);
            }
            let seats = ByColour { dark: Seat::Member(dark), light: Seat::Member(light) };
            let game = Game::start(
                GameId(self.context.new_id()),
                seats,
                self.terms(members).await?,
                self.now,
            )
            .in_tournament(self.tournament.id);
            self.tx.add_tournament_game(&game, &self.tournament).await?;
            self.tournament.pairings[index].game = Some(game.id);
        }
        Ok(())
    }

    async fn terms(&mut self, members: [MemberId; 2]) -> Result<Terms> {
        let rules = &self.tournament.rules;
        Ok(Terms {
            control: rules.control,
            stakes: stakes_between(self.tx, members, rules.stakes, self.now).await?,
            opening: match &rules.opening {
                Opening::Standard => Line::default(),
                Opening::Balanced => openings::random(&mut self.context.rng()),
                Opening::Moves(line) => line.clone(),
            },
        })
    }

    /// Sets up next week's, and honours the winners: at the end, and again if a correction changes them.
    async fn wind_up(&mut self) -> Result<()> {
        let Self { context, tx, stored, tournament, now, .. } = self;
        if let Some(next) = tournament.take_successor(TournamentId(context.new_id())) {
            tx.add_tournament(&next, *now).await?;
        }
        let (id, is_news) = (tournament.id, !stored.winners().eq(tournament.winners()));
        let Some(guild) = tournament.channel.guild.filter(|_| is_news) else { return Ok(()) };
        // Its own channel gets the results anyway, but a correction only edits them.
        let has_results = stored.ended_at().is_none()
            && tx.server_settings(Some(guild)).await?.announcements == Some(tournament.channel.id);
        if !has_results {
            let (topic, source) = (Topic::TournamentWon(id), Some(tournament.channel));
            add_notice_if_announcing(context, tx, guild, topic, source).await?;
        }
        let Some(role) = tournament.rules.role else { return Ok(()) };
        tx.revoke_all(guild, Some(id), *now).await?;
        let winners = tournament.winners().filter_map(|seed| tournament.entrants[seed].member());
        for member in Vec::from_iter(winners) {
            tx.grant(Award { guild, member, role, tournament: Some(id), is_deserved: true }, *now)
                .await?;
        }
        Ok(())
    }
}
