//! What a button or menu does, and its `custom_id`: `r1:`, a verb, and the verb's fields.
//! Old messages keep their ids for ever, so a verb's fields never change; new meanings get new verbs.

use std::{fmt, num::ParseIntError, str::FromStr};

use serenity::all::{
    ButtonStyle, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};
use strum::{Display, EnumString};

use super::{
    api::Interaction,
    bot::{Bot, Handler},
    error::Result,
};
use crate::{
    domain::{
        AnalysisLink, Answer, AttemptId, FileId, GameId, InvitationId, MemberId, Opponent,
        PuzzleKind, ReviewId, ReviewLink, StudyLink, TournamentId, TurnId,
    },
    rules::Square,
    service::ScopeChoice,
};

const FORMAT: &str = "r1";

/// Makes a struct for each line, and the enum [`Action`] of them all. Each struct needs a [`Handler`].
macro_rules! actions {
    ($($(#[$doc:meta])* $verb:literal => $name:ident { $($field:ident: $type:ty),* },)*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub struct $name { $(pub $field: $type),* }

            impl From<$name> for Action {
                fn from(action: $name) -> Self {
                    Self::$name(action)
                }
            }
        )*

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action {
            $($name($name),)*
        }

        impl Action {
            pub fn parse(custom_id: &str) -> Option<Self> {
                let mut parts = custom_id.split(':');
                let action = match (parts.next()?, parts.next()?) {
                    $((FORMAT, $verb) => $name { $($field: parts.next()?.parse().ok()?),* }.into(),)*
                    _ => return None,
                };
                parts.next().is_none().then_some(action)
            }

            pub(super) async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
                match self {
                    $(Self::$name(action) => Box::pin(action.handle(bot, interaction)).await,)*
                }
            }
        }

        impl fmt::Display for Action {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name($name { $($field),* }) => {
                        write!(f, "{FORMAT}:{}", $verb)?;
                        $(write!(f, ":{}", $field)?;)*
                    })*
                }
                Ok(())
            }
        }
    };
}

actions! {
    "move" => Move { game: GameId, turn_id: TurnId, square: Square },
    /// A menu of the squares that did not fit on buttons.
    "moves" => MoveMenu { game: GameId, turn_id: TurnId },
    /// A menu of levels: it changes an opening board, and starts anew from a finished one.
    "level" => LevelMenu { game: GameId },
    "new" => NewGame { game: GameId },
    "resign" => AskResign { game: GameId },
    "resign-yes" => Resign { game: GameId },
    /// Resigns only while that costs nothing.
    "abort" => Abort { game: GameId },
    "resign-new" => ResignAndRestart { game: GameId },
    /// Closes a confirmation without doing anything.
    "dismiss" => Dismiss {},
    "accept" => Accept { invitation: InvitationId },
    "decline" => Decline { invitation: InvitationId },
    "cancel" => Cancel { invitation: InvitationId },
    "top" => Leaderboard { asker: MemberId, scope: ScopeChoice, opponent: Opponent, page: u32 },
    /// A menu of leaderboards.
    "tops" => LeaderboardMenu { asker: MemberId, scope: ScopeChoice },
    /// A menu of seasons.
    "seasons" => SeasonMenu { asker: MemberId, opponent: Opponent },
    "wait" => KeepWaiting { invitation: InvitationId },
    "draw" => OfferDraw { game: GameId },
    "draw-yes" => AcceptDraw { game: GameId, turn_id: TurnId },
    "draw-no" => DeclineDraw { game: GameId, turn_id: TurnId },
    "rematch" => OfferRematch { game: GameId },
    "rematch-yes" => AcceptRematch { game: GameId },
    "share" => Share { game: GameId },
    "history" => History { member: MemberId, page: u32 },
    /// A menu of the games on a page of history.
    "open" => HistoryMenu { member: MemberId, page: u32 },
    /// `place` only tells apart two buttons that lead to the same move.
    "replay" => Replay { game: GameId, moves: u32, member: MemberId, page: u32, place: u32 },
    /// A menu of one setting's values.
    "set" => SettingMenu { row: u32 },
    "languages" => AskLanguage {},
    /// A menu of languages.
    "language" => LanguageMenu {},
    "forget" => Forget {},
    "season" => EndSeason { number: u32 },
    "hint" => AskHint { game: GameId, turn_id: TurnId },
    "hint-yes" => Hint { game: GameId, turn_id: TurnId },
    "undo" => AskUndo { game: GameId, turn_id: TurnId },
    "undo-yes" => Undo { game: GameId, turn_id: TurnId },
    "review" => Review { game: GameId },
    /// Only on old messages, as are `step`, `puzzle` and `try`.
    "summary" => ReviewSummary { review: ReviewId, game: ReviewedGame },
    "step" => ReviewStep { review: ReviewId, game: ReviewedGame, moves: u32, place: u32 },
    "puzzle" => Puzzle { kind: PuzzleKind },
    /// `seen` is how many moves the attempt's line had.
    "try" => PuzzleMove { kind: PuzzleKind, attempt: AttemptId, seen: u32, square: Square },
    /// A menu of help topics.
    "help" => HelpMenu {},
    "page" => OpenBoard { game: GameId },
    "launch" => Launch {},
    "sign-out" => EndSessions {},
    "enter" => JoinTournament { tournament: TournamentId },
    "leave" => LeaveTournament { tournament: TournamentId },
    "start" => AskStart { tournament: TournamentId },
    "start-yes" => StartTournament { tournament: TournamentId },
    "call-off" => CancelTournament { tournament: TournamentId },
    "export" => ExportTournament { tournament: TournamentId },
    "my-game" => MyGame { tournament: TournamentId },
    "standings" => Standings { tournament: TournamentId, page: u32 },
    "events" => Tournaments { page: u32 },
    /// A menu of the tournaments on a page of that list.
    "event" => TournamentMenu {},
    "watch" => Watch { page: u32 },
    /// Opens a puzzle privately, from a message that is not.
    "solve" => Solve { kind: PuzzleKind },
    "post-puzzle" => PostPuzzle { kind: PuzzleKind, attempt: AttemptId },
    "post-replay" => PostReplay { game: GameId },
    "post-summary" => PostSummary { review: ReviewId, game: ReviewedGame },
    "post-step" => PostStep { review: ReviewId, game: ReviewedGame, moves: u32 },
    "overview" => ReviewOverview { link: ReviewLink },
    "position" => ReviewPosition { link: ReviewLink, moves: usize, place: u32 },
    "mistake" => ReviewMistake { link: ReviewLink, moves: usize, place: u32 },
    /// Says which side of a game from elsewhere was the member's.
    "side" => ChooseSide { link: ReviewLink },
    /// Shows a page in the clicked message.
    "study" => Study { link: StudyLink, place: u32 },
    /// The same for the link that is chosen from a menu.
    "studies" => StudyMenu { place: u32 },
    /// Shows a page in a new, private message.
    "learn" => OpenStudy { link: StudyLink },
    "play-on" => PlayOn { review: ReviewId, moves: usize, first: Answer },
    "easier" => EasierGame { game: GameId },
    "slower" => SlowerGame { game: GameId },
    /// Opens an analysis board in a new, private message. A verb with such a link has up to eight letters.
    "analyse" => OpenAnalysis { link: AnalysisLink },
    "analyse-game" => AnalyseGame { game: GameId, moves: usize },
    "line" => AnalysisStep { link: AnalysisLink, place: u32 },
    "branch" => AnalysisMove { link: AnalysisLink },
    /// A menu of the moves that did not fit on buttons.
    "lines" => AnalysisMenu {},
    "deeper" => Deepen { link: AnalysisLink },
    "exact" => SolvePosition { link: AnalysisLink },
    "stop" => StopSolving { link: AnalysisLink },
    "from" => PlayFrom { link: AnalysisLink },
    "copy" => CopyLine { link: AnalysisLink },
    "together" => PostAnalysis { link: AnalysisLink },
    "on-page" => AnalyseOnPage { link: AnalysisLink },
    "games" => FileGames { file: FileId, purpose: Purpose, page: u32 },
    /// A menu of the games on a page of that list.
    "pick" => FileGameMenu { file: FileId, purpose: Purpose },
    "my-games" => ExportOwnGames {},
}

/// What a game from elsewhere was sent for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Purpose {
    Review,
    Analysis,
}

/// The game that a review is of; none, written as `0`, for a game from elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewedGame(pub Option<GameId>);

impl fmt::Display for ReviewedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(0, |id| id.0).fmt(f)
    }
}

impl FromStr for ReviewedGame {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Self, ParseIntError> {
        digits.parse().map(|id| Self((id != 0).then_some(GameId(id))))
    }
}

pub(super) fn button(label: String, action: impl Into<Action>) -> CreateButton {
    CreateButton::new(action.into().to_string()).label(label).style(ButtonStyle::Secondary)
}

pub(super) fn menu(
    placeholder: String,
    action: impl Into<Action>,
    options: impl IntoIterator<Item = CreateSelectMenuOption>,
) -> CreateSelectMenu {
    let kind = CreateSelectMenuKind::String { options: options.into_iter().collect() };
    CreateSelectMenu::new(action.into().to_string(), kind).placeholder(placeholder)
}
