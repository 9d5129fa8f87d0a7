use super::{Referee, Result};
use crate::{
    game::{Game, GameId, Invitation, Ladder, Opponent, RatingChange, Scope, Tally, Version},
    rules::ByColour,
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
    /// The member's results at this level, in a game against the AI.
    pub tally: Option<Tally>,
    pub rating_changes: ByColour<Option<RatingChange>>,
}

impl Scene {
    pub fn id(&self) -> GameId {
        match self {
            Self::Invitation(invitation) => invitation.id,
            Self::Game(scene) => scene.game.id,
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
        let (mut tally, mut rating_changes) = (None, ByColour::default());
        if let (Some(level), Some((_, player))) = (game.level(), game.players().next()) {
            let ladder = Ladder { scope: Scope::Global, opponent: Opponent::Ai(level) };
            tally = Some(db.record(ladder, player.id).await?.unwrap_or_default().tally);
        } else if game.outcome.is_some() {
            rating_changes = db.rating_changes(game.id).await?;
        }
        Ok(Scene::Game(Box::new(GameScene { game, tally, rating_changes })))
    }
}
