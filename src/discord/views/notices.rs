//! The short messages around a board.

use serenity::all::ButtonStyle;

use super::{
    board::{last_moves, result},
    invitation::invitation,
    names::{Audience, counted, deadline, escape, link, mention, plain_name},
};
use crate::{
    discord::{
        action::Action,
        view::{View, button},
    },
    game::{Assistance, Game, InvitationState, MemberId, Stakes, Verdict},
    referee::Scene,
    rules::{Colour, Square},
    store::Address,
};

/// What is left of a board that is now elsewhere.
pub fn moved(to: &Address) -> View {
    View::text(format!("This board has moved: {}\n-# `/reversi board` brings it here.", link(to)))
}

pub fn erased_invitation() -> View {
    View::text("This invitation has been withdrawn. `/reversi challenge` makes a new one.")
}

pub fn erased_game() -> View {
    View::text("This game has been erased at its player's request.")
}

/// Why a player is pinged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Begun,
    Turn,
    Hurry,
    Rematch,
}

pub fn ping(game: &Game, colour: Colour, occasion: Occasion, board: &Address) -> View {
    let ping = game.seats[colour].player().map(|player| player.id);
    let news = match occasion {
        Occasion::Begun if game.turn() == Some(colour) => {
            format!("your game has begun. You are {colour}, and it's your move")
        }
        Occasion::Begun => format!("your game has begun. You are {colour}"),
        Occasion::Turn => format!("it's your move, by {}", deadline(game.clock.deadline)),
        Occasion::Rematch => "your opponent offers a rematch".to_owned(),
        Occasion::Hurry => "15 seconds left to move".to_owned(),
    };
    View {
        ping,
        ..View::text(format!("{}, {news}: {}", ping.map(mention).unwrap_or_default(), link(board)))
    }
}

pub fn seated_here(board: &Address) -> View {
    View::text(format!("Your opponent is in this channel, and the game has begun. {}", link(board)))
}

pub fn invited(invitee: MemberId, invitation: &Address) -> View {
    let text = format!("{}, you are challenged to Reversi: {}", mention(invitee), link(invitation));
    View { ping: Some(invitee), ..View::text(text) }
}

pub fn receipt(game: &Game, board: &Address) -> View {
    View::text(format!("{} {}", last_moves(game), link(board)))
}

pub fn thread_name(scene: &Scene) -> String {
    match scene {
        Scene::Invitation(invitation) => format!("Reversi with {}", invitation.host.name),
        Scene::Game(scene) => {
            let seats = &scene.game.seats;
            format!("Reversi: {} v {}", plain_name(&seats.dark), plain_name(&seats.light))
        }
    }
}

/// The message that a thread hangs from, which tells the channel how things stand in it.
pub fn thread_starter(scene: &Scene) -> View {
    let game = match scene {
        Scene::Game(scene) => &scene.game,
        Scene::Invitation(closed) if closed.state != InvitationState::Open => {
            return invitation(closed);
        }
        Scene::Invitation(open) => {
            let (host, whom) =
                (mention(open.host.id), open.invitee().map_or("anyone".to_owned(), mention));
            return View::text(format!("{host} challenges {whom} to Reversi, in the thread."));
        }
    };
    // Both players of a game in a thread are in its server.
    let audience = Audience { guild: None, owner: None };
    let [dark, light] = Colour::BOTH.map(|colour| audience.name(&game.seats[colour]));
    View::text(match game.outcome {
        Some(outcome) => {
            format!("{dark} v {light}, in the thread.\n{}", result(game, outcome, audience))
        }
        None => format!("{dark} is playing Reversi against {light}, in the thread."),
    })
}

/// How a member tells their games apart in a list.
pub fn game_label(game: &Game, member: MemberId) -> String {
    let own = game.colour_of(member).unwrap_or(Colour::Dark);
    let (counts, turn) = (game.position().counts(), game.turn() == Some(own));
    format!(
        "{own} v {}, {}–{}, {}",
        plain_name(&game.seats[!own]),
        counts[own],
        counts[!own],
        if turn { "your move" } else { "their move" }
    )
}

pub fn confirm_resign(game: &Game, member: MemberId) -> View {
    let own = game.colour_of(member).unwrap_or(Colour::Dark);
    let cost = match game.level() {
        _ if !game.both_have_moved() => "It has hardly begun, so it won't count.",
        Some(_) if game.stakes != Stakes::Rated => "It is a friendly game, so it won't count.",
        _ => "It counts as a loss.",
    };
    let opponent = escape(&plain_name(&game.seats[!own]));
    let also =
        if game.level().is_some() { "\n-# New game resigns and starts another." } else { "" };
    let action = if game.both_have_moved() {
        Action::Resign { game: game.id }
    } else {
        Action::Abort { game: game.id }
    };
    let resign = button("Resign", action).style(ButtonStyle::Danger);
    let restart =
        game.level().map(|_| button("New game", Action::ResignAndRestart { game: game.id }));
    View::text(format!("Resign your game against **{opponent}**? {cost}{also}")).buttons(
        [Some(resign), restart, Some(button("Cancel", Action::Dismiss {}))].into_iter().flatten(),
    )
}

pub fn resigned(game: &Game) -> View {
    View::text(match game.outcome.map(|outcome| outcome.verdict) {
        Some(Verdict::Aborted) => "The game is aborted, and counts nowhere.",
        _ => "You resigned.",
    })
}

pub fn confirm_help(game: &Game, help: Assistance) -> View {
    let (id, serial) = (game.id, game.serial);
    let (question, confirm) = match help {
        Assistance::Undo => {
            ("Take back your last move?", button("Undo", Action::Undo { game: id, serial }))
        }
        _ => ("Take a hint?", button("Hint", Action::Hint { game: id, serial })),
    };
    let cost = match game.stakes {
        Stakes::Rated => {
            "The game then counts as assisted: a win or draw stays off your record and the leaderboards, but a loss still counts."
        }
        _ => "The game is then shown as assisted.",
    };
    View::text(format!("{question} {cost}"))
        .buttons([confirm.style(ButtonStyle::Primary), button("Cancel", Action::Dismiss {})])
}

pub fn hint(game: &Game, square: Square) -> View {
    let flips = game.line.clone().play(square).map_or(0, |ply| ply.flipped.count());
    View::text(format!("💡 Try **{square}**, which flips {}.", counted(flips, "disc")))
}
