//! What a button or menu does, and its `custom_id`: `r1:`, a verb, and the verb's fields.
//! Old messages keep their ids for ever, so a verb's fields never change; new meanings get new verbs.

use std::fmt;

use crate::{
    game::{GameId, MemberId, Opponent, PuzzleKind, ReviewId, Serial},
    rules::Square,
};

const FORMAT: &str = "r1";

/// A value that fits between two colons of a `custom_id`.
trait Field: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

macro_rules! fields {
    ($($type:ty: $write:expr, $read:expr;)*) => {$(
        impl Field for $type {
            fn write(&self) -> String {
                let write: fn(&Self) -> String = $write;
                write(self)
            }

            fn read(text: &str) -> Option<Self> {
                let read: fn(&str) -> Option<Self> = $read;
                read(text)
            }
        }
    )*};
}

/// Whose games a leaderboard counts, seen from the server that it is shown in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Server,
    /// One that has ended, by its number.
    Season(u32),
    Global,
}

impl Extent {
    pub fn key(self) -> String {
        match self {
            Self::Server => "server".to_owned(),
            Self::Season(number) => number.to_string(),
            Self::Global => "global".to_owned(),
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        let named = [Self::Server, Self::Global].into_iter().find(|extent| extent.key() == key);
        named.or(key.parse().ok().map(Self::Season))
    }
}

fields! {
    u32: u32::to_string, |text| text.parse().ok();
    GameId: GameId::to_string, |text| text.parse().ok().map(GameId);
    MemberId: MemberId::to_string, |text| text.parse().ok().map(MemberId);
    ReviewId: ReviewId::to_string, |text| text.parse().ok().map(ReviewId);
    PuzzleKind: |kind| kind.key().to_owned(), PuzzleKind::from_key;
    Serial: |serial| serial.0.to_string(), |text| text.parse().ok().map(Serial);
    Square: Square::to_string, |text| text.parse().ok();
    Opponent: |opponent| opponent.key().to_owned(), Opponent::from_key;
    Extent: |extent| extent.key(), Extent::from_key;
}

macro_rules! actions {
    ($($(#[$doc:meta])* $verb:literal => $name:ident { $($field:ident: $type:ty),* },)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action {
            $($(#[$doc])* $name { $($field: $type),* },)*
        }

        impl Action {
            pub fn parse(custom_id: &str) -> Option<Self> {
                let mut parts = custom_id.split(':');
                let action = match (parts.next()?, parts.next()?) {
                    $((FORMAT, $verb) => Self::$name { $($field: Field::read(parts.next()?)?),* },)*
                    _ => return None,
                };
                parts.next().is_none().then_some(action)
            }
        }

        impl fmt::Display for Action {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name { $($field),* } => {
                        write!(f, "{FORMAT}:{}", $verb)?;
                        $(write!(f, ":{}", $field.write())?;)*
                    })*
                }
                Ok(())
            }
        }
    };
}

actions! {
    "move" => Move { game: GameId, serial: Serial, square: Square },
    /// A menu of the squares that did not fit on buttons.
    "moves" => MoveMenu { game: GameId, serial: Serial },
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
    "accept" => Accept { invitation: GameId },
    "decline" => Decline { invitation: GameId },
    "cancel" => Cancel { invitation: GameId },
    "top" => Leaderboard { asker: MemberId, extent: Extent, opponent: Opponent, page: u32 },
    /// A menu of leaderboards.
    "tops" => LeaderboardMenu { asker: MemberId, extent: Extent },
    /// A menu of seasons.
    "seasons" => SeasonMenu { asker: MemberId, opponent: Opponent },
    "wait" => KeepWaiting { game: GameId },
    "draw" => OfferDraw { game: GameId },
    "draw-yes" => AcceptDraw { game: GameId, serial: Serial },
    "draw-no" => DeclineDraw { game: GameId, serial: Serial },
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
    "forget" => Forget {},
    "season" => EndSeason { number: u32 },
    "hint" => AskHint { game: GameId, serial: Serial },
    "hint-yes" => Hint { game: GameId, serial: Serial },
    "undo" => AskUndo { game: GameId, serial: Serial },
    "undo-yes" => Undo { game: GameId, serial: Serial },
    "review" => Review { game: GameId },
    /// `game` is 0 for a game from elsewhere.
    "summary" => ReviewSummary { review: ReviewId, game: GameId },
    "step" => ReviewStep { review: ReviewId, game: GameId, moves: u32, place: u32 },
    "puzzle" => Puzzle { kind: PuzzleKind },
    /// `seen` is how many moves the attempt's line had.
    "try" => PuzzleMove { kind: PuzzleKind, attempt: GameId, seen: u32, square: Square },
    /// A menu of help topics.
    "help" => HelpMenu {},
}
