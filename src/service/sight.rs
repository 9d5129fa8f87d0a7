use async_trait::async_trait;

use crate::domain::Channel;

/// Which of a server's channels some readers can all see. Only a front end can find that out.
#[async_trait]
pub trait Sight: Send {
    /// False also if it cannot be told.
    async fn shows(&mut self, channel: Channel) -> bool;
}
