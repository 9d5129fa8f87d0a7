//! The lessons' positions: the engine agrees with each answer, and each shows its lesson's idea.

use reversi_bot::{
    engine::{Analyst, Score, review},
    rules::{Bitboard, ByColour, Colour, Position, Square},
};
use serde::Deserialize;

const CORNERS: Bitboard = Bitboard(0x8100_0000_0000_0081);
const EDGES: Bitboard = Bitboard(0xFF81_8181_8181_81FF);
const DIRECTIONS: [(i8, i8); 8] =
    [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];

/// Whether a move does what a task's question asks.
type Question = fn(Move) -> bool;

/// Each lesson's questions as the rules state them, in the order of the lessons and their tasks.
const QUESTIONS: [(&str, [Question; 3]); 12] = [
    (
        "flipping",
        [
            |it| it.before == Position::START,
            |it| it.flipped().into_iter().all(|disc| is_diagonal(disc, it.square)),
            |it| it.lines() == 1 && it.after.counts().light == 0,
        ],
    ),
    ("lines", [|it| it.lines() == 2, |it| it.lines() == 3, |it| it.lines() == 5]),
    (
        "passing",
        [Move::forces_pass, Move::forces_pass, |it| {
            it.after.turn().is_none() && it.after.leader() == Some(Colour::Dark)
        }],
    ),
    ("corners", [Move::is_corner, Move::is_corner, |it| (it.replies() & CORNERS).is_empty()]),
    ("beside-corners", [Move::avoids_empty_corners; 3]),
    (
        "stable-discs",
        [
            |it| stable_edge_discs(it.after) > stable_edge_discs(it.before),
            |it| stable_edge_discs(it.after) == 5,
            |it| it.is_corner() && it.has_least(|it| 64 - stable_edge_discs(it.after)),
        ],
    ),
    (
        "mobility",
        [
            |it| it.has_least(|it| it.flipped().count()) && it.has_least(|it| it.replies().count()),
            |it| (it.replies() & !light_moves(it.before)).is_empty(),
            |it| it.replies().count() == 1,
        ],
    ),
    (
        "quiet-moves",
        [Move::is_quiet, Move::is_quiet, |it| it.flipped().into_iter().all(|disc| disc.row() != 3)],
    ),
    (
        "edges",
        [
            |it| !(it.flipped() & EDGES).is_empty(),
            |it| EDGES.contains(it.square) && !it.can_be_flipped_back(),
            |it| it.neighbours_on_edge(Colour::Dark) == 1,
        ],
    ),
    ("wedges", [Move::is_wedge, Move::wedges_for_a_corner, Move::wedges_for_a_corner]),
    ("parity", [Move::is_in_odd_region; 3]),
    ("counting", [|it| perfect_lead(it.after) > 0; 3]),
];

#[derive(Deserialize)]
struct Lesson {
    key: String,
    tasks: Vec<Task>,
}

#[derive(Deserialize)]
struct Task {
    board: [String; 8],
    accepted: Vec<String>,
}

impl Task {
    fn position(&self) -> Position {
        assert!(self.board.iter().all(|row| row.len() == 8), "{:?}", self.board);
        let cells = self.board.concat();
        assert!(cells.chars().all(|cell| "XO.".contains(cell)), "{cells}");
        let discs = |mark| {
            let squares = Bitboard::FULL.into_iter();
            squares.filter(|square| cells.as_bytes()[square.index()] == mark).collect()
        };
        Position::new(ByColour { dark: discs(b'X'), light: discs(b'O') }, Colour::Dark).unwrap()
    }

    fn accepted(&self) -> Bitboard {
        self.accepted.iter().map(|name| name.parse::<Square>().unwrap()).collect()
    }
}

fn lessons() -> Vec<Lesson> {
    serde_json::from_str(include_str!("../../assets/lessons.json")).unwrap()
}

/// One of Dark's legal moves.
#[derive(Clone, Copy)]
struct Move {
    before: Position,
    square: Square,
    after: Position,
}

impl Move {
    fn all(before: Position) -> impl Iterator<Item = Self> {
        let play = move |square| Self { before, square, after: before.play(square).unwrap() };
        before.moves().into_iter().map(play)
    }

    fn has_least(self, measure: fn(Self) -> u32) -> bool {
        Self::all(self.before).all(|other| measure(self) <= measure(other))
    }

    fn flipped(self) -> Bitboard {
        self.before.discs().light & self.after.discs().dark
    }

    fn lines(self) -> u32 {
        (around([self.square]) & self.flipped()).count()
    }

    fn replies(self) -> Bitboard {
        light_moves(self.after)
    }

    fn after_each_reply(self) -> impl Iterator<Item = Position> {
        self.replies().into_iter().map(move |reply| self.after.play(reply).unwrap())
    }

    fn forces_pass(self) -> bool {
        self.after.turn() == Some(Colour::Dark)
    }

    fn is_corner(self) -> bool {
        CORNERS.contains(self.square)
    }

    fn avoids_empty_corners(self) -> bool {
        !around(CORNERS & self.before.empty()).contains(self.square)
    }

    fn is_quiet(self) -> bool {
        (around(self.flipped()) & self.after.empty()).is_empty()
    }

    fn can_be_flipped_back(self) -> bool {
        self.after_each_reply().any(|next| next.discs().light.contains(self.square))
    }

    fn neighbours_on_edge(self, colour: Colour) -> usize {
        let discs = around([self.square]) & EDGES & self.before.discs()[colour];
        let is_along =
            |&disc: &Square| EDGES.contains(self.square) && !is_diagonal(disc, self.square);
        discs.into_iter().filter(is_along).count()
    }

    fn is_wedge(self) -> bool {
        self.neighbours_on_edge(Colour::Light) == 2 && !self.can_be_flipped_back()
    }

    fn wedges_for_a_corner(self) -> bool {
        let offers_corner = |next: Position| {
            next.turn() == Some(Colour::Dark) && !(next.moves() & CORNERS).is_empty()
        };
        self.is_wedge() && self.after_each_reply().all(offers_corner)
    }

    fn is_in_odd_region(self) -> bool {
        let empty = self.before.empty();
        let grow = |region, _| region | (around(region) & empty);
        empty.into_iter().fold(Bitboard::from_iter([self.square]), grow).count() % 2 == 1
    }
}

fn step(square: Square, (across, down): (i8, i8)) -> Option<Square> {
    Square::new(square.column().checked_add_signed(across)?, square.row().checked_add_signed(down)?)
}

fn around(squares: impl IntoIterator<Item = Square>) -> Bitboard {
    squares
        .into_iter()
        .flat_map(|square| DIRECTIONS.map(|way| step(square, way)))
        .flatten()
        .collect()
}

fn is_diagonal(one: Square, other: Square) -> bool {
    one.column().abs_diff(other.column()) == one.row().abs_diff(other.row())
}

/// What Light could play if it were Light's turn.
fn light_moves(position: Position) -> Bitboard {
    let turned = Position::new(position.discs(), Colour::Light).unwrap();
    if turned.turn() == Some(Colour::Light) { turned.moves() } else { Bitboard::EMPTY }
}

/// How many of Dark's discs run unbroken along an edge from a corner.
fn stable_edge_discs(position: Position) -> u32 {
    let run = |corner, way| {
        std::iter::successors(Some(corner), move |&square| step(square, way))
            .take_while(move |&square| position.discs().dark.contains(square))
    };
    let ways = || DIRECTIONS.into_iter().filter(|(across, down)| across * down == 0);
    let runs = CORNERS.into_iter().flat_map(|corner| ways().flat_map(move |way| run(corner, way)));
    runs.collect::<Bitboard>().count()
}

/// Dark's lead after perfect play, without the engine.
fn perfect_lead(position: Position) -> i32 {
    let leads = position.moves().into_iter().map(|it| perfect_lead(position.play(it).unwrap()));
    match position.turn() {
        Some(Colour::Dark) => leads.max().unwrap(),
        Some(Colour::Light) => leads.min().unwrap(),
        None => position.counts().dark as i32 - position.counts().light as i32,
    }
}

#[test]
fn a_task_accepts_exactly_the_moves_that_fit_its_question() {
    let lessons = lessons();
    assert_eq!(lessons.len(), QUESTIONS.len());
    for (lesson, (key, questions)) in lessons.iter().zip(QUESTIONS) {
        assert_eq!((lesson.key.as_str(), lesson.tasks.len()), (key, questions.len()));
        for (number, (task, fits)) in (1..).zip(lesson.tasks.iter().zip(questions)) {
            let position = task.position();
            assert_eq!(position.turn(), Some(Colour::Dark), "{key} {number}");
            assert!(position.moves().count() <= 8, "{key} {number} has too many moves");
            let fitting: Bitboard =
                Move::all(position).filter(|&it| fits(it)).map(|it| it.square).collect();
            assert_eq!(task.accepted(), fitting, "{key} {number}");
            assert!(!fitting.is_empty(), "{key} {number} has no answer");
            assert!(
                key == "flipping" || fitting != position.moves(),
                "{key} {number} rejects none"
            );
        }
    }
}

#[test]
fn an_accepted_move_is_good_and_a_rejected_one_clearly_worse() {
    for Lesson { key, tasks } in lessons() {
        for (number, task) in (1..).zip(tasks) {
            let choices = review::study(&Analyst::new(1024), task.position());
            let context = format!("{key} {number}: {choices:?}");
            let (accepted, rejected): (Vec<_>, Vec<_>) =
                choices.iter().partition(|(square, _)| task.accepted().contains(*square));
            assert_eq!(accepted.len(), task.accepted.len(), "an illegal move in {context}");

            let (best, &(_, weakest)) = (choices[0].1, accepted.last().unwrap());
            assert!(best.discs() - weakest.discs() <= 2.0, "{context}");
            assert!(rejected.iter().all(|it| weakest.discs() - it.1.discs() >= 4.0), "{context}");
            if matches!(key.as_str(), "parity" | "counting") {
                assert!(review::is_exact(task.position()) && weakest > Score(0), "{context}");
                assert!(rejected.iter().all(|it| it.1 <= Score(0)), "{context}");
            }
        }
    }
}

/// These tasks' words for a wrong move say what Light did, so Light must do it.
#[test]
fn the_best_reply_to_a_rejected_move_is_the_one_that_the_words_describe() {
    let lessons = lessons();
    for (key, number, described) in [
        ("corners", 1, "h1"),
        ("corners", 2, "d1"),
        ("corners", 3, "a8"),
        ("beside-corners", 1, "h8"),
        ("beside-corners", 2, "h1"),
        ("beside-corners", 3, "h1 h8"),
        ("stable-discs", 1, "g8"),
        ("stable-discs", 2, "e1"),
        ("stable-discs", 3, "c1"),
        ("edges", 1, "f1"),
        ("wedges", 1, "a4"),
        ("wedges", 2, "d1"),
        ("wedges", 3, "d1"),
    ] {
        let task = &lessons.iter().find(|lesson| lesson.key == key).unwrap().tasks[number - 1];
        for it in Move::all(task.position()).filter(|it| !task.accepted().contains(it.square)) {
            let reply = review::study(&Analyst::new(1024), it.after)[0].0.to_string();
            assert!(described.contains(&reply), "{key} {number}: {} {reply}", it.square);
        }
    }
}
