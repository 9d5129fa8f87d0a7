//! A member's own settings, and being forgotten.

use super::{Actor, Error, Games, Result, tournaments::Director};
use crate::domain::{
    CAP_SPAN, Event, GuildId, Language, Languages, MemberId, PingSetting, Preferences, Refusal,
    Scope, Theme,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Pings(PingSetting),
    Theme(Theme),
    /// On the global leaderboards.
    Listed(bool),
    SharesName(bool),
    /// `None` follows their Discord.
    Language(Option<Language>),
}

#[derive(Clone, Copy, Debug)]
pub struct MemberSettings {
    pub preferences: Preferences,
    pub is_listed: bool,
}

impl MemberSettings {
    pub fn has(&self, setting: Setting) -> bool {
        match setting {
            Setting::Pings(pings) => pings == self.preferences.pings,
            Setting::Theme(theme) => theme == self.preferences.theme,
            Setting::Listed(is_listed) => is_listed == self.is_listed,
            Setting::SharesName(shares) => shares == self.preferences.shares_name,
            Setting::Language(language) => language == self.preferences.language,
        }
    }
}

pub struct Members {
    pub(super) games: Games,
}

impl Members {
    pub async fn settings(&self, member: MemberId) -> Result<MemberSettings> {
        let mut db = self.games.context.store.read().await?;
        Ok(MemberSettings {
            preferences: db.preferences(member).await?,
            is_listed: db.is_listed(Scope::Global, member).await?,
        })
    }

    pub async fn theme(&self, member: MemberId) -> Result<Theme> {
        Ok(self.games.context.store.read().await?.preferences(member).await?.theme)
    }

    pub async fn languages(&self, actor: &Actor) -> Result<Languages> {
        self.games.context.languages(actor).await
    }

    /// Whether the member's setting is at least `needed`, and the server has not turned pings off.
    pub async fn may_ping(
        &self,
        member: MemberId,
        guild: Option<GuildId>,
        needed: PingSetting,
    ) -> Result<bool> {
        let mut db = self.games.context.store.read().await?;
        Ok(db.preferences(member).await?.pings >= needed && db.server_settings(guild).await?.pings)
    }

    pub async fn change(&self, actor: &Actor, setting: Setting) -> Result<()> {
        let (member, mut tx) = (actor.id(), self.games.context.store.begin().await?);
        if let Setting::SharesName(_) | Setting::Language(_) = setting {
            tx.touch_games_of(member).await?;
        }
        tx.lock_members(vec![member]).await?;
        let mut preferences = tx.preferences(member).await?;
        match setting {
            Setting::Pings(pings) => preferences.pings = pings,
            Setting::Theme(theme) => {
                preferences.theme = theme;
                tx.announce(Event::Member(member));
            }
            Setting::SharesName(shares) => preferences.shares_name = shares,
            Setting::Language(chosen) => {
                preferences.language = chosen;
                tx.set_own_boards_language(member, chosen.unwrap_or(actor.language)).await?;
            }
            Setting::Listed(listed) => tx.set_listed(Scope::Global, member, listed).await?,
        }
        tx.set_preferences(member, preferences).await?;
        Ok(tx.commit().await?)
    }

    /// Resigns a member's games and erases them. False if nothing was known of them.
    pub async fn forget(&self, member: MemberId) -> Result<bool> {
        let context = &self.games.context;
        loop {
            let running = context.store.read().await?.live_games(member).await?;
            for game in running {
                match self.games.change(game.id, &|game| game.resign(member, context.now())).await {
                    // It has just ended some other way, or been erased by a second request.
                    Ok(_)
                    | Err(Error::Refused(
                        Refusal::GameOver | Refusal::NotAPlayer | Refusal::UnknownGame,
                    )) => {}
                    Err(error) => return Err(error),
                }
            }
            let mut tx = context.store.begin_bulk().await?;
            let entered = tx.tournaments_of(member).await?;
            for &id in &entered {
                let mut director = Director::open(context, &mut tx, id).await?;
                director.tournament.forget(member);
                director.store().await?;
            }
            let touched =
                tx.touch_invitations_of(member).await? + tx.touch_games_of(member).await?;
            let was_known = tx.remove_member(member).await?;
            // A game may have started meanwhile.
            if tx.live_games(member).await?.is_empty() {
                tx.erase(member, context.now() - CAP_SPAN).await?;
                tx.commit().await?;
                return Ok(was_known || touched + entered.len() > 0);
            }
        }
    }
}
