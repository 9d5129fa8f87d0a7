use serenity::all::ButtonStyle;

use super::picture;
use crate::{
    discord::{
        action::Action,
        view::{View, button, option},
    },
    game::Player,
    render::{BoardPicture, Nameplate, Theme, drawable_name},
    rules::{ByColour, Line},
    store::{Pings, Preferences},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Pings(Pings),
    Theme(Theme),
    /// On the global leaderboards.
    Listed(bool),
    SharesName(bool),
}

/// Each menu's entries: the setting, its value in the menu, and its label.
const MENUS: [&[(Setting, &str, &str)]; 4] = [
    &[
        (Setting::Pings(Pings::InServers), "pings-servers", "Pings: on, but not in bot DM games"),
        (Setting::Pings(Pings::Everywhere), "pings-everywhere", "Pings: on, also in bot DM games"),
        (Setting::Pings(Pings::Off), "pings-off", "Pings: off"),
    ],
    &[
        (Setting::Theme(Theme::Classic), "classic", "Board: Classic"),
        (Setting::Theme(Theme::Ocean), "ocean", "Board: Ocean"),
        (Setting::Theme(Theme::Walnut), "walnut", "Board: Walnut"),
        (Setting::Theme(Theme::Contrast), "contrast", "Board: High contrast"),
    ],
    &[
        (Setting::Listed(true), "listed", "Global leaderboards: list me"),
        (Setting::Listed(false), "unlisted", "Global leaderboards: leave me off"),
    ],
    &[
        (Setting::SharesName(true), "named", "Other servers: show my name"),
        (Setting::SharesName(false), "anonymous", "Other servers: hide my name"),
    ],
];

impl Setting {
    pub fn from_key(key: &str) -> Option<Self> {
        MENUS.concat().into_iter().find(|(_, known, _)| *known == key).map(|(setting, ..)| setting)
    }
}

fn sample(player: &Player, theme: Theme) -> BoardPicture {
    let line: Line = "f5d6c3d3c4f4f6f3".parse().unwrap_or_default();
    let plate =
        |name: &str| Nameplate { name: name.to_owned(), caption: "Sample board".to_owned() };
    BoardPicture {
        theme,
        plies: line.plies().to_vec(),
        plates: ByColour {
            dark: plate(drawable_name(&player.name, &player.username)),
            light: plate("Opponent"),
        },
        lit: line.position().turn(),
        legal: line.position().moves(),
        notes: Vec::new(),
    }
}

pub fn settings(player: &Player, preferences: Preferences, listed: bool) -> View {
    let Preferences { pings, theme, shares_name } = preferences;
    let current = [
        Setting::Pings(pings),
        Setting::Theme(theme),
        Setting::Listed(listed),
        Setting::SharesName(shares_name),
    ];
    let text = "**Your settings** are saved as you choose them.\n\
                -# A board that two members share has dark's theme, or high contrast if either has chosen it.";
    let mut view = View { file: Some(picture::file(sample(player, theme))), ..View::text(text) };
    for (row, menu) in (0..).zip(MENUS) {
        let entries = menu.iter().map(|&(setting, key, label)| {
            option(label, key).default_selection(current.contains(&setting))
        });
        view = view.menu(Action::SettingMenu { row }, "Choose…", entries);
    }
    view
}

pub fn confirm_forget() -> View {
    let text = "Erase everything I know about you? This resigns your running games and deletes your name, \
                records, ratings, settings and games against the AI. Your opponents keep their results, against \
                \"a former player\". **It cannot be undone.**\n\
                Messages already posted stay in Discord; I take your name off the last day's boards and threads. \
                A manager's unlisting stays in force, and so does today's limit on rated games.";
    let confirm = button("Erase my data", Action::Forget {}).style(ButtonStyle::Danger);
    View::text(text).buttons([confirm, button("Cancel", Action::Dismiss {})])
}

pub fn forgotten() -> View {
    View::text("Done: your games are resigned, and your data is erased.")
}
