//! What must hold for each reason, merit and exception to be true.

use reversi_bot::{
    engine::explain::{Exception, Justification, Merit, Reason, RuleOfThumb},
    rules::Bitboard,
};

use super::{
    board::{
        children, group, has_corner, is_corner, is_forced, moves, neighbours, stable, those,
        touches_empty_corner,
    },
    replay::Replay,
};

pub fn is_true_reason(reason: Reason, played: &Replay, better: &Replay) -> bool {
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

pub fn is_true_merit(merit: Merit, line: &Replay) -> bool {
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

pub fn is_broken(rule: RuleOfThumb, line: &Replay) -> bool {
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

pub fn is_justified(Exception { rule, why }: Exception, line: &Replay) -> bool {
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
