use std::sync::Arc;

use axum::body::Bytes;
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Id, User,
    limits::{self, ApiError, Checked, items, require},
    snowflake,
};

pub(super) const EPHEMERAL: u64 = 1 << 6;

#[derive(Clone, Debug)]
pub struct File {
    pub id: Id,
    pub name: String,
    pub description: Option<String>,
    pub data: Bytes,
}

impl File {
    pub fn new(name: &str, data: impl Into<Bytes>) -> Self {
        Self { id: snowflake(), name: name.to_owned(), description: None, data: data.into() }
    }

    pub(super) fn json(&self, origin: &str) -> Value {
        let safe = self.name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '.', "_");
        let url = format!("{origin}/files/{}/_{safe}", self.id);
        json!({
            "id": self.id.to_string(),
            "filename": self.name,
            "description": self.description,
            "size": self.data.len(),
            "url": url,
            "proxy_url": url,
        })
    }
}

/// A request's JSON, and its uploads by their number in `files[n]`.
#[derive(Default)]
pub(super) struct Upload {
    pub json: Value,
    pub files: Vec<(String, File)>,
}

/// One of the bot's messages.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    /// The only user who sees it, if it is ephemeral.
    pub private_to: Option<Id>,
    /// The user and the command that it answers.
    pub command: Option<(Id, String)>,
    pub content: String,
    pub embeds: Arc<[Value]>,
    pub components: Arc<[Value]>,
    pub files: Vec<File>,
    /// Who was notified when it was posted. `everyone` stands as 0.
    pub pinged: Vec<Id>,
    pub edits: u32,
    pub(super) nonce: Option<String>,
}

/// A message as the bot is given it. Its largest parts are borrowed, since every click sends them.
#[derive(Serialize)]
pub(super) struct MessageJson<'a> {
    #[serde(flatten)]
    rest: Value,
    embeds: &'a [Value],
    components: &'a [Value],
}

fn id_text(id: &Value) -> String {
    id.as_str().map_or_else(|| id.to_string(), str::to_owned)
}

impl Message {
    pub(super) fn blank(channel: Id, private_to: Option<Id>) -> Self {
        Self { id: snowflake(), channel, private_to, ..Self::default() }
    }

    /// Whether it is a deferred reply that still shows "thinking".
    pub fn is_blank(&self) -> bool {
        self.content.is_empty()
            && self.embeds.is_empty()
            && self.files.is_empty()
            && self.components.is_empty()
    }

    /// The message after an edit: a field left out stays, and old files stay unless `attachments`
    /// leaves them out.
    pub(super) fn edited(&self, Upload { json: body, files }: &Upload) -> Checked<Self> {
        limits::message(body)?;
        let mut message = Self { edits: self.edits + 1, ..self.clone() };
        if let Some(content) = body.get("content") {
            message.content = content.as_str().unwrap_or_default().to_owned();
        }
        for (field, list) in
            [("embeds", &mut message.embeds), ("components", &mut message.components)]
        {
            if let Some(new) = body.get(field) {
                *list = items(new).into();
            }
        }
        let listed =
            |id: &str| items(&body["attachments"]).iter().find(|entry| id_text(&entry["id"]) == id);
        if body.get("attachments").is_some() {
            message.files.retain(|file| listed(&file.id.to_string()).is_some());
        }
        for (number, file) in files {
            if file.data.len() > limits::FILE_BYTES {
                return Err(ApiError::new(413, 40005, "Request entity too large"));
            }
            let description = listed(number).and_then(|entry| entry["description"].as_str());
            message
                .files
                .push(File { description: description.map(str::to_owned), ..file.clone() });
        }
        require(message.files.len() <= 10, "more than 10 attachments")?;
        for name in message.embedded_files() {
            require(
                message.files.iter().any(|file| file.name == name),
                "an embed's file is not attached",
            )?;
        }
        if message.is_blank() {
            return Err(ApiError::new(400, 50006, "Cannot send an empty message"));
        }
        Ok(message)
    }

    /// A blank message as first posted, which is the only time that it notifies.
    pub(super) fn posted(&self, upload: &Upload) -> Checked<Self> {
        let mut message = Self { edits: 0, ..self.edited(upload)? };
        let allowed = &upload.json["allowed_mentions"];
        let parses =
            |kind: &str| allowed.is_null() || items(&allowed["parse"]).contains(&kind.into());
        let mentioned = message
            .content
            .split("<@")
            .skip(1)
            .filter_map(|rest| rest.split_once('>')?.0.parse().ok());
        let listed =
            |id: &Id| items(&allowed["users"]).iter().any(|user| id_text(user) == id.to_string());
        message.pinged = mentioned.filter(|id| parses("users") || listed(id)).collect();
        message.pinged.sort_unstable();
        message.pinged.dedup();
        if parses("everyone")
            && ["@everyone", "@here"].iter().any(|all| message.content.contains(all))
        {
            message.pinged.push(0);
        }
        Ok(message)
    }

    fn embedded_files(&self) -> impl Iterator<Item = &str> {
        let images = self.embeds.iter().flat_map(|embed| [&embed["image"], &embed["thumbnail"]]);
        images.filter_map(|image| image["url"].as_str()?.strip_prefix("attachment://"))
    }

    pub(super) fn json(&self, origin: &str) -> Value {
        json!(self.given(origin))
    }

    /// Files that an embed shows are left out, as on Discord.
    pub(super) fn given(&self, origin: &str) -> MessageJson<'_> {
        let loose =
            self.files.iter().filter(|file| self.embedded_files().all(|name| name != file.name));
        let rest = json!({
            "id": self.id.to_string(),
            "channel_id": self.channel.to_string(),
            "author": User::the_bot().json(),
            "content": self.content,
            "timestamp": "2026-01-01T00:00:00Z",
            "tts": false,
            "mention_everyone": false,
            "mentions": [],
            "mention_roles": [],
            "attachments": loose.map(|file| file.json(origin)).collect::<Vec<_>>(),
            "pinned": false,
            "type": 0,
            "flags": if self.private_to.is_some() { EPHEMERAL } else { 0 },
        });
        MessageJson { rest, embeds: &self.embeds, components: &self.components }
    }
}
