//! The handle through which the server, the page and the tests share one world.

use std::{
    net::SocketAddr,
    sync::{Arc, OnceLock},
};

use axum::Router;
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::watch;

use super::{Capacity, World};

#[derive(Clone)]
pub struct StandIn(Arc<Shared>);

struct Shared {
    address: SocketAddr,
    token: String,
    client_secret: String,
    app: OnceLock<Router>,
    world: Mutex<World>,
    changed: watch::Sender<()>,
}

impl StandIn {
    pub(super) fn new(address: SocketAddr, capacity: Capacity) -> Self {
        Self(Arc::new(Shared {
            address,
            token: format!("stand.in.{:032x}", rand::random::<u128>()),
            client_secret: format!("client.secret.{:032x}", rand::random::<u128>()),
            app: OnceLock::new(),
            world: Mutex::new(World::new(capacity)),
            changed: watch::Sender::new(()),
        }))
    }

    pub(super) fn port(&self) -> u16 {
        self.0.address.port()
    }

    pub fn origin(&self) -> String {
        format!("http://{}", self.0.address)
    }

    pub(super) fn gateway_url(&self) -> String {
        format!("ws://{}/gateway", self.0.address)
    }

    /// The only bot token that it accepts.
    pub fn token(&self) -> &str {
        &self.0.token
    }

    pub fn client_secret(&self) -> &str {
        &self.0.client_secret
    }

    /// Serves the application's own page too, from now on. The Activity SDK hears no other origin than
    /// its page's and Discord's, so the frame and its host have to share one.
    pub fn serve_app(&self, routes: Router) {
        self.0.app.get_or_init(|| routes);
    }

    pub(super) fn app(&self) -> Router {
        self.0.app.get().cloned().unwrap_or_default()
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.world.lock()
    }

    /// Changes the world, and wakes whoever waits on it.
    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world());
        self.0.changed.send_replace(());
        result
    }

    pub(super) fn changes(&self) -> watch::Receiver<()> {
        self.0.changed.subscribe()
    }

    /// Waits until `find` finds something in the world.
    pub async fn until<T>(&self, mut find: impl FnMut(&World) -> Option<T>) -> T {
        let mut changed = self.changes();
        loop {
            if let Some(found) = find(&self.world()) {
                return found;
            }
            // The sender lives as long as `self`.
            let _ = changed.changed().await;
        }
    }
}
