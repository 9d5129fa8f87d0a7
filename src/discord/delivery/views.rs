use crate::{
    discord::api::{View, markup::link},
    domain::{GuildId, MemberId, Timestamp},
    locale::{Locale, t},
    service::{Announcement, BoardView, TournamentView, Viewer},
    store::chat::{Address, BoardMessage, CardKind},
};

/// Who reads a board.
#[derive(Clone, Copy, Debug)]
pub struct Audience {
    pub guild: Option<GuildId>,
    /// Whose board it is, when each player has their own.
    pub owner: Option<MemberId>,
}

impl Audience {
    pub fn of(board: &BoardMessage) -> Self {
        Self { guild: board.address.channel.guild, owner: board.owner }
    }

    pub fn viewer(self) -> Viewer {
        self.owner.map_or(Viewer::Players, |id| Viewer::Member { id, guild: self.guild })
    }
}

/// What a board's message depends on besides the game.
#[derive(Clone, Copy, Debug)]
pub struct ViewContext {
    pub locale: Locale,
    pub now: Timestamp,
    pub is_dm: bool,
}

/// How messages look. The features decide that, and delivery only sends it.
pub trait Views: Send + Sync {
    fn board(&self, board: &BoardView, context: ViewContext) -> View;
    /// The message that a thread hangs from.
    fn thread_starter(&self, board: &BoardView, context: ViewContext) -> View;
    /// Without a board, what the thread held has been erased.
    fn thread_name(&self, board: Option<&BoardView>, locale: Locale) -> String;

    fn card(&self, tournament: &TournamentView, kind: CardKind, context: ViewContext) -> View;

    /// More than one message, if one cannot ping everyone.
    fn announcement(&self, announcement: &Announcement, locale: Locale) -> Vec<View>;
}

/// What is left of a board that is now elsewhere.
pub(super) fn moved(to: &Address, locale: Locale) -> View {
    View::text(t!(locale, "board-moved", link = link(to)))
}
