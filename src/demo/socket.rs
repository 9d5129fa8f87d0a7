//! The WebSocket on which the bot hears of interactions.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{Message as Frame, WebSocket},
    },
    http::{StatusCode, Uri},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{
    StandIn, World,
    gateway::{Outbox, close, push, text},
};

/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const OUTBOX: usize = 10_000;
/// How many events a connection may send in a minute.
const SEND_LIMIT: usize = 120;

struct Connection {
    outbox: Outbox,
    opened_at: Instant,
    resume_url: String,
    is_at_resume_url: bool,
    /// When each of the last minute's events came.
    received: VecDeque<Instant>,
}

fn receive(world: &mut World, event: &Value, token: &str, connection: &mut Connection) {
    if world.gateway.silenced_at.is_some_and(|at| connection.opened_at < at) {
        return;
    }
    connection.received.retain(|at| at.elapsed() < Duration::from_secs(60));
    connection.received.push_back(Instant::now());
    let (data, outbox) = (&event["d"], &connection.outbox);
    let given = data["token"].as_str().unwrap_or_default();
    match event["op"].as_u64() {
        _ if connection.received.len() > SEND_LIMIT => {
            world.log_violation("sends too much on the gateway".to_owned());
            push(outbox, Some(close(4008)));
        }
        Some(op @ (2 | 6)) if connection.is_at_resume_url != (op == 6) => {
            world.log_violation(
                "resume_gateway_url is for resuming, and nothing else is".to_owned(),
            );
            push(outbox, Some(close(4000)));
        }
        Some(1) => push(outbox, Some(text(&json!({ "op": 11 })))),
        Some(2 | 6) if given.trim_start_matches("Bot ") != token => push(outbox, Some(close(4004))),
        Some(2) if data["intents"].as_u64().unwrap_or(0) & PRIVILEGED_INTENTS != 0 => {
            world.log_violation("asks for a privileged intent".to_owned());
            push(outbox, Some(close(4014)));
        }
        Some(2) => world.gateway.identify(data, outbox, &connection.resume_url),
        Some(6) => world.gateway.resume(data, outbox),
        Some(3) => {}
        _ => push(outbox, Some(close(4001))),
    }
}

pub(super) async fn connect(
    State(stand_in): State<StandIn>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    if stand_in.world().gateway.down {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let is_at_resume_url = uri.path().ends_with("resume");
    upgrade
        .max_message_size(1 << 16)
        .on_upgrade(move |socket| converse(stand_in, socket, is_at_resume_url))
}

async fn converse(stand_in: StandIn, mut socket: WebSocket, is_at_resume_url: bool) {
    let (outbox, mut outgoing) = mpsc::channel(OUTBOX);
    push(&outbox, Some(text(&json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }))));
    let mut connection = Connection {
        outbox,
        opened_at: Instant::now(),
        resume_url: format!("{}/resume", stand_in.gateway_url()),
        is_at_resume_url,
        received: VecDeque::new(),
    };
    loop {
        tokio::select! {
            frame = outgoing.recv() => {
                let Some(frame) = frame.flatten() else { break };
                if socket.send(frame).await.is_err() {
                    break;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(event))) => {
                    let event = serde_json::from_str(&event).unwrap_or_default();
                    stand_in.change(|world| receive(world, &event, stand_in.token(), &mut connection));
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break,
            },
        }
    }
    stand_in.change(|_| drop(outgoing));
}
