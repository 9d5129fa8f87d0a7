//! Every reason, merit and exception is checked again here, square by square and with no code of
//! the engine's. Their claims are about whatever line they are given, so the lines are quick ones.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};
use reversi_bot::{
    engine::{
        Analyst, Horizon,
        explain::{
            Comparison, Exception, Justification, Merit, MistakeKind, Reason, RuleOfThumb,
            exception, extend, merit, reason,
        },
        sparring::Sparring,
    },
    locale::Locale,
    present::reasons::{self as words, Mover},
    rules::{Bitboard, Colour, Position, Square},
};
use strum::VariantArray;

const AXES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
const MOVERS: [Mover; 2] = [Mover::Reader, Mover::Other(Colour::Light)];

fn step(square: Square, (right, down): (i8, i8)) -> Option<Square> {
    Square::new(square.column().checked_add_signed(right)?, square.row().checked_add_signed(down)?)
}

fn both_ways((right, down): (i8, i8)) -> [(i8, i8); 2] {
    [(right, down), (-right, -down)]
}

fn neighbours(square: Square) -> impl Iterator<Item = Square> {
    AXES.into_iter().flat_map(both_ways).filter_map(move |way| step(square, way))
}

fn those(squares: Bitboard, holds: impl Fn(Square) -> bool) -> Bitboard {
    squares.into_iter().filter(|&square| holds(square)).collect()
}

fn is_corner(square: Square) -> bool {
    neighbours(square).count() == 3
}

fn has_corner(squares: Bitboard) -> bool {
    squares.into_iter().any(is_corner)
}

fn touches_empty_corner(position: Position, square: Square) -> bool {
    neighbours(square).any(|other| is_corner(other) && position.empty().contains(other))
}

fn group(within: Bitboard, square: Square) -> Bitboard {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![square]);
    while let Some(square) = waiting.pop() {
        if within.contains(square) && found.insert(square) {
            waiting.extend(neighbours(square));
        }
    }
    found.into_iter().collect()
}

fn frontier(position: Position, colour: Colour) -> Bitboard {
    those(position.discs()[colour], |disc| neighbours(disc).any(|it| position.empty().contains(it)))
}

fn stable(position: Position, colour: Colour) -> Bitboard {
    let is_full = |disc, way| {
        std::iter::successors(Some(disc), |&it| step(it, way))
            .all(|it| !position.empty().contains(it))
    };
    let mut safe = Bitboard::EMPTY;
    loop {
        let next = those(position.discs()[colour], |disc| {
            AXES.map(both_ways).into_iter().all(|ways| {
                ways.iter().all(|&way| is_full(disc, way))
                    || ways.iter().any(|&way| step(disc, way).is_none_or(|it| safe.contains(it)))
            })
        });
        if next == safe {
            return safe;
        }
        safe = next;
    }
}

/// Where `colour` could play if it were its turn.
fn moves(position: Position, colour: Colour) -> Bitboard {
    let turned = Position::new(position.discs(), colour).unwrap();
    if turned.turn() == Some(colour) { turned.moves() } else { Bitboard::EMPTY }
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position.moves().into_iter().map(move |square| position.play(square).unwrap())
}

/// Whether `taker` is sure of `corner` within this many moves of its own.
fn is_forced(position: Position, taker: Colour, corner: Square, within: u32) -> bool {
    match position.turn() {
        _ if !position.empty().contains(corner) => position.discs()[taker].contains(corner),
        Some(turn) if within > 0 && turn == taker => {
            children(position).any(|next| is_forced(next, taker, corner, within - 1))
        }
        Some(_) if within > 0 => children(position).all(|it| is_forced(it, taker, corner, within)),
        _ => false,
    }
}

/// A line with the position after each number of its moves.
struct Replay {
    squares: Vec<Square>,
    after: Vec<Position>,
    me: Colour,
}

impl Replay {
    fn new(position: Position, squares: &[Square]) -> Self {
        let mut after = vec![position];
        for &square in squares {
            after.push(after.last().unwrap().play(square).unwrap());
        }
        Self { squares: squares.to_vec(), after, me: position.turn().unwrap() }
    }

    fn end(&self) -> Position {
        *self.after.last().unwrap()
    }

    /// Who makes the move of this number, counting from 1, and where.
    fn ply(&self, number: usize) -> (Colour, Square) {
        (self.after[number - 1].turn().unwrap(), self.squares[number - 1])
    }

    fn number_of(&self, square: Square) -> Option<usize> {
        Some(self.squares.iter().position(|&it| it == square)? + 1)
    }

    fn taker(&self, square: Square) -> Option<Colour> {
        Some(self.ply(self.number_of(square)?).0)
    }

    fn region(&self) -> Bitboard {
        group(self.after[0].empty(), self.squares[0])
    }

    fn last_in(&self, region: Bitboard) -> Option<Colour> {
        let numbers: Option<Vec<_>> = region.into_iter().map(|it| self.number_of(it)).collect();
        Some(self.ply(numbers?.into_iter().max()?).0)
    }

    fn last_mover(&self) -> Option<Colour> {
        self.end().turn().is_none().then(|| self.ply(self.squares.len()).0)
    }

    fn result(&self) -> Option<(u32, u32)> {
        self.last_mover().map(|_| (self.end().counts()[self.me], self.end().counts()[!self.me]))
    }

    fn passes(&self, colour: Colour) -> bool {
        self.after.windows(2).any(|pair| pair.iter().all(|it| it.turn() == Some(!colour)))
    }

    fn replies(&self) -> Bitboard {
        moves(self.after[1], !self.me)
    }

    fn moves_after_reply(&self) -> Bitboard {
        assert_eq!(self.ply(2).0, !self.me);
        moves(self.after[2], self.me)
    }

    fn frontier(&self) -> Bitboard {
        frontier(self.after[1], self.me)
    }

    fn outer_flips(&self) -> Bitboard {
        self.frontier() & self.after[0].discs()[!self.me]
    }

    fn is_wedge(&self, number: usize) -> bool {
        let (colour, square) = self.ply(number);
        let along = match (square.column(), square.row()) {
            (0 | 7, _) => (0, 1),
            (_, 0 | 7) => (1, 0),
            _ => return false,
        };
        let theirs = self.after[number].discs()[!colour];
        both_ways(along).iter().all(|&way| step(square, way).is_some_and(|it| theirs.contains(it)))
    }
}

fn is_true_reason(reason: Reason, played: &Replay, better: &Replay) -> bool {
    let (me, them, before) = (played.me, !played.me, played.after[0]);
    let is_lost = |corner, at| {
        is_corner(corner) && played.ply(at) == (them, corner) && better.taker(corner) != Some(them)
    };
    let is_missed = |corner| {
        is_corner(corner) && better.taker(corner) == Some(me) && played.taker(corner) != Some(me)
    };
    let is_beside = |line: &Replay, corner| neighbours(line.squares[0]).any(|it| it == corner);
    let stable_count =
        |line: &Replay, moves: usize, colour| stable(line.after[moves], colour).count();
    match reason {
        Reason::GivesCorner { corner, at } => {
            is_lost(corner, at)
                && played.replies().contains(corner)
                && !better.replies().contains(corner)
        }
        Reason::GivesCornerByForce { corner, at } => {
            is_lost(corner, at) && is_forced(played.after[1], them, corner, 3)
        }
        Reason::LosesCornerLater { corner, at } => is_lost(corner, at) && at > 2,
        Reason::MissesCorner { corner } => is_missed(corner) && better.squares[0] == corner,
        Reason::MissesCornerByForce { corner } => {
            is_missed(corner) && is_forced(better.after[1], me, corner, 3)
        }
        Reason::BesideLostCorner { corner, at } => {
            is_lost(corner, at)
                && is_beside(played, corner)
                && !touches_empty_corner(before, better.squares[0])
        }
        Reason::BesideEmptyCorner { corner } => {
            is_corner(corner)
                && before.empty().contains(corner)
                && is_beside(played, corner)
                && neighbours(played.squares[0]).count() == 8
                && !is_beside(better, corner)
        }
        Reason::AllowsWedge { square, at } => {
            played.ply(at) == (them, square)
                && played.is_wedge(at)
                && better.taker(square) != Some(them)
        }
        Reason::LosesEdge { corners: [from, to], at } => {
            let edge = those(Bitboard::FULL, |it| {
                (from.column()..=to.column()).contains(&it.column())
                    && (from.row()..=to.row()).contains(&it.row())
            });
            edge.count() == 8
                && (stable(played.after[at], them) & edge).count() > 4
                && (better.end().discs()[them] & edge).count() <= 4
        }
        Reason::GivesStableDiscs => {
            stable_count(played, 2, them) >= stable_count(better, 2, them) + 4
        }
        Reason::MissesStableDiscs => stable_count(better, 1, me) >= stable_count(played, 1, me) + 4,
        Reason::MustPass { at } => {
            played.ply(at).0 == them && played.after[at].turn() == Some(them) && !better.passes(me)
        }
        Reason::FewMoves { moves, instead } => {
            [played, better].map(|line| line.moves_after_reply().count()) == [moves, instead]
                && instead >= moves + 3
        }
        Reason::FewSafeMoves { moves, instead } => {
            let count = |line: &Replay| {
                those(line.moves_after_reply(), |it| !touches_empty_corner(line.after[2], it))
                    .count()
            };
            [played, better].map(count) == [moves, instead] && instead >= moves + 3
        }
        Reason::FewerMovesThanOpponent { moves, theirs } => {
            [played.moves_after_reply().count(), played.replies().count()] == [moves, theirs]
                && theirs >= moves + 3
                && better.moves_after_reply().count() >= better.replies().count()
        }
        Reason::FewMovesLater { moves: left, at } => {
            played.after[at].turn() == Some(me)
                && played.after[at].moves().count() == left
                && moves(better.after[at], me).count() >= left + 3
        }
        Reason::ManyReplies { moves, instead } => {
            [played, better].map(|line| line.replies().count()) == [moves, instead]
                && moves >= instead + 3
        }
        Reason::BuildsWall => {
            played.frontier().count() >= better.frontier().count() + 3
                && played
                    .outer_flips()
                    .into_iter()
                    .any(|it| group(played.frontier(), it).count() >= 5)
        }
        Reason::FlipsOuterDiscs => {
            played.outer_flips().count() >= 2 && better.outer_flips().is_empty()
        }
        Reason::EvenRegion { squares, at } => {
            let region = played.region();
            region.count() == squares
                && [squares % 2, better.region().count() % 2] == [0, 1]
                && (played.after[at].empty() & region).is_empty()
                && [played, better].map(|line| line.last_in(region)) == [Some(them), Some(me)]
        }
    }
}

fn is_true_merit(merit: Merit, line: &Replay) -> bool {
    let (me, before, after, square) = (line.me, line.after[0], line.after[1], line.squares[0]);
    let others = before.moves().into_iter().filter(|&other| other != square);
    let others: Vec<_> = others.map(|other| Replay::new(before, &[other])).collect();
    let is_least = |measure: fn(&Replay) -> Bitboard| {
        others.iter().all(|other| measure(other).count() >= measure(line).count())
    };
    let beats_most = |measure: fn(&Replay) -> Bitboard| {
        let beaten = others.iter().filter(|other| measure(other).count() > measure(line).count());
        2 * beaten.count() > others.len()
    };
    let is_safe = |line: &Replay| !has_corner(line.replies());
    match merit {
        Merit::OnlyMove => others.is_empty(),
        Merit::TakesCorner { corner } => is_corner(corner) && square == corner,
        Merit::ForcesPass => after.turn() == Some(me),
        Merit::WinsCornerByForce { corner } => is_corner(corner) && is_forced(after, me, corner, 3),
        Merit::Wedges => line.is_wedge(1),
        Merit::OnlySafeMove => is_safe(line) && !others.iter().any(is_safe),
        Merit::DefendsCorner { corner } => {
            is_corner(corner) && moves(before, !me).contains(corner) && is_safe(line)
        }
        Merit::MakesStableDiscs => stable(after, me).count() >= stable(before, me).count() + 3,
        Merit::FillsRegion => line.region().count() == 1 && moves(before, !me).contains(square),
        Merit::OddRegion { squares } => {
            squares % 2 == 1
                && line.region().count() == squares
                && line.last_in(line.region()) == Some(me)
        }
        Merit::Wins { own, other } => line.result() == Some((own, other)) && own > other,
        Merit::BestResult { own, other } => line.result() == Some((own, other)),
        Merit::FewestReplies { moves } => {
            line.replies().count() == moves && is_least(Replay::replies)
        }
        Merit::FewReplies => beats_most(Replay::replies),
        Merit::Quiet => line.outer_flips().is_empty(),
        Merit::WinsCornerLater { corner } => is_corner(corner) && line.taker(corner) == Some(me),
        Merit::SmallestFrontier => is_least(Replay::frontier),
        Merit::SmallFrontier => beats_most(Replay::frontier),
        Merit::KeepsMoves { moves: kept } => {
            children(after).all(|it| moves(it, me).count() >= kept)
        }
        Merit::GivesNoCorner => is_safe(line) && !others.iter().all(is_safe),
        Merit::Central => [square.column(), square.row()].iter().all(|it| (2..6).contains(it)),
        Merit::ClearOfCorners => !touches_empty_corner(before, square),
    }
}

fn is_broken(rule: RuleOfThumb, line: &Replay) -> bool {
    let (before, square) = (line.after[0], line.squares[0]);
    match rule {
        RuleOfThumb::GivesCorner { corner } => {
            line.replies().contains(corner) && !moves(before, !line.me).contains(corner)
        }
        RuleOfThumb::LeavesCorner { corner } => {
            before.moves().contains(corner) && !is_corner(square)
        }
        RuleOfThumb::BesideCorner { corner } => {
            before.empty().contains(corner) && neighbours(square).any(|it| it == corner)
        }
        RuleOfThumb::EvenRegion => {
            let is_odd = |square| group(before.empty(), square).count() % 2 == 1;
            !is_odd(square) && before.moves().into_iter().any(is_odd)
        }
    }
}

fn is_justified(Exception { rule, why }: Exception, line: &Replay) -> bool {
    let (me, them) = (line.me, !line.me);
    let corner = || match rule {
        RuleOfThumb::GivesCorner { corner }
        | RuleOfThumb::LeavesCorner { corner }
        | RuleOfThumb::BesideCorner { corner } => corner,
        RuleOfThumb::EvenRegion => panic!("{why:?} speaks of a corner"),
    };
    let follows_loss = |square| {
        [line.taker(corner()), line.taker(square)] == [Some(them), Some(me)]
            && line.number_of(corner()) < line.number_of(square)
    };
    match why {
        Justification::CornerOutOfReach => {
            !line.after.iter().any(|it| it.turn() == Some(them) && it.moves().contains(corner()))
        }
        Justification::CornerComesLater => line.taker(corner()) == Some(me),
        Justification::Wedge { square } => {
            follows_loss(square) && line.is_wedge(line.number_of(square).unwrap())
        }
        Justification::OtherCorner { corner } => is_corner(corner) && follows_loss(corner),
        Justification::Pass => line.passes(them),
        Justification::LastInRegion => line.last_in(line.region()) == Some(me),
        Justification::StableDiscs { discs } => {
            let kept = line.after[1..].iter().fold(Bitboard::FULL, |all, it| all & it.discs()[me]);
            stable(line.after[1], me).count() == discs && kept.count() >= discs
        }
        Justification::LastMove => line.last_mover() == Some(me),
        Justification::FinalCount { own, other } => line.result() == Some((own, other)),
    }
}

/// The positions of games in which each move is by one of the simple players.
fn positions(games: usize, rng: &mut StdRng) -> Vec<Position> {
    let mut positions = Vec::new();
    for _ in 0..games {
        let mut position = Position::START;
        while let Some(square) =
            Sparring::VARIANTS.iter().choose(rng).unwrap().choose(position, rng)
        {
            positions.push(position);
            position = position.play(square).unwrap();
        }
    }
    positions
}

/// Any legal move and then sensible ones, as many as `extend` would give.
fn quick_line(mut position: Position, rng: &mut StdRng) -> Vec<Square> {
    let length = if position.empty().count() <= 14 { 14 } else { 8 };
    let (mut line, mut player) = (Vec::new(), Sparring::Random);
    while line.len() < length
        && let Some(square) = player.choose(position, rng)
    {
        (position, player) = (position.play(square).unwrap(), Sparring::Mobility);
        line.push(square);
    }
    line
}

fn variant(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").split(' ').next().unwrap().to_owned()
}

fn assert_fits(sentence: &str, letters: usize) {
    assert!(sentence.starts_with("It ") && sentence.ends_with('.'), "{sentence}");
    assert!(sentence.chars().count() <= letters && !sentence.contains(['{', '\n']), "{sentence}");
}

#[test]
fn every_reason_is_true_of_the_move_played_and_not_of_the_better_one() {
    let (rng, mut seen) = (&mut StdRng::seed_from_u64(1), BTreeSet::new());
    for position in positions(200, rng) {
        let lines =
            Comparison { played: quick_line(position, rng), better: quick_line(position, rng) };
        let Some(reason) = reason(position, &lines) else { continue };
        let [played, better] = [&lines.played, &lines.better].map(|it| Replay::new(position, it));
        assert!(is_true_reason(reason, &played, &better), "{reason:?} {position:?} {lines:?}");
        assert!((2..=lines.played.len()).contains(&reason.moves_to_show()), "{reason:?}");
        for mover in MOVERS {
            assert_fits(&words::reason(reason, mover, Locale::English), 110);
        }
        seen.insert(variant(reason));
    }
    assert_eq!(seen.len(), 20, "{seen:?}");
}

#[test]
fn every_merit_is_true() {
    let (rng, mut seen) = (&mut StdRng::seed_from_u64(2), BTreeSet::new());
    for position in positions(100, rng) {
        let whole = quick_line(position, rng);
        for line in [&whole, &whole[..1]] {
            let Some(merit) = merit(position, line) else { continue };
            let is_true = is_true_merit(merit, &Replay::new(position, line));
            assert!(is_true, "{merit:?} {position:?} {line:?}");
            for mover in MOVERS {
                assert_fits(&words::merit(merit, mover, Locale::English), 92);
            }
            seen.insert(variant(merit));
        }
    }
    assert_eq!(seen.len(), 22, "{seen:?}");
}

#[test]
fn a_broken_rule_of_thumb_always_has_a_true_justification() {
    let rng = &mut StdRng::seed_from_u64(3);
    let (mut rules_seen, mut whys_seen) = (BTreeSet::new(), BTreeSet::new());
    let rules = those(Bitboard::FULL, is_corner).into_iter().flat_map(|corner| {
        use RuleOfThumb::*;
        [GivesCorner { corner }, LeavesCorner { corner }, BesideCorner { corner }, EvenRegion]
    });
    for position in positions(200, rng).into_iter().filter(|it| it.empty().count() <= 14) {
        let line = Replay::new(position, &quick_line(position, rng));
        let broken: Vec<_> = rules.clone().filter(|&rule| is_broken(rule, &line)).collect();
        let Some(exception) = exception(position, &line.squares) else {
            assert_eq!(broken, [], "{position:?} {:?}", line.squares);
            continue;
        };
        let is_true = broken.contains(&exception.rule) && is_justified(exception, &line);
        assert!(is_true, "{exception:?} {position:?} {:?}", line.squares);
        assert!(words::exception(exception, Locale::English).contains(". Here"));
        rules_seen.insert(variant(exception.rule));
        whys_seen.insert(variant(exception.why));
    }
    assert_eq!([rules_seen.len(), whys_seen.len()], [4, 9], "{rules_seen:?} {whys_seen:?}");
}

#[test]
fn a_line_is_legal_and_repeatable_and_perfect_in_an_ending() {
    let rng = &mut StdRng::seed_from_u64(4);
    for position in positions(2, rng) {
        let first = Sparring::Random.choose(position, rng).unwrap();
        let [line, again] = [(); 2].map(|()| extend(&Analyst::new(64), position, &[first]));
        assert_eq!((line[0], &line), (first, &again));
        let (replay, is_ending) = (Replay::new(position, &line), position.empty().count() <= 14);
        if is_ending {
            let scores = Analyst::new(64).score_moves(position, Horizon::End, None).unwrap();
            let (_, score) = scores.into_iter().find(|&(square, _)| square == first).unwrap();
            let discs = replay.end().tournament_score()[replay.me] as i32;
            assert_eq!((replay.end().turn(), 2 * discs - 64), (None, score.whole_discs()));
        } else {
            assert!(line.len() == 8 || replay.end().turn().is_none());
        }
    }
}

#[test]
fn short_empty_and_illegal_lines_count_as_far_as_they_are_legal() {
    let (rng, analyst) = (&mut StdRng::seed_from_u64(5), Analyst::new(64));
    for position in positions(50, rng) {
        let [played, better] = [(); 2].map(|()| {
            let mut line = quick_line(position, rng);
            line.truncate(rng.random_range(0..5));
            line
        });
        let taken = (!position.empty()).into_iter().choose(rng).unwrap();
        let spoil = |line: &[Square]| [line, &[taken], line].concat();
        assert_eq!(merit(position, &spoil(&played)), merit(position, &played));
        assert_eq!(exception(position, &spoil(&played)), exception(position, &played));
        let spoilt = Comparison { played: spoil(&played), better: spoil(&better) };
        let same = Comparison { played: played.clone(), better: played.clone() };
        assert_eq!(reason(position, &spoilt), reason(position, &Comparison { played, better }));
        assert_eq!(reason(position, &same), None);
    }
    let a1 = "a1".parse().unwrap();
    assert!(!extend(&analyst, Position::START, &[a1]).contains(&a1));
    let over = Position::new(Default::default(), Colour::Dark).unwrap();
    assert_eq!(extend(&analyst, over, &[a1]), []);
    assert_eq!((merit(over, &[a1]), exception(over, &[a1])), (None, None));
    assert_eq!(reason(over, &Comparison::default()), None);
}

#[test]
fn the_stored_names_of_the_kinds_stay_as_they_are() {
    let names = ["corner", "beside-corner", "stability", "mobility", "wall", "edge", "parity"];
    assert_eq!(names.map(|name| name.parse::<MistakeKind>().unwrap()), MistakeKind::VARIANTS);
}
