//! Listening on loopback, and which address leads where.

use std::{io, net::Ipv4Addr};

use axum::{
    Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{any, get, post},
    serve::ListenerExt,
};
use tokio::net::TcpListener;
use tower::ServiceExt;

use super::{Capacity, StandIn, api, cast::Cast, limits, page, socket};

/// Where the application's own page is.
pub const APP_PATH: &str = "/board";

impl StandIn {
    /// Serves on `port` of 127.0.0.1, or on any free one for 0, until the runtime ends.
    pub async fn start(port: u16, capacity: Capacity) -> io::Result<Self> {
        Self::serve(port, capacity, |_| Router::new()).await
    }

    /// Also serves a chat client, with eight members and two servers.
    pub async fn start_with_page(port: u16, capacity: Capacity) -> io::Result<Self> {
        let page = |stand_in: &Self| page::routes(stand_in.clone(), stand_in.change(Cast::new));
        Self::serve(port, capacity, page).await
    }

    async fn serve(port: u16, capacity: Capacity, more: fn(&Self) -> Router) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
        let stand_in = Self::new(listener.local_addr()?, capacity);
        let (own, origin) =
            (stand_in.clone(), stand_in.origin().parse().map_err(io::Error::other)?);
        // The application knows one origin, and the demo also answers at `localhost`.
        let pass_on = move |mut request: Request| {
            if let Some(checked) = request.headers_mut().get_mut(header::ORIGIN) {
                *checked = origin;
            }
            own.app().oneshot(request)
        };
        let routes = Router::new()
            .nest_service(APP_PATH, any(pass_on))
            .route("/api/v10/oauth2/token", post(api::token))
            .route("/api/v10/{*path}", any(api::serve))
            .route("/gateway", get(socket::connect))
            .route("/gateway/resume", get(socket::connect))
            .route("/files/{id}/{name}", get(api::file))
            .with_state(stand_in.clone())
            .merge(more(&stand_in))
            .layer(DefaultBodyLimit::max(limits::REQUEST_BYTES))
            .layer(middleware::from_fn_with_state(stand_in.clone(), refuse_strangers));
        // Without this, small frames wait 40 ms for each other.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, routes).into_future());
        Ok(stand_in)
    }
}

/// Keeps out other sites' pages, also those that point a name of their own at 127.0.0.1.
async fn refuse_strangers(
    State(stand_in): State<StandIn>,
    request: Request,
    next: Next,
) -> Response {
    let (headers, port) = (request.headers(), stand_in.port());
    let value = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = value(header::HOST.as_str()).unwrap_or_default();
    let (name, host_port) = host.split_once(':').unwrap_or((host, "80"));
    let own_host = matches!(name, "127.0.0.1" | "localhost") && host_port == port.to_string();
    let own_origin = value("origin").is_none_or(|origin| origin == format!("http://{host}"));
    let embedded = matches!(value("sec-fetch-site"), Some("cross-site" | "same-site"))
        && value("sec-fetch-dest") != Some("document");
    if own_host && own_origin && !embedded {
        next.run(request).await
    } else {
        let why = format!("This demo answers only its own page, at {}\n", stand_in.origin());
        (StatusCode::FORBIDDEN, why).into_response()
    }
}
