//! Trying the gateway without starting a session.

use std::time::Duration;

use futures_util::StreamExt;
use reqwest::Url;
use serde_json::Value;
use tokio::time::timeout;

const TIMEOUT: Duration = Duration::from_secs(10);
const HELLO: u8 = 10;

pub const UNREACHABLE_ADVICE: &str =
    "let this machine open WebSockets to it directly, since HTTPS_PROXY is not used for that";

/// Connects, and waits for the gateway's greeting.
pub async fn probe_gateway(url: &str) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let greeting = async {
        let url = Url::parse(&format!("{url}?v=10"))?;
        let (mut socket, _) = tokio_tungstenite::connect_async(url.as_str()).await?;
        let frame = socket.next().await.ok_or("it closed the connection")??;
        let event: Value = serde_json::from_slice(&frame.into_data()).unwrap_or_default();
        // The check has its answer, however the goodbye goes.
        let _ = socket.close(None).await;
        if event["op"] == HELLO { Ok(()) } else { Err("it did not say hello".into()) }
    };
    timeout(TIMEOUT, greeting).await.map_err(|_| "no answer in time")?
}
