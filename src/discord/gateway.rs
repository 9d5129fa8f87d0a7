//! Staying connected to Discord, and the jobs that run meanwhile.

use std::{sync::Arc, time::Duration};

use futures_util::future::try_join_all;
use serenity::all::HttpBuilder;
use tokio::{
    sync::{Semaphore, mpsc},
    time::Instant,
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    Bot, GatewayError, Session, fatal,
    shard::{Gateway, Pulse},
};
use crate::{
    game::Shard,
    referee::{Contact, Event, Job, Referee},
};

/// How many boards the sweep redraws at once.
const SWEEP_WIDTH: usize = 64;
/// How long a shutdown waits for answers and edits that are in flight.
const DRAIN: Duration = Duration::from_secs(10);

impl Session {
    /// Serves members until `stop`, and then finishes what is in flight.
    pub async fn serve(
        self,
        referee: Arc<Referee>,
        events: mpsc::Receiver<Event>,
        contact: Option<String>,
        stop: &CancellationToken,
    ) -> Result<(), GatewayError> {
        // serenity's shards need one, but only for its token: every request goes through `Rest`.
        let http = HttpBuilder::new(&self.token).client(self.messages.rest.client.clone()).build();
        let bot = Arc::new(Bot {
            id: self.user,
            contact,
            referee,
            messages: self.messages,
            doorman: Default::default(),
            taps: Default::default(),
            drawing: Default::default(),
            tasks: TaskTracker::new(),
        });
        let gateway = Gateway {
            bot: Arc::clone(&bot),
            http: Arc::new(http),
            url: self.gateway_url,
            next_identify: Instant::now().into(),
        };
        let pulses: Vec<_> = self.shards.iter().map(Pulse::new).map(Arc::new).collect();
        let connect = async {
            tokio::select! {
                ended = try_join_all(pulses.iter().map(|pulse| gateway.run(pulse, stop))) => ended,
                cause = fatal::closed() => Err(GatewayError::Closed(cause.to_owned())),
            }
        };
        let contact = async |shard: Shard| {
            let pulse = pulses.iter().find(|pulse| pulse.shard == shard);
            match pulse {
                Some(pulse) if pulse.check().await => {
                    match bot.messages.rest.is_reachable().await {
                        true => Contact::Good,
                        false => Contact::ApiDown,
                    }
                }
                _ => Contact::Silent,
            }
        };
        let (jobs, room) = (bot.referee.jobs(), Arc::new(Semaphore::new(SWEEP_WIDTH)));
        let work = async {
            tokio::join!(
                jobs.repeat(Job::urgent("redraw boards"), stop, || bot.sweep(&room)),
                jobs.repeat(Job::leisurely("remove old pings"), stop, || bot.sweep_pings()),
                stop.run_until_cancelled(bot.follow(events)),
                bot.referee.keep_time(stop, &contact),
            );
            Ok(())
        };
        // After a fatal close serenity may spin on a worker and stall the timers, so nothing is
        // waited for; that is as safe as any crash.
        tokio::try_join!(connect, work)?;
        bot.tasks.close();
        if tokio::time::timeout(DRAIN, bot.tasks.wait()).await.is_err() {
            tracing::warn!("some boards were still being drawn; the next start redraws them");
        }
        Ok(())
    }
}

impl Bot {
    async fn follow(self: &Arc<Self>, mut events: mpsc::Receiver<Event>) {
        while let Some(event) = events.recv().await {
            match event {
                Event::Changed(game) => self.refresh_soon(game),
                Event::Reminder(game) => {
                    let bot = Arc::clone(self);
                    self.background(game, async move { bot.remind(game).await });
                }
            }
        }
    }
}
