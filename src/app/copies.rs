//! `reversi-bot backup` and `reversi-bot copy`.

use std::path::Path;

use super::{
    Error,
    database::{check_exists, open_store},
    environment::Environment,
    process::block_on,
};
use crate::store::{Location, back_up};

fn sqlite_source() -> Result<Location, Error> {
    match Environment::load()?.database()? {
        Location::Postgres(_) => {
            Err("DATABASE_URL names PostgreSQL, whose own pg_dump makes copies".into())
        }
        source => check_exists(&source).map(|()| source),
    }
}

pub fn backup(file: &Path) -> Result<(), Error> {
    let (source, name) = (sqlite_source()?, file.display());
    if file.exists() {
        return Err(
            format!("{name} already exists: choose another name, or remove it first").into()
        );
    }
    block_on(async {
        Ok(back_up(&source, file)
            .await
            .map_err(|error| format!("could not back up to {name}: {error}"))?)
    })?;
    println!("Copied {source} to {name}.");
    Ok(())
}

pub fn copy(url: &str) -> Result<(), Error> {
    let source = sqlite_source()?;
    let target: Location =
        url.parse().map_err(|error| format!("the target cannot be used: {error}"))?;
    block_on(async {
        let (from, to) = (open_store(&source).await?, open_store(&target).await?);
        let counts = from
            .copy_into(&to)
            .await
            .map_err(|error| format!("nothing was copied to {target}: {error}"))?;
        counts.iter().for_each(|(table, rows)| println!("{table}: {rows} rows in both"));
        println!("Copied {source} to {target}.");
        tokio::join!(from.close(), to.close());
        Ok(())
    })
}
