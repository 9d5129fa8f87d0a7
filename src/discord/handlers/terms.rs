//! The options with which games start, and whether one may start here.

use crate::{
    discord::{Bot, Result, advice, call::Call, command::Options, views},
    game::{ColourChoice, Stakes, Terms, TimeControl},
    rules::{Colour, Line},
    store::HouseRules,
};

/// The value of `opening` that is not a transcript.
pub(super) const BALANCED: &str = "Balanced";

pub(super) fn colour_choice(options: &Options<'_>) -> Result<ColourChoice> {
    let choice = options.choice("colour", |key| match key {
        "dark" => Some(ColourChoice::Fixed(Colour::Dark)),
        "light" => Some(ColourChoice::Fixed(Colour::Light)),
        "random" => Some(ColourChoice::Random),
        _ => None,
    });
    Ok(choice?.unwrap_or_default())
}

fn opening(transcript: &str) -> Result<Line> {
    match transcript.trim_matches(['`', ' ']).parse::<Line>() {
        Ok(line) if line.position().turn().is_some() => Ok(line),
        Ok(_) => Err(advice("That `opening` is a finished game. Leave some moves to play.")),
        Err(error) => Err(advice(format!(
            "In that `opening`, {error}. Choose `Balanced`, or give moves from the start, such as `f5d6c3`."
        ))),
    }
}

impl Bot {
    /// The server's rules, if they let a game start in the caller's channel.
    pub(super) async fn admit(&self, call: &Call) -> Result<HouseRules> {
        let rules = self.house_rules(call).await?;
        if rules.allow(call.channel, call.thread_parent) {
            return Ok(rules);
        }
        Err(advice(format!("In this server, games start in {}.", views::channels(&rules.channels))))
    }

    pub(super) async fn house_rules(&self, call: &Call) -> Result<HouseRules> {
        Ok(self.store().read().await?.house_rules(call.player.guild).await?)
    }

    /// What the options ask for, if a game may start here.
    pub(super) async fn terms(&self, call: &Call, options: &Options<'_>) -> Result<Terms> {
        let (rules, usual) = (self.admit(call).await?, self.referee.usual_terms());
        let control = options
            .choice("clock", TimeControl::from_key)?
            .or(rules.control)
            .unwrap_or(usual.control);
        let (opening, is_fair) = match options.text("opening") {
            None => (Line::default(), true),
            Some(named) if named.trim().eq_ignore_ascii_case(BALANCED) => {
                (self.referee.balanced_opening(), true)
            }
            Some(transcript) => (opening(transcript)?, false),
        };
        if !is_fair {
            self.referee.guard_opening(&opening).await?;
        }
        let rated = is_fair && options.flag("rated").unwrap_or(true);
        Ok(Terms { control, stakes: if rated { Stakes::Rated } else { Stakes::Friendly }, opening })
    }
}
