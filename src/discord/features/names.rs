//! How those in the seats are named.

use crate::{
    discord::api::markup::{escape, mention},
    domain::Player,
    locale::{Locale, t},
    render::drawable_name,
    rules::Colour,
    service::Name,
};

/// Where there is no markup, such as in a menu.
pub fn plain_name(name: &Name, locale: Locale) -> String {
    match name {
        Name::Local(player) | Name::Visitor(player) => player.name.clone(),
        Name::Anonymous => t!(locale, "name-anonymous"),
        Name::Ai(level) => t!(locale, "name-ai", level),
        Name::Former => t!(locale, "name-former"),
    }
}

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

/// In a picture.
pub fn drawn_name(name: &Name, locale: Locale) -> String {
    match name {
        Name::Local(player) | Name::Visitor(player) => drawn_player_name(player, locale),
        _ => plain_name(name, locale),
    }
}

pub fn drawn_player_name(player: &Player, locale: Locale) -> String {
    drawable_name(&player.name, &player.username)
        .map_or_else(|| t!(locale, "name-undrawable"), str::to_owned)
}

pub fn disc(colour: Colour) -> &'static str {
    match colour {
        Colour::Dark => "⚫",
        Colour::Light => "⚪",
    }
}
