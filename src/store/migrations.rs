use sqlx::{
    AnyConnection, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::{Location, Result, StoreError, backups::snapshot, columns::Columns};

/// The files of `migrations/`, in order. Listing them here spares the build sqlx's macros, which
/// compile the database drivers a second time.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("club", include_str!("../../migrations/0002_club.sql")),
    ("thinking", include_str!("../../migrations/0003_thinking.sql")),
    ("coach", include_str!("../../migrations/0004_coach.sql")),
    ("exports", include_str!("../../migrations/0005_exports.sql")),
    ("clocks", include_str!("../../migrations/0006_clocks.sql")),
    ("ladders", include_str!("../../migrations/0007_ladders.sql")),
    ("upkeep", include_str!("../../migrations/0008_upkeep.sql")),
    ("pages", include_str!("../../migrations/0009_pages.sql")),
    ("tournaments", include_str!("../../migrations/0010_tournaments.sql")),
    ("learning", include_str!("../../migrations/0011_learning.sql")),
    ("imports", include_str!("../../migrations/0012_imports.sql")),
    ("languages", include_str!("../../migrations/0013_languages.sql")),
    ("engine_versions", include_str!("../../migrations/0014_engine_versions.sql")),
];

fn migrator() -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
}

pub(super) const LATEST: i64 = MIGRATIONS.len() as i64;

/// The number of the last migration that a database has had.
pub(super) async fn version(connection: &mut AnyConnection) -> Result<i64> {
    let row = sqlx::query("SELECT MAX(version) AS version FROM _sqlx_migrations")
        .fetch_one(connection)
        .await;
    // A new database has no such table, and any other trouble stops the migration too.
    let version = row.ok().and_then(|row| row.maybe_int("version").ok()?).unwrap_or(0);
    if version > LATEST { Err(StoreError::Newer) } else { Ok(version) }
}

pub(super) async fn run(connection: &mut AnyConnection, location: &Location) -> Result<()> {
    let version = version(connection).await?;
    if let Location::Sqlite(file) = location {
        if (1..LATEST).contains(&version) {
            snapshot(connection, &file.with_added_extension(format!("before-{}", version + 1)))
                .await?;
        }
        sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut *connection).await?;
    }
    Ok(migrator().run_direct(None, connection, false).await?)
}
