//! Three of Discord's close codes forbid reconnecting, but serenity reconnects for ever and tells
//! of them only in its log. This reads them there.

use std::sync::LazyLock;

use tokio::sync::watch;
use tracing::{Event, Level, Subscriber, field::Field};
use tracing_subscriber::{Layer, filter::Targets, layer::Context, registry::LookupSpan};

/// serenity's words for codes 4010, 4011 and 4012, and ours.
const CAUSES: [(&str, &str); 3] = [
    ("invalid shard data", "it refused this process's shards, so check REVERSI_SHARDS"),
    (
        "too many guilds",
        "the bot needs more shards, so raise the total in REVERSI_SHARDS, or unset it",
    ),
    ("unclean close 4012", "it no longer speaks this version of its API, so upgrade the bot"),
];

static CAUSE: LazyLock<watch::Sender<Option<&str>>> = LazyLock::new(watch::Sender::default);

struct Listener;

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn std::fmt::Debug| {
            let text = format!("{value:?}");
            if let Some((_, cause)) = CAUSES.iter().find(|(theirs, _)| text.contains(theirs)) {
                CAUSE.send_replace(Some(cause));
            }
        });
    }
}

/// It must be part of the process's subscriber. It writes nothing.
pub fn close_listener<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    Listener.with_filter(Targets::new().with_target("serenity::gateway::shard", Level::WARN))
}

/// Waits for such a close, and says what it means.
pub async fn closed() -> &'static str {
    CAUSE
        .subscribe()
        .wait_for(Option::is_some)
        .await
        .ok()
        .and_then(|cause| *cause)
        .unwrap_or_default()
}
