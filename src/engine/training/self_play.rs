use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IteratorRandom, SliceRandom},
};

use super::Weights;
use crate::{
    engine::{
        patterns::Node,
        root::{Reach, RootResult},
        search::Search,
        table::Table,
        weights::DISC,
    },
    rules::{AnyKernel, Board, Colour, Line, Position, Square, with_kernel},
};

/// The share of middle-game moves that are random, so that bad positions are learned too.
const RANDOM_SHARE: f64 = 0.03;
/// In most games that share is higher for a side that leads, since close positions matter most.
const CLOSE_GAMES: f64 = 0.7;
const LEADERS_RANDOM_SHARE: f64 = 0.25;
const LEAD: i32 = 8 * DISC;

/// No move of a sound opening loses more than this.
const SOUND: i32 = 3 * DISC;
/// So many random moves are tried for each.
const SOUND_TRIES: usize = 4;
/// It lasts this many moves longer than a random one, or too many games would be the same.
const SOUND_EXTRA: u32 = 12;

/// From this round on, games are deeper and more like those of good players.
const FIRST_DEEP_ROUND: u32 = 41;

/// How the games of a round are played, and learned from.
#[derive(Clone, Copy, Debug)]
pub struct RoundPlan {
    pub games: usize,
    /// With over 32 empty squares, over 24, and fewer. Later searches cost less and change more.
    pub depths: [u32; 3],
    /// The share of games that open with good moves, as players' do, and not with random ones.
    pub sound_openings: f64,
    /// The number of empty squares from which play and labels are exact. With an odd number, dark
    /// has the last chance to err, and the weights learn to underrate it by half a disc.
    pub exact_from: u32,
    /// How much of a position's label comes from how the game went on, and not from its own search.
    pub hindsight: f32,
    /// The size of the steps by which the weights learn.
    pub pace: f32,
    /// How many games it learns from, of its own and those of earlier rounds.
    pub fitted_games: usize,
    /// The earliest of those rounds. Weaker weights or shallower searches labelled the ones before.
    pub earliest_round: u32,
}

/// One game: each move, and the label of the position before it, in eighths of a disc for the mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LabelledGame(Vec<(Square, i16)>);

impl RoundPlan {
    /// The round that the bundled weights are from.
    pub const LAST_ROUND: u32 = 43;

    /// Small and shallow while the weights know little. Rounds count from 1.
    pub fn of_round(round: u32) -> Self {
        let (games, depths, exact_from, hindsight) = match round {
            ..=1 => (20_000, [1, 1, 1], 8, 1.0),
            2 => (30_000, [1, 1, 1], 8, 0.95),
            3..=6 => (50_000, [2, 2, 2], 10, 0.9),
            7..=18 => (100_000, [2, 2, 2], 11, 0.75),
            19..FIRST_DEEP_ROUND => (80_000, [2, 4, 4], 13, 0.75),
            FIRST_DEEP_ROUND..=42 => (100_000, [4, 6, 8], 14, 0.9),
            _ => (100_000, [4, 6, 8], 16, 0.9),
        };
        let (sound_openings, fitted_games, earliest_round) = match round {
            ..FIRST_DEEP_ROUND => (0.0, 4 * games, round / 2 + 1),
            _ => (0.5, 3 * games, FIRST_DEEP_ROUND),
        };
        let pace = (10.0 / round as f32).min((42.0 - round as f32) / 30.0).clamp(0.05, 1.0);
        Self {
            games,
            depths,
            sound_openings,
            exact_from,
            hindsight,
            pace,
            fitted_games,
            earliest_round,
        }
    }

    fn depth(&self, board: Board) -> u32 {
        match board.empty().count() {
            33.. => self.depths[0],
            25.. => self.depths[1],
            _ => self.depths[2],
        }
    }

    /// A random move that is about as good as the best, or else the best.
    fn sound_move(
        &self,
        weights: &Weights,
        table: &Table,
        board: Board,
        best: RootResult,
        rng: &mut StdRng,
    ) -> Square {
        let mut squares = board.moves().into_iter().sample(rng, SOUND_TRIES);
        squares.shuffle(rng);
        let (depth, floor) = (self.depth(board) - 1, best.score - rng.random_range(0..=SOUND));
        with_kernel!(AnyKernel::best(), |kernel| {
            let mut search = Search::new(kernel, weights, table);
            squares.into_iter().find(|&square| {
                let child = Node::new(board.play(square));
                search.score_child(&child, depth, floor - 1, floor, true) >= Some(floor)
            })
        })
        .unwrap_or(best.square)
    }

    fn think(&self, weights: &Weights, table: &Table, board: Board) -> Option<RootResult> {
        let (mut best, empties) = (RootResult::first(board)?, board.empty().count());
        with_kernel!(AnyKernel::best(), |kernel| {
            let mut search = Search::new(kernel, weights, table);
            let last = self.depth(board);
            for depth in (2 - last % 2..=last).step_by(2) {
                search.improve(board, Reach::Depth(depth), &mut best)?;
                if empties <= self.exact_from {
                    return search.improve(board, Reach::EXACT, &mut best).map(|()| best);
                }
            }
        });
        Some(best)
    }

    pub fn play(&self, weights: &Weights, seed: u64) -> LabelledGame {
        let (mut rng, table) = (StdRng::seed_from_u64(seed), Table::new(10));
        let (mut position, random_until) = (Position::START, 60 - rng.random_range(2..=16));
        let (mut turns, is_kept_close) = (Vec::new(), rng.random_bool(CLOSE_GAMES));
        // A round without sound openings draws no number for them, so that its seeds keep their games.
        let is_sound = self.sound_openings > 0.0 && rng.random_bool(self.sound_openings);
        while let Some(best) = self.think(weights, &table, position.board()) {
            let random_share = if is_kept_close && best.score > LEAD {
                LEADERS_RANDOM_SHARE
            } else {
                RANDOM_SHARE
            };
            let square = match position.empty().count() {
                empties if is_sound && empties > random_until - SOUND_EXTRA => {
                    self.sound_move(weights, &table, position.board(), best, &mut rng)
                }
                empties => {
                    let is_random = empties > random_until || rng.random_bool(random_share);
                    let random = position.moves().into_iter().choose(&mut rng);
                    random.filter(|_| is_random).unwrap_or(best.square)
                }
            };
            turns.push((square, position.turn(), best));
            let Ok(next) = position.play(square) else { break };
            position = next;
        }
        let (mut later, mut labels) = (0.0, Vec::new());
        for (square, turn, best) in turns.into_iter().rev() {
            let sign = if turn == Some(Colour::Dark) { 1.0 } else { -1.0 };
            // What follows a random move says nothing of the position before it.
            let hindsight = if best.reach == Reach::EXACT || square != best.square {
                0.0
            } else {
                self.hindsight
            };
            later = hindsight * later + (1.0 - hindsight) * sign * best.score as f32;
            labels.push((square, (sign * later).round() as i16));
        }
        labels.reverse();
        LabelledGame(labels)
    }
}

/// The points, from 0 to 2, that `new` takes from `old` in a random opening played with each colour.
pub fn match_points(new: &Weights, old: &Weights, seed: u64) -> f64 {
    let plan = RoundPlan { depths: [2; 3], ..RoundPlan::of_round(1) };
    let game = |own: Colour| {
        let (mut rng, mut position) = (StdRng::seed_from_u64(seed), Position::START);
        let tables = [Table::new(10), Table::new(10)];
        while let Some(turn) = position.turn() {
            let (weights, table) = if turn == own { (new, &tables[0]) } else { (old, &tables[1]) };
            let square = match position.empty().count() {
                53.. => position.moves().into_iter().choose(&mut rng),
                _ => plan.think(weights, table, position.board()).map(|best| best.square),
            };
            let Some(Ok(next)) = square.map(|square| position.play(square)) else { break };
            position = next;
        }
        position.leader().map_or(0.5, |leader| f64::from(leader == own))
    };
    Colour::BOTH.map(game).iter().sum()
}

impl LabelledGame {
    pub fn line(&self) -> Line {
        let mut line = Line::default();
        for &(square, _) in &self.0 {
            if line.play(square).is_err() {
                break;
            }
        }
        line
    }

    /// Each position, and its label.
    pub(super) fn positions(&self) -> impl Iterator<Item = (Board, i16)> {
        self.0.iter().scan(Position::START, |position, &(square, label)| {
            let board = position.board();
            *position = position.play(square).ok()?;
            Some((board, label))
        })
    }

    /// A count of moves, and then three bytes for each: the square, and the label.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        bytes.push(self.0.len() as u8);
        for (square, label) in &self.0 {
            bytes.push(square.index() as u8);
            bytes.extend(label.to_le_bytes());
        }
    }

    /// `None` if the bytes stop within a game.
    pub fn read_all(mut bytes: &[u8]) -> Option<Vec<Self>> {
        let mut labelled = Vec::new();
        while let Some((&count, rest)) = bytes.split_first() {
            let moves;
            (moves, bytes) = rest.split_at_checked(3 * usize::from(count))?;
            let read = |&[square, low, high]: &[u8; 3]| {
                (Square::from_index(square.into()), i16::from_le_bytes([low, high]))
            };
            labelled.push(Self(moves.as_chunks().0.iter().map(read).collect()));
        }
        Some(labelled)
    }
}
