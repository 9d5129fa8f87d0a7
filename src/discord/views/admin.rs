use serenity::all::ButtonStyle;

use super::names::{counted, mention};
use crate::{
    discord::{
        action::Action,
        view::{Content, File, View, button},
    },
    game::{ChannelId, MemberId, TimeControl},
    store::HouseRules,
};

pub fn channels(channels: &[ChannelId]) -> String {
    channels.iter().map(|channel| format!("<#{channel}>")).collect::<Vec<_>>().join(", ")
}

pub fn house_rules(rules: &HouseRules, usual: TimeControl) -> View {
    let switch = |on| if on { "on" } else { "off" };
    let places = if rules.channels.is_empty() {
        "any channel".to_owned()
    } else {
        channels(&rules.channels)
    };
    View::text(format!(
        "**Reversi in this server**\nGames start in: {places}\nDefault clock: {}\nPings: {}\nPlay across servers: {}",
        rules.control.unwrap_or(usual),
        switch(rules.pings),
        switch(rules.cross_server),
    ))
}

pub fn listing(member: MemberId, listed: bool) -> View {
    let member = mention(member);
    View::text(if listed {
        format!("{member} is on this server's leaderboards.")
    } else {
        format!("{member} is off this server's leaderboards. `/reversi-admin relist` undoes it.")
    })
}

pub fn confirm_season(number: u32) -> View {
    let text = format!(
        "End season {number}? This server's ratings and leaderboards start afresh, and the old standings stay \
         in `/reversi leaderboard`. Global records don't change."
    );
    let confirm =
        button("Start a new season", Action::EndSeason { number }).style(ButtonStyle::Danger);
    View::text(text).buttons([confirm, button("Cancel", Action::Dismiss {})])
}

pub fn season_ended(number: u32) -> View {
    View::text(format!("Season {number} has ended. Its standings are in `/reversi leaderboard`."))
}

pub fn export(pgn: String, games: u32) -> View {
    if games == 0 {
        return View::text("No game has finished in this server yet.");
    }
    let file =
        File { name: "reversi.pgn", alt: "Games in PGN".to_owned(), content: Content::Text(pgn) };
    View { file: Some(file), ..View::text(format!("{}, oldest first.", counted(games, "game"))) }
}
