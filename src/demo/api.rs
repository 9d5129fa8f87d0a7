//! The HTTP API.

use std::{future, io};

use axum::{
    Json,
    body::{Body, Bytes},
    extract::{FromRequest, Multipart, Path, Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    BOT_ID, Channel, ChannelKind, Fault, File, Id, Message, StandIn, User, World,
    limits::{self, Checked, Refusal, items, require},
    message::Upload,
    permission, snowflake,
};

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::BAD_REQUEST);
        (status, Json(json!({ "code": self.code, "message": self.message }))).into_response()
    }
}

pub(super) async fn read_upload(request: Request) -> Checked<Upload> {
    fn malformed(error: impl ToString) -> Refusal {
        Refusal::invalid(&error.to_string())
    }
    let kind = request.headers().get(header::CONTENT_TYPE);
    let mut upload = Upload::default();
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        let bytes = Bytes::from_request(request, &()).await.map_err(malformed)?;
        if !bytes.is_empty() {
            upload.json = serde_json::from_slice(&bytes).map_err(malformed)?;
        }
        return Ok(upload);
    }
    let mut parts = Multipart::from_request(request, &()).await.map_err(malformed)?;
    while let Some(part) = parts.next_field().await.map_err(malformed)? {
        let name = part.name().unwrap_or_default().to_owned();
        let file_name = part.file_name().unwrap_or_default().to_owned();
        let bytes = part.bytes().await.map_err(malformed)?;
        match name.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']')) {
            // A copy, so that the file does not keep the connection's whole buffer alive.
            Some(number) => {
                upload.files.push((number.to_owned(), File::new(&file_name, bytes.to_vec())))
            }
            None if name == "payload_json" => {
                upload.json = serde_json::from_slice(&bytes).map_err(malformed)?
            }
            None => return Err(malformed("a part is neither payload_json nor files[n]")),
        }
    }
    Ok(upload)
}

fn broken_connection() -> Response {
    let failing = future::ready(Err::<Bytes, _>(io::Error::from(io::ErrorKind::ConnectionReset)));
    Response::new(Body::from_stream(futures_util::stream::once(failing)))
}

pub(super) async fn serve(
    State(stand_in): State<StandIn>,
    Path(path): Path<String>,
    request: Request,
) -> Response {
    let method = request.method().to_string();
    let line = format!("{method} {path}");
    let token = request.headers().get(header::AUTHORIZATION);
    let authorised = token.is_some_and(|token| *token == format!("Bot {}", stand_in.token()));
    let wants_answer =
        request.uri().query().is_some_and(|query| query.contains("with_response=true"));
    let upload = read_upload(request).await;

    let fault = stand_in.change(|world| {
        world.log_request(line.clone());
        world.saboteur.as_mut().and_then(|saboteur| saboteur(&line))
    });
    match fault {
        Some(Fault::Refuse(status, code)) => {
            return Refusal::new(status, code, "Injected").into_response();
        }
        Some(Fault::RateLimit(pause)) => {
            let seconds = pause.as_secs_f64();
            let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": false });
            let header = [(header::RETRY_AFTER, seconds.ceil().to_string())];
            return (StatusCode::TOO_MANY_REQUESTS, header, Json(body)).into_response();
        }
        Some(Fault::Delay(pause)) => tokio::time::sleep(pause).await,
        Some(Fault::Hang) => future::pending().await,
        Some(Fault::Drop) => return broken_connection(),
        Some(Fault::DropAnswer) | None => {}
    }

    let (segments, origin): (Vec<_>, _) = (path.split('/').collect(), stand_in.origin());
    let answer = stand_in.change(|world| {
        let answer = upload.and_then(|upload| match segments[..] {
            ["interactions", _, token, "callback"] if method == "POST" => {
                let kind = upload.json["type"].clone();
                let shown = world.callback(token, upload)?;
                let message = || shown.map(|message| message.json(&origin));
                let answer = || json!({ "resource": { "type": kind, "message": message() } });
                Ok(wants_answer.then(answer).unwrap_or_default())
            }
            ["webhooks", ..] => world.webhook_route(&method, &segments, &upload, &origin),
            _ if authorised => world.bot_route(&method, &segments, &upload, &origin),
            _ => Err(Refusal::new(401, 0, "401: Unauthorized")),
        });
        if let Some(refusal) = answer.as_ref().err().filter(|refusal| refusal.is_bots_fault()) {
            world.log_violation(format!("{line}: {}", refusal.message));
        }
        answer
    });
    match answer {
        _ if matches!(fault, Some(Fault::DropAnswer)) => broken_connection(),
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(answer) => Json(answer).into_response(),
        Err(refusal) => refusal.into_response(),
    }
}

pub(super) async fn file(
    State(stand_in): State<StandIn>,
    Path((id, _)): Path<(Id, String)>,
) -> Response {
    let world = stand_in.world();
    let mut files = world
        .uploads
        .iter()
        .chain(world.messages.values().rev().flat_map(|message| &message.files));
    let Some(file) = files.find(|file| file.id == id) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match file.name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "application/octet-stream",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "private, max-age=3600, immutable"),
    ];
    (headers, file.data.clone()).into_response()
}

fn no_route<T>() -> Checked<T> {
    Err(Refusal::new(404, 0, "a route that this stand-in does not serve"))
}

fn parse_id(text: &str) -> Checked<Id> {
    text.parse().map_err(|_| Refusal::invalid("an id"))
}

impl World {
    fn webhook_route(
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

    fn bot_route(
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
            ("GET", ["oauth2", "applications", "@me"]) => Ok(json!({
                "id": BOT_ID.to_string(),
                "integration_types_config": { "0": {}, "1": {} },
            })),
            ("PUT", ["applications", _, "commands"]) => self.register(None, &upload.json),
            ("PUT", ["applications", _, "guilds", guild, "commands"]) => {
                self.register(Some(parse_id(guild)?), &upload.json)
            }
            ("POST", ["channels", channel, "messages"]) => {
                Ok(self.post_in_channel(parse_id(channel)?, upload)?.json(origin))
            }
            ("POST", ["channels", channel, "messages", message, "threads"]) => {
                let id = self.message_in_channel(parse_id(channel)?, parse_id(message)?)?;
                self.open_thread(id, &upload.json)
            }
            (_, ["channels", channel, "messages", message]) => {
                let id = self.message_in_channel(parse_id(channel)?, parse_id(message)?)?;
                self.change_message(method, id, upload, origin)
            }
            _ => no_route(),
        }
    }

    fn register(&mut self, guild: Option<Id>, commands: &Value) -> Checked<Value> {
        if guild.is_some() && self.channels.values().all(|channel| channel.guild() != guild) {
            return Err(Refusal::new(403, 50001, "Missing Access"));
        }
        let commands = items(commands);
        require(commands.iter().all(Value::is_object), "a command is an object")?;
        limits::commands(commands)?;
        (self.commands, self.commands_guild) = (commands.to_vec(), guild);
        for command in &mut self.commands {
            command["id"] = snowflake().to_string().into();
        }
        Ok(self.commands.clone().into())
    }

    pub(super) fn channel(&self, id: Id) -> Checked<&Channel> {
        self.channels.get(&id).ok_or_else(|| Refusal::new(404, 10003, "Unknown Channel"))
    }

    pub(super) fn message(&self, id: Id) -> Checked<&Message> {
        let message =
            self.messages.get(&id).ok_or_else(|| Refusal::new(404, 10008, "Unknown Message"))?;
        self.channel(message.channel).map(|_| message)
    }

    fn permit(&self, channel: Id, needed: u64) -> Checked<&Channel> {
        let channel = self.channel(channel)?;
        match channel.permissions.unwrap_or(0) {
            held if held & permission::VIEW_CHANNEL == 0 => {
                Err(Refusal::new(403, 50001, "Missing Access"))
            }
            held if held & needed != needed => Err(Refusal::new(403, 50013, "Missing Permissions")),
            _ => Ok(channel),
        }
    }

    /// The bot's token cannot see ephemeral messages.
    fn message_in_channel(&self, channel: Id, id: Id) -> Checked<Id> {
        self.permit(channel, 0)?;
        let message = self.message(id)?;
        let visible = message.channel == channel && message.private_to.is_none();
        visible.then_some(id).ok_or_else(|| Refusal::new(404, 10008, "Unknown Message"))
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
            _ if self.channel(message.channel)?.archived => {
                Err(Refusal::new(400, 50083, "Thread is archived"))
            }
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

    fn open_thread(&mut self, message: Id, body: &Value) -> Checked<Value> {
        let parent =
            self.permit(self.message(message)?.channel, permission::CREATE_PUBLIC_THREADS)?;
        let ChannelKind::Text { guild } = parent.kind else {
            return Err(Refusal::new(400, 50024, "Cannot execute action on this channel type"));
        };
        if self.channels.contains_key(&message) {
            return Err(Refusal::new(
                400,
                160_004,
                "A thread has already been created for this message",
            ));
        }
        let name = body["name"].as_str().unwrap_or_default();
        require((1..=100).contains(&name.chars().count()), "a thread's name")?;
        let thread = Channel {
            id: message,
            permissions: parent.permissions,
            ..Channel::new(name, ChannelKind::Thread { guild, parent: parent.id })
        };
        let answer = thread.json();
        self.channels.insert(message, thread);
        Ok(answer)
    }
}
