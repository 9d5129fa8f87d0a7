use std::{fs, path::Path};

use sqlx::{AnyConnection, Connection, query};

use super::{Location, Result, pools::connect};

/// Writes a consistent copy to `file`, which appears whole or not at all.
pub(super) async fn snapshot(connection: &mut AnyConnection, file: &Path) -> Result<()> {
    let partial = file.with_added_extension("partial");
    // It is left over from a copy that was cut short, if it is there.
    let _ = fs::remove_file(&partial);
    query("VACUUM INTO $1")
        .bind(partial.to_string_lossy().into_owned())
        .execute(connection)
        .await?;
    Ok(fs::File::options()
        .write(true)
        .open(&partial)?
        .sync_all()
        .and_then(|()| fs::rename(&partial, file))?)
}

/// Copies a SQLite database as it is, without migrating it, while others may be writing.
pub async fn back_up(source: &Location, file: &Path) -> Result<()> {
    let mut connection = connect(&source.url()).await?;
    snapshot(&mut connection, file).await?;
    Ok(connection.close().await?)
}
