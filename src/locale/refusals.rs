//! Why something was refused.

use super::{Locale, Localise, t};
use crate::{
    domain::{GUESSING_SPAN, MAX_BANDS, MAX_CHANNELS, MAX_GAMES, Refusal},
    engine::analysis::SOLVE_FROM,
    rules::IllegalMove,
};

impl Localise for Refusal {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::UnknownGame => t!(locale, "refusal-unknown-game"),
            Self::NotAPlayer => t!(locale, "refusal-not-a-player"),
            Self::NotYourTurn => t!(locale, "refusal-not-your-turn"),
            Self::Outdated => t!(locale, "refusal-outdated"),
            Self::Illegal(IllegalMove::GameOver) | Self::GameOver => {
                t!(locale, "refusal-game-over")
            }
            Self::TooLate => t!(locale, "refusal-too-late"),
            Self::LevelFixed => t!(locale, "refusal-level-fixed"),
            Self::OwnInvitation => t!(locale, "refusal-own-invitation"),
            Self::NotInvited => t!(locale, "refusal-not-invited"),
            Self::NotTheHost => t!(locale, "refusal-not-the-host"),
            Self::InvitationExpired => t!(locale, "refusal-invitation-expired"),
            Self::InvitationTaken => t!(locale, "refusal-invitation-taken"),
            Self::InvitationWithdrawn => t!(locale, "refusal-invitation-withdrawn"),
            Self::AlreadyWaiting => t!(locale, "refusal-already-waiting"),
            Self::WrongCode => t!(locale, "refusal-wrong-code"),
            Self::CodeExpired => t!(locale, "refusal-code-expired"),
            Self::CodeUsed => t!(locale, "refusal-code-used"),
            Self::OwnCode => t!(locale, "refusal-own-code"),
            Self::CrossServerOff => t!(locale, "refusal-cross-server-off"),
            Self::CrossServerOffForOpponent => t!(locale, "refusal-cross-server-off-for-opponent"),
            Self::OpponentsChannelClosed => t!(locale, "refusal-opponents-channel-closed"),
            Self::NobodyToAsk => t!(locale, "refusal-nobody-to-ask"),
            Self::OwnOffer => t!(locale, "refusal-own-offer"),
            Self::OfferLapsed => t!(locale, "refusal-offer-lapsed"),
            Self::StillPlaying => t!(locale, "refusal-still-playing"),
            Self::RematchTaken => t!(locale, "refusal-rematch-taken"),
            Self::RematchTooLate => t!(locale, "refusal-rematch-too-late"),

            Self::NoHelpBetweenMembers => t!(locale, "refusal-no-help-between-members"),
            Self::NothingToUndo => t!(locale, "refusal-nothing-to-undo"),
            Self::LivePosition => t!(locale, "refusal-live-position"),
            Self::TodaysPuzzle => t!(locale, "refusal-todays-puzzle"),
            Self::PlayingCountedGame => t!(locale, "refusal-playing-counted-game"),
            Self::AnalysisBusy => t!(locale, "refusal-analysis-busy"),
            Self::AnalysisSpent => t!(locale, "refusal-analysis-spent"),
            Self::SolveRunning => t!(locale, "refusal-solve-running"),
            Self::TooManyEmpties => t!(locale, "refusal-too-many-empties", empties = SOLVE_FROM),
            Self::SolveOutOfTime => t!(locale, "refusal-solve-out-of-time"),
            Self::SolveStopped => t!(locale, "refusal-solve-stopped"),
            Self::Unreadable(error) => error.localise(locale),
            Self::OnlyAPosition => t!(locale, "refusal-only-a-position"),
            Self::ImportRunning => t!(locale, "refusal-import-running"),
            Self::ImportsBusy => t!(locale, "refusal-imports-busy"),
            Self::UploadFailed => t!(locale, "refusal-upload-failed"),
            Self::UnknownLine => t!(locale, "refusal-unknown-line"),
            Self::FileForgotten => t!(locale, "refusal-file-forgotten"),
            &Self::NoSuchGame { games } => t!(locale, "refusal-no-such-game", games),
            Self::ReviewRunning => t!(locale, "refusal-review-running"),
            Self::ReviewsBusy => t!(locale, "refusal-reviews-busy"),
            Self::NothingToReview => t!(locale, "refusal-nothing-to-review"),
            Self::PuzzleComing => t!(locale, "refusal-puzzle-coming"),
            Self::PuzzlesBusy => t!(locale, "refusal-puzzles-busy"),
            Self::ExportRunning => t!(locale, "refusal-export-running"),
            Self::ExportsBusy => t!(locale, "refusal-exports-busy"),
            Self::NoOwnPuzzle => t!(locale, "refusal-no-own-puzzle"),
            Self::NothingToTry => t!(locale, "refusal-nothing-to-try"),
            Self::UnknownStudyLink => t!(locale, "refusal-unknown-study-link"),
            Self::PuzzleGone => t!(locale, "refusal-puzzle-gone"),
            Self::Illegal(IllegalMove::Taken(square)) => t!(locale, "refusal-square-taken", square),
            Self::Illegal(IllegalMove::FlipsNothing(square)) => {
                t!(locale, "refusal-no-flips", square)
            }
            Self::TooManyGames => t!(locale, "refusal-too-many-games", games = MAX_GAMES),
            Self::OpponentHasTooManyGames => {
                t!(locale, "refusal-opponent-has-too-many-games", games = MAX_GAMES)
            }
            Self::TooManyWrongCodes => {
                t!(locale, "refusal-too-many-wrong-codes", minutes = GUESSING_SPAN.as_secs() / 60)
            }
            Self::ChannelClosed(_) => t!(locale, "refusal-channel-closed"),
            Self::TooFast => t!(locale, "refusal-too-fast"),
            Self::DeadLink => t!(locale, "refusal-dead-link"),
            Self::SessionEnded => t!(locale, "refusal-session-ended"),
            Self::UnknownWatchLink => t!(locale, "refusal-unknown-watch-link"),
            Self::OtherChannel => t!(locale, "refusal-other-channel"),
            Self::PrivateGame => t!(locale, "refusal-private-game"),
            Self::NotPresent => t!(locale, "refusal-not-present"),
            Self::SelfChallenge => t!(locale, "refusal-self-challenge"),
            Self::FinishedOpening => t!(locale, "refusal-finished-opening"),
            Self::UnknownReview => t!(locale, "refusal-unknown-review"),
            Self::ByFrontEnd(words) => words.clone(),
            Self::NotAManager => t!(locale, "refusal-not-a-manager"),
            Self::NoTournamentRematch => t!(locale, "refusal-no-tournament-rematch"),
            Self::TooManyBands => t!(locale, "refusal-too-many-bands", bands = MAX_BANDS),
            Self::Tournament(refusal) => refusal.localise(locale),
            Self::TooManyChannels => {
                t!(locale, "refusal-too-many-channels", channels = MAX_CHANNELS)
            }
        }
    }
}
