//! Every HTTP request to Discord: with a timeout, honouring 429, and retrying 5xx a few times.
//!
//! serenity builds the requests, but its rate limiter is never used: it retries without limit,
//! makes all games share one bucket, and ignores a proxy.

use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use reqwest::{Client, StatusCode};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::{
    all::CreateAttachment,
    http::{LightMethod, Multipart, MultipartUpload, Request, Route},
};
use tokio::time::{Instant, sleep, sleep_until};

use super::view::Payload;

const ATTEMPTS: u32 = 4;
const TIMEOUT: Duration = Duration::from_secs(5);
const FIRST_PAUSE: Duration = Duration::from_millis(150);
/// After a longer `retry_after` than this, the caller decides when to come back.
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// Discord allows 50 requests a second with the bot's token.
const SPACING: Duration = Duration::from_millis(22);

/// Discord's error codes that the bot acts on.
pub mod code {
    pub const UNKNOWN_MESSAGE: i64 = 10008;
    pub const UNKNOWN_WEBHOOK: i64 = 10015;
    pub const ALREADY_ACKNOWLEDGED: i64 = 40060;
    pub const TOO_MANY_FOLLOW_UPS: i64 = 40094;
    pub const INVALID_WEBHOOK_TOKEN: i64 = 50027;
}

/// None of these shows an address, since addresses hold interaction tokens.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    /// Trying again later may work.
    #[error("Discord is unavailable ({cause})")]
    Unavailable { cause: String, retry_after: Duration },
    #[error("Discord refused the request ({status}, code {code}: {message})")]
    Refused { status: u16, code: i64, message: String },
    #[error("the bot has no way to reach the message")]
    OutOfReach,
}

impl Failure {
    pub fn code(&self) -> Option<i64> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            Self::Unavailable { .. } | Self::OutOfReach => None,
        }
    }

    pub fn unavailable(cause: impl ToString) -> Self {
        Self::Unavailable { cause: cause.to_string(), retry_after: Duration::ZERO }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: i64,
    message: String,
    retry_after: Option<f64>,
    global: bool,
}

#[derive(Default)]
pub struct Body {
    json: Option<String>,
    files: Vec<CreateAttachment>,
    wants_response: bool,
}

impl Body {
    pub fn json(value: &impl Serialize) -> Self {
        Self { json: serde_json::to_string(value).ok(), ..Self::default() }
    }

    pub fn message(payload: Payload) -> Self {
        Self::json(&payload).with_files(payload.attachments)
    }

    pub fn with_files(self, files: Vec<CreateAttachment>) -> Self {
        Self { files, ..self }
    }

    /// Asks for the message in the answer to a callback, which otherwise has no body.
    pub fn with_response(self) -> Self {
        Self { wants_response: true, ..self }
    }
}

pub struct Rest {
    pub client: Client,
    authorization: String,
    origin: Option<String>,
    /// When the next request with the bot's token may go.
    next_turn: Mutex<Instant>,
}

impl Rest {
    pub fn new(token: &str, origin: Option<&str>) -> Result<Self, reqwest::Error> {
        let builder = Client::builder().timeout(TIMEOUT).tcp_nodelay(true);
        Ok(Self {
            client: if origin.is_some() { builder.no_proxy() } else { builder }.build()?,
            authorization: format!("Bot {token}"),
            origin: origin.map(str::to_owned),
            next_turn: Mutex::new(Instant::now()),
        })
    }

    /// Returns Discord's answer, which is `Null` if it had no body.
    pub async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &Body,
    ) -> Result<Value, Failure> {
        let mut attempt = 1;
        loop {
            let (failure, may_have_landed) = match self.attempt(method, route, body).await {
                Ok(answer) => return answer,
                Err(again) => again,
            };
            let Failure::Unavailable { retry_after, .. } = failure else { return Err(failure) };
            // Only a follow-up has nothing by which Discord could tell that it is a second copy.
            let could_double =
                may_have_landed && matches!(route, Route::WebhookFollowupMessages { .. });
            if attempt == ATTEMPTS || retry_after > LONGEST_PAUSE || could_double {
                return Err(failure);
            }
            sleep(retry_after.max(FIRST_PAUSE * (1 << (attempt - 1)))).await;
            attempt += 1;
        }
    }

    /// The outer error is worth another attempt, and says whether this one may have taken effect.
    async fn attempt(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &Body,
    ) -> Result<Result<Value, Failure>, (Failure, bool)> {
        let Ok(request) = request(method, route, body).build(
            &self.client,
            &self.authorization,
            self.origin.as_deref(),
        ) else {
            return Ok(Err(Failure::OutOfReach));
        };
        if uses_bot_token(route) {
            sleep_until(self.take_turn(Instant::now(), SPACING)).await;
        }
        let network = |error: reqwest::Error| match error {
            _ if error.is_connect() => (Failure::unavailable("no connection"), false),
            _ if error.is_timeout() => (Failure::unavailable("no answer in time"), true),
            _ => (Failure::unavailable("the connection broke"), true),
        };
        let response = request.send().await.map_err(network)?;
        let status = response.status();
        metrics::counter!("reversi_discord_responses_total", "status" => status.as_str().to_owned()).increment(1);
        let header = response.headers().get("retry-after");
        let header = header.and_then(|value| value.to_str().ok()?.parse().ok());
        let bytes = response.bytes().await.map_err(network)?;
        if status.is_success() {
            return Ok(Ok(serde_json::from_slice(&bytes).unwrap_or_default()));
        }
        let ErrorBody { code, message, retry_after, global } =
            serde_json::from_slice(&bytes).unwrap_or_default();
        if status == StatusCode::TOO_MANY_REQUESTS {
            let seconds = retry_after.or(header).unwrap_or(1.0).min(3600.0);
            let retry_after = Duration::try_from_secs_f64(seconds).unwrap_or_default();
            if global {
                self.take_turn(Instant::now() + retry_after, Duration::ZERO);
            }
            Err((Failure::Unavailable { cause: status.to_string(), retry_after }, false))
        } else if status.is_server_error() {
            Err((Failure::unavailable(status), false))
        } else {
            Ok(Err(Failure::Refused { status: status.as_u16(), code, message }))
        }
    }

    /// Whether Discord answers at all.
    pub async fn is_reachable(&self) -> bool {
        let answer = self.send(LightMethod::Get, Route::Gateway, &Body::default()).await;
        !matches!(answer, Err(Failure::Unavailable { retry_after: Duration::ZERO, .. }))
    }

    /// A member's attachment; `None` if it cannot be had, or is larger than `limit`.
    pub async fn download(&self, url: &str, limit: usize) -> Option<Vec<u8>> {
        let (mut response, mut bytes) =
            (self.client.get(url).send().await.ok()?.error_for_status().ok()?, Vec::new());
        while let Some(chunk) = response.chunk().await.ok()? {
            bytes.extend(chunk);
            if bytes.len() > limit {
                return None;
            }
        }
        Some(bytes)
    }

    /// Reserves the first turn from `earliest` on, for `length`.
    fn take_turn(&self, earliest: Instant, length: Duration) -> Instant {
        let mut next = self.next_turn.lock().unwrap_or_else(PoisonError::into_inner);
        let turn = earliest.max(*next);
        *next = turn + length;
        turn
    }
}

fn uses_bot_token(route: Route<'_>) -> bool {
    !matches!(
        route,
        Route::Gateway
            | Route::InteractionResponse { .. }
            | Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessage { .. }
            | Route::WebhookFollowupMessages { .. }
    )
}

fn request<'a>(method: LightMethod, route: Route<'a>, body: &Body) -> Request<'a> {
    let mut request = Request::new(route, method);
    if body.wants_response {
        request = request.params(Some(vec![("with_response", "true".to_owned())]));
    }
    if body.files.is_empty() {
        return request.body(body.json.clone().map(String::into_bytes));
    }
    request.multipart(Some(Multipart {
        upload: MultipartUpload::Attachments(body.files.clone()),
        fields: Vec::new(),
        payload_json: body.json.clone(),
    }))
}
