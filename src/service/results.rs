//! What a finished game does to records, ratings and steps.

use std::cmp::Ordering;

use super::{Result, context::Context, honours::Honours};
use crate::{
    domain::{
        Game, Ladder, Opponent, Player, Rating, RatingChange, Record, Scope, Stakes, Verdict,
    },
    rules::{ByColour, Colour},
    store::Tx,
};

/// Counts `game`, if it has ended, globally, in each player's server, and in its tournament.
pub(super) async fn record(context: &Context, tx: &mut Tx, game: &Game) -> Result<()> {
    let Some(outcome) = game.outcome else { return Ok(()) };
    if let Some(tournament) = game.tournament {
        tx.add_unreported_game(game.id, tournament).await?;
    }
    let winner = match outcome.verdict {
        Verdict::Aborted => return Ok(()),
        Verdict::Drawn => None,
        Verdict::Won(winner) => Some(winner),
    };
    tx.lock_members(game.players().map(|(_, player)| player.id).collect()).await?;
    let honours = Honours::before(tx, game).await?;
    let opponent = game.level().map_or(Opponent::Members, Opponent::Ai);
    let servers = game.players().filter_map(|(_, player)| player.guild.map(Scope::Server));
    let mut scopes: Vec<Scope> = [Scope::Global].into_iter().chain(servers).collect();
    scopes.dedup();

    // The last ladder that rates both players is their own server's, if they share one.
    let mut changes = None;
    for scope in scopes {
        let ladder = Ladder { scope, opponent };
        let present: Vec<_> =
            game.players().filter(|(_, player)| plays_in(player, scope)).collect();
        let mut records = ByColour::<Record>::default();
        for &(colour, player) in &present {
            records[colour] = tx.record(ladder, player.id).await?;
            if opponent == Opponent::Members || !game.is_off_record() {
                records[colour].count(game, colour);
            }
        }
        if present.len() == 2 && game.stakes == Stakes::Rated {
            let before = ByColour::from_fn(|colour| records[colour].rating);
            let after = Rating::after_game(before, winner, outcome.at);
            for colour in Colour::BOTH {
                records[colour].rate(after[colour], winner == Some(colour));
            }
            changes = Some(ByColour::from_fn(|colour| RatingChange {
                scope,
                before: before[colour].glicko.rating,
                after: after[colour],
            }));
        }
        for (colour, player) in present {
            tx.set_record(ladder, player, &records[colour]).await?;
        }
    }
    if let Some(changes) = changes {
        for colour in Colour::BOTH {
            tx.add_rating_change(game.id, colour, changes[colour]).await?;
        }
    }
    if let (Some(step), Some((colour, player))) = (game.step, game.players().next())
        && !game.is_off_record()
    {
        let result = winner.map_or(Ordering::Equal, |winner| {
            if winner == colour { Ordering::Greater } else { Ordering::Less }
        });
        let before = tx.step_progress(player.id).await?;
        let after = before.after(step, result);
        tx.set_step_progress(player.id, after).await?;
        if after.step != before.step {
            tx.set_step_after(game.id, after.step).await?;
        }
    }
    match honours {
        Some(honours) => honours.bestow(context, tx).await,
        None => Ok(()),
    }
}

fn plays_in(player: &Player, scope: Scope) -> bool {
    scope == Scope::Global || player.guild.map(Scope::Server) == Some(scope)
}
