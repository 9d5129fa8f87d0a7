//! A server's roles, and who holds them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{BOT_ID, Id, User, permission, snowflake};

const BOT_ROLE_POSITION: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Role {
    pub id: Id,
    pub name: String,
    pub position: u32,
    pub permissions: u64,
    /// It belongs to an integration, and nobody can give it or take it away.
    pub managed: bool,
}

#[derive(Clone, Debug)]
pub struct Guild {
    pub owner: Id,
    pub roles: Vec<Role>,
    /// Each user's roles, without @everyone.
    pub members: BTreeMap<Id, Vec<Id>>,
    /// Every other user counts as a member.
    pub departed: Vec<Id>,
    id: Id,
    bot_role: Id,
}

impl Guild {
    pub(super) fn new(id: Id) -> Self {
        let everyone = Role {
            id,
            name: "@everyone".to_owned(),
            position: 0,
            permissions: permission::USUAL,
            managed: false,
        };
        let own = Role {
            id: snowflake(),
            name: User::the_bot().display_name,
            position: BOT_ROLE_POSITION,
            permissions: permission::USUAL,
            managed: true,
        };
        Self {
            owner: snowflake(),
            members: BTreeMap::from([(BOT_ID, vec![own.id])]),
            departed: Vec::new(),
            id,
            bot_role: own.id,
            roles: vec![everyone, own],
        }
    }

    pub fn add_role(&mut self, name: &str, position: u32, permissions: u64) -> Id {
        let id = snowflake();
        self.roles.push(Role { id, name: name.to_owned(), position, permissions, managed: false });
        id
    }

    /// For setting a scene.
    ///
    /// # Panics
    /// If the server has no such role.
    #[track_caller]
    pub fn role_mut(&mut self, id: Id) -> &mut Role {
        self.roles.iter_mut().find(|role| role.id == id).expect("the server has this role")
    }

    /// The managed role that came with the bot.
    pub fn bot_role(&self) -> Id {
        self.bot_role
    }

    pub fn give(&mut self, user: Id, role: Id) {
        let held = self.members.entry(user).or_default();
        if !held.contains(&role) {
            held.push(role);
        }
    }

    pub(super) fn take_away(&mut self, user: Id, role: Id) {
        self.members.entry(user).and_modify(|held| held.retain(|&id| id != role));
    }

    pub(super) fn role(&self, id: Id) -> Option<&Role> {
        self.roles.iter().find(|role| role.id == id)
    }

    /// Without @everyone. Roles go when they are deleted, and when their holder leaves.
    pub(super) fn roles_of(&self, user: Id) -> impl Iterator<Item = &Role> {
        let held = self.members.get(&user).filter(|_| !self.departed.contains(&user));
        held.into_iter().flatten().filter_map(|&id| self.role(id))
    }

    /// What a member may do by their roles, before any channel's overwrites.
    pub(super) fn permissions_of(&self, user: Id) -> u64 {
        let roles = self.roles_of(user).chain(self.role(self.id));
        roles.fold(0, |held, role| held | role.permissions)
    }

    /// Whether the bot may give this role and take it away.
    pub(super) fn bot_may_assign(&self, role: &Role) -> bool {
        permission::covers(self.permissions_of(BOT_ID), permission::MANAGE_ROLES)
            && !role.managed
            && self.roles_of(BOT_ID).any(|own| own.position > role.position)
    }

    pub(super) fn role_json(&self, role: &Role) -> Value {
        let mut given = json!({
            "id": role.id.to_string(),
            "name": role.name,
            "position": role.position,
            "permissions": role.permissions.to_string(),
            "managed": role.managed,
            "color": 0,
            "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
            "hoist": false,
            "mentionable": false,
            "flags": 0,
        });
        if role.id == self.bot_role {
            given["tags"] = json!({ "bot_id": BOT_ID.to_string() });
        }
        given
    }

    pub(super) fn json(&self) -> Value {
        let roles: Vec<_> = self.roles.iter().map(|role| self.role_json(role)).collect();
        json!({ "id": self.id.to_string(), "owner_id": self.owner.to_string(), "roles": roles })
    }
}
