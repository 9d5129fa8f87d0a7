//! Finding out who has opened the Activity, and where. The page is trusted with nothing but a code.

use std::{sync::Arc, time::Duration};

use reqwest::header::AUTHORIZATION;
use serde::Deserialize;
use serde_json::Value;
use serenity::http::{LightMethod, Route};
use tokio::time::sleep;

use super::{
    Failure, Finding, Messages, Session,
    messages::{api_id, id_of},
    rest::Body,
};
use crate::domain::{self, Channel, ChannelId, GuildId, InstanceId, MemberId, Player, Secret};

/// Discord may take a moment to list someone who has just joined an instance.
const PAUSES: [Duration; 3] =
    [Duration::ZERO, Duration::from_millis(500), Duration::from_millis(1500)];
/// Discord's numbers for the kinds of thread.
const THREADS: [u64; 3] = [10, 11, 12];
const WRONG_SECRET: &str =
    "Discord rejected DISCORD_CLIENT_SECRET: copy it from the portal's OAuth2 page";

/// It has no `Debug`, so that the secret cannot be logged.
pub struct Activity {
    messages: Arc<Messages>,
    client_secret: String,
    is_enabled: bool,
}

#[derive(Deserialize)]
struct Instance {
    users: Vec<String>,
    location: Location,
}

#[derive(Deserialize)]
struct Location {
    channel_id: String,
    guild_id: Option<String>,
}

impl Location {
    fn channel(&self) -> Option<Channel> {
        let guild = self.guild_id.as_deref().map(str::parse).transpose().ok()?;
        Some(Channel { guild, id: self.channel_id.parse().ok()?, parent: None })
    }
}

/// `None` if Discord says no.
fn unless_refused(answer: Result<Value, Failure>) -> Result<Option<Value>, Failure> {
    match answer {
        Err(Failure::Refused { .. }) => Ok(None),
        answer => answer.map(Some),
    }
}

impl Activity {
    pub fn new(session: &Session, client_secret: String) -> Self {
        Self {
            messages: Arc::clone(&session.messages),
            client_secret,
            is_enabled: session.portal.has_activities,
        }
    }

    pub fn client_id(&self) -> String {
        self.messages.application.to_string()
    }

    /// The member's session and their access token; `None` if the code is bad, or they are not
    /// in the instance.
    pub async fn identify(
        &self,
        code: &Secret,
        instance: &InstanceId,
    ) -> Result<Option<(domain::Session, Secret)>, Failure> {
        let rest = &self.messages.rest;
        let Some(token) = self.redeem(code).await? else { return Ok(None) };
        let request = rest.client.get(rest.url(&["users", "@me"])?).bearer_auth(&token.0);
        let user =
            unless_refused(rest.send_once("the token's user", request).await)?.unwrap_or_default();
        let (Some(id), Some(username)) = (id_of(&user).map(MemberId), user["username"].as_str())
        else {
            return Ok(None);
        };
        let Some(mut channel) = self.find(id, instance).await? else { return Ok(None) };
        let mut nickname = None;
        if let Some(guild) = channel.guild {
            (nickname, channel.parent) =
                tokio::try_join!(self.nickname(guild, id), self.thread_parent(channel.id))?;
        }
        let name = nickname.as_deref().or(user["global_name"].as_str()).unwrap_or(username);
        let session = domain::Session {
            player: Player::new(id, channel.guild, name, username),
            channel,
            language: user["locale"].as_str().and_then(|tag| tag.parse().ok()).unwrap_or_default(),
            game: None,
            instance: Some(instance.clone()),
        };
        Ok(Some((session, token)))
    }

    /// Whether the portal and the secret are right. Discord tells a wrong secret from a wrong code.
    pub async fn check(&self) -> Finding {
        if !self.is_enabled {
            return Finding::bad(
                "activity",
                "tick Enable Activities on the portal's Activities, Settings page",
            );
        }
        match self.request_token("no-such-code").await {
            Err(Failure::Refused { status: 401, .. }) => Finding::bad("activity", WRONG_SECRET),
            Err(Failure::Refused { .. }) | Ok(_) => {
                Finding::good("activity", "it is enabled, and Discord accepts its secret")
            }
            Err(failure) => {
                Finding::bad("activity", format!("its secret could not be tested: {failure}"))
            }
        }
    }

    async fn request_token(&self, code: &str) -> Result<Value, Failure> {
        let (rest, client_id) = (&self.messages.rest, self.client_id());
        let form = [
            ("client_id", client_id.as_str()),
            ("client_secret", &self.client_secret),
            ("grant_type", "authorization_code"),
            ("code", code),
        ];
        rest.send_once("a token", rest.client.post(rest.url(&["oauth2", "token"])?).form(&form))
            .await
    }

    async fn redeem(&self, code: &Secret) -> Result<Option<Secret>, Failure> {
        let answer = self.request_token(&code.0).await;
        if let Err(Failure::Refused { status: 401, .. }) = answer {
            tracing::error!("{WRONG_SECRET}");
        }
        let answer = unless_refused(answer)?.unwrap_or_default();
        Ok(answer["access_token"].as_str().map(|token| Secret(token.to_owned())))
    }

    /// The instance's channel, if the member is in it.
    async fn find(
        &self,
        member: MemberId,
        instance: &InstanceId,
    ) -> Result<Option<Channel>, Failure> {
        let rest = &self.messages.rest;
        let url =
            rest.url(&["applications", &self.client_id(), "activity-instances", &instance.0])?;
        for pause in PAUSES {
            sleep(pause).await;
            let request = rest.client.get(url.clone()).header(AUTHORIZATION, &rest.authorization);
            let answer = unless_refused(rest.send_once("an instance", request).await)?;
            if let Some(Ok(Instance { users, location })) = answer.map(serde_json::from_value)
                && users.contains(&member.to_string())
            {
                return Ok(location.channel());
            }
        }
        Ok(None)
    }

    /// It is null where the bot may not look, as in a server that it is not in.
    async fn look_up(&self, route: Route<'_>) -> Result<Value, Failure> {
        let answer = self.messages.rest.send(LightMethod::Get, route, &Body::default()).await;
        unless_refused(answer).map(Option::unwrap_or_default)
    }

    async fn nickname(&self, guild: GuildId, member: MemberId) -> Result<Option<String>, Failure> {
        let route = Route::GuildMember { guild_id: api_id(guild.0), user_id: api_id(member.0) };
        Ok(self.look_up(route).await?["nick"].as_str().map(str::to_owned))
    }

    async fn thread_parent(&self, channel: ChannelId) -> Result<Option<ChannelId>, Failure> {
        let channel = self.look_up(Route::Channel { channel_id: api_id(channel.0) }).await?;
        let is_thread = channel["type"].as_u64().is_some_and(|kind| THREADS.contains(&kind));
        Ok(channel["parent_id"].as_str().filter(|_| is_thread).and_then(|id| id.parse().ok()))
    }
}
