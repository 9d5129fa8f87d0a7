//! Games as front ends get them. The [`Game`] in these types has no names in it, so a name can only
//! come from [`GameView::name`], where it is already anonymised for its viewer.

use std::{mem, ops::Deref};

use super::{Result, Viewer};
use crate::{
    domain::{Game, Origin, Player, Preferences, Refusal, Seat, Theme},
    engine::{Level, adaptive::Step},
    rules::{ByColour, Colour},
    store::Reader,
};

/// A game that has not been prepared for any viewer.
#[derive(Clone, Debug)]
pub struct GameState {
    game: Game,
    seats: ByColour<Seat>,
}

impl From<Game> for GameState {
    fn from(mut game: Game) -> Self {
        let seats = ByColour::from_fn(|colour| match &mut game.seats[colour] {
            Seat::Member(Player { id, guild, name, username }) => Seat::Member(Player {
                id: *id,
                guild: *guild,
                name: mem::take(name),
                username: mem::take(username),
            }),
            other => other.clone(),
        });
        Self { game, seats }
    }
}

impl Deref for GameState {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

/// Who sits in a seat, as far as a viewer may know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    /// The viewer, or a member of their server.
    Local(Player),
    /// A member from elsewhere who shows their name.
    Visitor(Player),
    Anonymous,
    Ai(Level),
    Adaptive(Step),
    /// A member whose data has been erased.
    Former,
}

impl Name {
    pub(super) fn of(seat: Seat, preferences: Preferences, viewer: Viewer) -> Self {
        match seat {
            Seat::Member(player) if viewer.knows(&player) => Self::Local(player),
            Seat::Member(player) if preferences.shares_name => Self::Visitor(player),
            Seat::Member(_) => Self::Anonymous,
            Seat::Ai(level) => Self::Ai(level),
            Seat::Former => Self::Former,
        }
    }
}

#[derive(Clone, Debug)]
pub struct GameView {
    game: Game,
    names: ByColour<Name>,
    pub viewer: Viewer,
    /// The viewing player's. If both are viewing it is dark's, unless either needs high contrast.
    pub theme: Theme,
}

impl Deref for GameView {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl GameView {
    /// Refuses a private game to all but its player.
    pub(super) async fn load(db: &mut Reader, state: GameState, viewer: Viewer) -> Result<Self> {
        let GameState { game, seats } = state;
        let viewing = || game.players().filter(|(_, player)| viewer.includes(player.id));
        if game.origin == Origin::Private && viewing().next().is_none() {
            return Err(Refusal::NotAPlayer.into());
        }
        let preferences = db.players_preferences(&game).await?;
        let themes = viewing().map(|(colour, _)| preferences[colour].theme);
        let theme = themes.min_by_key(|&theme| theme != Theme::Contrast).unwrap_or_default();
        let names = ByColour::from_fn(|colour| match (&seats[colour], game.step) {
            (Seat::Ai(_), Some(step)) => Name::Adaptive(step),
            (seat, _) => Name::of(seat.clone(), preferences[colour], viewer),
        });
        Ok(Self { game, names, viewer, theme })
    }

    pub(super) async fn load_all(
        db: &mut Reader,
        games: Vec<Game>,
        viewer: Viewer,
    ) -> Result<Vec<Self>> {
        let mut views = Vec::new();
        for game in games {
            views.push(Self::load(db, game.into(), viewer).await?);
        }
        Ok(views)
    }

    pub fn name(&self, colour: Colour) -> &Name {
        &self.names[colour]
    }
}
