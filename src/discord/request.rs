use serenity::all::{CommandType, Interaction as Incoming};

use super::{
    Action, action,
    api::Interaction,
    bot::Unrecognised,
    command::{ADMIN, ORGANISER},
    error::{Result, refused},
    features::{AdminCommand, LaunchCommand, MemberCommand, OrganiserCommand},
    options::{Options, Suggest, Typing},
};
use crate::{domain::MemberId, service::Mover};

/// What an interaction asks for.
pub enum Request<'a> {
    Command(MemberCommand),
    Admin(AdminCommand),
    Organiser(OrganiserCommand),
    Click(Action),
    Launch(LaunchCommand),
    Suggestions(Suggest, Typing<'a>),
}

impl<'a> Request<'a> {
    pub fn parse(incoming: &'a Incoming, interaction: &'a Interaction) -> Result<Self> {
        match incoming {
            Incoming::Command(command) if command.data.kind == CommandType::PrimaryEntryPoint => {
                Ok(Self::Launch(LaunchCommand))
            }
            Incoming::Command(command) => {
                let options = Options::of(&command.data, interaction);
                match command.data.name.as_str() {
                    ADMIN => AdminCommand::parse(options).map(Self::Admin),
                    ORGANISER => OrganiserCommand::parse(options).map(Self::Organiser),
                    _ => MemberCommand::parse(options).map(Self::Command),
                }
            }
            Incoming::Autocomplete(command) => {
                let options = Options::of(&command.data, interaction);
                let suggester = match command.data.name.as_str() {
                    ADMIN => AdminCommand::suggester,
                    ORGANISER => OrganiserCommand::suggester,
                    _ => MemberCommand::suggester,
                };
                let request = options.typing().and_then(|typing| {
                    Some(Self::Suggestions(suggester(options.subcommand, typing.name)?, typing))
                });
                request.ok_or_else(|| refused(Unrecognised::Command))
            }
            _ => {
                let action = incoming
                    .as_message_component()
                    .and_then(|click| Action::parse(&click.data.custom_id));
                action.map(Self::Click).ok_or_else(|| refused(Unrecognised::Control))
            }
        }
    }

    /// `None` unless it is a move.
    pub fn mover(&self, member: MemberId) -> Option<Mover> {
        let game = match *self {
            Self::Click(
                Action::Move(action::Move { game, .. })
                | Action::MoveMenu(action::MoveMenu { game, .. }),
            ) => Some(game),
            Self::Command(MemberCommand::Move(_)) => None,
            _ => return None,
        };
        Some(Mover { member, game })
    }

    /// Every command except `move`, and the buttons that draw a whole game, store a link, start any
    /// number of games, ask Discord about the server, or show the channel something.
    pub fn is_rate_limited(&self) -> bool {
        match self {
            Self::Command(MemberCommand::Move(_)) => false,
            Self::Command(_) | Self::Admin(_) | Self::Organiser(_) | Self::Launch(_) => true,
            Self::Click(
                Action::Share(_)
                | Action::OpenBoard(_)
                | Action::JoinTournament(_)
                | Action::ExportTournament(_)
                | Action::Tournaments(_)
                | Action::Watch(_)
                | Action::PlayOn(_)
                | Action::PlayFrom(_)
                | Action::PostAnalysis(_)
                | Action::AnalyseOnPage(_)
                | Action::AnalyseGame(_)
                | Action::FileGameMenu(_)
                | Action::ExportOwnGames(_)
                | Action::PostPuzzle(_)
                | Action::PostReplay(_)
                | Action::PostSummary(_)
                | Action::PostStep(_),
            ) => true,
            Self::Click(_) | Self::Suggestions(..) => false,
        }
    }
}
