use std::{
    fmt,
    path::{self, PathBuf},
    str::FromStr,
};

use sqlx::{postgres::PgConnectOptions, sqlite::SqliteConnectOptions};

/// Where the database is. It displays without a password.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    /// The full path of the file.
    Sqlite(PathBuf),
    Postgres(String),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LocationError {
    #[error("it must start with sqlite:// or postgres://")]
    Scheme,
    #[error("it must name a file, such as sqlite://reversi.db")]
    NoFile,
    #[error("it is not a well-formed address")]
    Malformed,
}

impl FromStr for Location {
    type Err = LocationError;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        match url.split_once(':') {
            Some(("sqlite", rest)) => {
                let options: SqliteConnectOptions =
                    url.parse().map_err(|_| LocationError::Malformed)?;
                // Each connection would get an empty database of its own.
                if rest.contains(":memory:") || rest.contains("mode=memory") {
                    return Err(LocationError::NoFile);
                }
                let file = path::absolute(options.get_filename());
                file.map(Self::Sqlite).map_err(|_| LocationError::NoFile)
            }
            Some(("postgres" | "postgresql", _)) => {
                url.parse::<PgConnectOptions>().map_err(|_| LocationError::Malformed)?;
                Ok(Self::Postgres(url.to_owned()))
            }
            _ => Err(LocationError::Scheme),
        }
    }
}

impl Location {
    pub fn url(&self) -> String {
        match self {
            Self::Sqlite(file) => {
                let escaped = file.to_string_lossy().replace('%', "%25");
                format!("sqlite:{}?mode=rwc", escaped.replace('?', "%3F").replace('#', "%23"))
            }
            Self::Postgres(url) => url.clone(),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(file) => file.display().fmt(f),
            Self::Postgres(url) => {
                let options: PgConnectOptions = url.parse().map_err(|_| fmt::Error)?;
                let name = options.get_database().unwrap_or(options.get_username());
                write!(f, "postgres://{}:{}/{name}", options.get_host(), options.get_port())
            }
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
