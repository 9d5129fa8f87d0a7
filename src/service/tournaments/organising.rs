use std::{sync::Arc, time::Duration};

use super::{Director, TournamentExport, TournamentRequest, TournamentView};
use crate::{
    domain::{
        GuildId, MemberId, Timestamp, TournamentId,
        tournament::{MAX_OPEN, Score, Tournament, TournamentRefusal, TournamentSummary},
    },
    service::{Actor, Error, GameView, Result, Sight, Uptime, context::Context},
};

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// How many of a server's tournaments are listed.
const LONGEST_LIST: u32 = 100;

pub struct Tournaments {
    pub(in crate::service) context: Arc<Context>,
}

impl Tournaments {
    pub async fn create(
        &self,
        actor: &Actor,
        request: TournamentRequest,
    ) -> Result<TournamentView> {
        let (context, guild) = (&*self.context, actor.organised_guild()?);
        let tournament = request.grant(context, actor).await?;
        let mut tx = context.store.begin().await?;
        tx.lock_server(guild).await?;
        let latest = tx.tournaments_in(guild, MAX_OPEN as u32).await?;
        if latest.iter().filter(|it| it.tournament.ended_at().is_none()).count() >= MAX_OPEN {
            return Err(TournamentRefusal::TooManyOpen.into());
        }
        tx.add_tournament(&tournament, context.now()).await?;
        tx.commit().await?;
        Ok(tournament.into())
    }

    /// For its own channel, with no check of who asks.
    pub async fn card(&self, id: TournamentId) -> Result<TournamentView> {
        TournamentView::load(&mut self.context.store.read().await?, id).await
    }

    pub async fn view(&self, actor: &Actor, id: TournamentId) -> Result<TournamentView> {
        let view = self.card(id).await?;
        check_server(actor, &view).map(|()| view)
    }

    /// Those of the actor's server that are in channels which they can see.
    pub async fn list(
        &self,
        actor: &Actor,
        sight: &mut dyn Sight,
    ) -> Result<Vec<TournamentSummary>> {
        Ok(visible(self.summaries(actor.player.guild).await?, sight).await)
    }

    /// Those that an organiser can see, and still change. A manager gets all, or one whose channel has
    /// been deleted could never be cancelled.
    pub async fn changeable(
        &self,
        actor: &Actor,
        sight: &mut dyn Sight,
    ) -> Result<Vec<TournamentSummary>> {
        let (mut all, now) =
            (self.summaries(Some(actor.organised_guild()?)).await?, self.context.now());
        all.retain(|it| it.tournament.ended_at().is_none() || it.tournament.can_be_corrected(now));
        Ok(if actor.is_manager { all } else { visible(all, sight).await })
    }

    async fn summaries(&self, guild: Option<GuildId>) -> Result<Vec<TournamentSummary>> {
        let Some(guild) = guild else { return Ok(Vec::new()) };
        Ok(self.context.store.read().await?.tournaments_in(guild, LONGEST_LIST).await?)
    }

    /// The actor's games in a tournament that go on, oldest first.
    pub async fn own_games(&self, actor: &Actor, id: TournamentId) -> Result<Vec<GameView>> {
        let mut db = self.context.store.read().await?;
        let games = db.live_games(actor.id()).await?.into_iter().rev();
        let games = games.filter(|game| game.tournament == Some(id)).collect();
        GameView::load_all(&mut db, games, actor.viewer()).await
    }

    pub async fn export(&self, actor: &Actor, id: TournamentId) -> Result<TournamentExport> {
        let tournament = self.view(actor, id).await?;
        if !tournament.is_finished() {
            return Err(TournamentRefusal::NotFinished.into());
        }
        let mut db = self.context.store.read().await?;
        let games = db.tournament_games(id).await?;
        Ok(TournamentExport {
            tournament,
            games: GameView::load_all(&mut db, games, actor.viewer()).await?,
        })
    }

    pub async fn join(&self, actor: &Actor, id: TournamentId) -> Result<TournamentView> {
        self.change(actor, id, |tournament, now| tournament.join(&actor.player, now)).await
    }

    pub async fn leave(&self, actor: &Actor, id: TournamentId) -> Result<TournamentView> {
        self.change(actor, id, |tournament, _| tournament.leave(actor.id())).await
    }

    pub async fn start(&self, actor: &Actor, id: TournamentId) -> Result<TournamentView> {
        actor.organised_guild()?;
        self.change(actor, id, Tournament::start).await
    }

    pub async fn remove(
        &self,
        actor: &Actor,
        id: TournamentId,
        member: MemberId,
    ) -> Result<TournamentView> {
        actor.organised_guild()?;
        self.change(actor, id, |tournament, now| tournament.remove(member, now)).await
    }

    pub async fn cancel(&self, actor: &Actor, id: TournamentId) -> Result<TournamentView> {
        actor.organised_guild()?;
        self.change(actor, id, Tournament::cancel).await
    }

    pub async fn stop_repeat(&self, actor: &Actor, id: TournamentId) -> Result<TournamentView> {
        actor.organised_guild()?;
        self.change(actor, id, |tournament, _| tournament.stop_repeat()).await
    }

    /// Replaces the result of the pairing at `index`.
    pub async fn correct(
        &self,
        actor: &Actor,
        id: TournamentId,
        index: usize,
        score: Score,
    ) -> Result<TournamentView> {
        actor.organised_guild()?;
        let mut tx = self.context.store.begin().await?;
        let mut director = Director::open(&self.context, &mut tx, id).await?;
        check_server(actor, &director.tournament)?;
        director.tournament.correct(index, score, director.now)?;
        if let Some(game) = director.tournament.pairings[index].game {
            director.touch_game(game).await?;
        }
        let tournament = director.run().await?;
        tx.commit().await?;
        Ok(tournament.into())
    }

    async fn change(
        &self,
        actor: &Actor,
        id: TournamentId,
        decide: impl FnOnce(&mut Tournament, Timestamp) -> Result<(), TournamentRefusal>,
    ) -> Result<TournamentView> {
        let mut tx = self.context.store.begin().await?;
        let mut director = Director::open(&self.context, &mut tx, id).await?;
        check_server(actor, &director.tournament)?;
        decide(&mut director.tournament, director.now)?;
        let tournament = director.run().await?;
        tx.commit().await?;
        Ok(tournament.into())
    }

    /// Does whatever is due in a tournament. Doing so twice does no harm.
    pub async fn step(&self, id: TournamentId) -> Result<()> {
        let mut tx = self.context.store.begin().await?;
        Director::open(&self.context, &mut tx, id).await?.run().await?;
        Ok(tx.commit().await?)
    }

    /// One round of the job that keeps tournaments going. Returns the time until the next.
    pub(in crate::service) async fn keep_going(&self, uptime: &Uptime) -> Result<Duration> {
        // One that cannot be read must not hold up the others.
        let mut outcome = Ok::<_, Error>(());
        for shard in uptime.live_shards() {
            let due =
                self.context.store.read().await?.due_tournaments(shard, self.context.now()).await?;
            for id in due {
                outcome = outcome.and(self.step(id).await);
            }
        }
        outcome.map(|()| LOOK_EVERY)
    }
}

fn check_server(actor: &Actor, tournament: &Tournament) -> Result<()> {
    let is_here = actor.player.guild == tournament.channel.guild;
    Ok(is_here.then_some(()).ok_or(TournamentRefusal::Unknown)?)
}

async fn visible(all: Vec<TournamentSummary>, sight: &mut dyn Sight) -> Vec<TournamentSummary> {
    let mut visible = Vec::new();
    for summary in all {
        if sight.shows(summary.tournament.channel).await {
            visible.push(summary);
        }
    }
    visible
}
