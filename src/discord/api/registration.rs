//! Putting the commands on Discord, and taking them from where they were before.

use serde_json::Value;
use serenity::http::{LightMethod, Route};

use super::{
    Finding, GatewayError, Installs, Session, failure::Failure, messages::api_id, rest::Body,
};
use crate::{
    domain::{ApplicationId, GuildId},
    store::chat::ChatStore,
};

/// The command that launches an application's Activity.
const ENTRY_POINT: u8 = 4;

fn is_not_a_member(failure: &Failure) -> bool {
    matches!(failure, Failure::Refused { status: 403 | 404, .. })
}

impl Session {
    fn commands_route(&self, guild: Option<GuildId>) -> Route<'static> {
        let application_id = self.messages.application;
        match guild {
            Some(guild) => Route::GuildCommands { application_id, guild_id: api_id(guild.0) },
            None => Route::Commands { application_id },
        }
    }

    async fn registered(&self, guild: Option<GuildId>) -> Result<Value, Failure> {
        let body = Body::default().asking("with_localizations");
        self.messages.rest.send(LightMethod::Get, self.commands_route(guild), &body).await
    }

    async fn replace_commands(
        &self,
        guild: Option<GuildId>,
        mut commands: Vec<Value>,
    ) -> Result<(), Failure> {
        // Discord refuses a list that leaves out the Entry Point command, which is always global.
        if guild.is_none()
            && let Value::Array(old) = self.registered(None).await?
        {
            commands.extend(old.into_iter().filter(|command| command["type"] == ENTRY_POINT));
        }
        let body = Body::json(&commands);
        self.messages.rest.send(LightMethod::Put, self.commands_route(guild), &body).await.map(drop)
    }

    fn explain(&self, failure: Failure) -> GatewayError {
        if self.guild.is_some() && is_not_a_member(&failure) {
            return GatewayError::NotInGuild(self.invite_link());
        }
        GatewayError::Request { doing: "register the commands", failure }
    }

    /// Whether the commands could be registered in the server that was asked for, if one was.
    pub async fn check_server(&self) -> Option<Finding> {
        let guild = self.guild?;
        Some(match self.registered(Some(guild)).await {
            Ok(_) => Finding::good("server", format!("the bot is in {guild}")),
            Err(failure) => Finding::bad("server", self.explain(failure)),
        })
    }

    pub async fn register_commands(
        &self,
        store: &ChatStore,
        commands: fn(Installs) -> Vec<Value>,
    ) -> Result<(), GatewayError> {
        let application = ApplicationId(self.messages.application.get() as i64);
        let installs = match self.guild {
            Some(_) => Installs::OneServer,
            None => self.portal.installs.ok_or(GatewayError::NoInstalls)?,
        };
        // Noted first, so that a crash leaves no commands that are not known of.
        let places = store.add_registration(application, self.guild).await?;
        self.replace_commands(self.guild, commands(installs))
            .await
            .map_err(|failure| self.explain(failure))?;

        for old in places.into_iter().filter(|&place| place != self.guild) {
            match self.replace_commands(old, Vec::new()).await {
                // A server that the bot has left has lost its commands already.
                Err(failure) if !is_not_a_member(&failure) => {
                    tracing::warn!(
                        "the commands of an earlier DISCORD_GUILD_ID stay until the next start: {failure}"
                    );
                }
                _ => store.remove_registration(application, old).await?,
            }
        }
        Ok(())
    }
}
