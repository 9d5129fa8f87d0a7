//! What all of the web board's sockets and routes share.

use std::{error::Error, num::NonZeroU32, sync::Arc};

use async_trait::async_trait;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::Semaphore;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{Sdk, hub::Hub};
use crate::{
    domain::{InstanceId, Secret, Session, Timestamp},
    locale::Locale,
    present::PublicUrl,
    rules::Line,
    service::{self, Actor, CommitHook, Service},
};

/// Anyone can ask for a sign-in to the Activity, and each costs requests that Discord may refuse. It
/// bans an address for 10,000 refusals in ten minutes.
const ACTIVITY_SIGN_INS: Quota =
    Quota::per_second(NonZeroU32::new(3).unwrap()).allow_burst(NonZeroU32::new(150).unwrap());

/// Asks Discord who is behind the code that an Activity has been given.
#[async_trait]
pub trait Identify: Send + Sync {
    /// The member's session and their access token; `None` unless they are in the instance.
    async fn identify(
        &self,
        code: &Secret,
        instance: &InstanceId,
    ) -> Result<Option<(Session, Secret)>, Box<dyn Error + Send + Sync>>;
}

/// Shows a member's channel an analysis board.
#[async_trait]
pub trait Post: Send + Sync {
    /// The board stands after `moves` of the line's moves. The error is in words for the member.
    async fn post(
        &self,
        actor: &Actor,
        line: &Line,
        moves: usize,
        locale: Locale,
    ) -> Result<(), String>;
}

pub struct Activity {
    pub client_id: String,
    pub sdk: Sdk,
    pub discord: Box<dyn Identify>,
}

pub struct BoardSetup {
    pub url: PublicUrl,
    pub activity: Option<Activity>,
    pub most_sockets: usize,
    pub posts: Box<dyn Post>,
    /// Makes the hook with which chat takes part in what a session starts.
    pub chat_hook: fn(&Session) -> Box<dyn CommitHook>,
}

pub(super) struct Shared {
    pub setup: BoardSetup,
    pub service: Arc<Service>,
    pub hub: Hub,
    /// Names the page's files as they are in this release.
    pub build: String,
    pub sockets: Semaphore,
    /// Watch links get half of the sockets at most, so that a crowd cannot shut the players out.
    pub watchers: Semaphore,
    pub activity_sign_ins: DefaultDirectRateLimiter,
    pub stop: CancellationToken,
    pub tasks: TaskTracker,
}

impl Shared {
    pub fn new(
        setup: BoardSetup,
        service: Arc<Service>,
        build: String,
        stop: CancellationToken,
    ) -> Self {
        Self {
            sockets: Semaphore::new(setup.most_sockets),
            watchers: Semaphore::new(setup.most_sockets / 2),
            activity_sign_ins: RateLimiter::direct(ACTIVITY_SIGN_INS),
            hub: Hub::default(),
            tasks: TaskTracker::new(),
            setup,
            service,
            build,
            stop,
        }
    }

    pub fn now(&self) -> Timestamp {
        self.service.wall_clock().now()
    }

    pub async fn locale(&self, session: &Session) -> service::Result<Locale> {
        Ok(self.service.members.languages(&self.actor(session)).await?.member.into())
    }

    /// A session manages nothing, whatever its member may do in chat.
    pub fn actor(&self, session: &Session) -> Actor {
        Actor {
            player: session.player.clone(),
            channel: Some(session.channel),
            language: session.language,
            is_manager: false,
            is_organiser: false,
            moment: self.now().into(),
        }
    }
}
