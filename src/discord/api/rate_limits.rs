//! When a request may go, by Discord's global limit and by what its headers say of each route.

use std::{collections::HashMap, time::Duration};

use reqwest::header::HeaderMap;
use serenity::http::{LightMethod, Route};
use tokio::time::Instant;

/// Discord allows 50 requests a second with the bot's token.
const SPACING: Duration = Duration::from_millis(22);

/// What a request counts against.
pub struct Endpoint {
    /// The method and path, without ids or tokens.
    template: String,
    /// The channel, server or token: each has limits of its own.
    resource: String,
    uses_bot_token: bool,
}

impl Endpoint {
    pub fn named(name: &str) -> Self {
        Self { template: name.to_owned(), resource: String::new(), uses_bot_token: true }
    }

    pub fn of(method: LightMethod, route: Route<'_>) -> Self {
        let path = route.path();
        let segments: Vec<_> = path.split('/').skip_while(|&segment| segment != "v10").collect();
        let (resource, uses_bot_token) = match segments[..] {
            [_, "webhooks" | "interactions", _, token, ..] => (token, false),
            [_, "channels" | "guilds", id, ..] => (id, true),
            [_, "gateway"] => ("", false),
            _ => ("", true),
        };
        let is_fixed = |segment: &&str| *segment != resource && segment.parse::<u64>().is_err();
        let fixed: Vec<_> = segments.into_iter().filter(is_fixed).collect();
        let template = format!("{method:?} {}", fixed.join("/"));
        Self { template, resource: resource.to_owned(), uses_bot_token }
    }
}

struct Window {
    remaining: u32,
    resets_at: Instant,
}

pub struct RateLimits {
    /// When the next request with the bot's token may go.
    next_turn: Instant,
    /// Discord's name for the bucket of each template; several can share one.
    buckets: HashMap<String, String>,
    /// By bucket and resource.
    windows: HashMap<(String, String), Window>,
}

/// A header or field that gives seconds. An hour is believed at most.
pub fn seconds(value: f64) -> Duration {
    Duration::try_from_secs_f64(value.min(3600.0)).unwrap_or_default()
}

pub fn header<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

impl RateLimits {
    pub fn new(now: Instant) -> Self {
        Self { next_turn: now, buckets: HashMap::new(), windows: HashMap::new() }
    }

    fn window_key(&self, endpoint: &Endpoint) -> (String, String) {
        let bucket = self.buckets.get(&endpoint.template).unwrap_or(&endpoint.template);
        (bucket.clone(), endpoint.resource.clone())
    }

    /// Reserves a request's turn, and returns the wait for it. If that is over `wait_limit`, nothing
    /// is reserved and the wait is the error.
    pub fn reserve(
        &mut self,
        endpoint: &Endpoint,
        now: Instant,
        wait_limit: Duration,
    ) -> Result<Duration, Duration> {
        let key = self.window_key(endpoint);
        let window = self.windows.get_mut(&key);
        let spent = window.as_ref().filter(|window| window.remaining == 0);
        let global = if endpoint.uses_bot_token { now.max(self.next_turn) } else { now };
        let wait = spent.map_or(global, |window| window.resets_at.max(global)) - now;
        if wait > wait_limit {
            return Err(wait);
        }
        if let Some(window) = window {
            window.remaining = window.remaining.saturating_sub(1);
        }
        if endpoint.uses_bot_token {
            self.next_turn = global + SPACING;
        }
        Ok(wait)
    }

    pub fn note_headers(&mut self, endpoint: &Endpoint, headers: &HeaderMap, now: Instant) {
        let (Some(remaining), Some(reset_after)) =
            (header(headers, "x-ratelimit-remaining"), header(headers, "x-ratelimit-reset-after"))
        else {
            return;
        };
        if let Some(bucket) = header(headers, "x-ratelimit-bucket") {
            self.buckets.insert(endpoint.template.clone(), bucket);
        }
        // Just before the table would grow, which keeps the cost of this small on average.
        if self.windows.len() == self.windows.capacity() {
            self.windows.retain(|_, window| window.resets_at > now);
        }
        let window = Window { remaining, resets_at: now + seconds(reset_after) };
        self.windows.insert(self.window_key(endpoint), window);
    }

    /// Holds back every request with the bot's token.
    pub fn pause_until(&mut self, end: Instant) {
        self.next_turn = self.next_turn.max(end);
    }
}
