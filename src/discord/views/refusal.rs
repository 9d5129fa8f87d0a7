use crate::{
    game::Refusal,
    referee::{GUESSING_SPAN, MAX_GAMES},
    rules::IllegalMove,
};

/// What went wrong, and what to do instead.
pub fn refusal(refusal: Refusal) -> String {
    let text = match refusal {
        Refusal::UnknownGame => "I can't find that game. `/reversi play` starts a new one.",
        Refusal::NotAPlayer => {
            "This is someone else's game. Start your own with `/reversi play` or `/reversi challenge`."
        }
        Refusal::NotYourTurn => {
            "It's not your turn yet. The board changes when your opponent moves."
        }
        Refusal::Outdated => "The game has moved on. Look at the board and try again.",
        Refusal::Illegal(IllegalMove::GameOver) | Refusal::GameOver => {
            "That game is over. `/reversi play` or `/reversi challenge` starts another."
        }
        Refusal::Illegal(reason) => return format!("That move isn't legal: {reason}."),
        Refusal::TooLate => "Your time ran out before that move, so the game is over.",
        Refusal::LevelFixed => {
            "The level is fixed once you have moved. Finish or resign this game to change it."
        }
        Refusal::TooManyGames => {
            return format!(
                "You have {MAX_GAMES} games going, which is the most. Finish one, or `/reversi resign`."
            );
        }
        Refusal::OpponentHasTooManyGames => {
            return format!(
                "They have {MAX_GAMES} games going. Try again when they have finished one."
            );
        }
        Refusal::OwnInvitation => {
            "That's your own invitation. Wait for an opponent, or press Cancel."
        }
        Refusal::NotInvited => {
            "That invitation is for someone else. `/reversi challenge` makes your own."
        }
        Refusal::NotTheHost => "Only the member who made this invitation can cancel it.",
        Refusal::InvitationExpired => {
            "That invitation has expired. `/reversi challenge` makes a new one."
        }
        Refusal::InvitationTaken => {
            "That invitation has already been accepted. `/reversi challenge` makes a new one."
        }
        Refusal::InvitationWithdrawn => {
            "That invitation was called off. `/reversi challenge` makes a new one."
        }
        Refusal::AlreadyWaiting => {
            "You are already waiting for a match. Cancel that search to start another."
        }
        Refusal::WrongCode => "No room has that code. Check it with your friend.",
        Refusal::CodeExpired => {
            "That code has expired or was cancelled. `/reversi room` gives a new one."
        }
        Refusal::CodeUsed => "That code has already been used. `/reversi room` gives a new one.",
        Refusal::OwnCode => "That's your own room. Give the code to a friend.",
        Refusal::TooManyWrongCodes => {
            return format!(
                "Too many wrong codes. Try again in {} minutes.",
                GUESSING_SPAN.as_secs() / 60
            );
        }
        Refusal::CrossServerOff => {
            "This server has turned off play across servers. Have your opponent play from here, or play from your DM with me."
        }
        Refusal::CrossServerOffForOpponent => {
            "Your opponent's server has turned off play across servers. Play from that server, or ask them to start somewhere else."
        }
        Refusal::OpponentsChannelClosed => {
            "Games can no longer start in the channel where your opponent is waiting. Ask them to start in another."
        }
        Refusal::NobodyToAsk => "There is no member in the other seat to ask.",
        Refusal::OwnOffer => "Your offer stands. It's for your opponent to answer.",
        Refusal::OfferLapsed => "That offer has lapsed. You can make one of your own.",
        Refusal::StillPlaying => "That game is still going. Try again when it has ended.",
        Refusal::RematchTaken => "The rematch has already begun. `/reversi board` shows it.",
        Refusal::TooLongAgo => {
            "That game ended too long ago for a rematch. Use `/reversi challenge` or `/reversi room`."
        }
        Refusal::NoHelpBetweenMembers => "Hints and undoing are only for games against the AI.",
        Refusal::NothingToUndo => "You have no move to take back yet.",
        Refusal::LivePosition => {
            "That would show my view of a position in a game that is being played right now. Try again when it has ended."
        }
        Refusal::ReviewRunning => "Your last review is still running. Ask again when it has come.",
        Refusal::ReviewsBusy => "Too many reviews are waiting. Try again in a few minutes.",
        Refusal::NothingToReview => {
            "That game ended without a move on the board, so there is nothing to review."
        }
        Refusal::PuzzleComing => "Your puzzle is still being made. It will be here in a moment.",
        Refusal::PuzzlesBusy => "Too many puzzles are being made. Try again in a minute.",
        Refusal::ExportRunning => "This server's export is already running. Wait for its files.",
        Refusal::ExportsBusy => "Too many exports are waiting. Try again in a few minutes.",
        Refusal::PuzzleGone => "That puzzle is over. `/reversi puzzle` gives you another.",
    };
    text.to_owned()
}
