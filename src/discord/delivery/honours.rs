//! Posting announcements and giving roles, from the rows that results have left.

use std::{collections::BTreeMap, time::Duration};

use futures_util::future::join_all;

use super::Boards;
use crate::{
    discord::api::{ChannelSight, Failure, api_id, code},
    domain::{Award, GuildId, MemberId, Notice, RoleProblem},
    service::{Result, RoleTask},
    store::chat::Address,
};

const LOOK_EVERY: Duration = Duration::from_millis(500);

pub struct Honours<'a> {
    pub boards: &'a Boards,
    pub bot: MemberId,
}

/// Works on the servers together, and within each in order. One failure holds up no other server.
async fn by_server<T, F: Future<Output = Result<()>>>(
    items: Vec<T>,
    guild: impl Fn(&T) -> GuildId,
    work: impl Fn(T) -> F,
) -> Result<Duration> {
    let mut queues = BTreeMap::<_, Vec<_>>::new();
    for item in items {
        queues.entry(guild(&item)).or_default().push(item);
    }
    let work_through = async |queue: Vec<T>| {
        for item in queue {
            work(item).await?;
        }
        Ok(())
    };
    let outcomes = join_all(queues.into_values().map(work_through)).await;
    outcomes.into_iter().collect::<Result<()>>().map(|()| LOOK_EVERY)
}

impl Honours<'_> {
    /// One round of the job. Returns the time until the next.
    pub async fn announce(&self) -> Result<Duration> {
        let (service, mut due) = (&self.boards.service, Vec::new());
        for shard in service.uptime.live_shards() {
            due.extend(service.announcements.due(shard).await?);
        }
        by_server(due, |notice| notice.guild, |notice| self.tell(notice)).await
    }

    async fn tell(&self, notice: Notice) -> Result<()> {
        let announcements = &self.boards.service.announcements;
        let Err(failure) = self.post(&notice).await else {
            return announcements.close(&notice).await;
        };
        tracing::info!("an announcement in server {} was not posted: {failure}", notice.guild);
        match failure.retry_after() {
            Some(wait) => announcements.put_off(&notice, wait).await,
            None => announcements.close(&notice).await,
        }
    }

    async fn post(&self, notice: &Notice) -> Result<(), Failure> {
        let Boards { service, messages, views, .. } = self.boards;
        let found =
            service.announcements.destination(notice).await.map_err(Failure::unavailable)?;
        let Some((channel, language)) = found else { return Ok(()) };
        let mut sight = ChannelSight::of_channel(&messages.rest, channel, self.bot);
        let prepared = service.announcements.prepare(notice, &mut sight).await;
        sight.outage.map_or(Ok(()), Err)?;
        let Some(announcement) = prepared.map_err(Failure::unavailable)? else { return Ok(()) };
        for (part, view) in
            views.announcement(&announcement, language.into()).into_iter().enumerate()
        {
            messages.show(&Address::in_channel(channel), view.once_for((notice.id, part))).await?;
        }
        Ok(())
    }

    /// One round of the job. Returns the time until the next.
    pub async fn give_roles(&self) -> Result<Duration> {
        let (service, mut due) = (&self.boards.service, Vec::new());
        for shard in service.uptime.live_shards() {
            due.extend(service.roles.due(shard).await?);
        }
        by_server(due, |award| award.guild, |award| self.settle(award)).await
    }

    async fn settle(&self, award: Award) -> Result<()> {
        let roles = &self.boards.service.roles;
        let applied = match roles.task(award).await? {
            RoleTask::Settle(problem) => Ok(problem),
            RoleTask::Apply => self.apply(award).await,
        };
        let problem = match applied {
            Ok(problem) => problem,
            Err(Failure::Unavailable { retry_after, .. }) => {
                return roles.put_off(award, retry_after).await;
            }
            Err(failure) if failure.code() == Some(code::UNKNOWN_MEMBER) => {
                Some(RoleProblem::MemberLeft)
            }
            Err(_) => Some(RoleProblem::Refused),
        };
        if let Some(problem) = problem {
            tracing::info!(
                "role {} in server {} was left as it is: {problem}",
                award.role,
                award.guild
            );
        }
        roles.settle(award, problem).await
    }

    /// The role is looked at anew each time, since it may have gained powers since it was chosen.
    async fn apply(&self, award: Award) -> Result<Option<RoleProblem>, Failure> {
        let (rest, role) = (&self.boards.messages.rest, api_id(award.role.0));
        let (map, bot, member) = tokio::try_join!(
            rest.server_map(award.guild),
            rest.holder(award.guild, self.bot),
            rest.holder(award.guild, award.member)
        )?;
        let roles = &self.boards.service.roles;
        if award.is_deserved && member.roles.contains(&role) {
            return roles.found_held(award).await.map_err(Failure::unavailable);
        }
        let allowed = if award.is_deserved {
            map.check_grant(&bot, role)
        } else {
            map.check_reach(&bot, role)
        };
        if let Err(problem) = allowed {
            return Ok(Some(problem));
        }
        if award.is_deserved {
            roles.mark_sent(award).await.map_err(Failure::unavailable)?;
        }
        rest.apply_award(award).await.map(|()| None)
    }
}
