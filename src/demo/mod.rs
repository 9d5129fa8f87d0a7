//! A Discord on loopback, for trying, testing and loading the bot. It refuses what Discord refuses,
//! and knows nothing of the bot or of Reversi.

mod api;
mod application;
mod cast;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod members;
mod message;
mod page;
mod people;
mod routes;
mod world;

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::{
    Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{any, get},
    serve::ListenerExt,
};
pub use faults::Fault;
pub use interactions::{Answer, AnswerKind};
pub use members::{Argument, Failed, Invocation};
pub use message::{File, Message};
pub use people::{Actor, Channel, ChannelKind, Id, User, permission, snowflake};
use tokio::{net::TcpListener, sync::watch};
pub use world::{Capacity, World};

/// The id of both the application and its bot user.
pub const BOT_ID: Id = 900_000_000_000_000_001;

#[derive(Clone)]
pub struct StandIn(Arc<Shared>);

struct Shared {
    address: SocketAddr,
    token: String,
    world: Mutex<World>,
    changed: watch::Sender<()>,
}

impl StandIn {
    /// Serves on `port` of 127.0.0.1, or on any free one for 0, until the runtime ends.
    pub async fn start(port: u16, capacity: Capacity) -> io::Result<Self> {
        Self::serve(port, capacity, |_| Router::new()).await
    }

    /// Also serves a chat client, with three members and two servers.
    pub async fn start_with_page(port: u16, capacity: Capacity) -> io::Result<Self> {
        let page =
            |stand_in: &Self| page::routes(stand_in.clone(), stand_in.change(cast::Cast::new));
        Self::serve(port, capacity, page).await
    }

    async fn serve(port: u16, capacity: Capacity, more: fn(&Self) -> Router) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
        let stand_in = Self(Arc::new(Shared {
            address: listener.local_addr()?,
            token: format!("stand.in.{:032x}", rand::random::<u128>()),
            world: Mutex::new(World::new(capacity)),
            changed: watch::Sender::new(()),
        }));
        let routes = Router::new()
            .route("/api/v10/{*path}", any(api::serve))
            .route("/gateway", get(gateway::connect))
            .route("/gateway/resume", get(gateway::connect))
            .route("/files/{id}/{name}", get(api::file))
            .with_state(stand_in.clone())
            .merge(more(&stand_in))
            .layer(DefaultBodyLimit::max(limits::REQUEST_BYTES))
            .layer(middleware::from_fn_with_state(stand_in.clone(), refuse_strangers));
        // Without this, small frames wait 40 ms for each other.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, routes).into_future());
        Ok(stand_in)
    }

    pub fn origin(&self) -> String {
        format!("http://{}", self.0.address)
    }

    fn gateway_url(&self) -> String {
        format!("ws://{}/gateway", self.0.address)
    }

    /// The only bot token that it accepts.
    pub fn token(&self) -> &str {
        &self.0.token
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the world, and wakes whoever waits on it.
    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world());
        self.0.changed.send_replace(());
        result
    }

    /// Waits until `find` finds something in the world.
    pub async fn until<T>(&self, mut find: impl FnMut(&World) -> Option<T>) -> T {
        let mut changed = self.0.changed.subscribe();
        loop {
            if let Some(found) = find(&self.world()) {
                return found;
            }
            // The sender lives as long as `self`.
            let _ = changed.changed().await;
        }
    }
}

/// Keeps out other sites' pages, also those that point a name of their own at 127.0.0.1.
async fn refuse_strangers(
    State(stand_in): State<StandIn>,
    request: Request,
    next: Next,
) -> Response {
    let (headers, port) = (request.headers(), stand_in.0.address.port());
    let value = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = value(header::HOST.as_str()).unwrap_or_default();
    let (name, host_port) = host.split_once(':').unwrap_or((host, "80"));
    let own_host = matches!(name, "127.0.0.1" | "localhost") && host_port == port.to_string();
    let own_origin = value("origin").is_none_or(|origin| origin == format!("http://{host}"));
    let embedded = matches!(value("sec-fetch-site"), Some("cross-site" | "same-site"))
        && value("sec-fetch-dest") != Some("document");
    if own_host && own_origin && !embedded {
        next.run(request).await
    } else {
        let why = format!("This demo answers only its own page, at {}\n", stand_in.origin());
        (StatusCode::FORBIDDEN, why).into_response()
    }
}
