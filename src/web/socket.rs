//! One WebSocket, and the limits on it.

use std::{num::NonZeroU32, time::Duration};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::{closing::Closing, protocol::Frame};

const LARGEST_FRAME: usize = 2048;
const FRAMES: Quota =
    Quota::per_second(NonZeroU32::new(50).unwrap()).allow_burst(NonZeroU32::new(200).unwrap());
/// A page that has left its buffers full for this long is dropped.
const SEND_WAIT: Duration = Duration::from_secs(5);
/// How long a page has to answer a close. Hanging up with its frames unread could lose it the reason.
const CLOSE_WAIT: Duration = Duration::from_secs(1);

pub struct Socket {
    socket: WebSocket,
    frames: DefaultDirectRateLimiter,
}

/// The default buffers take 128 KB for each socket.
pub fn with_limits(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .max_frame_size(LARGEST_FRAME)
        .max_message_size(LARGEST_FRAME)
        .read_buffer_size(512)
        .write_buffer_size(0)
}

impl Socket {
    pub fn new(socket: WebSocket) -> Self {
        Self { socket, frames: RateLimiter::direct(FRAMES) }
    }

    /// Nothing is lost if the wait for it is given up.
    pub async fn receive<T: DeserializeOwned>(&mut self) -> Result<T, Closing> {
        loop {
            let message = self.socket.recv().await.ok_or(Closing::Lost)?;
            let message =
                message.map_err(|_| Closing::Violation("a frame is broken, or over 2 KB"))?;
            self.frames.check().map_err(|_| Closing::Violation("too many frames"))?;
            match message {
                Message::Text(text) => {
                    return serde_json::from_str(&text)
                        .map_err(|_| Closing::Violation("a frame is malformed"));
                }
                Message::Binary(_) => return Err(Closing::Violation("a frame is not text")),
                Message::Close(_) => return Err(Closing::Lost),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    pub async fn send(&mut self, frame: impl Into<Utf8Bytes>) -> Result<(), Closing> {
        let sent = timeout(SEND_WAIT, self.socket.send(Message::Text(frame.into()))).await;
        sent.ok().and_then(Result::ok).ok_or(Closing::Lost)
    }

    pub async fn close(&mut self, why: Closing) {
        let (last, code, reason) = match why {
            Closing::Lost => (None, close_code::AWAY, ""),
            Closing::Denied(text) => (Some(Frame::Denied { text }), close_code::NORMAL, "denied"),
            Closing::Busy(text) => (Some(Frame::Busy { text }), close_code::AGAIN, "busy"),
            Closing::Violation(reason) => (None, close_code::POLICY, reason),
            Closing::Restart => (None, close_code::RESTART, "restarting"),
        };
        let goodbye = async {
            if let Some(last) = last {
                self.socket.send(Message::Text(last.into())).await?;
            }
            self.socket
                .send(Message::Close(Some(CloseFrame { code, reason: reason.into() })))
                .await?;
            while self.socket.recv().await.transpose()?.is_some() {}
            Ok::<_, axum::Error>(())
        };
        // The socket is dropped next, however this goes.
        let _ = timeout(CLOSE_WAIT, goodbye).await;
    }
}
