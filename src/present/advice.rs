//! What a board says and offers to a member who is new, or who keeps losing.

use super::buttons::{Button, Target};
use crate::{
    domain::{GameId, Lesson, StudyLink, TimeControl},
    locale::{Locale, t},
    service::Advice,
};

pub fn advice(advice: Advice, game: GameId, locale: Locale) -> (String, Vec<Button>) {
    let more_time = |clock: TimeControl| {
        Button::new(t!(locale, "button-more-time", clock), Target::SlowerGame(game))
    };
    match advice {
        Advice::FirstGame { colour, has_lesson } => {
            let first = StudyLink::Learn(Some(Lesson::FIRST));
            let lesson =
                has_lesson.then(|| Button::study(t!(locale, "button-first-lesson"), first));
            (t!(locale, "advice-goal", colour), lesson.into_iter().collect())
        }
        Advice::Losses { lesson, has_easier, slower } => {
            let easier = has_easier
                .then(|| Button::new(t!(locale, "button-easier"), Target::EasierGame(game)));
            let buttons = [Button::lesson(lesson, locale)].into_iter().chain(easier);
            (t!(locale, "advice-losses"), buttons.chain(slower.map(more_time)).collect())
        }
        Advice::FirstLossOnTime { slower } => {
            (t!(locale, "advice-out-of-time"), vec![more_time(slower)])
        }
    }
}
