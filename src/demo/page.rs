//! The chat client's files and the few routes that it calls.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    extract::{Path, Query, Request, State},
    http::{StatusCode, header},
    response::{
        IntoResponse, Response,
        sse::{Event, KeepAlive, Sse},
    },
    routing::{get, post},
};
use futures_util::stream;
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Actor, AnswerKind, Argument, Failed, Id, Invocation, StandIn, World, api::read_upload,
    cast::Cast, message::Upload,
};

static ASSETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/demo");

/// The page can load nothing from elsewhere, and run nothing that a message might smuggle in.
const POLICY: &str =
    "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'";

#[derive(Clone)]
struct Page {
    stand_in: StandIn,
    cast: Arc<Cast>,
}

pub(super) fn routes(stand_in: StandIn, cast: Cast) -> Router {
    Router::new()
        .route("/", get(|| asset(Path("index.html".to_owned()))))
        .route("/{name}", get(asset))
        .route("/page/events", get(events))
        .route("/page/command", post(command))
        .route("/page/click", post(click))
        .route("/page/activity/{step}", post(activity))
        .with_state(Page { stand_in, cast: Arc::new(cast) })
}

async fn asset(Path(name): Path<String>) -> Response {
    let Some(file) = ASSETS.get_file(&name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = mime_guess::from_path(&name).first_raw().unwrap_or_default();
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, file.contents()).into_response()
}

/// Who is looking, and at which channel. Ids are text, being too large for JavaScript's numbers.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Visitor {
    member: String,
    channel: String,
    /// That of their Discord, if it is not English.
    language: String,
}

impl Page {
    fn actor(&self, visitor: &Visitor) -> Actor {
        let (member, channel) = (visitor.member.parse().ok(), visitor.channel.parse().ok());
        let mut actor = self.cast.actor(&self.stand_in.world(), member, channel);
        if !visitor.language.is_empty() {
            actor.user.locale.clone_from(&visitor.language);
        }
        actor
    }
}

/// Everything that one member sees, again after each change.
async fn events(State(page): State<Page>, Query(visitor): Query<Visitor>) -> impl IntoResponse {
    let mut changed = page.stand_in.changes();
    changed.mark_changed();
    let views = stream::unfold((page, visitor, changed), async |(page, visitor, mut changed)| {
        changed.changed().await.ok()?;
        // Changes come in bursts.
        tokio::time::sleep(Duration::from_millis(10)).await;
        changed.mark_unchanged();
        let actor = page.actor(&visitor);
        let view = page.cast.view(&page.stand_in.world(), &actor);
        Some((
            Ok::<_, Infallible>(Event::default().data(view.to_string())),
            (page, visitor, changed),
        ))
    });
    Sse::new(views).keep_alive(KeepAlive::default())
}

fn answer(outcome: Result<Value, Failed>) -> Json<Value> {
    Json(outcome.unwrap_or_else(|failed| json!({ "error": failed.to_string() })))
}

#[derive(Deserialize)]
struct Command {
    #[serde(flatten)]
    visitor: Visitor,
    name: String,
    options: Vec<(String, Entry)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Entry {
    Text(String),
    Typing(String),
    User(String),
    /// The `n` of the part `files[n]`.
    File(String),
}

async fn command(State(page): State<Page>, request: Request) -> Json<Value> {
    let unreadable = |why: &str| Failed::NotSent(format!("That could not be sent: {why}."));
    let run = async {
        let upload =
            read_upload(request).await.map_err(|_| unreadable("it is too large, or malformed"));
        let Upload { json, files } = upload?;
        let Command { visitor, name, options } =
            serde_json::from_value(json).map_err(|_| unreadable("it is malformed"))?;
        let argument = |entry| match entry {
            Entry::Text(text) => Some(Argument::Text(text)),
            Entry::Typing(text) => Some(Argument::Typing(text)),
            Entry::User(id) => page.cast.user(id.parse().ok()?).map(Argument::User),
            Entry::File(part) => {
                files.iter().find(|(n, _)| *n == part).map(|(_, file)| Argument::File(file.clone()))
            }
        };
        let options = options.into_iter().map(|(name, entry)| Some((name, argument(entry)?)));
        let options = options
            .collect::<Option<_>>()
            .ok_or_else(|| unreadable("a member or file is missing"))?;
        let answer =
            page.stand_in.invoke(&page.actor(&visitor), &Invocation { name, options }).await?;
        Ok(json!({ "choices": answer.choices }))
    };
    answer(run.await)
}

#[derive(Deserialize)]
struct Click {
    #[serde(flatten)]
    visitor: Visitor,
    message: String,
    control: String,
    values: Option<Vec<String>>,
}

async fn click(State(page): State<Page>, Json(click): Json<Click>) -> Json<Value> {
    let (actor, message): (_, Id) =
        (page.actor(&click.visitor), click.message.parse().unwrap_or_default());
    let clicked =
        page.stand_in.click(&actor, message, &click.control, click.values.as_deref()).await;
    answer(clicked.map(|answer| json!({ "launched": answer.kind == AnswerKind::Launched })))
}

/// What Discord's client does for the Activity in its frame.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum ActivityStep {
    Join,
    Authorise,
    Leave,
}

async fn activity(
    State(page): State<Page>,
    Path(step): Path<ActivityStep>,
    Json(visitor): Json<Visitor>,
) -> Json<Value> {
    let Actor { user, channel, .. } = page.actor(&visitor);
    Json(page.stand_in.change(|World { activities, .. }| match step {
        ActivityStep::Join => json!({ "instance": activities.join(&user, channel) }),
        ActivityStep::Authorise => json!({ "code": activities.authorise(&user) }),
        ActivityStep::Leave => {
            activities.leave(user.id, channel);
            json!({})
        }
    }))
}
