//! What the routes of the API do to the world.

use serde_json::{Value, json};

use super::{
    Channel, Id, Message, User, World,
    limits::{ApiError, Checked},
    message::Upload,
    permission,
};

pub(super) fn no_route<T>() -> Checked<T> {
    Err(ApiError::new(404, 0, "a route that this stand-in does not serve"))
}

pub(super) fn parse_id(text: &str) -> Checked<Id> {
    text.parse().map_err(|_| ApiError::invalid("an id"))
}

impl World {
    pub(super) fn webhook_route(
        &mut self,
        method: &str,
        path: &[&str],
        upload: &Upload,
        origin: &str,
    ) -> Checked<Value> {
        match (method, path) {
            ("POST", ["webhooks", _, token]) => Ok(self.follow_up(token, upload)?.json(origin)),
            (_, ["webhooks", _, token, "messages", which]) => {
                let id = self.message_of_token(token, which)?;
                self.change_message(method, id, upload, origin)
            }
            _ => no_route(),
        }
    }

    pub(super) fn bot_route(
        &mut self,
        method: &str,
        path: &[&str],
        upload: &Upload,
        origin: &str,
    ) -> Checked<Value> {
        match (method, path) {
            ("GET", ["gateway"] | ["gateway", "bot"]) => Ok(json!({
                "url": format!("{}/gateway", origin.replacen("http", "ws", 1)),
                "shards": self.gateway.advised_shards,
                "session_start_limit": { "total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1 },
            })),
            ("GET", ["users", "@me"]) => Ok(User::the_bot().json()),
            ("GET", ["oauth2", "applications", "@me"]) => Ok(self.application.json()),
            ("GET" | "PUT", ["applications", _, "commands"]) => {
                self.commands_route(method, None, &upload.json)
            }
            ("GET" | "PUT", ["applications", _, "guilds", guild, "commands"]) => {
                self.commands_route(method, Some(parse_id(guild)?), &upload.json)
            }
            ("GET", ["applications", _, "activity-instances", id]) => {
                self.activities.instance_json(id, &self.channels)
            }
            (_, ["guilds", guild, rest @ ..]) => self.guild_route(method, parse_id(guild)?, rest),
            ("GET", ["channels", channel]) => Ok(self.permit(parse_id(channel)?, 0)?.json()),
            ("PATCH", ["channels", thread]) => self.edit_thread(parse_id(thread)?, &upload.json),
            ("POST", ["channels", channel, "messages"]) => {
                Ok(self.post_in_channel(parse_id(channel)?, upload)?.json(origin))
            }
            ("POST", ["channels", channel, "messages", message, "threads"]) => {
                let id = self.message_in_channel(parse_id(channel)?, parse_id(message)?)?;
                self.open_thread_on(id, &upload.json)
            }
            ("POST", ["channels", channel, "threads"]) => {
                self.open_thread_in(parse_id(channel)?, &upload.json)
            }
            (_, ["channels", channel, "messages", message]) => {
                let id = self.message_in_channel(parse_id(channel)?, parse_id(message)?)?;
                self.change_message(method, id, upload, origin)
            }
            _ => no_route(),
        }
    }

    fn commands_route(&mut self, method: &str, guild: Option<Id>, body: &Value) -> Checked<Value> {
        if guild.is_some() && self.channels.values().all(|channel| channel.guild() != guild) {
            return Err(ApiError::missing_access());
        }
        self.application.commands_route(method, guild, body)
    }

    pub(super) fn channel(&self, id: Id) -> Checked<&Channel> {
        self.channels.get(&id).ok_or_else(|| ApiError::new(404, 10003, "Unknown Channel"))
    }

    pub(super) fn message(&self, id: Id) -> Checked<&Message> {
        let message = self.messages.get(&id).ok_or_else(ApiError::unknown_message)?;
        self.channel(message.channel).map(|_| message)
    }

    pub(super) fn permit(&self, channel: Id, needed: u64) -> Checked<&Channel> {
        let channel = self.channel(channel)?;
        match channel.permissions.unwrap_or(0) {
            held if held & permission::VIEW_CHANNEL == 0 => Err(ApiError::missing_access()),
            held if held & needed != needed => Err(ApiError::missing_permissions()),
            _ => Ok(channel),
        }
    }

    /// The bot's token cannot see ephemeral messages.
    fn message_in_channel(&self, channel: Id, id: Id) -> Checked<Id> {
        self.permit(channel, 0)?;
        let message = self.message(id)?;
        let visible = message.channel == channel && message.private_to.is_none();
        visible.then_some(id).ok_or_else(ApiError::unknown_message)
    }

    fn post_in_channel(&mut self, channel: Id, upload: &Upload) -> Checked<Message> {
        let in_thread = self.channel(channel)?.parent().is_some();
        let send = if in_thread { permission::SEND_IN_THREADS } else { permission::SEND_MESSAGES };
        self.permit(
            channel,
            if upload.files.is_empty() { send } else { send | permission::ATTACH_FILES },
        )?;
        let nonce = upload.json["nonce"].as_str().filter(|_| upload.json["enforce_nonce"] == true);
        let mut recent = self.messages.values().rev().take(1000);
        if let Some(first) =
            recent.find(|message| nonce.is_some() && message.nonce.as_deref() == nonce)
        {
            return Ok(first.clone());
        }
        let message = Message::blank(channel, None).posted(upload)?;
        self.post(Message { nonce: nonce.map(str::to_owned), ..message })
    }

    /// A new message reopens an archived thread.
    pub(super) fn post(&mut self, message: Message) -> Checked<Message> {
        self.channel(message.channel)?;
        self.channels.entry(message.channel).and_modify(|channel| channel.archived = false);
        self.keep_message(message.clone());
        Ok(message)
    }

    fn change_message(
        &mut self,
        method: &str,
        id: Id,
        upload: &Upload,
        origin: &str,
    ) -> Checked<Value> {
        let message = self.message(id)?;
        match method {
            "GET" => Ok(message.json(origin)),
            _ if self.channel(message.channel)?.archived => Err(ApiError::thread_archived()),
            "PATCH" => {
                let message = message.edited(upload)?;
                let answer = message.json(origin);
                self.keep_message(message);
                Ok(answer)
            }
            "DELETE" => {
                self.messages.remove(&id);
                Ok(Value::Null)
            }
            _ => no_route(),
        }
    }
}
