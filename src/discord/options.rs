//! The options of slash commands, as types. One type says how its option is registered, read and
//! autocompleted. Discord checks values against what is registered, but an outdated client or an
//! autocompleted option can send anything.

use std::{fmt::Display, str::FromStr};

use futures_util::future::BoxFuture;
use serenity::all::{
    Attachment, ChannelType, CommandData, CommandDataOption, CommandDataOptionValue as Value,
    CommandOptionType as Kind, CreateCommandOption,
};

use super::{
    api::{Interaction, Suggestion, player},
    bot::{Bot, Unrecognised},
    error::{Error, Result, refused},
};
use crate::{
    domain::{ChannelId, Player, RoleId, Timestamp},
    locale::{Locale, Localise, text},
    rules::fold_typed,
};

/// A subcommand and its options, as Discord sent them.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub subcommand: &'a str,
    options: &'a [CommandDataOption],
    data: &'a CommandData,
    interaction: &'a Interaction,
}

/// One option that a member has given.
pub struct Given<'a> {
    name: &'a str,
    value: &'a Value,
    all: Options<'a>,
}

/// An option that a member is still typing.
pub struct Typing<'a> {
    pub name: &'a str,
    /// Trimmed, in lower case and in ordinary width.
    pub text: String,
    pub others: Options<'a>,
}

pub type Suggest =
    for<'a> fn(&'a Bot, &'a Interaction, Typing<'a>) -> BoxFuture<'a, Result<Vec<Suggestion>>>;

impl<'a> Options<'a> {
    pub fn of(data: &'a CommandData, interaction: &'a Interaction) -> Self {
        match data.options.first() {
            Some(CommandDataOption { name, value: Value::SubCommand(options), .. }) => {
                Self { subcommand: name, options, data, interaction }
            }
            _ => Self { subcommand: "", options: &[], data, interaction },
        }
    }

    pub fn get<T: Field>(self, name: &str) -> Result<T> {
        let option = self.options.iter().find(|option| option.name == name);
        T::from_given(name, option.map(|option| Given { name, value: &option.value, all: self }))
    }

    pub fn typing(self) -> Option<Typing<'a>> {
        self.options.iter().find_map(|option| {
            let Value::Autocomplete { value, .. } = &option.value else { return None };
            let text = fold_typed(value);
            Some(Typing { name: &option.name, text, others: self })
        })
    }
}

impl Typing<'_> {
    pub fn fits(&self, suggestion: &Suggestion) -> bool {
        suggestion.label.to_lowercase().contains(&self.text)
    }
}

fn invalid(option: &str) -> Error {
    refused(Unrecognised::Choice { option: option.to_owned() })
}

impl Given<'_> {
    pub fn now(&self) -> Timestamp {
        self.all.interaction.actor.moment.now
    }

    pub fn text(&self) -> Result<&str> {
        self.value.as_str().ok_or_else(|| invalid(self.name))
    }
}

pub trait OptionValue: Sized {
    const KIND: Kind = Kind::String;
    const SUGGEST: Option<Suggest> = None;

    /// Adds its choices or limits to what is registered.
    fn restrict(option: CreateCommandOption, _: Locale) -> CreateCommandOption {
        option
    }

    fn read(given: &Given<'_>) -> Result<Self>;
}

/// A command's field: an [`OptionValue`] is required, and an `Option` of one is not.
pub trait Field: Sized {
    type Value: OptionValue;
    const IS_REQUIRED: bool;

    fn from_given(name: &str, given: Option<Given<'_>>) -> Result<Self>;

    fn describe(name: &str, description: &dyn Localise, locale: Locale) -> CreateCommandOption {
        let option =
            CreateCommandOption::new(Self::Value::KIND, name, description.localise(locale));
        Self::Value::restrict(
            option.required(Self::IS_REQUIRED).set_autocomplete(Self::Value::SUGGEST.is_some()),
            locale,
        )
    }
}

impl<T: OptionValue> Field for T {
    type Value = T;
    const IS_REQUIRED: bool = true;

    fn from_given(name: &str, given: Option<Given<'_>>) -> Result<T> {
        T::read(&given.ok_or_else(|| invalid(name))?)
    }
}

impl<T: OptionValue> Field for Option<T> {
    type Value = T;
    const IS_REQUIRED: bool = false;

    fn from_given(_: &str, given: Option<Given<'_>>) -> Result<Self> {
        given.as_ref().map(T::read).transpose()
    }
}

/// An option that is picked from a list, in which each entry has its words and its key.
pub trait Choice: Localise + Display + FromStr {
    fn offered() -> Vec<Self>;
}

impl<T: Choice> OptionValue for T {
    fn restrict(option: CreateCommandOption, locale: Locale) -> CreateCommandOption {
        let add = |option: CreateCommandOption, choice: T| {
            option.add_string_choice(choice.localise(locale), choice.to_string())
        };
        T::offered().into_iter().fold(option, add)
    }

    fn read(given: &Given<'_>) -> Result<T> {
        given.text()?.parse().map_err(|_| invalid(given.name))
    }
}

impl OptionValue for String {
    fn read(given: &Given<'_>) -> Result<Self> {
        given.text().map(str::to_owned)
    }
}

impl OptionValue for bool {
    const KIND: Kind = Kind::Boolean;

    fn read(given: &Given<'_>) -> Result<Self> {
        given.value.as_bool().ok_or_else(|| invalid(given.name))
    }
}

/// A whole number from `LEAST` to `MOST`.
pub struct Within<const LEAST: u32, const MOST: u32>(pub u32);

impl<const LEAST: u32, const MOST: u32> OptionValue for Within<LEAST, MOST> {
    const KIND: Kind = Kind::Integer;

    fn restrict(option: CreateCommandOption, _: Locale) -> CreateCommandOption {
        option.min_int_value(LEAST.into()).max_int_value(MOST.into())
    }

    fn read(given: &Given<'_>) -> Result<Self> {
        let number = given.value.as_i64().and_then(|number| u32::try_from(number).ok());
        number
            .filter(|number| (LEAST..=MOST).contains(number))
            .map(Self)
            .ok_or_else(|| invalid(given.name))
    }
}

impl OptionValue for RoleId {
    const KIND: Kind = Kind::Role;

    fn read(given: &Given<'_>) -> Result<Self> {
        given.value.as_role_id().map(|id| Self(id.get() as i64)).ok_or_else(|| invalid(given.name))
    }
}

impl OptionValue for Attachment {
    const KIND: Kind = Kind::Attachment;

    fn read(given: &Given<'_>) -> Result<Self> {
        let file = given
            .value
            .as_attachment_id()
            .and_then(|id| given.all.data.resolved.attachments.get(&id));
        file.cloned().ok_or_else(|| invalid(given.name))
    }
}

/// A channel in which games can be played.
impl OptionValue for ChannelId {
    const KIND: Kind = Kind::Channel;

    fn restrict(option: CreateCommandOption, _: Locale) -> CreateCommandOption {
        option.channel_types(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::Voice,
            ChannelType::Forum,
        ])
    }

    fn read(given: &Given<'_>) -> Result<Self> {
        given
            .value
            .as_channel_id()
            .map(|id| Self(id.get() as i64))
            .ok_or_else(|| invalid(given.name))
    }
}

/// Someone named in an option.
pub enum User {
    Member(Player),
    Bot(Player),
}

impl OptionValue for User {
    const KIND: Kind = Kind::User;

    fn read(given: &Given<'_>) -> Result<Self> {
        let resolved = &given.all.data.resolved;
        let user = given.value.as_user_id().and_then(|id| resolved.users.get(&id));
        let user = user.ok_or_else(|| refused(Unrecognised::Member))?;
        let nickname = resolved.members.get(&user.id).and_then(|member| member.nick.as_deref());
        let player = player(user, nickname, given.all.interaction.channel.guild);
        Ok(if user.bot { Self::Bot(player) } else { Self::Member(player) })
    }
}

/// An option that names someone with records.
pub struct Member(pub Player);

impl OptionValue for Member {
    const KIND: Kind = User::KIND;

    fn read(given: &Given<'_>) -> Result<Self> {
        match User::read(given)? {
            User::Member(player) => Ok(Self(player)),
            User::Bot(_) => Err(refused(text!("stats-of-a-bot"))),
        }
    }
}
