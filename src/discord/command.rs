//! Reading a slash command's options. Discord checks them against the registered choices, but an
//! outdated client or an autocompleted option can send anything.

use serenity::all::{Attachment, CommandData, CommandDataOption, CommandDataOptionValue as Value};

use super::{Result, advice, call::player};
use crate::game::{ChannelId, GuildId, Player};

/// A subcommand and its options.
pub struct Options<'a> {
    pub name: &'a str,
    options: &'a [CommandDataOption],
    data: &'a CommandData,
}

/// Someone named in an option.
pub enum Named {
    Member(Player),
    Bot(Player),
}

impl<'a> Options<'a> {
    pub fn of(data: &'a CommandData) -> Self {
        match data.options.first() {
            Some(CommandDataOption { name, value: Value::SubCommand(options), .. }) => {
                Self { name, options, data }
            }
            _ => Self { name: "", options: &[], data },
        }
    }

    fn value(&self, name: &str) -> Option<&'a Value> {
        self.options.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.value(name)?.as_str()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    pub fn attachment(&self, name: &str) -> Option<&'a Attachment> {
        self.data.resolved.attachments.get(&self.value(name)?.as_attachment_id()?)
    }

    pub fn channel(&self, name: &str) -> Option<ChannelId> {
        self.value(name)?.as_channel_id().map(|id| ChannelId(id.get() as i64))
    }

    pub fn choice<T>(&self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        let unknown = || advice(format!("Choose `{name}` from the list that Discord offers."));
        self.text(name).map(|text| parse(text).ok_or_else(unknown)).transpose()
    }

    pub fn user(&self, name: &str, guild: Option<GuildId>) -> Result<Option<Named>> {
        let Some(id) = self.value(name).and_then(Value::as_user_id) else { return Ok(None) };
        let resolved = &self.data.resolved;
        let user = resolved.users.get(&id).ok_or_else(|| advice("I can't find that member."))?;
        let nickname = resolved.members.get(&id).and_then(|member| member.nick.as_deref());
        let player = player(user, nickname, guild);
        Ok(Some(if user.bot { Named::Bot(player) } else { Named::Member(player) }))
    }

    /// The option that is being typed, and what it holds so far.
    pub fn focused(&self) -> Option<(&'a str, &'a str)> {
        self.options.iter().find_map(|option| match &option.value {
            Value::Autocomplete { value, .. } => Some((option.name.as_str(), value.as_str())),
            _ => None,
        })
    }
}
