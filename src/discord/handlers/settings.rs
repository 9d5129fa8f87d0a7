//! A member's own settings, and being forgotten.

use crate::{
    discord::{
        Bot, Result,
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
            tx.lock_members(vec![&call.player]).await?;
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
        self.referee.forget(call.member()).await?;
        Ok(call
            .update(View::text("Done: your games are resigned, and I hold nothing about you."))
            .await?)
    }
}
