use super::{Referee, Result, invitations::stakes_between};
use crate::{
    game::{
        Game, GameId, Invitation, Ladder, Opponent, RatingChange, Scope, Stakes, Tally, Version,
    },
    rules::ByColour,
    store::Preferences,
};

/// Everything that a board message shows.
#[derive(Clone, Debug)]
pub enum Scene {
    Invitation(Invitation),
    Game(Box<GameScene>),
}

#[derive(Clone, Debug)]
pub struct GameScene {
    pub game: Game,
    /// The member's results at this level, or dark's against this opponent.
    pub tally: Option<Tally>,
    pub rating_changes: ByColour<Option<RatingChange>>,
    pub preferences: ByColour<Preferences>,
    /// The stakes of a rematch, once a game between members has ended.
    pub next_stakes: Option<Stakes>,
}

impl Scene {
    pub fn id(&self) -> GameId {
        match self {
            Self::Invitation(invitation) => invitation.id,
            Self::Game(scene) => scene.game.id,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Invitation(_) => None,
            Self::Game(scene) => Some(&scene.game),
        }
    }

    pub fn version(&self) -> Version {
        match self {
            Self::Invitation(invitation) => invitation.version(),
            Self::Game(scene) => scene.game.version,
        }
    }
}

impl Referee {
    /// The game with this id, or the invitation while there is no game.
    pub async fn scene(&self, id: GameId) -> Result<Option<Scene>> {
        let mut db = self.store.read().await?;
        let Some(game) = db.game(id).await? else {
            return Ok(db.invitation(id).await?.map(Scene::Invitation));
        };
        drop(db);
        self.scene_of(game).await.map(Some)
    }

    pub async fn scene_of(&self, game: Game) -> Result<Scene> {
        let mut db = self.store.read().await?;
        let preferences = db.players_preferences(&game).await?;
        let (mut tally, mut rating_changes, mut next_stakes) = (None, ByColour::default(), None);
        let members: Vec<_> = game.players().map(|(_, player)| player.id).collect();
        match (game.level(), &members[..]) {
            (Some(level), &[member]) => {
                let ladder = Ladder { scope: Scope::Global, opponent: Opponent::Ai(level) };
                tally = Some(db.record(ladder, member).await?.unwrap_or_default().tally);
            }
            (None, &[dark, light]) => {
                tally = Some(db.head_to_head(dark, light).await?);
                if game.outcome.is_some() {
                    next_stakes =
                        Some(stakes_between(&mut db, dark, light, game.terms().stakes).await?);
                }
            }
            _ => {}
        }
        if game.level().is_none() && game.outcome.is_some() {
            rating_changes = db.rating_changes(game.id).await?;
        }
        Ok(Scene::Game(Box::new(GameScene {
            game,
            tally,
            rating_changes,
            preferences,
            next_stakes,
        })))
    }
}
