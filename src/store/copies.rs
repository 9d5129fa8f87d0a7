//! Copying a SQLite database into another, table by table.

use sqlx::{AnyConnection, AssertSqlSafe, Row, any::AnyRow, query};

use super::{
    Result, Store, StoreError,
    columns::{Columns, placeholders},
};

/// Thirty columns of so many rows stay well within PostgreSQL's 65,535 parameters.
const ROWS_AT_ONCE: usize = 500;

async fn count(connection: &mut AnyConnection, table: &str) -> Result<i64> {
    query(AssertSqlSafe(format!("SELECT COUNT(*) AS n FROM {table}")))
        .fetch_one(connection)
        .await?
        .int("n")
}

async fn copy_table(from: &mut AnyConnection, to: &mut AnyConnection, table: &str) -> Result<()> {
    let columns = query("SELECT name, type FROM pragma_table_info($1)")
        .bind(table.to_owned())
        .fetch_all(&mut *from)
        .await?;
    let columns = columns
        .iter()
        .map(|row| Ok((row.text("name")?, row.text("type")?)))
        .collect::<Result<Vec<_>>>()?;
    let names = columns.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    let select = format!(
        "SELECT {names}, rowid AS place FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT {ROWS_AT_ONCE}"
    );
    let mut last = i64::MIN;
    loop {
        let rows: Vec<AnyRow> =
            query(AssertSqlSafe(select.as_str())).bind(last).fetch_all(&mut *from).await?;
        let Some(end) = rows.last() else { return Ok(()) };
        last = end.int("place")?;
        let values = placeholders(rows.len(), columns.len());
        let mut insert =
            query(AssertSqlSafe(format!("INSERT INTO {table} ({names}) VALUES {values}")));
        for (row, (index, (_, kind))) in
            rows.iter().flat_map(|row| columns.iter().enumerate().map(move |column| (row, column)))
        {
            insert = match kind.as_str() {
                "BIGINT" => insert.bind(row.try_get::<Option<i64>, _>(index)?),
                "TEXT" => insert.bind(row.try_get::<Option<String>, _>(index)?),
                _ => insert.bind(row.try_get::<f64, _>(index)?),
            };
        }
        insert.execute(&mut *to).await?;
    }
}

impl Store {
    /// Copies this SQLite database into an empty one, all or nothing, and returns each table's rows.
    pub async fn copy_into(&self, target: &Self) -> Result<Vec<(String, i64)>> {
        let (mut from, mut to) =
            (self.database.readers.timeouts().pool.begin().await?, target.begin().await?);
        // The migrations fill the two tables that are left out.
        let sql = query(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'
                 AND name NOT IN ('_sqlx_migrations', 'locks') ORDER BY name",
        );
        let mut counts = Vec::new();
        for row in sql.fetch_all(&mut *from).await? {
            let table = row.text("name")?;
            if count(&mut to.connection, &table).await? > 0 {
                return Err(StoreError::NotEmpty(table));
            }
            copy_table(&mut from, &mut to.connection, &table).await?;
            let rows = count(&mut from, &table).await?;
            if count(&mut to.connection, &table).await? != rows {
                return Err(StoreError::Miscounted(table));
            }
            counts.push((table, rows));
        }
        to.commit().await?;
        Ok(counts)
    }
}
