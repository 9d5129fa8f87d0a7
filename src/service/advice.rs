//! What a board offers a member who is new, or who keeps losing.

use super::{Result, Viewer};
use crate::{
    domain::{Ending, Game, Lesson, MemberId, Player, TimeControl},
    engine::{
        Level,
        explain::{CORNERS, MistakeKind},
    },
    rules::Colour,
    store::Reader,
};

const LOSSES_IN_A_ROW: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// This side's member has never played before, and has yet to move. In a tournament, going off to
    /// a lesson would forfeit the game.
    FirstGame {
        colour: Colour,
        has_lesson: bool,
    },
    /// The Adaptive AI has stepped down by itself, so only a fixed level has an easier opponent.
    Losses {
        lesson: Lesson,
        has_easier: bool,
        slower: Option<TimeControl>,
    },
    FirstLossOnTime {
        slower: TimeControl,
    },
}

impl Advice {
    pub(super) async fn load(db: &mut Reader, game: &Game, viewer: Viewer) -> Result<Option<Self>> {
        let Some(outcome) = game.outcome else {
            // On a board that two members share, the ringed squares are those of the side to move.
            let is_shared = viewer == Viewer::Players && game.level().is_none();
            let is_due = |&(colour, player): &(Colour, &Player)| {
                viewer.includes(player.id)
                    && !game.has_moved(colour)
                    && (!is_shared || game.turn() == Some(colour))
            };
            for (colour, player) in game.players().filter(is_due) {
                if db.is_first_game(player.id, game).await? {
                    return Ok(Some(Self::FirstGame {
                        colour,
                        has_lesson: game.tournament.is_none(),
                    }));
                }
            }
            return Ok(None);
        };
        let loser = game.players().find(|&(colour, _)| game.is_lost_by(colour));
        let (Some(level), Some((colour, player))) = (game.level(), loser) else { return Ok(None) };
        let slower =
            game.clock.control.slower().filter(|_| outcome.ending == Ending::OutOfTime(colour));
        let latest = db.games_against_ai(player.id, outcome.at, LOSSES_IN_A_ROW).await?;
        let is_loss =
            |game: &&Game| game.colour_of(player.id).is_ok_and(|own| game.is_lost_by(own));
        if latest.iter().filter(is_loss).count() == LOSSES_IN_A_ROW as usize {
            let lesson = fitting_lesson(db, player.id, game, colour).await?;
            return Ok(Some(Self::Losses { lesson, has_easier: level != Level::Adaptive, slower }));
        }
        Ok(match slower {
            Some(slower) if !db.had_lost_on_time(player.id, outcome.at).await? => {
                Some(Self::FirstLossOnTime { slower })
            }
            _ => None,
        })
    }
}

/// The first that the member has not finished of: the one on their commonest mistake, those on what
/// went wrong in this game, and their next.
async fn fitting_lesson(
    db: &mut Reader,
    member: MemberId,
    game: &Game,
    colour: Colour,
) -> Result<Lesson> {
    let corners = |colour| (game.position().discs()[colour] & CORNERS).count();
    let seen: &[_] = if corners(!colour) > corners(colour) {
        &[MistakeKind::Corner, MistakeKind::BesideCorner, MistakeKind::Mobility]
    } else {
        &[MistakeKind::Mobility, MistakeKind::Wall]
    };
    let commonest = db.commonest_mistake(member).await?.map(|(kind, _)| kind);
    let fitting: Vec<_> = commonest.iter().chain(seen).copied().map(Lesson::about).collect();
    let progress = db.lesson_progress(member).await?;
    let unfinished = fitting.iter().copied().find(|&lesson| !progress.has_finished(lesson));
    Ok(unfinished.or(progress.next_lesson()).unwrap_or(fitting[0]))
}
