//! Activities: who is in which instance, and the OAuth2 by which an app finds that out.

use std::collections::{BTreeMap, VecDeque};

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    BOT_ID, Channel, Id, User,
    bounded::push_bounded,
    limits::{ApiError, Checked},
    snowflake,
};

/// How many codes, and how many tokens, are remembered.
const GRANTS: usize = 100;

/// One run of the Activity, in one channel. It ends when its last user leaves.
pub struct Instance {
    pub id: String,
    pub users: Vec<User>,
}

#[derive(Default)]
pub struct Activities {
    /// By channel.
    pub instances: BTreeMap<Id, Instance>,
    codes: VecDeque<(String, User)>,
    tokens: VecDeque<(String, User)>,
}

#[derive(Deserialize)]
pub(super) struct TokenRequest {
    pub client_id: String,
    pub client_secret: String,
    grant_type: String,
    code: String,
}

fn secret(kind: &str) -> String {
    format!("oauth-{kind}-{:032x}", rand::random::<u128>())
}

impl Activities {
    /// Returns the instance's id.
    pub fn join(&mut self, user: &User, channel: Id) -> String {
        let new = || Instance { id: format!("i-{}-gc-{channel}", snowflake()), users: Vec::new() };
        let instance = self.instances.entry(channel).or_insert_with(new);
        if instance.users.iter().all(|other| other.id != user.id) {
            instance.users.push(user.clone());
        }
        instance.id.clone()
    }

    pub fn leave(&mut self, user: Id, channel: Id) {
        self.instances
            .entry(channel)
            .and_modify(|instance| instance.users.retain(|other| other.id != user));
        self.instances.retain(|_, instance| !instance.users.is_empty());
    }

    /// A code, as a user's client gets it for the SDK's `authorize`.
    pub fn authorise(&mut self, user: &User) -> String {
        let code = secret("code");
        push_bounded(&mut self.codes, (code.clone(), user.clone()), GRANTS);
        code
    }

    /// A code works once.
    pub(super) fn redeem(&mut self, request: &TokenRequest) -> Option<Value> {
        let index = self.codes.iter().position(|(code, _)| {
            *code == request.code && request.grant_type == "authorization_code"
        });
        let ((_, user), token) = (self.codes.remove(index?)?, secret("token"));
        push_bounded(&mut self.tokens, (token.clone(), user), GRANTS);
        Some(
            json!({ "access_token": token, "token_type": "Bearer", "expires_in": 604_800, "scope": "identify" }),
        )
    }

    pub(super) fn user_of(&self, token: &str) -> Checked<Value> {
        let found = self.tokens.iter().find(|(known, _)| known == token);
        let (_, user) = found.ok_or_else(ApiError::unauthorised)?;
        let mut json = user.json();
        json["locale"] = user.locale.clone().into();
        Ok(json)
    }

    pub(super) fn instance_json(
        &self,
        id: &str,
        channels: &BTreeMap<Id, Channel>,
    ) -> Checked<Value> {
        let found = self.instances.iter().find(|(_, instance)| instance.id == id);
        let found = found.and_then(|(channel, instance)| Some((channels.get(channel)?, instance)));
        let (channel, instance) =
            found.ok_or_else(|| ApiError::new(404, 10000, "Unknown instance"))?;
        let (guild, users) = (
            channel.guild().map(|guild| guild.to_string()),
            instance.users.iter().map(|user| user.id.to_string()),
        );
        let kind = if guild.is_some() { "gc" } else { "pc" };
        Ok(json!({
            "application_id": BOT_ID.to_string(), "instance_id": id, "users": users.collect::<Vec<_>>(),
            "location": { "kind": kind, "channel_id": channel.id.to_string(), "guild_id": guild },
        }))
    }
}
