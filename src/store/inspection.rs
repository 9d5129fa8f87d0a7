//! Finding out whether a database can be used, without changing it.

use std::{fs::File, path::Path};

use sqlx::{Connection, query};

use super::{
    Location, Result, StoreError,
    columns::Columns,
    migrations::{self, LATEST},
    pools::{SILENCE, connect, within},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SchemaState {
    /// It has no tables yet.
    New,
    /// It has yet to be migrated.
    Older,
    Current,
}

pub async fn inspect(location: &Location) -> Result<SchemaState> {
    let version = match location {
        Location::Sqlite(file) => sqlite_version(location, file).await?,
        Location::Postgres(url) => postgres_version(url).await?,
    };
    Ok(match version {
        0 => SchemaState::New,
        LATEST => SchemaState::Current,
        _ => SchemaState::Older,
    })
}

async fn sqlite_version(location: &Location, file: &Path) -> Result<i64> {
    // SQLite keeps its log beside the file, so the folder must take new files.
    tempfile::tempfile_in(file.parent().unwrap_or(file))?;
    if !file.exists() {
        return Ok(0);
    }
    File::options().write(true).open(file)?;
    // Even a reader would leave a log behind where there is none.
    let has_log = File::open(format!("{}-wal", file.display())).is_ok();
    let mode = if has_log { "mode=ro" } else { "mode=ro&immutable=1" };
    let mut connection = connect(&location.url().replace("mode=rwc", mode)).await?;
    query("SELECT COUNT(*) FROM sqlite_master").fetch_one(&mut connection).await?;
    let version = migrations::version(&mut connection).await?;
    connection.close().await?;
    Ok(version)
}

async fn postgres_version(url: &str) -> Result<i64> {
    let mut connection = connect(url).await?;
    within(SILENCE, async {
        let sql = query(
            "SELECT COUNT(*) AS may_write WHERE has_schema_privilege(current_schema(), 'CREATE')
                 AND current_setting('transaction_read_only') = 'off'",
        );
        if sql.fetch_one(&mut connection).await?.int("may_write")? == 0 {
            return Err(StoreError::ReadOnly);
        }
        migrations::version(&mut connection).await
    })
    .await
}
