use serenity::all::CreateEmbed;

use crate::{
    discord::{
        action::Action,
        view::{View, option},
    },
    engine::Level,
    game::TimeControl,
    referee::MAX_GAMES,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Playing,
    Rules,
    Levels,
    Strategy,
    Questions,
    Privacy,
}

impl Topic {
    /// Each topic, its value in the menu, and its title.
    const ALL: &[(Self, &str, &str)] = &[
        (Self::Playing, "playing", "How to play"),
        (Self::Rules, "rules", "The rules"),
        (Self::Levels, "levels", "The AI's levels"),
        (Self::Strategy, "strategy", "Strategy tips"),
        (Self::Questions, "questions", "Common questions"),
        (Self::Privacy, "privacy", "Your data"),
    ];

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().find(|(_, known, _)| *known == key).map(|&(topic, ..)| topic)
    }
}

pub fn level_summary(level: Level) -> &'static str {
    match level {
        Level::Easy => "Looks one move ahead, and often plays at random",
        Level::Medium => "Looks three moves ahead; likes corners and edges",
        Level::Hard => "Looks five moves ahead; perfect in the last 8 moves",
        Level::Expert => "Judges like Master, but only four moves ahead",
        Level::Master => "Full strength, at a second a move; usually perfect in the last 20 moves",
    }
}

pub fn help(topic: Topic, control: TimeControl, contact: Option<&str>) -> View {
    let mut text = match topic {
        Topic::Playing => format!(include_str!("help/playing.md"), control = control),
        Topic::Rules => include_str!("help/rules.md").to_owned(),
        Topic::Levels => {
            let levels = Level::ALL.map(|level| format!("**{level}**\n{}.", level_summary(level)));
            format!(include_str!("help/levels.md"), levels = levels.join("\n"))
        }
        Topic::Strategy => include_str!("help/strategy.md").to_owned(),
        Topic::Questions => format!(include_str!("help/questions.md"), most = MAX_GAMES),
        Topic::Privacy => include_str!("help/privacy.md").to_owned(),
    };
    if let (Topic::Playing | Topic::Privacy, Some(contact)) = (topic, contact) {
        text += &format!("\n**Who runs this bot**\n{contact}");
    }
    let title =
        Topic::ALL.iter().find(|(known, ..)| *known == topic).map_or("", |(.., title)| title);
    let entries = Topic::ALL.iter().map(|&(_, key, title)| option(title, key));
    let card = CreateEmbed::new().title(title).description(text.trim_end());
    View::card(card).menu(Action::HelpMenu {}, "More help…", entries)
}
