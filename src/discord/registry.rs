//! The slash commands as Discord lists them. Their names and options are a public surface.

use serenity::all::{
    ChannelType, CommandOptionType as Kind, CreateCommand, CreateCommandOption as Opt,
    InstallationContext, InteractionContext, Permissions,
};

use super::{action::Extent, views};
use crate::{
    engine::Level,
    game::{Opponent, PuzzleKind, TimeControl},
};

pub const ADMIN: &str = "reversi-admin";

/// Where the commands are registered, and so where the bot can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Installs {
    OneServer,
    Servers,
    Users,
    ServersAndUsers,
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

fn clock(description: &str) -> Opt {
    choices(
        "clock",
        description,
        TimeControl::OFFERED.map(|control| (control.to_string(), control.key())),
    )
}

fn flag(name: &str, description: &str) -> Opt {
    Opt::new(Kind::Boolean, name, description)
}

fn opening() -> Opt {
    Opt::new(
        Kind::String,
        "opening",
        "Balanced, for a random even start; or moves such as f5d6c3, for a friendly game",
    )
    .set_autocomplete(true)
    .max_length(400)
}

fn game() -> Opt {
    Opt::new(Kind::String, "game", "Which game, if you have several").set_autocomplete(true)
}

fn reversi() -> CreateCommand {
    let levels = Level::ALL.map(|level| (level.to_string(), level.key()));
    let boards = Opponent::all().map(|opponent| (views::board_name(opponent), opponent.key()));
    let scopes = [("Server", Extent::Server.key()), ("Global", Extent::Global.key())];
    let clock = || clock("How much time the players have");
    let rated = || flag("rated", "False makes it a friendly game (default: true)");
    let player = || Opt::new(Kind::User, "player", "Whose (default: yours)");
    CreateCommand::new("reversi").description("Play Reversi (Othello)").set_options(vec![
        subcommand(
            "play",
            "Play against the AI",
            [
                choices("level", "How strong the AI is (default: your last level)", levels),
                colour(),
                clock(),
                opening(),
                place(3),
            ],
        ),
        subcommand(
            "challenge",
            "Invite a member to a game",
            [
                Opt::new(Kind::User, "opponent", "Whom to invite (default: anyone may accept)"),
                colour(),
                clock(),
                opening(),
                rated(),
                place(2),
            ],
        ),
        subcommand("match", "Play whoever is waiting, in any server; they will see your name", []),
        subcommand(
            "room",
            "Get a code for a friend in any server; they will see your name",
            [clock(), rated()],
        ),
        subcommand(
            "join",
            "Enter a friend's room; they will see your name",
            [Opt::new(Kind::String, "code", "The room's code").required(true).max_length(40)],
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
        subcommand("history", "Look through finished games", [player()]),
        subcommand(
            "review",
            "See where a game was won and lost (default: your last game)",
            [
                Opt::new(Kind::String, "game", "One of your finished games").set_autocomplete(true),
                Opt::new(
                    Kind::String,
                    "transcript",
                    "A game from elsewhere: plain moves, PGN, GGF or SGF",
                ),
                Opt::new(Kind::Attachment, "file", "A file with one game, up to 64 KB"),
            ],
        ),
        subcommand(
            "puzzle",
            "A daily endgame puzzle, and practice",
            [choices(
                "difficulty",
                "Today's puzzle, or practice (default: Daily)",
                PuzzleKind::ALL.map(|kind| (views::puzzle_name(kind), kind.key())),
            )],
        ),
        subcommand("settings", "Pings, board theme and privacy", []),
        subcommand("forget", "Erase everything the bot knows about you", []),
        subcommand("help", "How to play, the rules, and tips", []),
    ])
}

fn admin() -> CreateCommand {
    let channel = |name, description| {
        let kinds =
            vec![ChannelType::Text, ChannelType::News, ChannelType::Voice, ChannelType::Forum];
        Opt::new(Kind::Channel, name, description).channel_types(kinds)
    };
    let player = || Opt::new(Kind::User, "player", "Whom").required(true);
    let options = vec![
        subcommand(
            "settings",
            "Show or change this server's settings",
            [
                clock("The default clock"),
                flag("pings", "Whether the bot pings players here"),
                flag("cross-server", "Whether members here may play those in other servers"),
            ],
        ),
        subcommand(
            "channels",
            "Choose where games may start",
            [
                channel("add", "Put a channel on the list"),
                channel("remove", "Take a channel off the list"),
                flag("clear", "Empty the list, so that games may start anywhere"),
            ],
        ),
        subcommand("unlist", "Take a member off this server's leaderboards", [player()]),
        subcommand("relist", "Put a member back on this server's leaderboards", [player()]),
        subcommand("season", "Start a new season, keeping the old standings", []),
        subcommand("export", "Download this server's games as PGN", []),
    ];
    CreateCommand::new(ADMIN)
        .description("Manage Reversi in this server")
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .set_options(options)
}

pub fn commands(installs: Installs) -> Vec<CreateCommand> {
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    // Discord's documents disagree on the defaults of these fields, which only global commands have.
    let (kinds, contexts) = match installs {
        Installs::OneServer => return vec![reversi(), admin()],
        // Managing needs the bot in the server.
        Installs::Users => {
            let command = reversi().integration_types(vec![InstallationContext::User]);
            return vec![command.contexts(vec![Guild, BotDm, PrivateChannel])];
        }
        Installs::Servers => (vec![InstallationContext::Guild], vec![Guild, BotDm]),
        Installs::ServersAndUsers => (
            vec![InstallationContext::Guild, InstallationContext::User],
            vec![Guild, BotDm, PrivateChannel],
        ),
    };
    vec![
        reversi().integration_types(kinds).contexts(contexts),
        admin().integration_types(vec![InstallationContext::Guild]).contexts(vec![Guild]),
    ]
}
