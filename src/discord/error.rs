use super::api::{Failure, markup::channel_list};
use crate::{
    domain::{ChannelId, Refusal},
    locale::{Locale, Localise, t},
    service,
    store::StoreError,
};

/// Why a handler stopped early.
#[derive(thiserror::Error)]
pub enum Error {
    /// The member asked for something that cannot be done, and is told what to do instead.
    #[error("it was refused")]
    Refused(Box<dyn Localise + Send + Sync>),
    /// Never a refusal.
    #[error(transparent)]
    Service(service::Error),
    #[error(transparent)]
    Discord(#[from] Failure),
    #[error("it took too long")]
    OutOfTime,
    #[error("it panicked")]
    Panicked,
}

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// `reason` is a [`Refusal`], or a feature's own kind.
pub fn refused(reason: impl Localise + Send + Sync + 'static) -> Error {
    Error::Refused(Box::new(reason))
}

impl std::fmt::Debug for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

/// Chat can say more than that a channel is closed, since it can link to those that are open.
struct OpenChannels(Vec<ChannelId>);

impl Localise for OpenChannels {
    fn localise(&self, locale: Locale) -> String {
        t!(locale, "refusal-open-channels", channels = channel_list(&self.0, locale))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::ChannelClosed(open) => refused(OpenChannels(open)),
            other => refused(other),
        }
    }
}

impl From<service::Error> for Error {
    fn from(error: service::Error) -> Self {
        match error {
            service::Error::Refused(refusal) => refusal.into(),
            fault => Self::Service(fault),
        }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Service(error.into())
    }
}
