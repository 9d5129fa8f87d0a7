//! How those in the seats are named in messages.

use crate::{
    discord::api::markup::{escape, mention},
    locale::Locale,
    present::plain_name,
    rules::Colour,
    service::Name,
};

/// In a message or a card, as plain text.
pub fn escaped_name(name: &Name, locale: Locale) -> String {
    escape(&plain_name(name, locale))
}

/// In a message, standing out. Discord would show a mention of someone from elsewhere as an unknown user.
pub fn marked_name(name: &Name, locale: Locale) -> String {
    match name {
        Name::Local(player) => mention(player.id),
        _ => format!("**{}**", escaped_name(name, locale)),
    }
}

pub fn disc(colour: Colour) -> &'static str {
    match colour {
        Colour::Dark => "⚫",
        Colour::Light => "⚪",
    }
}

/// With a space before it; nothing below the third rank.
pub fn medal(rank: u32) -> &'static str {
    match rank {
        1 => " 🥇",
        2 => " 🥈",
        3 => " 🥉",
        _ => "",
    }
}
