use crate::{
    discord::api::{Interaction, View, markup::link},
    domain::{Game, GuildId, Languages, MemberId, Timestamp},
    locale::{Locale, t},
    service::{Announcement, BoardView, TournamentView, Viewer},
    store::chat::{Address, BoardMessage, CardKind, Visibility},
};

/// Who reads a board.
#[derive(Clone, Copy, Debug)]
pub struct Audience {
    pub guild: Option<GuildId>,
    /// Whose board it is, when each player has their own.
    pub owner: Option<MemberId>,
    pub visibility: Visibility,
    pub languages: Languages,
}

impl Audience {
    pub fn of(board: &BoardMessage) -> Self {
        let BoardMessage { owner, languages, ref address, .. } = *board;
        Self { guild: address.channel.guild, owner, visibility: address.visibility, languages }
    }

    /// For a board that is not on record.
    pub fn of_interaction(interaction: &Interaction) -> Self {
        Self {
            guild: interaction.channel.guild,
            owner: None,
            visibility: interaction.source_visibility(),
            languages: interaction.languages(),
        }
    }

    /// A member's own board is in their language, even where others can see it.
    pub fn locale(self, game: Option<&Game>) -> Locale {
        let is_own = self.owner.is_some()
            || self.visibility == Visibility::Private
            || game.is_some_and(|game| game.level().is_some());
        if is_own { self.languages.member } else { self.languages.shared() }.into()
    }

    pub fn locale_of(self, board: Option<&BoardView>) -> Locale {
        self.locale(board.and_then(BoardView::game).map(|game| &**game))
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
