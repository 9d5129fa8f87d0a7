use reversi_bot::store::{Location, Store};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tempfile::TempDir;

/// An empty database: a SQLite file, or one on the server that `REVERSI_TEST_POSTGRES` names.
pub struct Database {
    pub folder: TempDir,
    pub url: String,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { url: format!("sqlite://{}", folder.path().join("reversi.db").display()), folder }
    }

    pub async fn new() -> Self {
        let Ok(server) = std::env::var("REVERSI_TEST_POSTGRES") else { return Self::sqlite() };
        let mut database = Self { url: format!("{server}/postgres"), ..Self::sqlite() };
        let name = format!("test_{}", rand::random::<u64>());
        database.execute(&format!("CREATE DATABASE {name}")).await;
        database.url = format!("{server}/{name}");
        database
    }

    pub fn location(&self) -> Location {
        self.url.parse().unwrap()
    }

    pub async fn store(&self) -> Store {
        Store::open(&self.location()).await.unwrap()
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.location().url()).await.unwrap()
    }

    pub async fn execute(&self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.connect().await).await.unwrap();
    }

    pub async fn number(&self, sql: &str) -> i64 {
        sqlx::query(AssertSqlSafe(sql)).fetch_one(&mut self.connect().await).await.unwrap().get(0)
    }

    pub async fn texts(&self, sql: &str) -> Vec<String> {
        let rows = sqlx::query(AssertSqlSafe(sql)).fetch_all(&mut self.connect().await).await;
        rows.unwrap().iter().map(|row| row.get(0)).collect()
    }
}
