use super::{Database, Rig, eventually, free_address, http_client};

/// The bot's `/healthz` and `/metrics`.
pub struct Monitor(String);

impl Rig {
    pub async fn monitored(database: Database) -> (Self, Monitor) {
        let mut rig = Self::closed(database).await;
        let monitor = rig.serve_monitoring();
        rig.start().await;
        (rig, monitor)
    }

    /// Turns them on for the next bot to start.
    pub fn serve_monitoring(&mut self) -> Monitor {
        let address = free_address();
        self.set("REVERSI_HTTP_ADDR", &address);
        Monitor(address)
    }
}

impl Monitor {
    pub async fn get(&self, path: &str) -> (u16, String) {
        let client = http_client();
        let response = client.get(format!("http://{}{path}", self.0)).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    /// Waits for `/healthz` to answer with this status and these words.
    pub async fn reports(&self, status: u16, words: &str) {
        eventually(words, async || {
            let answer = self.get("/healthz").await;
            (answer.0 == status && answer.1.contains(words)).then_some(())
        })
        .await;
    }
}
