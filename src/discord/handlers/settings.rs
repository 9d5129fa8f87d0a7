//! A member's own settings, and being forgotten.

use crate::{
    discord::{
        Bot, Result, advice,
        call::Call,
        view::View,
        views::{self, Setting},
    },
    game::Scope,
};

impl Bot {
    /// The caller's settings, after `change` if there is one.
    pub(super) async fn settings(&self, call: &Call, change: Option<Setting>) -> Result<View> {
        let member = call.member();
        if let Some(change) = change {
            let mut tx = self.store().begin().await?;
            if let Setting::SharesName(_) = change {
                // The sweep redraws them.
                tx.outdate_boards_of(member).await?;
            }
            tx.lock_members(vec![member]).await?;
            let mut preferences = tx.preferences(member).await?;
            match change {
                Setting::Pings(pings) => preferences.pings = pings,
                Setting::Theme(theme) => preferences.theme = theme,
                Setting::SharesName(shares) => preferences.shares_name = shares,
                Setting::Listed(listed) => tx.set_listed(Scope::Global, member, listed).await?,
            }
            tx.set_preferences(member, preferences).await?;
            tx.commit().await?;
        }
        let mut db = self.store().read().await?;
        Ok(views::settings(
            &call.player,
            db.preferences(member).await?,
            db.is_listed(Scope::Global, member).await?,
        ))
    }

    pub(super) async fn forget(&self, call: &Call) -> Result {
        call.acknowledge().await?;
        if let Err(error) = self.referee.forget(call.member()).await {
            // Resigning is committed game by game, so the usual apology could claim too much.
            tracing::error!("a member could not be erased: {error}");
            return Err(advice(
                "I couldn't finish erasing your data. Please press the button again.",
            ));
        }
        Ok(call.update(views::forgotten()).await?)
    }
}
