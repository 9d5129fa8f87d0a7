//! How those in the seats are named.

use crate::{
    domain::Player,
    locale::{Locale, t},
    render::drawable_part,
    service::Name,
};

/// Where there is no markup, such as in a menu.
pub fn plain_name(name: &Name, locale: Locale) -> String {
    match name {
        Name::Local(player) | Name::Visitor(player) => player.name.clone(),
        Name::Anonymous => t!(locale, "name-anonymous"),
        Name::Ai(level) => t!(locale, "name-ai", level),
        Name::Adaptive(step) => t!(locale, "name-adaptive", step = step.number()),
        Name::Former => t!(locale, "name-former"),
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
    drawable_part(&player.name)
        .or_else(|| drawable_part(&player.username))
        .unwrap_or_else(|| t!(locale, "name-undrawable"))
}
