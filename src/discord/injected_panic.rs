//! No input is known to cause a panic, so the test of one needs this. It is not in a release build.

use async_trait::async_trait;

use super::{api::Interaction, bot::Bot, error::Result};
use crate::{
    service::{AiRequest, CommitHook, Pending},
    store::{StoreError, Tx},
};

struct Panic;

#[async_trait]
impl CommitHook for Panic {
    async fn before_commit(&mut self, _: &mut Tx, _: Pending<'_>) -> Result<(), StoreError> {
        panic!("an injected fault");
    }
}

/// Panics in the middle of a transaction, at an id that no button has.
pub async fn check(bot: &Bot, interaction: &Interaction, custom_id: &str) -> Result {
    if custom_id == "fault:panic" {
        bot.service.lobby.play_ai(&interaction.actor, AiRequest::default(), &mut Panic).await?;
    }
    Ok(())
}
