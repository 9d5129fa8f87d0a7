use std::{sync::Arc, time::Duration};

use futures_util::FutureExt;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::{
    api::{Gateway, GatewayError, Session},
    bot::{Bot, PageOffer},
    delivery::{self, Boards, Cards, Pings},
    dispatch::Dispatcher,
    features::{BoardViews, PagePosts},
};
use crate::{
    domain::Shard,
    service::{Reachability, Service},
    store::chat::ChatStore,
};

/// How long a shutdown waits for answers and edits that are in flight.
const DRAIN: Duration = Duration::from_secs(10);

/// The chat front end, wired together.
pub struct Chat {
    dispatcher: Arc<Dispatcher>,
    gateway: Gateway,
    pings: Pings,
}

impl Chat {
    /// `contact` is how members reach the operator.
    pub fn new(
        session: &Session,
        service: Arc<Service>,
        store: ChatStore,
        contact: Option<String>,
        page: Option<PageOffer>,
    ) -> Self {
        let views = Box::new(BoardViews { has_page: page.is_some() });
        let boards = Arc::new(Boards::new(service.clone(), store, session.messages.clone(), views));
        let pings = Pings { boards: boards.clone() };
        let cards = Arc::new(Cards::new(boards.clone()));
        let dispatcher = Arc::new(Dispatcher::new(Bot {
            id: session.user,
            contact,
            page,
            service,
            boards,
            cards,
        }));
        Self { gateway: Gateway::new(session, dispatcher.clone()), dispatcher, pings }
    }

    pub fn page_posts(&self) -> PagePosts {
        PagePosts(Arc::clone(&self.dispatcher.bot))
    }

    /// Asks Discord whether a shard's players can reach the bot.
    pub async fn check_reachability(&self, shard: Shard) -> Reachability {
        if !self.gateway.is_alive(shard).await {
            Reachability::Silent
        } else if self.dispatcher.bot.boards.messages.rest.is_reachable().await {
            Reachability::Good
        } else {
            Reachability::ApiDown
        }
    }

    /// Serves members until `stop`, and then finishes what is in flight.
    pub async fn serve(&self, stop: &CancellationToken) -> Result<(), GatewayError> {
        tokio::select! {
            // Events come first, so that the work which they start is counted before the drain ends.
            biased;
            () = delivery::follow_events(&self.dispatcher.bot.boards, &self.pings) => Ok(()),
            served = self.serve_and_drain(stop) => served,
        }
    }

    async fn serve_and_drain(&self, stop: &CancellationToken) -> Result<(), GatewayError> {
        let bot = &self.dispatcher.bot;
        let jobs = delivery::run_jobs(&bot.boards, &bot.cards, &self.pings, bot.id, stop).map(Ok);
        // After a fatal close serenity may spin on a worker and stall the timers, so nothing is
        // waited for; that is as safe as any crash.
        tokio::try_join!(jobs, self.gateway.run(stop))?;
        let tasks = &bot.boards.tasks;
        tasks.close();
        let drained = async {
            while !tasks.is_empty() {
                tasks.wait().await;
            }
        };
        if timeout(DRAIN, drained).await.is_err() {
            tracing::warn!("some boards were still being drawn; the next start redraws them");
        }
        Ok(())
    }
}
