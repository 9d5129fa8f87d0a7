//! Slash commands as types, so that what is registered is what is parsed and handled.

use serenity::all::CreateCommandOption;

use super::{
    bot::Handler,
    error::Result,
    options::{Options, Suggest},
};
use crate::locale::Locale;

pub const MEMBER: &str = "reversi";
pub const ADMIN: &str = "reversi-admin";
pub const ORGANISER: &str = "reversi-tournament";

/// A subcommand. [`command!`] implements it.
pub trait Command: Handler + Sized {
    const NAME: &str;

    /// What it does, in a line.
    fn summary(locale: Locale) -> String;
    fn describe(locale: Locale) -> CreateCommandOption;
    fn parse(options: Options<'_>) -> Result<Self>;
    /// What autocompletes the option of this name.
    fn suggester(option: &str) -> Option<Suggest>;
}

/// The name of a field's option: `r#where` is `where`, and `cross_server` is `cross-server`.
pub fn option_name(field: &str) -> String {
    field.trim_start_matches("r#").replace('_', "-")
}

/// Defines a subcommand: its name and description, and a field with a description for each option.
/// These names are a public surface.
macro_rules! command {
    (pub struct $name:ident($key:literal, $description:expr) { $($field:ident: $type:ty = $about:expr,)* }) => {
        pub struct $name { $($field: $type,)* }

        #[allow(unused_imports, unused_variables, reason = "a command may have no options")]
        const _: () = {
            use serenity::all::{CommandOptionType, CreateCommandOption};
            use $crate::{
                discord::{command::{Command, option_name}, error::Result, options::{Field, OptionValue, Options, Suggest}},
                locale::{Locale, Localise},
            };

            impl Command for $name {
                const NAME: &str = $key;

                fn summary(locale: Locale) -> String {
                    $description.localise(locale)
                }

                fn describe(locale: Locale) -> CreateCommandOption {
                    CreateCommandOption::new(CommandOptionType::SubCommand, $key, Self::summary(locale))
                        $(.add_sub_option(<$type>::describe(&option_name(stringify!($field)), &$about, locale)))*
                }

                fn parse(options: Options<'_>) -> Result<Self> {
                    Ok(Self { $($field: options.get(&option_name(stringify!($field)))?,)* })
                }

                fn suggester(option: &str) -> Option<Suggest> {
                    $(if option == option_name(stringify!($field)) {
                        return <$type as Field>::Value::SUGGEST;
                    })*
                    None
                }
            }
        };
    };
}

/// Defines an enum of the subcommands of one slash command, in the order in which Discord lists them.
macro_rules! subcommands {
    ($(#[$doc:meta])* pub enum $name:ident { $($variant:ident($type:ty),)* }) => {
        $(#[$doc])*
        pub enum $name { $($variant($type),)* }

        const _: () = {
            use serenity::all::CreateCommandOption;
            use $crate::{
                discord::{
                    api::Interaction, bot::{Bot, Handler, Unrecognised}, command::Command,
                    error::{Result, refused}, options::{Options, Suggest},
                },
                locale::Locale,
            };

            impl $name {
                pub fn describe(locale: Locale) -> Vec<CreateCommandOption> {
                    vec![$(<$type>::describe(locale)),*]
                }

                pub fn parse(options: Options<'_>) -> Result<Self> {
                    match options.subcommand {
                        $(<$type>::NAME => <$type>::parse(options).map(Self::$variant),)*
                        _ => Err(refused(Unrecognised::Command)),
                    }
                }

                pub fn suggester(subcommand: &str, option: &str) -> Option<Suggest> {
                    match subcommand {
                        $(<$type>::NAME => <$type>::suggester(option),)*
                        _ => None,
                    }
                }

                pub async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
                    match self {
                        $(Self::$variant(command) => Box::pin(command.handle(bot, interaction)).await,)*
                    }
                }
            }
        };
    };
}

pub(super) use command;
pub(super) use subcommands;
