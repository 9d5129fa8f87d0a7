//! The slash commands as Discord lists them. Their names and options are a public surface.

use serenity::all::{
    CommandOptionType as Kind, CreateCommand, CreateCommandOption as Opt, InstallationContext,
    InteractionContext,
};

use super::{action::Extent, views};
use crate::{engine::Level, game::Opponent};

/// Where the commands are registered, and so where the bot can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Installs {
    OneServer,
    Servers,
}

fn subcommand(name: &str, description: &str, options: impl IntoIterator<Item = Opt>) -> Opt {
    Opt::new(Kind::SubCommand, name, description).set_sub_options(options)
}

fn choices<N: Into<String>, V: Into<String>>(
    name: &str,
    description: &str,
    choices: impl IntoIterator<Item = (N, V)>,
) -> Opt {
    let option = Opt::new(Kind::String, name, description);
    choices.into_iter().fold(option, |option, (name, value)| option.add_string_choice(name, value))
}

fn colour() -> Opt {
    let colours = [("Dark", "dark"), ("Light", "light"), ("Random", "random")];
    choices("colour", "Your colour; dark moves first (default: take turns)", colours)
}

fn place(count: usize) -> Opt {
    let places = [("Here", "here"), ("Thread", "thread"), ("Private", "private")];
    choices("where", "Where the board goes (default: here)", places.into_iter().take(count))
}

fn game() -> Opt {
    Opt::new(Kind::String, "game", "Which game, if you have several").set_autocomplete(true)
}

fn reversi() -> CreateCommand {
    let levels = Level::ALL.map(|level| (level.to_string(), level.key()));
    let boards = Opponent::all().map(|opponent| (views::board_name(opponent), opponent.key()));
    let scopes = [("Server", Extent::Server.key()), ("Global", Extent::Global.key())];
    let player = || Opt::new(Kind::User, "player", "Whose (default: yours)");
    CreateCommand::new("reversi").description("Play Reversi (Othello)").set_options(vec![
        subcommand(
            "play",
            "Play against the AI",
            [
                choices("level", "How strong the AI is (default: your last level)", levels),
                colour(),
                place(3),
            ],
        ),
        subcommand(
            "challenge",
            "Invite a member to a game",
            [
                Opt::new(Kind::User, "opponent", "Whom to invite (default: anyone may accept)"),
                colour(),
                place(2),
            ],
        ),
        subcommand(
            "move",
            "Play a move from the keyboard",
            [
                Opt::new(Kind::String, "square", "A square, such as f5")
                    .required(true)
                    .set_autocomplete(true),
                game(),
            ],
        ),
        subcommand("board", "Bring your board back to the bottom of the channel", [game()]),
        subcommand("resign", "Give up a game", [game()]),
        subcommand("stats", "Wins, losses, streaks and rating", [player()]),
        subcommand(
            "leaderboard",
            "The best players",
            [
                choices("board", "By rating, or by wins at a level", boards),
                choices("scope", "This server or everywhere (default: this server)", scopes),
            ],
        ),
        subcommand("help", "How to play, the rules, and tips", []),
    ])
}

pub fn commands(installs: Installs) -> Vec<CreateCommand> {
    // Discord's documents disagree on the defaults, and refuse these fields in a server's commands.
    vec![match installs {
        Installs::OneServer => reversi(),
        Installs::Servers => reversi()
            .integration_types(vec![InstallationContext::Guild])
            .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]),
    }]
}
