//! The API's HTTP: reading a request, injecting a fault, and answering.

use std::{future, io};

use axum::{
    Form, Json,
    body::{Body, Bytes},
    extract::{FromRequest, Multipart, Path, Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    BOT_ID, Fault, File, Id, StandIn,
    activities::TokenRequest,
    limits::{ApiError, Checked},
    message::Upload,
    rate_limits::{Allowance, Scope, too_many_requests},
};

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::BAD_REQUEST);
        (status, Json(json!({ "code": self.code, "message": self.message }))).into_response()
    }
}

pub(super) async fn read_upload(request: Request) -> Checked<Upload> {
    fn malformed(error: impl ToString) -> ApiError {
        ApiError::invalid(&error.to_string())
    }
    let kind = request.headers().get(header::CONTENT_TYPE);
    let mut upload = Upload::default();
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        let bytes = Bytes::from_request(request, &()).await.map_err(malformed)?;
        if !bytes.is_empty() {
            upload.json = serde_json::from_slice(&bytes).map_err(malformed)?;
        }
        return Ok(upload);
    }
    let mut parts = Multipart::from_request(request, &()).await.map_err(malformed)?;
    while let Some(part) = parts.next_field().await.map_err(malformed)? {
        let name = part.name().unwrap_or_default().to_owned();
        let file_name = part.file_name().unwrap_or_default().to_owned();
        let bytes = part.bytes().await.map_err(malformed)?;
        match name.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']')) {
            // A copy, so that the file does not keep the connection's whole buffer alive.
            Some(number) => {
                upload.files.push((number.to_owned(), File::new(&file_name, bytes.to_vec())))
            }
            None if name == "payload_json" => {
                upload.json = serde_json::from_slice(&bytes).map_err(malformed)?
            }
            None => return Err(malformed("a part is neither payload_json nor files[n]")),
        }
    }
    Ok(upload)
}

fn broken_connection() -> Response {
    let failing = future::ready(Err::<Bytes, _>(io::Error::from(io::ErrorKind::ConnectionReset)));
    Response::new(Body::from_stream(futures_util::stream::once(failing)))
}

pub(super) async fn serve(
    State(stand_in): State<StandIn>,
    Path(path): Path<String>,
    request: Request,
) -> Response {
    let method = request.method().to_string();
    let line = format!("{method} {path}");
    let token = request.headers().get(header::AUTHORIZATION);
    let authorised = token.is_some_and(|token| *token == format!("Bot {}", stand_in.token()));
    let bearer =
        token.and_then(|token| Some(token.to_str().ok()?.strip_prefix("Bearer ")?.to_owned()));
    let wants_answer =
        request.uri().query().is_some_and(|query| query.contains("with_response=true"));
    let upload = read_upload(request).await;

    let fault = stand_in.change(|world| {
        world.log_request(line.clone());
        world.saboteur.as_mut().and_then(|saboteur| saboteur(&line))
    });
    match fault {
        Some(Fault::Refuse(status, code)) => {
            return ApiError::new(status, code, "Injected").into_response();
        }
        Some(Fault::Invalid(why)) => {
            let errors =
                json!({ "0": { "name": { "_errors": [{ "code": "INVALID", "message": why }] } } });
            let body = json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors });
            return (StatusCode::BAD_REQUEST, Json(body)).into_response();
        }
        Some(Fault::RateLimit(pause)) => return too_many_requests(pause, Scope::Route),
        Some(Fault::GlobalRateLimit(pause)) => return too_many_requests(pause, Scope::Global),
        Some(Fault::Delay(pause)) => tokio::time::sleep(pause).await,
        Some(Fault::Hang) => future::pending().await,
        Some(Fault::Drop) => return broken_connection(),
        Some(Fault::DropAnswer | Fault::Exhaust(_)) | None => {}
    }

    let (segments, origin): (Vec<_>, _) = (path.split('/').collect(), stand_in.origin());
    let admitted = match &mut stand_in.world().rate_limits {
        Some(limits) if authorised => limits.admit(&method, &segments),
        _ => Ok(None),
    };
    let allowance = match admitted {
        Ok(allowance) => allowance,
        Err(exceeded) => {
            stand_in.change(|world| world.rate_limited += 1);
            return exceeded.into_response();
        }
    };
    let answer = stand_in.change(|world| {
        let answer = upload.and_then(|upload| match segments[..] {
            ["interactions", _, token, "callback"] if method == "POST" => {
                let kind = upload.json["type"].clone();
                let shown = world.callback(token, upload)?;
                let is_private = shown.as_ref().is_some_and(|message| message.private_to.is_some());
                let answer = || json!({
                    "interaction": { "response_message_ephemeral": is_private },
                    "resource": { "type": kind, "message": shown.map(|message| message.json(&origin)) },
                });
                Ok(wants_answer.then(answer).unwrap_or_default())
            }
            ["webhooks", ..] => world.webhook_route(&method, &segments, &upload, &origin),
            ["users", "@me"] if !authorised => world.activities.user_of(&bearer.unwrap_or_default()),
            _ if authorised => world.bot_route(&method, &segments, &upload, &origin),
            _ => Err(ApiError::unauthorised()),
        });
        if let Some(refusal) = answer.as_ref().err().filter(|refusal| refusal.is_bots_fault()) {
            world.log_violation(format!("{line}: {}", refusal.message));
        }
        answer
    });
    let response = match answer {
        _ if matches!(fault, Some(Fault::DropAnswer)) => broken_connection(),
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(answer) => Json(answer).into_response(),
        Err(refusal) => refusal.into_response(),
    };
    let Some(Fault::Exhaust(pause)) = fault else {
        return (allowance.map(Allowance::headers), response).into_response();
    };
    let headers = [
        ("x-ratelimit-bucket", "exhausted".to_owned()),
        ("x-ratelimit-remaining", "0".to_owned()),
        ("x-ratelimit-reset-after", pause.as_secs_f64().to_string()),
    ];
    (headers, response).into_response()
}

/// OAuth2 takes a form, and has errors of its own kind.
pub(super) async fn token(
    State(stand_in): State<StandIn>,
    Form(request): Form<TokenRequest>,
) -> Response {
    let error = |status, error| (status, Json(json!({ "error": error }))).into_response();
    if request.client_id != BOT_ID.to_string() || request.client_secret != stand_in.client_secret()
    {
        return error(StatusCode::UNAUTHORIZED, "invalid_client");
    }
    match stand_in.change(|world| world.activities.redeem(&request)) {
        Some(grant) => Json(grant).into_response(),
        None => error(StatusCode::BAD_REQUEST, "invalid_grant"),
    }
}

pub(super) async fn file(
    State(stand_in): State<StandIn>,
    Path((id, _)): Path<(Id, String)>,
) -> Response {
    let world = stand_in.world();
    let mut files = world
        .uploads
        .iter()
        .chain(world.messages.values().rev().flat_map(|message| &message.files));
    let Some(file) = files.find(|file| file.id == id) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match file.name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "application/octet-stream",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "private, max-age=3600, immutable"),
    ];
    (headers, file.data.clone()).into_response()
}
