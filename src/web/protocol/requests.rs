//! What the page sends.

use serde::{Deserialize, Deserializer, de::Error};

use super::Key;
use crate::{
    domain::{
        Answer, ColourChoice, GameId, InstanceId, InvitationId, MemberId, ReviewId, Secret,
        StudyLink, TimeControl, TournamentId, TurnId,
    },
    engine::Level,
    rules::Square,
};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Hello {
    Link { key: Secret },
    Session { token: Secret },
    Watch { key: Secret },
    Activity { code: Secret, instance: InstanceId },
}

#[derive(Deserialize)]
pub struct Numbered {
    pub id: u64,
    #[serde(flatten)]
    pub request: Request,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request {
    Ping,
    Open {
        game: Option<Key<GameId>>,
        tournament: Option<Key<TournamentId>>,
    },
    #[serde(untagged)]
    Act(Action),
}

/// A request that needs a session.
#[derive(Clone, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Action {
    Move {
        game: Key<GameId>,
        turn: TurnId,
        square: Key<Square>,
    },
    Seen {
        game: Key<GameId>,
        turn: TurnId,
    },
    Hint {
        game: Key<GameId>,
        turn: TurnId,
    },
    Undo {
        game: Key<GameId>,
        turn: TurnId,
    },
    Resign {
        game: Key<GameId>,
    },
    Abort {
        game: Key<GameId>,
    },
    Level {
        game: Key<GameId>,
        level: Key<Level>,
    },
    OfferDraw {
        game: Key<GameId>,
    },
    AcceptDraw {
        game: Key<GameId>,
        turn: TurnId,
    },
    DeclineDraw {
        game: Key<GameId>,
        turn: TurnId,
    },
    OfferRematch {
        game: Key<GameId>,
    },
    AcceptRematch {
        game: Key<GameId>,
    },
    Review {
        game: Key<GameId>,
    },
    Share {
        game: Key<GameId>,
    },
    WatchLink {
        game: Key<GameId>,
    },
    Play {
        level: Option<Key<Level>>,
        colour: Option<Key<ColourChoice>>,
        clock: Option<OfferedClock>,
        #[serde(default)]
        is_private: bool,
    },
    NewGame {
        game: Key<GameId>,
        level: Option<Key<Level>>,
    },
    EasierGame {
        game: Key<GameId>,
    },
    SlowerGame {
        game: Key<GameId>,
    },
    Study {
        link: UncheckedLink,
    },
    PlayOn {
        review: Key<ReviewId>,
        moves: usize,
        first: Key<Answer>,
    },
    Match,
    KeepWaiting {
        invitation: Key<InvitationId>,
    },
    Challenge {
        member: Key<MemberId>,
    },
    Accept {
        invitation: Key<InvitationId>,
    },
    Decline {
        invitation: Key<InvitationId>,
    },
    Cancel {
        invitation: Key<InvitationId>,
    },
    SignOut,
    #[serde(untagged)]
    Analysis(AnalysisAction),
}

/// A line is text here, since it can come from the page's address, where anything can stand.
#[derive(Clone, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum AnalysisAction {
    Analyse { line: String },
    Deepen { line: String },
    Solve { line: String },
    StopSolving,
    PlayFrom { line: String },
    PostAnalysis { line: String, moves: usize },
    Openings { typed: String },
}

/// A link comes from the page's address, where anything can stand, so a bad one is no faulty frame.
#[derive(Clone, Copy, Deserialize)]
#[serde(from = "String")]
pub struct UncheckedLink(pub Option<StudyLink>);

impl From<String> for UncheckedLink {
    fn from(link: String) -> Self {
        Self(link.parse().ok())
    }
}

/// In chat, Discord keeps members to the clocks on offer.
#[derive(Clone, Copy)]
pub struct OfferedClock(pub TimeControl);

impl<'de> Deserialize<'de> for OfferedClock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Key(control) = Key::deserialize(deserializer)?;
        TimeControl::OFFERED
            .contains(&control)
            .then_some(Self(control))
            .ok_or_else(|| D::Error::custom("a clock that is not on offer"))
    }
}

impl Action {
    /// Whether it may wait long, for the engine or for Discord.
    pub fn is_slow(&self) -> bool {
        use AnalysisAction::{Deepen, PostAnalysis, Solve};
        matches!(
            self,
            Self::Hint { .. }
                | Self::Review { .. }
                | Self::Study { .. }
                | Self::Analysis(Deepen { .. } | Solve { .. } | PostAnalysis { .. })
        )
    }

    /// Whether the page's screen stays as it is.
    pub fn changes_nothing(&self) -> bool {
        use AnalysisAction::{Analyse, Openings};
        matches!(self, Self::Seen { .. } | Self::Analysis(Analyse { .. } | Openings { .. }))
    }

    /// Whatever starts something, or sets the engine to long work.
    pub fn is_rate_limited(&self) -> bool {
        use Action::*;
        matches!(
            self,
            Play { .. }
                | NewGame { .. }
                | EasierGame { .. }
                | SlowerGame { .. }
                | PlayOn { .. }
                | Study { link: UncheckedLink(Some(StudyLink::Puzzle(_))) }
                | Match
                | KeepWaiting { .. }
                | Challenge { .. }
                | Hint { .. }
                | Review { .. }
                | WatchLink { .. }
                | Analysis(AnalysisAction::PlayFrom { .. } | AnalysisAction::PostAnalysis { .. })
        )
    }

    /// The game in which it would come too late once the clock has run out.
    pub fn races_clock_of(&self) -> Option<GameId> {
        match self {
            Self::Move { game, .. } | Self::Hint { game, .. } | Self::Undo { game, .. } => {
                Some(game.0)
            }
            _ => None,
        }
    }
}
