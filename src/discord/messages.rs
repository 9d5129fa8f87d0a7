//! Posting, editing and deleting at an [`Address`]: with its interaction token while that lives,
//! and otherwise through the channel.

use std::sync::Arc;

use serde_json::{Value, json};
use serenity::{
    all::{self as api, ApplicationId},
    http::{LightMethod, Route},
};

use super::{
    rest::{Body, Failure, Rest, code},
    view::{Payload, View},
};
use crate::{
    game::{ChannelId, MessageId},
    referee::now,
    store::{Address, Seen, TokenRole},
};

pub struct Messages {
    pub rest: Arc<Rest>,
    pub application: ApplicationId,
}

/// The id in one of Discord's objects.
pub fn id_of(object: &Value) -> Option<i64> {
    object["id"].as_str()?.parse::<u64>().ok().filter(|&id| id != 0).map(|id| id as i64)
}

/// serenity panics on an id of 0, which only a damaged database could hold.
fn api_id<T: From<u64>>(id: i64) -> T {
    (id as u64).max(1).into()
}

impl Messages {
    /// Shows `view` at `address`, as a new message if there is none yet, and returns where it is.
    pub async fn show(&self, address: &Address, view: View) -> Result<Address, Failure> {
        let (answer, mut address) = self.send(address, Some(view.payload().await)).await?;
        address.message = address.message.or(id_of(&answer).map(MessageId));
        Ok(address)
    }

    pub async fn delete(&self, address: &Address) -> Result<(), Failure> {
        match self.send(address, None).await {
            Err(failure) if failure.code() != Some(code::UNKNOWN_MESSAGE) => Err(failure),
            _ => Ok(()),
        }
    }

    /// Without a payload, this deletes. A token that turns out dead is left out of the address.
    async fn send(
        &self,
        address: &Address,
        payload: Option<Payload>,
    ) -> Result<(Value, Address), Failure> {
        let (application_id, message) = (self.application, address.message.map(|id| api_id(id.0)));
        let change = if payload.is_some() { LightMethod::Patch } else { LightMethod::Delete };
        let body = |payload: Option<Payload>| payload.map(Body::message).unwrap_or_default();

        if let Some(live) = address.token.as_ref().filter(|token| token.expires_at > now()) {
            let (token, mut payload) = (live.secret.as_str(), payload.clone());
            let (method, route) = match (live.role, message) {
                (TokenRole::Original, _) => {
                    (change, Route::WebhookOriginalInteractionResponse { application_id, token })
                }
                (TokenRole::FollowUp, Some(message_id)) => {
                    (change, Route::WebhookFollowupMessage { application_id, token, message_id })
                }
                (TokenRole::FollowUp, None) => {
                    let new = payload.ok_or(Failure::OutOfReach)?;
                    payload =
                        Some(if address.seen == Seen::Privately { new.private() } else { new });
                    (LightMethod::Post, Route::WebhookFollowupMessages { application_id, token })
                }
            };
            match self.rest.send(method, route, &body(payload)).await {
                Err(failure) if spends_token(&failure) => {}
                answer => return Ok((answer?, address.clone())),
            }
        }

        let channel_id = api_id(address.channel.0);
        let (method, route, payload) = match (address.is_in_channel(), message, payload) {
            (true, Some(message_id), payload) => {
                (change, Route::ChannelMessage { channel_id, message_id }, payload)
            }
            (true, None, Some(payload)) => {
                (LightMethod::Post, Route::ChannelMessages { channel_id }, Some(payload.once()))
            }
            _ => return Err(Failure::OutOfReach),
        };
        let answer = self.rest.send(method, route, &body(payload)).await?;
        Ok((answer, Address { token: None, ..address.clone() }))
    }

    /// Opens a public thread on the message at `address`, and returns a place to post in it.
    pub async fn open_thread(&self, address: &Address, name: &str) -> Result<Address, Failure> {
        let channel_id: api::ChannelId = api_id(address.channel.0);
        let message_id = api_id(address.message.ok_or(Failure::OutOfReach)?.0);
        let route = Route::ChannelMessageThreads { channel_id, message_id };
        let name: String = name.chars().take(100).collect();
        // Three days, since a board in an archived thread cannot be edited.
        let body = Body::json(&json!({ "name": name, "auto_archive_duration": 4320 }));
        let thread = self.rest.send(LightMethod::Post, route, &body).await?;
        let channel = ChannelId(id_of(&thread).ok_or(Failure::OutOfReach)?);
        Ok(Address { channel, message: None, token: None, ..address.clone() })
    }
}

fn spends_token(failure: &Failure) -> bool {
    use code::{INVALID_WEBHOOK_TOKEN, TOO_MANY_FOLLOW_UPS, UNKNOWN_WEBHOOK};
    matches!(failure.code(), Some(UNKNOWN_WEBHOOK | INVALID_WEBHOOK_TOKEN | TOO_MANY_FOLLOW_UPS))
}
