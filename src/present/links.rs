use crate::domain::Secret;

/// Where members reach the web board, without a slash at the end. A link's secret is in its
/// fragment, which a browser sends to no server, and so stays out of every proxy's log.
#[derive(Clone, Debug)]
pub struct PublicUrl(pub String);

impl PublicUrl {
    pub fn sign_in_link(&self, secret: &Secret) -> String {
        format!("{}/#key={}", self.0, secret.0)
    }

    pub fn watch_link(&self, secret: &Secret) -> String {
        format!("{}/#watch={}", self.0, secret.0)
    }
}
