use sqlx::{
    AnyConnection, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::{Location, Result};

/// The files of `migrations/`, in order. Listing them here spares the build sqlx's macros, which
/// compile the database drivers a second time.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("club", include_str!("../../migrations/0002_club.sql")),
    ("thinking", include_str!("../../migrations/0003_thinking.sql")),
    ("coach", include_str!("../../migrations/0004_coach.sql")),
];

fn migrator() -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
}

pub(super) async fn run(connection: &mut AnyConnection, location: &Location) -> Result<()> {
    if let Location::Sqlite(_) = location {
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
