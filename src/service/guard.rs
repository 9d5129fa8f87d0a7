//! The one gate before the engine: it refuses what would help in a live game that counts, or in
//! today's puzzle.

use super::{Result, context::Context};
use crate::{
    domain::{Day, Game, GameId, MemberId, Refusal},
    engine::report::Report,
    rules::{Board, Line, Ply, Position},
};

/// A position this many moves before or after a guarded one is refused too.
const MARGIN: u32 = 2;
/// A puzzle goes on after its first move, so it is guarded further.
const PUZZLE_MOVES: u32 = 8;

/// What is guarded at one moment.
pub(super) struct Guard {
    games: Vec<(GameId, Board)>,
    puzzle: Option<Board>,
}

/// Refuses a member who could use any analysis at all in a game of their own.
pub(super) async fn admit(context: &Context, member: MemberId) -> Result<()> {
    if context.store.read().await?.live_games(member).await?.iter().any(Game::bars_analysis) {
        return Err(Refusal::PlayingCountedGame.into());
    }
    Ok(())
}

impl Guard {
    pub async fn load(context: &Context) -> Result<Self> {
        let mut db = context.store.read().await?;
        let puzzle = db.daily_puzzle(Day::of(context.now())).await?;
        Ok(Self {
            games: db.guarded_games().await?,
            puzzle: puzzle.map(|line| line.position().board()),
        })
    }

    /// For help in the game `own`, which the member pays for there.
    pub fn except(mut self, own: GameId) -> Self {
        self.games.retain(|&(game, _)| game != own);
        self
    }

    pub fn check(&self, position: Position) -> Result<(), Refusal> {
        let (images, empties) = (position.board().images(), position.empty().count());
        let is_near = |guarded: Board, after: u32| {
            guarded.empty().count().abs_diff(empties) <= after
                && images.iter().any(|&it| {
                    it.leads_to(guarded, MARGIN)
                        || it.pass().leads_to(guarded, MARGIN)
                        || guarded.leads_to(it, after)
                })
        };
        if self.games.iter().any(|&(_, board)| is_near(board, MARGIN)) {
            Err(Refusal::LivePosition)
        } else if self.puzzle.is_some_and(|board| is_near(board, PUZZLE_MOVES)) {
            Err(Refusal::TodaysPuzzle)
        } else {
            Ok(())
        }
    }

    pub fn check_line(&self, line: &Line) -> Result<(), Refusal> {
        line.positions().try_for_each(|position| self.check(position))
    }

    /// For an answer that shows these moves.
    pub fn check_plies(&self, plies: &[Ply]) -> Result<(), Refusal> {
        plies.iter().try_for_each(|ply| self.check(ply.after))
    }

    /// The lines that punish a review's mistakes leave its game, and may run into a live one.
    pub fn check_punishments(&self, report: &Report) -> Result<(), Refusal> {
        let judgements = (0..).map_while(|index| report.judgement(index));
        judgements.flat_map(|it| &it.punishment).try_for_each(|it| self.check_plies(&it.plies))
    }

    /// How many of a line's moves may be shown: none that is played in a guarded position.
    pub fn open_moves(&self, plies: &[Ply]) -> usize {
        plies.iter().position(|ply| self.check(ply.after).is_err()).map_or(plies.len(), |at| at + 1)
    }
}
