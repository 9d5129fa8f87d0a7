//! The routes under `guilds/{id}`.

use serde_json::{Value, json};

use super::{
    Channel, Id, World,
    limits::{ApiError, Checked},
    routes::{no_route, parse_id},
};

impl World {
    /// `path` is what follows the server's id.
    pub(super) fn guild_route(&mut self, method: &str, guild: Id, path: &[&str]) -> Checked<Value> {
        if self.channels_of(guild).all(|channel| channel.permissions.is_none()) {
            return Err(ApiError::new(404, 10004, "Unknown Guild"));
        }
        match (method, path) {
            ("GET", []) => Ok(self.guild(guild).json()),
            ("GET", ["channels"]) => {
                let channels = self.channels_of(guild).filter(|channel| channel.parent().is_none());
                Ok(channels.map(Channel::json).collect())
            }
            ("GET", ["threads", "active"]) => Ok(self.active_threads(guild)),
            ("GET", ["members", user]) => {
                let user = self.member(guild, parse_id(user)?)?;
                let nick = self.nicknames.get(&(guild, user));
                Ok(json!({ "nick": nick, "roles": self.role_ids(guild, user) }))
            }
            ("PUT", ["members", user, "roles", role]) => {
                let (user, role) = self.assignment(guild, parse_id(user)?, parse_id(role)?)?;
                self.guild(guild).give(user, role);
                Ok(Value::Null)
            }
            ("DELETE", ["members", user, "roles", role]) => {
                let (user, role) = self.assignment(guild, parse_id(user)?, parse_id(role)?)?;
                self.guild(guild).take_away(user, role);
                Ok(Value::Null)
            }
            _ => no_route(),
        }
    }

    fn member(&mut self, guild: Id, user: Id) -> Checked<Id> {
        let is_member = !self.guild(guild).departed.contains(&user);
        is_member.then_some(user).ok_or_else(|| ApiError::new(404, 10007, "Unknown Member"))
    }

    /// The member and the role, if the bot may decide whether the one has the other.
    fn assignment(&mut self, guild: Id, user: Id, role: Id) -> Checked<(Id, Id)> {
        let user = self.member(guild, user)?;
        let server = self.guild(guild);
        // @everyone is not a role that one can be given.
        let role = server.role(role).filter(|role| role.id != guild);
        let role = role.ok_or_else(|| ApiError::new(404, 10011, "Unknown Role"))?;
        if !server.bot_may_assign(role) {
            return Err(ApiError::missing_permissions());
        }
        Ok((user, role.id))
    }
}
