//! The web board, wired together.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{Query, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
    routing::{get, post},
    serve::ListenerExt,
};
use reqwest::Url;
use serde::Deserialize;
use tokio::{
    net::{TcpListener, TcpSocket},
    time::timeout,
};
use tokio_util::sync::CancellationToken;
use tower_http::set_header::SetResponseHeaderLayer;

use super::{
    BoardSetup, animation, assets,
    hub::Topic,
    import, page,
    shared::Shared,
    socket::{self, Socket},
};
use crate::{
    domain::{Change, Event, GameId, TournamentId},
    locale::Locale,
    service::{Concerned, Service},
    store::News,
};

/// For each process.
pub const MOST_SOCKETS: usize = 10_000;
/// How much the system holds for a page that does not read. Left to itself, it would hold megabytes.
const SEND_BUFFER: u32 = 64 << 10;
/// How long a shutdown waits for requests that are in flight.
const DRAIN: Duration = Duration::from_secs(5);

const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// Discord's clients frame an Activity from origins that it does not list.
const ACTIVITY_POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'";

pub struct WebBoard {
    shared: Arc<Shared>,
    pub routes: Router,
}

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows it would let two programs share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(1024)
}

impl WebBoard {
    pub fn new(setup: BoardSetup, service: Arc<Service>, stop: &CancellationToken) -> Self {
        let (assets, build) = assets::routes(setup.activity.as_ref());
        let policy = if setup.activity.is_some() { ACTIVITY_POLICY } else { POLICY };
        let shared = Arc::new(Shared::new(setup, service, build, stop.clone()));
        let always =
            |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
        let routes = Router::new()
            .route("/socket", get(connect))
            .route(animation::ROUTE, get(animation::serve))
            .route(import::ROUTE, post(import::serve))
            .with_state(Arc::clone(&shared))
            .merge(assets)
            .layer(always(header::CONTENT_SECURITY_POLICY, policy))
            .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
            .layer(always(header::REFERRER_POLICY, "no-referrer"));
        Self { shared, routes }
    }

    /// Keeps pages up to date until the stop, and then lets them go. Without a listener, the routes
    /// are served by someone else.
    pub async fn run(self, listener: Option<TcpListener>) {
        let Self { shared, routes } = self;
        let serve = async {
            if let Some(listener) = listener {
                // Without this, small frames wait 40 ms for each other.
                let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
                // It never returns: it waits out a failure to accept.
                let _ = axum::serve(listener, routes.into_make_service()).await;
            }
        };
        let listen = shared.service.listen(|news| pass_on(&shared, news));
        shared.stop.run_until_cancelled(async { tokio::join!(serve, listen) }).await;
        shared.tasks.close();
        // A page that is not told finds out when the process ends.
        let _ = timeout(DRAIN, shared.tasks.wait()).await;
    }
}

/// A page elsewhere could open a socket too, since a browser does not keep those to one origin.
fn is_own_origin(BoardSetup { url, activity, .. }: &BoardSetup, origin: &HeaderValue) -> bool {
    Url::parse(&url.0).is_ok_and(|url| *origin == url.origin().ascii_serialization())
        || activity
            .as_ref()
            .is_some_and(|it| *origin == format!("https://{}.discordsays.com", it.client_id))
}

#[derive(Deserialize)]
struct PageLanguage {
    /// The one that the page has words in.
    #[serde(default)]
    language: String,
}

async fn connect(
    State(shared): State<Arc<Shared>>,
    Query(page): Query<PageLanguage>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !headers.get(header::ORIGIN).is_some_and(|origin| is_own_origin(&shared.setup, origin)) {
        return (
            StatusCode::FORBIDDEN,
            format!("This board answers only its own page, at {}\n", shared.setup.url.0),
        )
            .into_response();
    }
    let locale = Locale::accepted(&page.language);
    socket::with_limits(upgrade).on_upgrade(async move |socket| {
        // In a task of its own, so that the upgrade's state is freed.
        let mut socket = Socket::new(socket);
        shared.tasks.clone().spawn(async move {
            let open = metrics::gauge!("reversi_web_sockets");
            open.increment(1);
            let Err(closing) = page::serve(&shared, &mut socket, locale).await;
            Box::pin(socket.close(closing)).await;
            open.decrement(1);
        });
    })
}

fn pass_on(shared: &Arc<Shared>, news: News) {
    let hub = &shared.hub;
    let event = match news {
        News::Missed | News::Event(Event::OutageCredited) => return hub.publish_everything(),
        News::Event(event) => event,
    };
    match event {
        Event::Game(game, Change::Started | Change::Ended) => relist(shared, game),
        Event::Game(game, _) => hub.publish(Topic::Game(game), Some(game)),
        Event::Invited(id) | Event::InvitationClosed(id) => relist(shared, id.game()),
        Event::Member(member) => hub.publish(Topic::Member(member), None),
        Event::BoardOpened { member, channel, game } => {
            hub.publish(Topic::Launch(member, channel), Some(game))
        }
        Event::Tournament(id) => relist_tournament(shared, id),
        Event::OpponentFound { .. }
        | Event::RematchOffered { .. }
        | Event::ReminderDue(_)
        | Event::OutageCredited => {}
    }
}

fn relist_tournament(shared: &Arc<Shared>, id: TournamentId) {
    if shared.hub.is_empty() {
        return;
    }
    shared.hub.publish(Topic::Tournament(id), None);
    let own = Arc::clone(shared);
    shared.tasks.spawn(async move {
        // If this fails, each lobby finds out at its next look.
        if let Ok(Some(guild)) = own.service.reach.server_of(id).await {
            own.hub.publish(Topic::TournamentsIn(guild), None);
        }
    });
}

/// For a game or an invitation that comes into lists, or leaves them.
fn relist(shared: &Arc<Shared>, game: GameId) {
    if shared.hub.is_empty() {
        return;
    }
    shared.hub.publish(Topic::Game(game), Some(game));
    let own = Arc::clone(shared);
    shared.tasks.spawn(async move {
        // If this fails, each page finds out at its next look.
        let Ok(Concerned { members, channels }) = own.service.reach.concerned(game).await else {
            return;
        };
        let of_members =
            members.into_iter().flat_map(|member| [Topic::Member(member), Topic::GamesOf(member)]);
        for topic in of_members.chain(channels.into_iter().map(Topic::GamesIn)) {
            own.hub.publish(topic, Some(game));
        }
    });
}
