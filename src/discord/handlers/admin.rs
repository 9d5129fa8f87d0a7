//! `/reversi-admin`.

use super::records::subject;
use crate::{
    discord::{Bot, Result, advice, call::Call, command::Options, view::View, views},
    game::{GameId, GuildId, Scope, TimeControl},
    rules::ByColour,
    store::HouseRules,
};

/// Under Discord's smallest limit on an upload.
const EXPORT_FILE_BYTES: usize = 8_000_000;
/// So many mentions still fit in a message.
const MOST_CHANNELS: usize = 50;

/// A server can hand the command to anyone, so the permission is checked here too.
fn managed_guild(call: &Call) -> Result<GuildId> {
    let guild = call.player.guild.filter(|_| call.is_manager);
    guild.ok_or_else(|| advice("That needs the Manage Server permission."))
}

impl Bot {
    pub(super) async fn admin(&self, call: &Call, options: &Options<'_>) -> Result {
        let guild = managed_guild(call)?;
        let view = match options.name {
            "settings" => {
                let control = options.choice("clock", TimeControl::from_key)?;
                self.amend(guild, |rules| {
                    rules.control = control.or(rules.control);
                    rules.pings = options.flag("pings").unwrap_or(rules.pings);
                    rules.cross_server = options.flag("cross-server").unwrap_or(rules.cross_server);
                })
                .await?
            }
            "channels" => {
                let (add, remove) = (options.channel("add"), options.channel("remove"));
                let clear = options.flag("clear") == Some(true);
                self.amend(guild, |rules| {
                    rules
                        .channels
                        .retain(|&channel| !clear && ![add, remove].contains(&Some(channel)));
                    rules.channels.extend(add);
                })
                .await?
            }
            name @ ("unlist" | "relist") => {
                let (member, listed) = (subject(call, options)?.id, name == "relist");
                let mut tx = self.store().begin().await?;
                tx.set_listed(Scope::Server(guild), member, listed).await?;
                tx.commit().await?;
                views::listing(member, listed)
            }
            "season" => {
                let ended = self.store().read().await?.seasons(guild).await?;
                views::confirm_season(ended.first().map_or(1, |last| last.number + 1))
            }
            "export" => return self.export(call, guild).await,
            _ => return Err(advice("I don't know that command.")),
        };
        Ok(call.whisper(view).await?)
    }

    async fn amend(&self, guild: GuildId, change: impl FnOnce(&mut HouseRules)) -> Result<View> {
        let mut tx = self.store().begin().await?;
        let rules = tx.amend_house_rules(guild, change).await?;
        if rules.channels.len() > MOST_CHANNELS {
            return Err(advice(format!(
                "The list holds {MOST_CHANNELS} channels at most. Remove one first."
            )));
        }
        tx.commit().await?;
        Ok(views::house_rules(&rules, self.referee.usual_terms().control))
    }

    pub(super) async fn end_season(&self, call: &Call, number: u32) -> Result {
        let guild = managed_guild(call)?;
        call.acknowledge().await?;
        self.referee.end_season(guild, number).await?;
        Ok(call.update(views::season_ended(number)).await?)
    }

    async fn export(&self, call: &Call, guild: GuildId) -> Result {
        let ticket = self.referee.queue_export(guild)?;
        call.defer_privately().await?;
        let _turn = self.referee.export_turn(&ticket).await;
        let (mut pgn, mut games, mut last, mut is_first) = (String::new(), 0, GameId(0), true);
        loop {
            let batch = self.store().read().await?.server_games(guild, last).await?;
            let is_last = batch.is_empty();
            for mut game in batch {
                self.veil(call, &mut game, call.member()).await?;
                pgn +=
                    &game.pgn(&ByColour::from_fn(|colour| views::plain_name(&game.seats[colour])));
                (games, last) = (games + 1, game.id);
            }
            if pgn.len() > EXPORT_FILE_BYTES || is_last && (is_first || games > 0) {
                let view = views::export(std::mem::take(&mut pgn), std::mem::take(&mut games));
                call.whisper(view).await?;
                is_first = false;
            }
            if is_last {
                return Ok(());
            }
        }
    }
}
