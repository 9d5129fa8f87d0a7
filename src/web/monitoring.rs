//! `/healthz` and `/metrics`.

use std::{sync::Arc, time::Duration};

use axum::{Router, http::StatusCode, routing::get};
use metrics_exporter_prometheus::{BuildError, PrometheusBuilder};
use tokio::{net::TcpListener, time::Instant};

use crate::service::Service;

const SECONDS: [f64; 9] = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 1.0, 3.0];

async fn open_games(service: &Service) -> Option<u32> {
    tokio::time::timeout(Duration::from_secs(2), service.count_open_games()).await.ok()?.ok()
}

/// Serves in the background. The process is healthy while all its `shards` are live, the
/// database answers, and no job has stalled.
pub fn serve(
    listener: TcpListener,
    service: &Arc<Service>,
    shards: usize,
) -> Result<(), BuildError> {
    let recorder = PrometheusBuilder::new().set_buckets(&SECONDS)?.install_recorder()?;
    let (for_health, for_metrics, for_upkeep) =
        (Arc::clone(service), Arc::clone(service), recorder.clone());
    let health = async move || {
        let (gateway, database) = (
            for_health.uptime.live_shards().len() == shards,
            open_games(&for_health).await.is_some(),
        );
        let word = |is_up| if is_up { "up" } else { "down" };
        let stalled = for_health.jobs.stalled(Instant::now());
        let is_healthy = gateway && database && stalled.is_empty();
        let status = if is_healthy { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
        let text = format!("gateway: {}\ndatabase: {}\n", word(gateway), word(database));
        (status, stalled.iter().fold(text, |text, job| format!("{text}stalled: {job}\n")))
    };
    let metrics = async move || {
        metrics::gauge!("reversi_shards_connected")
            .set(for_metrics.uptime.live_shards().len() as f64);
        metrics::gauge!("reversi_open_games")
            .set(open_games(&for_metrics).await.map_or(f64::NAN, f64::from));
        recorder.render()
    };
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, routes).into_future());
    // Samples pile up until this is done, also when nobody asks for them.
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(Duration::from_secs(5)).await;
            for_upkeep.run_upkeep();
        }
    });
    Ok(())
}
