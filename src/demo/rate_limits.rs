//! Discord's rate limits on the bot's token. It publishes only the global one; the others are as
//! its users report them.

use std::{
    collections::HashMap,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde_json::json;

use super::Id;

/// Requests that are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Bucket {
    Global,
    Posts { channel: Id },
    Edits { channel: Id },
    Threads { channel: Id },
}

impl Bucket {
    fn of_route(method: &str, path: &[&str]) -> Option<Self> {
        let ["channels", channel, rest @ ..] = path else { return None };
        let channel = channel.parse().ok()?;
        match (method, rest) {
            ("POST", ["messages"]) => Some(Self::Posts { channel }),
            ("PATCH", ["messages", _]) => Some(Self::Edits { channel }),
            ("POST", ["threads"] | ["messages", _, "threads"]) => Some(Self::Threads { channel }),
            _ => None,
        }
    }

    /// How many requests it takes, and in how long.
    fn limit(self) -> (u32, Duration) {
        match self {
            Self::Global => (50, Duration::from_secs(1)),
            _ => (5, Duration::from_secs(5)),
        }
    }

    /// As on Discord, it is the same in every channel.
    fn name(self) -> &'static str {
        match self {
            Self::Global => "global",
            Self::Posts { .. } => "posts",
            Self::Edits { .. } => "edits",
            Self::Threads { .. } => "threads",
        }
    }
}

/// What is left of a bucket until it is filled again.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    bucket: Bucket,
    remaining: u32,
    resets_at: Instant,
}

impl Allowance {
    /// In whole milliseconds, rounded up so that waiting for it is enough.
    fn reset_after(self) -> Duration {
        let left = self.resets_at.saturating_duration_since(Instant::now());
        Duration::from_millis(left.as_millis() as u64 + 1)
    }

    pub fn headers(self) -> [(&'static str, String); 5] {
        let after = self.reset_after();
        let reset = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default() + after;
        [
            ("x-ratelimit-bucket", self.bucket.name().to_owned()),
            ("x-ratelimit-limit", self.bucket.limit().0.to_string()),
            ("x-ratelimit-remaining", self.remaining.to_string()),
            ("x-ratelimit-reset", format!("{:.3}", reset.as_secs_f64())),
            ("x-ratelimit-reset-after", format!("{:.3}", after.as_secs_f64())),
        ]
    }
}

/// A request found its bucket empty.
pub(super) struct Exceeded(Allowance);

impl IntoResponse for Exceeded {
    fn into_response(self) -> Response {
        let Self(allowance) = self;
        let pause = allowance.reset_after();
        match allowance.bucket {
            Bucket::Global => too_many_requests(pause, Scope::Global),
            _ => (allowance.headers(), too_many_requests(pause, Scope::Route)).into_response(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    Route,
    Global,
}

pub(super) fn too_many_requests(pause: Duration, scope: Scope) -> Response {
    let (seconds, global) = (pause.as_secs_f64(), scope == Scope::Global);
    let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": global });
    (
        StatusCode::TOO_MANY_REQUESTS,
        [(header::RETRY_AFTER, seconds.ceil().to_string())],
        [("x-ratelimit-scope", if global { "global" } else { "user" })],
        global.then_some([("x-ratelimit-global", "true")]),
        Json(body),
    )
        .into_response()
}

/// A bucket's time runs from the first request that it counts.
#[derive(Default)]
pub(super) struct RateLimits(HashMap<Bucket, Allowance>);

impl RateLimits {
    /// Counts a request. Returns what is left on its route, if that has a limit of its own.
    pub fn admit(&mut self, method: &str, path: &[&str]) -> Result<Option<Allowance>, Exceeded> {
        // These need no bot token, and do not count against one that is sent along.
        if matches!(path, ["interactions" | "webhooks", ..] | ["gateway"]) {
            return Ok(None);
        }
        let now = Instant::now();
        self.0.retain(|_, allowance| allowance.resets_at > now);
        self.take(Bucket::Global, now)?;
        Bucket::of_route(method, path).map(|bucket| self.take(bucket, now)).transpose()
    }

    fn take(&mut self, bucket: Bucket, now: Instant) -> Result<Allowance, Exceeded> {
        let (remaining, period) = bucket.limit();
        let full = Allowance { bucket, remaining, resets_at: now + period };
        let allowance = self.0.entry(bucket).or_insert(full);
        allowance.remaining = allowance.remaining.checked_sub(1).ok_or(Exceeded(*allowance))?;
        Ok(*allowance)
    }
}
