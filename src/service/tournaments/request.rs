use std::time::Duration;

use crate::{
    domain::{
        Opening, RoleId, TournamentId,
        tournament::{Format, LONGEST_NAME, Rules, StartTime, Tournament, TournamentRefusal::*},
    },
    service::{Actor, Result, TermsRequest, context::Context},
};

/// What an organiser asks for; whatever they leave out is the usual.
#[derive(Clone, Debug, Default)]
pub struct TournamentRequest {
    pub name: String,
    pub format: Option<Format>,
    pub terms: TermsRequest,
    pub rounds: Option<u32>,
    pub minutes: Option<u32>,
    pub pause_seconds: Option<u32>,
    pub starts: Option<StartTime>,
    pub is_weekly: bool,
    /// The front end has checked that the organiser could give it.
    pub role: Option<RoleId>,
}

impl TournamentRequest {
    /// The tournament that the actor gets, which is not yet stored.
    pub(super) async fn grant(self, context: &Context, actor: &Actor) -> Result<Tournament> {
        let channel = actor.channel.filter(|it| it.guild.is_some()).ok_or(NotAnOrganiser)?;
        let words = self.name.split(|c: char| c.is_whitespace() || c.is_control());
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let rules = self.rules(context, actor).await?;
        let settings = context.store.read().await?.server_settings(channel.guild).await?;
        let refusals = [
            (BadName, !(1..=LONGEST_NAME).contains(&name.chars().count())),
            (RoundsWithoutSwiss, self.rounds.is_some() && rules.format != Format::Swiss),
            (MinutesWithoutArena, self.minutes.is_some() && rules.format != Format::Arena),
            (PauseWithoutRounds, self.pause_seconds.is_some() && !rules.has_rounds()),
            (SlowArena, rules.format == Format::Arena && rules.control.takes_days()),
            (RepeatWithoutStart, self.is_weekly && self.starts.is_none()),
            (RolesOff, self.role.is_some() && !settings.roles),
        ];
        if let Some((refusal, _)) = refusals.into_iter().find(|&(_, applies)| applies) {
            return Err(refusal.into());
        }
        let mut tournament = Tournament::new(TournamentId(context.new_id()), name, channel, rules);
        tournament.language = context.languages(actor).await?.member;
        if let Some(StartTime { at, weekly }) = self.starts {
            tournament.schedule(at, context.now());
            tournament.repeat = self.is_weekly.then_some(weekly);
        }
        Ok(tournament)
    }

    async fn rules(&self, context: &Context, actor: &Actor) -> Result<Rules> {
        let implied = self.minutes.map_or(Format::Swiss, |_| Format::Arena);
        let usual = Rules::usual(self.format.unwrap_or(implied));
        let control = self.terms.control.unwrap_or(usual.control);
        let stakes = self.terms.clone().grant(context, actor).await?.stakes;
        let seconds = |seconds: u32| Duration::from_secs(seconds.into());
        Ok(Rules {
            control,
            stakes,
            opening: match &self.terms.opening {
                Opening::Moves(line) if line.plies().is_empty() => Opening::Standard,
                other => other.clone(),
            },
            rounds: self.rounds,
            length: self.minutes.map_or(usual.length, |minutes| 60 * seconds(minutes)),
            pause: self.pause_seconds.map_or(usual.pause, seconds),
            role: self.role,
            ..usual
        })
    }
}
