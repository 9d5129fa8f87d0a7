//! The routes that open, change and list threads.

use serde_json::{Value, json};

use super::{
    BOT_ID, Channel, ChannelKind, Id, World,
    channel::{PRIVATE_THREAD, PUBLIC_THREAD},
    limits::{ApiError, Checked, require},
    permission,
};

fn thread_name(body: &Value) -> Checked<&str> {
    let name = body["name"].as_str().unwrap_or_default();
    require((1..=100).contains(&name.chars().count()), "a thread's name").map(|()| name)
}

impl World {
    /// An archived thread takes only an edit that reopens it.
    pub(super) fn edit_thread(&mut self, id: Id, body: &Value) -> Checked<Value> {
        let mut thread = self.permit(id, permission::SEND_IN_THREADS)?.clone();
        if thread.parent().is_none() {
            return Err(ApiError::missing_permissions());
        }
        if thread.locked {
            return Err(ApiError::new(403, 160_005, "Thread is locked"));
        }
        thread.archived = body["archived"].as_bool().unwrap_or(thread.archived);
        if thread.archived {
            return Err(ApiError::thread_archived());
        }
        if body.get("name").is_some() {
            thread.name = thread_name(body)?.to_owned();
        }
        let answer = thread.json();
        self.channels.insert(id, thread);
        Ok(answer)
    }

    pub(super) fn open_thread_on(&mut self, message: Id, body: &Value) -> Checked<Value> {
        let parent = self.message(message)?.channel;
        let thread = self.new_thread(parent, permission::CREATE_PUBLIC_THREADS, body)?;
        if self.channels.contains_key(&message) {
            return Err(ApiError::new(
                400,
                160_004,
                "A thread has already been created for this message",
            ));
        }
        Ok(self.keep_thread(Channel { id: message, ..thread }).json())
    }

    /// A thread without a starter message is private unless its `type` says otherwise.
    pub(super) fn open_thread_in(&mut self, parent: Id, body: &Value) -> Checked<Value> {
        let (private, needed) = match body["type"].as_u64() {
            Some(PUBLIC_THREAD) => (false, permission::CREATE_PUBLIC_THREADS),
            Some(PRIVATE_THREAD) | None => (true, permission::CREATE_PRIVATE_THREADS),
            Some(_) => return Err(ApiError::invalid("a thread's type")),
        };
        let thread = self.new_thread(parent, needed, body)?;
        Ok(self.keep_thread(Channel { private, ..thread }).json())
    }

    fn new_thread(&self, parent: Id, needed: u64, body: &Value) -> Checked<Channel> {
        let parent = self.permit(parent, needed)?;
        let ChannelKind::Text { guild } = parent.kind else {
            return Err(ApiError::new(400, 50024, "Cannot execute action on this channel type"));
        };
        let minutes = body["auto_archive_duration"].as_u64().unwrap_or(1440);
        require([60, 1440, 4320, 10_080].contains(&minutes), "a thread's time to archive")?;
        Ok(Channel {
            permissions: parent.permissions,
            ..Channel::new(thread_name(body)?, ChannelKind::Thread { guild, parent: parent.id })
        })
    }

    /// Newest first. `members` has the bot's membership of those that it opened.
    pub(super) fn active_threads(&self, guild: Id) -> Value {
        let is_active = |channel: &&Channel| channel.parent().is_some() && !channel.archived;
        let threads = || self.channels_of(guild).rev().filter(is_active);
        let joined = threads().filter(|thread| self.opened_threads.contains(&thread.id));
        let membership = |thread: &Channel| {
            json!({
                "id": thread.id.to_string(),
                "user_id": BOT_ID.to_string(),
                "join_timestamp": "2026-01-01T00:00:00Z",
                "flags": 0,
            })
        };
        json!({
            "threads": threads().map(Channel::json).collect::<Value>(),
            "members": joined.map(membership).collect::<Value>(),
        })
    }
}
