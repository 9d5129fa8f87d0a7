//! One file or folder a feature, with its commands, clicks and views together. Its words are
//! usually in the Fluent file of the same name. The files that several features use, such as `names`,
//! take theirs from `common.ftl` or from the feature that shows them.

mod admin;
mod analysis;
mod announcements;
mod assistance;
mod board;
mod board_views;
mod bring_board;
mod buttons;
mod challenge;
mod confirmation;
mod export;
mod forget;
mod help;
mod history;
mod importing;
mod invitation;
mod leaderboard;
mod matchmaking;
mod move_buttons;
mod moves;
mod names;
mod offers;
mod open_board;
mod paging;
mod permissions;
mod play;
mod post_here;
mod progress;
mod puzzle;
mod resign;
mod review;
mod roles;
mod rooms;
mod running_games;
mod sent_games;
mod settings;
mod share;
mod start;
mod stats;
mod study;
mod tournament;
mod watch;

pub use analysis::PagePosts;
pub use board_views::BoardViews;
pub use open_board::LaunchCommand;

use super::command::subcommands;

subcommands! {
    /// `/reversi`
    pub enum MemberCommand {
        Play(play::PlayCommand),
        Challenge(challenge::ChallengeCommand),
        Match(matchmaking::MatchCommand),
        Room(rooms::RoomCommand),
        Join(rooms::JoinCommand),
        Move(moves::MoveCommand),
        Board(bring_board::BoardCommand),
        Resign(resign::ResignCommand),
        Watch(watch::WatchCommand),
        Tournaments(tournament::ListCommand),
        Stats(stats::StatsCommand),
        Leaderboard(leaderboard::LeaderboardCommand),
        History(history::HistoryCommand),
        Learn(study::LearnCommand),
        Review(review::ReviewCommand),
        Analyse(analysis::AnalyseCommand),
        Puzzle(puzzle::PuzzleCommand),
        Settings(settings::SettingsCommand),
        Forget(forget::ForgetCommand),
        Help(help::HelpCommand),
    }
}

subcommands! {
    /// `/reversi-admin`
    pub enum AdminCommand {
        Settings(admin::SettingsCommand),
        Channels(admin::ChannelsCommand),
        Announcements(announcements::AnnouncementsCommand),
        Roles(roles::RolesCommand),
        Unlist(admin::UnlistCommand),
        Relist(admin::RelistCommand),
        Season(admin::SeasonCommand),
        Export(export::ExportCommand),
    }
}

subcommands! {
    /// `/reversi-tournament`
    pub enum OrganiserCommand {
        Create(tournament::CreateCommand),
        Remove(tournament::RemoveCommand),
        Correct(tournament::CorrectCommand),
        Cancel(tournament::CancelCommand),
        StopRepeat(tournament::StopRepeatCommand),
    }
}
