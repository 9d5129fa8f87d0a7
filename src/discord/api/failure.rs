//! Why a request to Discord failed.

use std::{error::Error, iter, time::Duration};

use serde_json::Value;

/// Discord's error codes that the bot acts on.
pub mod code {
    pub const UNKNOWN_MEMBER: i64 = 10007;
    pub const UNKNOWN_MESSAGE: i64 = 10008;
    pub const UNKNOWN_WEBHOOK: i64 = 10015;
    pub const ALREADY_ACKNOWLEDGED: i64 = 40060;
    pub const TOO_MANY_FOLLOW_UPS: i64 = 40094;
    pub const INVALID_WEBHOOK_TOKEN: i64 = 50027;
    pub const THREAD_ARCHIVED: i64 = 50083;
}

/// In characters; a refused list of commands can have an error for every field.
const LONGEST_MESSAGE: usize = 1000;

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

    /// The least wait before trying again, if that may work.
    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Unavailable { retry_after, .. } => Some(*retry_after),
            Self::Refused { .. } | Self::OutOfReach => None,
        }
    }

    pub fn unavailable(cause: impl ToString) -> Self {
        Self::Unavailable { cause: cause.to_string(), retry_after: Duration::ZERO }
    }

    pub fn rate_limited(retry_after: Duration) -> Self {
        let cause = format!("rate limited for {:.1} s", retry_after.as_secs_f64());
        Self::Unavailable { cause, retry_after }
    }

    /// `errors` is Discord's account of what is wrong with each field.
    pub fn refused(status: u16, code: i64, message: &str, errors: &Value) -> Self {
        let message =
            if errors.is_null() { message.to_owned() } else { format!("{message} {errors}") };
        Self::Refused { status, code, message: message.chars().take(LONGEST_MESSAGE).collect() }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let summary = match &error {
            error if error.is_connect() => "no connection",
            error if error.is_timeout() => "no answer in time",
            _ => "the connection broke",
        };
        // The error itself shows the address; its causes tell of DNS, TLS or the socket.
        let causes = iter::successors(error.source(), |&cause| cause.source());
        Self::unavailable(causes.fold(summary.to_owned(), |text, cause| format!("{text}: {cause}")))
    }
}
