//! The handle through which the server, the page and the tests share one world.

use std::{net::SocketAddr, sync::Arc};

use parking_lot::{Mutex, MutexGuard};
use tokio::sync::watch;

use super::{Capacity, World};

#[derive(Clone)]
pub struct StandIn(Arc<Shared>);

struct Shared {
    address: SocketAddr,
    token: String,
    world: Mutex<World>,
    changed: watch::Sender<()>,
}

impl StandIn {
    pub(super) fn new(address: SocketAddr, capacity: Capacity) -> Self {
        Self(Arc::new(Shared {
            address,
            token: format!("stand.in.{:032x}", rand::random::<u128>()),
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
