//! Opening the database, with errors that say what to do.

use super::Error;
use crate::store::{Location, Store, StoreError};

/// For a command that would otherwise work on a new, empty database when run in the wrong folder.
pub fn check_exists(location: &Location) -> Result<(), Error> {
    match location {
        Location::Sqlite(file) if !file.exists() => Err(format!(
            "there is no database at {location}: set DATABASE_URL, or run this where the bot runs"
        )
        .into()),
        _ => Ok(()),
    }
}

pub async fn open_store(location: &Location) -> Result<Store, Error> {
    Store::open(location).await.map_err(|error| unusable(location, &error).into())
}

pub fn unusable(location: &Location, error: &StoreError) -> String {
    let advice = match (error, location) {
        (StoreError::Newer | StoreError::ReadOnly, _) => "",
        (_, Location::Sqlite(_)) => {
            "; DATABASE_URL must name a SQLite file in a folder that this user can write to"
        }
        (_, Location::Postgres(_)) => {
            "; check the address, that the server is running, and that it admits this user"
        }
    };
    format!("the database {location} cannot be used: {error}{advice}")
}
