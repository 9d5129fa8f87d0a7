use crate::domain::{AnalysisPlace, Secret};

/// Where members reach the web board, without a slash at the end. A link's secret is in its
/// fragment, which a browser sends to no server, and so stays out of every proxy's log.
#[derive(Clone, Debug)]
pub struct PublicUrl(pub String);

impl PublicUrl {
    pub fn sign_in_link(&self, secret: &Secret) -> String {
        format!("{}/#key={}", self.0, secret.0)
    }

    /// A sign-in link that leads on to the analysis board.
    pub fn analysis_link(&self, secret: &Secret, place: &AnalysisPlace) -> String {
        let (game, moves) = (place.game.to_string().replace(' ', "+"), place.link.moves);
        let fork = place.link.fork().unwrap_or(moves).min(moves);
        let variation: String =
            place.path.plies()[fork..moves].iter().map(|ply| ply.square.to_string()).collect();
        format!("{}&analysis={game}&moves={fork}&variation={variation}", self.sign_in_link(secret))
    }

    pub fn watch_link(&self, secret: &Secret) -> String {
        format!("{}/#watch={}", self.0, secret.0)
    }
}
