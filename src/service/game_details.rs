use super::{Advice, GameView, Result, terms::stakes_between};
use crate::{
    domain::{
        Ladder, Opponent, RatingChange, Scope, Stakes, Tally, Timestamp, tournament::TournamentGame,
    },
    engine::adaptive::Step,
    rules::ByColour,
    store::Reader,
};

/// A game, and what its board shows beside it.
#[derive(Clone, Debug)]
pub struct GameDetails {
    pub game: GameView,
    /// The member's results at this level, or dark's against this opponent.
    pub tally: Option<Tally>,
    pub rating_changes: ByColour<Option<RatingChange>>,
    /// The stakes of a rematch, once a game between members has ended.
    pub next_stakes: Option<Stakes>,
    pub tournament: Option<TournamentGame>,
    /// The step to which this game has moved the member, if it has.
    pub next_step: Option<Step>,
    pub advice: Option<Advice>,
}

impl GameDetails {
    pub(super) async fn load(db: &mut Reader, game: GameView, now: Timestamp) -> Result<Self> {
        let (mut tally, mut rating_changes, mut next_stakes) = (None, ByColour::default(), None);
        let members: Vec<_> = game.players().map(|(_, player)| player.id).collect();
        match (game.level(), &members[..]) {
            (Some(level), &[member]) => {
                let ladder = Ladder { scope: Scope::Global, opponent: Opponent::Ai(level) };
                tally = Some(db.record(ladder, member).await?.tally);
            }
            (None, &[dark, light]) => {
                tally = Some(db.head_to_head(dark, light).await?);
                if game.outcome.is_some() {
                    next_stakes =
                        Some(stakes_between(db, [dark, light], game.terms().stakes, now).await?);
                }
            }
            _ => {}
        }
        if game.level().is_none() && game.outcome.is_some() {
            rating_changes = db.rating_changes(game.id).await?;
        }
        let tournament = match game.tournament {
            Some(_) => db.tournament_game(game.id).await?,
            None => None,
        };
        let next_step = match (game.step, game.outcome) {
            (Some(_), Some(_)) => db.step_after(game.id).await?,
            _ => None,
        };
        let advice = Advice::load(db, &game, game.viewer).await?;
        Ok(Self { game, tally, rating_changes, next_stakes, tournament, next_step, advice })
    }
}
