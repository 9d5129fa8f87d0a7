//! Every HTTP request to Discord: with a timeout, within the rate limits, and retrying 5xx a few times.
//!
//! serenity builds the requests, but its rate limiter is never used: it retries without limit,
//! makes all games share one bucket, and ignores a proxy.

use std::time::Duration;

use parking_lot::Mutex;
use reqwest::{
    Client, RequestBuilder, StatusCode, Url,
    header::{HeaderMap, USER_AGENT},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::{
    all::CreateAttachment,
    http::{LightMethod, Multipart, MultipartUpload, Request, Route},
};
use tokio::time::{Instant, sleep, timeout};

use super::{
    failure::Failure,
    rate_limits::{Endpoint, RateLimits, header, seconds},
    view::Payload,
};

const ATTEMPTS: u32 = 4;
const TIMEOUT: Duration = Duration::from_secs(5);
/// An upload gets a second more for each of so many bytes.
const SLOWEST_UPLOAD: f64 = 100_000.0;
const DOWNLOAD_TIME: Duration = Duration::from_secs(30);
const FIRST_PAUSE: Duration = Duration::from_millis(150);

/// How long a request waits out a rate limit. After a longer one, its caller decides when to come back.
#[derive(Clone, Copy, Default)]
pub enum RateLimitWait {
    #[default]
    Usual,
    /// For a caller who holds up others meanwhile, and will try again anyway.
    Brief,
}

impl RateLimitWait {
    fn longest_pause(self) -> Duration {
        Duration::from_secs(match self {
            Self::Usual => 5,
            Self::Brief => 2,
        })
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: i64,
    message: String,
    errors: Value,
    retry_after: Option<f64>,
    global: bool,
}

#[derive(Default)]
pub struct Body {
    json: Option<String>,
    files: Vec<CreateAttachment>,
    query: Option<&'static str>,
    wait_limit: RateLimitWait,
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

    /// Sets a query parameter, such as `with_response`, to true.
    pub fn asking(self, parameter: &'static str) -> Self {
        Self { query: Some(parameter), ..self }
    }

    pub fn with_wait_limit(self, wait_limit: RateLimitWait) -> Self {
        Self { wait_limit, ..self }
    }

    fn timeout(&self) -> Duration {
        let bytes: usize = self.files.iter().map(|file| file.data.len()).sum();
        TIMEOUT + Duration::from_secs_f64(bytes as f64 / SLOWEST_UPLOAD)
    }
}

/// Why an attempt failed, and whether Discord may have acted on it all the same.
struct FailedAttempt {
    failure: Failure,
    may_have_landed: bool,
}

impl From<Failure> for FailedAttempt {
    fn from(failure: Failure) -> Self {
        Self { failure, may_have_landed: false }
    }
}

impl From<reqwest::Error> for FailedAttempt {
    fn from(error: reqwest::Error) -> Self {
        Self { may_have_landed: !error.is_connect(), failure: error.into() }
    }
}

pub struct Rest {
    pub client: Client,
    pub(super) authorization: String,
    origin: Option<String>,
    limits: Mutex<RateLimits>,
}

impl Rest {
    pub fn new(token: &str, origin: Option<&str>) -> Result<Self, reqwest::Error> {
        let builder = Client::builder().timeout(TIMEOUT).tcp_nodelay(true);
        Ok(Self {
            client: if origin.is_some() { builder.no_proxy() } else { builder }.build()?,
            authorization: format!("Bot {token}"),
            origin: origin.map(str::to_owned),
            limits: Mutex::new(RateLimits::new(Instant::now())),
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
            // Boxed, so that the many callers do not each carry a request's state.
            let FailedAttempt { failure, may_have_landed } =
                match Box::pin(self.attempt(method, route, body)).await {
                    Ok(answer) => return Ok(answer),
                    Err(failed) => failed,
                };
            let Failure::Unavailable { retry_after, .. } = failure else { return Err(failure) };
            // Only these have nothing by which Discord could tell that they are a second copy.
            let could_double = may_have_landed
                && matches!(
                    route,
                    Route::WebhookFollowupMessages { .. } | Route::ChannelThreads { .. }
                );
            if attempt == ATTEMPTS || retry_after > body.wait_limit.longest_pause() || could_double
            {
                return Err(failure);
            }
            sleep(retry_after.max(FIRST_PAUSE * (1 << (attempt - 1)))).await;
            attempt += 1;
        }
    }

    async fn attempt(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &Body,
    ) -> Result<Value, FailedAttempt> {
        let request = request(method, route, body)
            .build(&self.client, &self.authorization, self.origin.as_deref())
            .map_err(|_| Failure::OutOfReach)?;
        self.exchange(Endpoint::of(method, route), request.timeout(body.timeout()), body.wait_limit)
            .await
    }

    /// The address of a route that serenity does not have. Each segment is escaped.
    pub fn url(&self, segments: &[&str]) -> Result<Url, Failure> {
        let mut url = Url::parse(self.origin.as_deref().unwrap_or("https://discord.com"))
            .map_err(|_| Failure::OutOfReach)?;
        url.path_segments_mut()
            .map_err(|()| Failure::OutOfReach)?
            .extend(["api", "v10"])
            .extend(segments);
        Ok(url)
    }

    /// Sends a request to such a route, once. `name` stands for the route in the rate limits.
    pub async fn send_once(&self, name: &str, request: RequestBuilder) -> Result<Value, Failure> {
        let request = request.header(USER_AGENT, serenity::constants::USER_AGENT);
        let answer = self.exchange(Endpoint::named(name), request, RateLimitWait::Brief).await;
        answer.map_err(|failed| failed.failure)
    }

    async fn exchange(
        &self,
        endpoint: Endpoint,
        request: RequestBuilder,
        wait_limit: RateLimitWait,
    ) -> Result<Value, FailedAttempt> {
        let turn =
            self.limits.lock().reserve(&endpoint, Instant::now(), wait_limit.longest_pause());
        let wait = turn.map_err(Failure::rate_limited)?;
        if !wait.is_zero() {
            sleep(wait).await;
        }
        let mut response = request.send().await?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        metrics::counter!("reversi_discord_responses_total", "status" => status.as_str().to_owned()).increment(1);
        self.limits.lock().note_headers(&endpoint, &headers, Instant::now());
        let bytes = response.bytes().await?;
        if status.is_success() {
            return Ok(serde_json::from_slice(&bytes).unwrap_or_default());
        }
        Err(self
            .failure(status, &headers, serde_json::from_slice(&bytes).unwrap_or_default())
            .into())
    }

    fn failure(&self, status: StatusCode, headers: &HeaderMap, body: ErrorBody) -> Failure {
        if status.is_server_error() {
            return Failure::unavailable(status);
        }
        if status != StatusCode::TOO_MANY_REQUESTS {
            return Failure::refused(status.as_u16(), body.code, &body.message, &body.errors);
        }
        let retry_after =
            seconds(body.retry_after.or(header(headers, "retry-after")).unwrap_or(1.0));
        if body.global || header(headers, "x-ratelimit-global") == Some(true) {
            self.limits.lock().pause_until(Instant::now() + retry_after);
        }
        Failure::rate_limited(retry_after)
    }

    /// Whether Discord answers at all.
    pub async fn is_reachable(&self) -> bool {
        let answer =
            timeout(TIMEOUT, self.send(LightMethod::Get, Route::Gateway, &Body::default())).await;
        !matches!(
            answer,
            Err(_) | Ok(Err(Failure::Unavailable { retry_after: Duration::ZERO, .. }))
        )
    }

    /// A member's attachment; `None` if it cannot be had, or is larger than `limit`.
    pub async fn download(&self, url: &str, limit: usize) -> Option<Vec<u8>> {
        let request = self.client.get(url).timeout(DOWNLOAD_TIME);
        let (mut response, mut bytes) =
            (request.send().await.ok()?.error_for_status().ok()?, Vec::new());
        while let Some(chunk) = response.chunk().await.ok()? {
            bytes.extend(chunk);
            if bytes.len() > limit {
                return None;
            }
        }
        Some(bytes)
    }
}

fn request<'a>(method: LightMethod, route: Route<'a>, body: &Body) -> Request<'a> {
    let request =
        Request::new(route, method).params(body.query.map(|name| vec![(name, "true".to_owned())]));
    if body.files.is_empty() {
        return request.body(body.json.clone().map(String::into_bytes));
    }
    request.multipart(Some(Multipart {
        upload: MultipartUpload::Attachments(body.files.clone()),
        fields: Vec::new(),
        payload_json: body.json.clone(),
    }))
}
