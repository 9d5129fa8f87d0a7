//! Roles for rating bands and for winners. A result only notes who deserves which, so that giving
//! one can fail, or wait, without holding anything up.

use std::{sync::Arc, time::Duration};

use super::{Actor, Result, context::Context};
use crate::{
    domain::{
        Award, Band, GuildId, MAX_BANDS, MemberId, Rating, Refusal, RoleId, RoleProblem, Shard,
    },
    store::Tx,
};

const RETRY_AFTER: Duration = Duration::from_secs(10);

/// What it leaves out stays as it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct RoleChange {
    pub is_on: Option<bool>,
    /// The front end has checked that the manager could give its role. It turns roles on.
    pub add: Option<Band>,
    pub remove: Option<RoleId>,
}

pub struct RoleSettings {
    pub is_on: bool,
    /// Highest first.
    pub bands: Vec<Band>,
}

/// What is to be done about an award.
pub enum RoleTask {
    /// Give the role, or take it.
    Apply,
    /// Nothing, or nothing that may be.
    Settle(Option<RoleProblem>),
}

pub struct Roles {
    pub(super) context: Arc<Context>,
}

/// Has a member given the role of their rating's band. Their other bands must have been revoked.
pub(super) async fn grant_band(
    context: &Context,
    tx: &mut Tx,
    guild: GuildId,
    bands: &[Band],
    (member, rating): (MemberId, Rating),
) -> Result<()> {
    let Some(Band { role, .. }) = Band::of(rating, bands) else { return Ok(()) };
    let award = Award { guild, member, role, tournament: None, is_deserved: true };
    Ok(tx.grant(award, context.now()).await?)
}

impl Roles {
    /// Returns the new settings. Every member's band is looked at again, and every role that could
    /// not be given is tried again.
    pub async fn change(&self, actor: &Actor, change: RoleChange) -> Result<RoleSettings> {
        let (context, guild) = (&*self.context, actor.managed_guild()?);
        let mut tx = context.store.begin_bulk().await?;
        let turn_on = change.is_on.or(change.add.map(|_| true));
        let is_on = tx
            .amend_server_settings(guild, |it| it.roles = turn_on.unwrap_or(it.roles))
            .await?
            .roles;
        let mut bands = tx.bands(guild).await?;
        bands.retain(|band| {
            let is_replaced =
                change.add.is_some_and(|new| new.role == band.role || new.from == band.from);
            !is_replaced && change.remove != Some(band.role)
        });
        bands.extend(change.add);
        if bands.len() > MAX_BANDS {
            return Err(Refusal::TooManyBands.into());
        }
        tx.set_bands(guild, &bands).await?;
        if is_on {
            // As a result does, before it changes its players' awards.
            let rated = tx.ratings_in(guild).await?;
            tx.lock_members(rated.into_iter().map(|(member, _)| member).collect()).await?;
            tx.retry_awards(guild, context.now()).await?;
            tx.revoke_all(guild, None, context.now()).await?;
            for rated in tx.ratings_in(guild).await? {
                grant_band(context, &mut tx, guild, &bands, rated).await?;
            }
        }
        let bands = tx.bands(guild).await?;
        tx.commit().await?;
        Ok(RoleSettings { is_on, bands })
    }

    /// Some of a shard's awards that have yet to be acted on.
    pub async fn due(&self, shard: Shard) -> Result<Vec<Award>> {
        Ok(self.context.store.read().await?.due_awards(shard, self.context.now()).await?)
    }

    pub async fn task(&self, award: Award) -> Result<RoleTask> {
        let mut db = self.context.store.read().await?;
        Ok(if !award.is_deserved && !db.may_take_back(award).await? {
            RoleTask::Settle(None)
        } else if !db.server_settings(Some(award.guild)).await?.roles {
            RoleTask::Settle(Some(RoleProblem::TurnedOff))
        } else {
            RoleTask::Apply
        })
    }

    /// What to settle an award with, if its member has the role before it is given.
    pub async fn found_held(&self, award: Award) -> Result<Option<RoleProblem>> {
        let is_ours = self.context.store.read().await?.has_given(award).await?;
        Ok((!is_ours).then_some(RoleProblem::AlreadyHeld))
    }

    /// Comes before a role is given, so that it stays the bot's to take back if the answer is lost.
    pub async fn mark_sent(&self, award: Award) -> Result<()> {
        let mut tx = self.context.store.begin().await?;
        tx.mark_award_sent(award).await?;
        Ok(tx.commit().await?)
    }

    /// Notes what came of an award's task.
    pub async fn settle(&self, award: Award, problem: Option<RoleProblem>) -> Result<()> {
        let mut tx = self.context.store.begin().await?;
        if let Some(id) = award.tournament {
            tx.lock_tournament(id).await?;
            tx.touch_tournament(id).await?;
        }
        tx.settle_award(award, problem, self.context.now()).await?;
        Ok(tx.commit().await?)
    }

    /// Its task could not be done just now, nor for at least `wait`.
    pub async fn put_off(&self, award: Award, wait: Duration) -> Result<()> {
        let mut tx = self.context.store.begin().await?;
        tx.put_off_award(award, self.context.now() + wait.max(RETRY_AFTER)).await?;
        Ok(tx.commit().await?)
    }
}
