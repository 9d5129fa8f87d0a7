//! The web board's settings, and its ties to Discord.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr, SocketAddrV4},
};

use async_trait::async_trait;
use axum::Router;
use reqwest::Url;
use tokio::net::TcpListener;

use super::Error;
use crate::{
    discord::{self, Finding, PageOffer, PagePosts, Session},
    domain::{self, InstanceId, Secret},
    locale::Locale,
    present::PublicUrl,
    rules::Line,
    service::Actor,
    web::{self, BoardSetup, Identify, Post, Sdk},
};

pub const DEFAULT_ADDRESS: SocketAddr =
    SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::LOCALHOST, 8080));
/// Open files that are kept from sockets, for the database, Discord and plain requests.
const SPARE_FILES: usize = 512;

/// Who serves the board's routes.
pub enum Server {
    Own(SocketAddr),
    /// Another server in this process, which is handed them.
    Other(Box<dyn Fn(Router) + Send + Sync>),
}

/// It has no `Debug`, so that the secret cannot be logged.
pub struct WebSettings {
    /// Without it, the board is off.
    pub url: Option<PublicUrl>,
    pub server: Server,
    pub client_secret: Option<String>,
    pub sdk: Option<Sdk>,
    pub most_sockets: usize,
}

#[async_trait]
impl Identify for discord::Activity {
    async fn identify(
        &self,
        code: &Secret,
        instance: &InstanceId,
    ) -> Result<Option<(domain::Session, Secret)>, Error> {
        Ok(Self::identify(self, code, instance).await?)
    }
}

#[async_trait]
impl Post for PagePosts {
    async fn post(
        &self,
        actor: &Actor,
        line: &Line,
        moves: usize,
        locale: Locale,
    ) -> Result<(), String> {
        Self::post(self, actor, line, moves, locale).await
    }
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> String {
    format!("REVERSI_WEB_ADDR ({address}) cannot be opened: {error}")
}

/// Whether links to it would cross a network unencrypted.
fn is_exposed(url: &PublicUrl) -> bool {
    let is_local = |url: &Url| matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    Url::parse(&url.0).is_ok_and(|url| url.scheme() == "http" && !is_local(&url))
}

impl WebSettings {
    fn activity(&self, session: &Session) -> Option<(discord::Activity, &Sdk)> {
        self.url.as_ref()?;
        Some((discord::Activity::new(session, self.client_secret.clone()?), self.sdk.as_ref()?))
    }

    /// What chat tells members of the board.
    pub fn offer(&self) -> Option<PageOffer> {
        Some(PageOffer {
            url: self.url.clone()?,
            has_activity: self.client_secret.is_some() && self.sdk.is_some(),
        })
    }

    pub fn setup(&self, session: &Session, posts: PagePosts) -> Option<BoardSetup> {
        let activity = self.activity(session).map(|(discord, sdk)| web::Activity {
            client_id: discord.client_id(),
            sdk: sdk.clone(),
            discord: Box::new(discord),
        });
        Some(BoardSetup {
            url: self.url.clone()?,
            activity,
            most_sockets: self.socket_limit(),
            posts: Box::new(posts),
            chat_hook: discord::boards_for_page,
        })
    }

    pub fn listen(&self) -> Result<Option<TcpListener>, Error> {
        let (Some(_), &Server::Own(address)) = (&self.url, &self.server) else { return Ok(None) };
        Ok(Some(web::listen(address).map_err(|error| cannot_listen(address, &error))?))
    }

    /// Raises the process's limit on open files as far as the sockets need and the system allows.
    fn socket_limit(&self) -> usize {
        let wanted = (self.most_sockets + SPARE_FILES) as u64;
        let allowed = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted) as usize;
        allowed.saturating_sub(SPARE_FILES).max(allowed / 2).min(self.most_sockets)
    }

    /// Whether the board could listen, for a bot that is not starting. `monitoring` is the other
    /// address that it listens on.
    pub fn check_address(&self, monitoring: Option<SocketAddr>) -> Option<Finding> {
        let (Some(_), &Server::Own(address)) = (&self.url, &self.server) else { return None };
        let subject = "web address";
        Some(match web::listen(address) {
            _ if monitoring == Some(address) => {
                Finding::bad(subject, "REVERSI_WEB_ADDR must differ from REVERSI_HTTP_ADDR")
            }
            Ok(_) => Finding::good(subject, format!("{address} is free")),
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => Finding::good(
                subject,
                format!(
                    "{address} is in use; unless that is this bot, set another in REVERSI_WEB_ADDR"
                ),
            ),
            Err(error) => Finding::bad(subject, cannot_listen(address, &error)),
        })
    }

    /// There are none while the board is off, and nothing of it is set.
    pub async fn findings(&self, session: &Session) -> Vec<Finding> {
        let Some(url) = &self.url else {
            return Vec::from_iter(self.sdk.as_ref().map(|_| {
                Finding::bad("activity", "it is off until REVERSI_PUBLIC_URL is set too")
            }));
        };
        let warning = if is_exposed(url) {
            "; without https, others on the network can take over a session"
        } else {
            ""
        };
        let board = Finding::good(
            "web board",
            format!("at {}, for up to {} sockets{warning}", url.0, self.socket_limit()),
        );
        let activity = match (self.activity(session), &self.client_secret, &self.sdk) {
            (Some(_), ..) if is_exposed(url) => {
                Some(Finding::bad("activity", "Discord needs a REVERSI_PUBLIC_URL with https"))
            }
            (Some((activity, _)), ..) => Some(activity.check().await),
            (None, Some(_), _) => {
                Some(Finding::bad("activity", "it is off until REVERSI_ACTIVITY_SDK is set too"))
            }
            (None, _, Some(_)) => {
                Some(Finding::bad("activity", "it is off until DISCORD_CLIENT_SECRET is set too"))
            }
            (None, None, None) => None,
        };
        [board].into_iter().chain(activity).collect()
    }
}
