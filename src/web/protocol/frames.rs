//! What the server sends.

use std::collections::BTreeMap;

use axum::extract::ws::Utf8Bytes;
use serde::Serialize;

use super::{
    Analysis, Evaluation, Game, Invitation, Key, Lobby, NamedOpening, Review, StudyPage,
    Tournament, TournamentGame,
};
use crate::{
    domain::{GameId, Language, MemberId, Player, Secret, Theme, TimeControl, Timestamp},
    engine::Level,
    locale::{Locale, Localise},
    present::level_summary,
    rules::Square,
    service::InvitationView,
};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Frame {
    Welcome(Welcome),
    Member(Member),
    Game(Box<Game>),
    Lobby(Lobby),
    Tournament(Box<Tournament>),
    TournamentGames {
        games: Vec<TournamentGame>,
    },
    Done {
        id: u64,
        #[serde(flatten)]
        outcome: Outcome,
    },
    Refused {
        id: u64,
        text: String,
    },
    SolveProgress {
        solved: u32,
        moves: u32,
        seconds: u64,
    },
    Denied {
        text: String,
    },
    Busy {
        text: String,
    },
    Gone {
        text: String,
    },
    Launched {
        game: Key<GameId>,
    },
    /// It brings its own `type`, since it also stands in lists.
    #[serde(untagged)]
    Invitation(Invitation),
}

impl From<Frame> for Utf8Bytes {
    fn from(frame: Frame) -> Self {
        serde_json::to_string(&frame).expect("every key in a frame is text").into()
    }
}

/// What comes of a request.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Outcome {
    Nothing {},
    Time { now: Timestamp },
    Begun { game: Key<GameId> },
    Hint { square: Key<Square> },
    Review { review: Review },
    Study { study: StudyPage },
    Analysis { analysis: Box<Analysis> },
    Evaluation { evaluation: Evaluation },
    Openings { openings: Vec<NamedOpening> },
    Share { share: Share },
    Link { link: String },
}

#[derive(Serialize)]
pub struct Share {
    pub moves: String,
    pub post: String,
    pub animation: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Welcome {
    pub token: Option<Secret>,
    pub access_token: Option<Secret>,
    pub game: Option<Key<GameId>>,
    build: String,
    now: Timestamp,
    levels: Vec<LevelChoice>,
    clocks: Vec<ClockChoice>,
    language: Key<Language>,
    /// Those of that language, if the page has another's.
    words: Option<BTreeMap<&'static str, String>>,
}

#[derive(Serialize)]
struct LevelChoice {
    key: Key<Level>,
    name: String,
    summary: String,
}

#[derive(Serialize)]
struct ClockChoice {
    key: Key<TimeControl>,
    name: String,
}

impl Welcome {
    /// The page is to be in `locale`, and is in `shown` so far.
    pub fn new(build: String, now: Timestamp, locale: Locale, shown: Locale) -> Self {
        let level = |&level: &Level| LevelChoice {
            key: Key(level),
            name: level.localise(locale),
            summary: level_summary(level, locale),
        };
        let clock = |control: TimeControl| ClockChoice {
            key: Key(control),
            name: control.localise(locale),
        };
        let (levels, clocks) =
            (Level::ALL.iter().map(level).collect(), TimeControl::OFFERED.map(clock).into());
        let (language, words) =
            (Key(locale.language()), (locale != shown).then(|| locale.page_words()));
        Self {
            token: None,
            access_token: None,
            game: None,
            build,
            now,
            levels,
            clocks,
            language,
            words,
        }
    }
}

#[derive(Serialize)]
pub struct Member {
    id: Key<MemberId>,
    name: String,
    theme: Key<Theme>,
    level: Option<Key<Level>>,
    challenges: Vec<Invitation>,
}

impl Member {
    pub fn new(
        player: &Player,
        theme: Theme,
        level: Option<Level>,
        invitations: &[InvitationView],
        locale: Locale,
    ) -> Self {
        let challenges =
            invitations.iter().filter(|invitation| invitation.kind.invitee() == Some(player.id));
        Self {
            id: Key(player.id),
            name: player.name.clone(),
            theme: Key(theme),
            level: level.map(Key),
            challenges: challenges
                .map(|challenge| Invitation::new(challenge, player.id, locale))
                .collect(),
        }
    }
}
