//! Posting, editing and deleting at an [`Address`]: with its interaction token while that lives,
//! and otherwise through the channel.

use std::sync::Arc;

use serde_json::{Value, json};
use serenity::{
    all::{self as api, ApplicationId},
    http::{LightMethod, Route},
};

use super::{
    failure::{Failure, code},
    rest::{Body, RateLimitWait, Rest},
    view::{EPHEMERAL, Payload, View},
};
use crate::{
    domain::{Channel, ChannelId, MessageId},
    service::WallClock,
    store::chat::{Address, Reach, TokenRole, Visibility},
};

pub struct Messages {
    pub rest: Arc<Rest>,
    pub application: ApplicationId,
    pub clock: WallClock,
}

/// How many minutes a thread stays in its members' lists after its last message. Edits do not count.
#[derive(Clone, Copy)]
pub enum ThreadLife {
    Day = 1440,
    Week = 10_080,
}

/// The id in one of Discord's objects.
pub fn id_of(object: &Value) -> Option<i64> {
    object["id"].as_str()?.parse::<u64>().ok().filter(|&id| id != 0).map(|id| id as i64)
}

/// Where a message that was sent to `address` has ended up. Discord makes a reply private if the
/// member may not use the app in public there.
pub fn sent_address(address: Address, message: &Value) -> Address {
    let is_private = message["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0);
    Address {
        message: address.message.or(id_of(message).map(MessageId)),
        visibility: if is_private { Visibility::Private } else { address.visibility },
        ..address
    }
}

/// serenity panics on an id of 0, which only a damaged database could hold.
pub fn api_id<T: From<u64>>(id: i64) -> T {
    (id as u64).max(1).into()
}

impl Messages {
    /// Shows `view` at `address`, as a new message if there is none yet, and returns where it is.
    pub async fn show(&self, address: &Address, view: View) -> Result<Address, Failure> {
        self.show_payload(address, view.payload().await, RateLimitWait::Usual).await
    }

    pub async fn show_payload(
        &self,
        address: &Address,
        payload: Payload,
        wait_limit: RateLimitWait,
    ) -> Result<Address, Failure> {
        let (answer, address) = match self.send(address, Some(&payload), wait_limit).await {
            Err(failure)
                if failure.code() == Some(code::THREAD_ARCHIVED)
                    && address.reach == Reach::Channel =>
            {
                self.edit_thread(address.channel.id, json!({ "archived": false })).await?;
                self.send(address, Some(&payload), wait_limit).await?
            }
            sent => sent?,
        };
        Ok(sent_address(address, &answer))
    }

    pub async fn delete(&self, address: &Address) -> Result<(), Failure> {
        match self.send(address, None, RateLimitWait::Usual).await {
            Err(failure) if failure.code() != Some(code::UNKNOWN_MESSAGE) => Err(failure),
            _ => Ok(()),
        }
    }

    /// Without a payload, this deletes. A token that turns out dead is left out of the address.
    async fn send(
        &self,
        address: &Address,
        payload: Option<&Payload>,
        wait_limit: RateLimitWait,
    ) -> Result<(Value, Address), Failure> {
        let (application_id, message) = (self.application, address.message.map(|id| api_id(id.0)));
        let change = if payload.is_some() { LightMethod::Patch } else { LightMethod::Delete };
        let body = |payload: Option<Payload>| {
            payload.map(Body::message).unwrap_or_default().with_wait_limit(wait_limit)
        };

        if let Some(live) =
            address.token.as_ref().filter(|token| token.expires_at > self.clock.now())
        {
            let (token, mut payload) = (live.secret.as_str(), payload.cloned());
            let (method, route) = match (live.role, message) {
                (TokenRole::Original, _) => {
                    (change, Route::WebhookOriginalInteractionResponse { application_id, token })
                }
                (TokenRole::FollowUp, Some(message_id)) => {
                    (change, Route::WebhookFollowupMessage { application_id, token, message_id })
                }
                (TokenRole::FollowUp, None) => {
                    let new = payload.ok_or(Failure::OutOfReach)?;
                    payload = Some(if address.visibility == Visibility::Private {
                        new.private()
                    } else {
                        new
                    });
                    (LightMethod::Post, Route::WebhookFollowupMessages { application_id, token })
                }
            };
            match self.rest.send(method, route, &body(payload)).await {
                Err(failure) if is_dead_token(&failure) => {}
                answer => return Ok((answer?, address.clone())),
            }
        }

        let channel_id = api_id(address.channel.id.0);
        let (method, route, payload) = match (address.takes_bot_token(), message, payload.cloned())
        {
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

    /// Opens a public thread on the message at `address`, or without one in its channel, and returns a
    /// place to post in it.
    pub async fn open_thread(
        &self,
        address: &Address,
        name: &str,
        life: ThreadLife,
    ) -> Result<Address, Failure> {
        let channel_id: api::ChannelId = api_id(address.channel.id.0);
        let mut settings =
            json!({ "name": thread_name(name), "auto_archive_duration": life as u32 });
        let route = match address.message {
            Some(message) => {
                Route::ChannelMessageThreads { channel_id, message_id: api_id(message.0) }
            }
            None => {
                settings["type"] = u8::from(api::ChannelType::PublicThread).into();
                Route::ChannelThreads { channel_id }
            }
        };
        let body = Body::json(&settings);
        let thread = self.rest.send(LightMethod::Post, route, &body).await?;
        let id = ChannelId(id_of(&thread).ok_or(Failure::OutOfReach)?);
        let channel = Channel { id, parent: Some(address.channel.id), ..address.channel };
        Ok(Address { channel, message: None, token: None, ..address.clone() })
    }

    pub async fn rename_thread(&self, thread: ChannelId, name: &str) -> Result<(), Failure> {
        self.edit_thread(thread, json!({ "name": thread_name(name), "archived": false })).await
    }

    async fn edit_thread(&self, thread: ChannelId, change: Value) -> Result<(), Failure> {
        let route = Route::Channel { channel_id: api_id(thread.0) };
        self.rest.send(LightMethod::Patch, route, &Body::json(&change)).await.map(drop)
    }
}

fn thread_name(name: &str) -> String {
    name.chars().take(100).collect()
}

fn is_dead_token(failure: &Failure) -> bool {
    use code::{INVALID_WEBHOOK_TOKEN, TOO_MANY_FOLLOW_UPS, UNKNOWN_WEBHOOK};
    matches!(failure.code(), Some(UNKNOWN_WEBHOOK | INVALID_WEBHOOK_TOKEN | TOO_MANY_FOLLOW_UPS))
}
