//! A file or typed text for the analysis board, which is too long for a frame.

use std::{sync::Arc, time::Duration};

use axum::{
    Json,
    body::{Body, HttpBody, to_bytes},
    extract::{Query, State},
    http::HeaderMap,
    response::Response,
};
use serde::Deserialize;
use tokio::time::timeout;

use super::{bearer, protocol, shared::Shared};
use crate::{
    domain::{Refusal, Session},
    notation::{ImportError, LARGEST_FILE},
    service::{Imported, Result},
};

pub const ROUTE: &str = "/import";
const UPLOAD_TIME: Duration = Duration::from_secs(60);

#[derive(Deserialize)]
pub struct Wanted {
    pick: Option<String>,
}

async fn read(shared: &Shared, session: Session, wanted: Wanted, body: Body) -> Result<Imported> {
    let (service, actor) = (&shared.service, shared.actor(&session));
    if body.size_hint().lower() > LARGEST_FILE as u64 {
        return Err(Refusal::Unreadable(ImportError::TooLarge).into());
    }
    service.analysis.admit(&actor).await?;
    let upload = service.imports.begin_upload(&actor)?;
    let bytes = timeout(UPLOAD_TIME, to_bytes(body, LARGEST_FILE)).await.ok().and_then(Result::ok);
    let wanted = wanted.pick.filter(|pick| !pick.trim().is_empty());
    upload.read(bytes.ok_or(Refusal::UploadFailed)?.into(), wanted).await
}

pub async fn serve(
    State(shared): State<Arc<Shared>>,
    Query(wanted): Query<Wanted>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    bearer::respond(&shared, &headers, async |session, locale| {
        Ok(Json(protocol::Imported::new(read(&shared, session, wanted, body).await?, locale)))
    })
    .await
}
