//! Who may see a server's channels and give its roles, by Discord's rules.

use serde::{Deserialize, Deserializer, de::Error};
use serenity::all::{ChannelId, Permissions, RoleId, TargetId, UserId};

use crate::domain::{self, RoleProblem};

#[derive(Deserialize)]
pub(super) struct Role {
    id: RoleId,
    position: u32,
    #[serde(deserialize_with = "all_bits")]
    permissions: Permissions,
    #[serde(default)]
    managed: bool,
    #[serde(default)]
    tags: RoleTags,
}

#[derive(Default, Deserialize)]
struct RoleTags {
    bot_id: Option<UserId>,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    id: ChannelId,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

#[derive(Deserialize)]
struct Overwrite {
    id: TargetId,
    #[serde(rename = "type")]
    kind: u8,
    #[serde(deserialize_with = "all_bits")]
    allow: Permissions,
    #[serde(deserialize_with = "all_bits")]
    deny: Permissions,
}

enum Target {
    Role(RoleId),
    Member(UserId),
}

impl Overwrite {
    fn target(&self) -> Target {
        if self.kind == 0 {
            Target::Role(self.id.get().into())
        } else {
            Target::Member(self.id.get().into())
        }
    }
}

/// serenity's own reading drops the permissions that are newer than it is.
fn all_bits<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Permissions, D::Error> {
    let bits = String::deserialize(deserializer)?.parse().map_err(D::Error::custom)?;
    Ok(Permissions::from_bits_retain(bits))
}

/// A member and their roles. Without an id, it is anyone who has just those roles.
#[derive(Clone, Debug, Default)]
pub struct Holder {
    pub id: Option<UserId>,
    pub roles: Vec<RoleId>,
}

#[derive(Deserialize)]
pub struct ServerMap {
    /// The server's own id is also that of `@everyone`.
    #[serde(rename = "id")]
    everyone: RoleId,
    owner_id: UserId,
    roles: Vec<Role>,
    #[serde(skip)]
    pub(super) channels: Vec<Channel>,
}

impl ServerMap {
    fn roles_of(&self, holder: &Holder) -> impl Iterator<Item = &Role> {
        self.roles.iter().filter(|role| role.id == self.everyone || holder.roles.contains(&role.id))
    }

    fn channel(&self, id: ChannelId) -> Option<&Channel> {
        self.channels.iter().find(|channel| channel.id == id)
    }

    fn in_server(&self, holder: &Holder) -> Permissions {
        let held = self.roles_of(holder).fold(Permissions::empty(), |all, it| all | it.permissions);
        if held.administrator() || holder.id == Some(self.owner_id) {
            Permissions::all()
        } else {
            held
        }
    }

    /// The overwrites for `@everyone` come first, then those for roles together, then the member's own.
    fn in_channel(&self, holder: &Holder, channel: &Channel) -> Permissions {
        let base = self.in_server(holder);
        let step = |target| match target {
            Target::Role(role) if role == self.everyone => Some(0),
            Target::Role(role) if holder.roles.contains(&role) => Some(1),
            Target::Member(member) if holder.id == Some(member) => Some(2),
            _ => None,
        };
        (0..3).filter(|_| !base.administrator()).fold(base, |held, now| {
            let overwrites =
                channel.permission_overwrites.iter().filter(|it| step(it.target()) == Some(now));
            let left = overwrites.clone().fold(held, |held, it| held - it.deny);
            overwrites.fold(left, |held, it| held | it.allow)
        })
    }

    /// None in a channel that is unknown, or is a thread.
    pub fn permissions(&self, holder: &Holder, channel: ChannelId) -> Permissions {
        self.channel(channel).map(|it| self.in_channel(holder, it)).unwrap_or_default()
    }

    /// Whether everyone who can see `target` can see `source` too, apps aside. If anyone cannot, then
    /// so can someone with just two roles: one that lets them in there, and one that keeps them out here.
    pub fn is_as_open(&self, source: ChannelId, target: ChannelId, bot: UserId) -> bool {
        let (Some(source), Some(target)) = (self.channel(source), self.channel(target)) else {
            return false;
        };
        let (mut members, mut barriers) = (vec![None], vec![self.everyone]);
        for overwrite in source.permission_overwrites.iter().chain(&target.permission_overwrites) {
            match overwrite.target() {
                Target::Member(member) if member != bot && member != self.owner_id => {
                    members.push(Some(member))
                }
                Target::Role(role) if overwrite.deny.view_channel() => barriers.push(role),
                _ => {}
            }
        }
        let is_peoples = |role: &&Role| role.tags.bot_id.is_none();
        barriers.retain(|&id| self.roles.iter().filter(is_peoples).any(|role| role.id == id));
        let is_safe = |holder: Holder| {
            let [here, there] =
                [source, target].map(|it| self.in_channel(&holder, it).view_channel());
            here || !there
        };
        self.roles.iter().filter(is_peoples).all(|key| {
            barriers.iter().all(|&barrier| {
                members.iter().all(|&id| is_safe(Holder { id, roles: vec![key.id, barrier] }))
            })
        })
    }

    fn role(&self, id: RoleId) -> Result<&Role, RoleProblem> {
        self.roles.iter().find(|role| role.id == id).ok_or(RoleProblem::Deleted)
    }

    fn outranks(&self, holder: &Holder, role: &Role) -> bool {
        holder.id == Some(self.owner_id)
            || self.roles_of(holder).any(|own| own.position > role.position)
    }

    /// Whether a member could give a role themselves.
    pub fn could_give(&self, holder: &Holder, role: RoleId) -> bool {
        self.in_server(holder).manage_roles()
            && self.role(role).is_ok_and(|role| self.outranks(holder, role))
    }

    /// Refuses a role that the bot cannot give or take.
    pub fn check_reach(&self, bot: &Holder, id: RoleId) -> Result<(), RoleProblem> {
        match self.role(id)? {
            role if role.managed || id == self.everyone => Err(RoleProblem::Managed),
            _ if !self.in_server(bot).manage_roles() => Err(RoleProblem::BotLacksPermission),
            role if !self.outranks(bot, role) => Err(RoleProblem::AboveBot),
            _ => Ok(()),
        }
    }

    /// Also refuses one that would let its holder do anything more than everyone may.
    pub fn check_grant(&self, bot: &Holder, id: RoleId) -> Result<(), RoleProblem> {
        let (role, anyone, holder) =
            (self.role(id)?, Holder::default(), Holder { id: None, roles: vec![id] });
        let adds_nothing = self.in_server(&anyone).contains(self.in_server(&holder))
            && self
                .channels
                .iter()
                .all(|it| self.in_channel(&anyone, it).contains(self.in_channel(&holder, it)));
        if adds_nothing || role.managed {
            self.check_reach(bot, id)
        } else {
            Err(RoleProblem::Powerful)
        }
    }
}

/// What it takes to send a message in a channel, or in a thread.
pub fn needed_to_post(channel: domain::Channel) -> Permissions {
    match channel.parent {
        Some(_) => Permissions::SEND_MESSAGES_IN_THREADS,
        None => Permissions::SEND_MESSAGES,
    }
}
