use sqlx::{
    AnyConnection, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::{Location, Result, StoreError, columns::Columns, copies::snapshot};

/// The files of `migrations/`, in order. Listing them here spares the build sqlx's macros, which
/// compile the database drivers a second time.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("club", include_str!("../../migrations/0002_club.sql")),
    ("thinking", include_str!("../../migrations/0003_thinking.sql")),
    ("coach", include_str!("../../migrations/0004_coach.sql")),
    ("exports", include_str!("../../migrations/0005_exports.sql")),
];

fn migrator() -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
}

/// The number of the last migration that a database has had.
async fn version(connection: &mut AnyConnection) -> i64 {
    let row = sqlx::query("SELECT MAX(version) AS version FROM _sqlx_migrations")
        .fetch_one(connection)
        .await;
    // A new database has no such table, and any other trouble stops the migration too.
    row.ok().and_then(|row| row.maybe_int("version").ok()?).unwrap_or(0)
}

pub(super) async fn run(connection: &mut AnyConnection, location: &Location) -> Result<()> {
    let (version, latest) = (version(connection).await, MIGRATIONS.len() as i64);
    if version > latest {
        return Err(StoreError::Newer);
    }
    if let Location::Sqlite(file) = location {
        if (1..latest).contains(&version) {
            snapshot(connection, &file.with_added_extension(format!("before-{}", version + 1)))
                .await?;
        }
        sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut *connection).await?;
    }
    Ok(migrator().run_direct(None, connection, false).await?)
}

#[cfg(test)]
mod tests {
    use super::MIGRATIONS;

    #[test]
    fn every_migration_file_is_listed() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations")).unwrap();
        let mut files: Vec<_> =
            folder.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        files.sort();
        let listed = (1..).zip(MIGRATIONS).map(|(n, (name, _))| format!("{n:04}_{name}.sql"));
        assert_eq!(files, listed.collect::<Vec<_>>());
    }
}
