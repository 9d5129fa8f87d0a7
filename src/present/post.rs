//! A finished game as a post on X.

use reqwest::Url;
use strum::IntoStaticStr;

use super::SideResult;
use crate::{
    domain::{Game, MemberId},
    locale::{Locale, t},
    rules::{Colour, Line},
};

/// Discord's limit for a button.
const LONGEST_LINK: usize = 512;

/// The address at which the post is ready to be sent.
pub fn post_link(game: &Game, sharer: MemberId, locale: Locale) -> String {
    link_to_post(&post(game, sharer, locale), &game.line)
}

/// The moves are left out if they do not fit: a Japanese letter takes nine characters of a link.
pub fn link_to_post(sentence: &str, line: &Line) -> String {
    let link = |text: &str| {
        let url = Url::parse_with_params("https://x.com/intent/post", [("text", text)]);
        String::from(url.expect("a well-formed address"))
    };
    let whole = link(&format!("{sentence}\n\n{line}"));
    if whole.len() <= LONGEST_LINK { whole } else { link(sentence) }
}

#[derive(IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Teller {
    Player,
    Onlooker,
}

/// A post names no member: nobody agreed to be named outside Discord.
fn post(game: &Game, sharer: MemberId, locale: Locale) -> String {
    use SideResult::*;
    let (teller, side) = game
        .colour_of(sharer)
        .map_or((Teller::Onlooker, Colour::Dark), |side| (Teller::Player, side));
    let teller: &str = teller.into();
    match (SideResult::of(game, side), game.seats[!side].level()) {
        (Won { own, other }, Some(level)) => {
            t!(locale, "post-won-against-ai", teller, own, other, level)
        }
        (Won { own, other } | AssistedWin { own, other }, None) => {
            t!(locale, "post-won", teller, own, other)
        }
        (WonByResignation, _) => t!(locale, "post-won-by-resignation", teller),
        (WonOnTime, _) => t!(locale, "post-won-on-time", teller),
        (AssistedWin { own, other }, Some(level)) => {
            t!(locale, "post-assisted-win-against-ai", teller, own, other, level)
        }
        (Lost { own, other }, Some(level)) => {
            t!(locale, "post-lost-against-ai", teller, own, other, level)
        }
        (Lost { own, other }, None) => t!(locale, "post-lost", teller, own, other),
        (LostByResignation, Some(level)) => {
            t!(locale, "post-lost-by-resignation-against-ai", teller, level)
        }
        (LostByResignation, None) => t!(locale, "post-lost-by-resignation", teller),
        (LostOnTime, Some(level)) => t!(locale, "post-lost-on-time-against-ai", teller, level),
        (LostOnTime, None) => t!(locale, "post-lost-on-time", teller),
        (Drew { own, other }, Some(level)) => {
            t!(locale, "post-drew-against-ai", teller, own, other, level)
        }
        (Drew { own, other }, None) => t!(locale, "post-drew", teller, own, other),
        (DrewByAgreement, _) => t!(locale, "post-drew-by-agreement", teller),
        (Aborted, Some(level)) => t!(locale, "post-aborted-against-ai", teller, level),
        (Aborted, None) => t!(locale, "post-aborted", teller),
    }
}
