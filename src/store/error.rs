use std::sync::Arc;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error(transparent)]
    File(#[from] std::io::Error),
    /// What failed for all the writes that shared a transaction.
    #[error(transparent)]
    Batch(Arc<Self>),
    #[error("it took too long, so the request was given up")]
    GivenUp,
    #[error("a newer release has upgraded it, so run that release, or restore a copy from before")]
    Newer,
    #[error(
        "its user may not create tables there, so grant CREATE on the schema of a writable server"
    )]
    ReadOnly,
    #[error("its table {0} already has rows")]
    NotEmpty(String),
    #[error("the table {0} has another number of rows there")]
    Miscounted(String),
    #[error("the column {column} holds {value:?}, which this release cannot read")]
    Unreadable { column: String, value: String },
}

impl StoreError {
    /// Whether the database itself said no, rather than falling silent.
    pub(super) fn is_from_database(&self) -> bool {
        matches!(self, Self::Database(sqlx::Error::Database(_)))
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;
