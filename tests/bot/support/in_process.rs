//! The whole bot inside the test's own process, where the test can hand it a clock.

use std::{cell::RefCell, fs::File, panic, sync::Once};

use reversi_bot::{
    app::{self, Environment, Settings},
    service::WallClock,
};
use tokio::runtime::{Builder, Runtime};
use tokio_util::sync::CancellationToken;
use tracing::{Dispatch, Level, dispatcher};
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

/// Dropping it stops every task where it stands, as a crash would.
pub struct InProcessBot(Option<Runtime>);

impl InProcessBot {
    pub fn start(settings: &[(String, String)], clock: WallClock, log: File) -> Self {
        let mut settings =
            Settings::read(&Environment(settings.iter().cloned().collect())).unwrap();
        settings.service.clock = clock;
        let runtime = runtime_that_logs_to(log);
        runtime.spawn(async { app::run(settings, &CancellationToken::new()).await.unwrap() });
        Self(Some(runtime))
    }

    /// Returns once its sockets, connections and locks have been dropped.
    pub async fn kill(mut self) {
        let runtime = self.0.take();
        tokio::task::spawn_blocking(|| drop(runtime)).await.unwrap();
    }
}

impl Drop for InProcessBot {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

/// Other tests' bots share the process, so the log is set for each thread. It gets panics too.
fn runtime_that_logs_to(log: File) -> Runtime {
    thread_local!(static LOG: RefCell<Option<dispatcher::DefaultGuard>> = const { RefCell::new(None) });
    static LOG_PANICS: Once = Once::new();
    LOG_PANICS.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            tracing::error!(target: "reversi_bot", "{panic}");
            print(panic);
        }));
    });
    let ours = Targets::new().with_target("reversi_bot", Level::INFO);
    let log = Dispatch::new(
        tracing_subscriber::registry().with(fmt::layer().with_writer(log).with_filter(ours)),
    );
    Builder::new_multi_thread()
        .worker_threads(2)
        .enable_all()
        .on_thread_start(move || LOG.set(Some(dispatcher::set_default(&log))))
        .on_thread_stop(|| LOG.set(None))
        .build()
        .unwrap()
}
