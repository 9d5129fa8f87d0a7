//! The values that Discord's client lets a member give to a command's options.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::{
    File, Id, User, World,
    limits::{MEMBER_FILE_BYTES, items},
};

/// The largest number that an option takes.
const LARGEST: i64 = 1 << 53;

/// The value of a command's option.
#[derive(Clone, Debug)]
pub enum Argument {
    /// Text, a number, `true` or `false`, a channel's or role's id, or the name or value of a choice.
    Text(String),
    /// What has been typed so far, in the option to be autocompleted.
    Typing(String),
    User(User),
    File(File),
}

fn lengths(option: &Value) -> RangeInclusive<u64> {
    let shortest = option["min_length"].as_u64().unwrap_or(0).max(1);
    shortest..=option["max_length"].as_u64().unwrap_or(6000)
}

fn is_in_range(option: &Value, number: f64) -> bool {
    let least = option["min_value"].as_f64().unwrap_or(-LARGEST as f64);
    (least..=option["max_value"].as_f64().unwrap_or(LARGEST as f64)).contains(&number)
}

impl World {
    /// The value as it is sent, with what it names added to `resolved`; `None` if it is refused.
    pub(super) fn option_value(
        &mut self,
        guild: Option<Id>,
        option: &Value,
        argument: &Argument,
        resolved: &mut Value,
        origin: &str,
    ) -> Option<Value> {
        let choices = items(&option["choices"]);
        match (option["type"].as_u64()?, argument) {
            (_, Argument::Typing(text)) if option["autocomplete"] == true => {
                Some(text.as_str().into())
            }
            (_, Argument::Text(text)) if !choices.is_empty() => {
                let chosen = choices
                    .iter()
                    .find(|choice| choice["name"] == *text || choice["value"] == *text);
                Some(chosen?["value"].clone())
            }
            (3, Argument::Text(text)) => lengths(option)
                .contains(&(text.chars().count() as u64))
                .then(|| text.as_str().into()),
            (4, Argument::Text(text)) => {
                let number =
                    text.parse().ok().filter(|number| (-LARGEST..=LARGEST).contains(number))?;
                is_in_range(option, number as f64).then(|| number.into())
            }
            (5, Argument::Text(text)) => text.parse::<bool>().ok().map(Value::from),
            (10, Argument::Text(text)) => {
                text.parse().ok().filter(|&number| is_in_range(option, number)).map(Value::from)
            }
            (6, Argument::User(user)) => {
                resolved["users"][user.id.to_string()] = user.json();
                Some(user.id.to_string().into())
            }
            (7, Argument::Text(id)) => {
                resolved["channels"][id] = self.channels.get(&id.parse().ok()?)?.partial_json();
                Some(id.as_str().into())
            }
            (8, Argument::Text(id)) => {
                let guild = self.guild(guild?);
                let role = guild.role(id.parse().ok()?)?;
                resolved["roles"][role.id.to_string()] = guild.role_json(role);
                Some(role.id.to_string().into())
            }
            (11, Argument::File(file)) if file.data.len() <= MEMBER_FILE_BYTES => {
                resolved["attachments"][file.id.to_string()] = file.json(origin);
                self.keep_upload(file.clone());
                Some(file.id.to_string().into())
            }
            _ => None,
        }
    }
}
