//! The page's files. Their addresses hold a hash of them all, so that they can be cached for good:
//! Discord's proxy would otherwise mix two releases.

use std::sync::Arc;

use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, HeaderValue, Response, header},
    response::Html,
    routing::get,
};
use include_dir::{Dir, include_dir};
use sha2::{Digest, Sha256};
use tower_http::{
    compression::CompressionLayer, services::ServeDir, set_header::SetResponseHeaderLayer,
};

use super::{Activity, Sdk, language};
use crate::locale::Locale;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/board");
const INDEX: &str = "index.html";

fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

fn index(build: &str, activity: Option<&Activity>, locale: Locale) -> String {
    let own = [
        ("language", locale.language().to_string()),
        ("assets", format!("assets/{build}")),
        ("build", build.to_owned()),
        ("client-id", activity.map(|activity| activity.client_id.clone()).unwrap_or_default()),
        ("sdk", activity.map(|_| format!("assets/{build}/sdk/{}", Sdk::ENTRY)).unwrap_or_default()),
    ];
    let template = FILES.get_file(INDEX).and_then(|file| file.contents_utf8()).unwrap_or_default();
    let values = own.into_iter().chain(locale.page_words());
    values.fold(template.to_owned(), |html, (name, value)| {
        html.replace(&format!("{{{{{name}}}}}"), &escape_html(&value))
    })
}

fn for_good<B>(response: &Response<B>) -> Option<HeaderValue> {
    response
        .status()
        .is_success()
        .then_some(HeaderValue::from_static("public, max-age=31536000, immutable"))
}

/// The routes, and the hash that is in them.
pub fn routes(activity: Option<&Activity>) -> (Router, String) {
    let words = Locale::all().map(|locale| {
        let words = serde_json::to_vec(&locale.page_words()).unwrap_or_default();
        (format!("words.{}.json", locale.language()).into(), words.into())
    });
    let files = FILES
        .files()
        .map(|file| (file.path().to_string_lossy(), Bytes::from_static(file.contents())));
    let files: Vec<_> = files.chain(words).collect();

    let sdk_version = activity.map(|activity| activity.sdk.version.as_str()).unwrap_or_default();
    let hash = files
        .iter()
        .fold(Sha256::new_with_prefix(sdk_version), |hash, (_, bytes)| hash.chain_update(bytes));
    let build = hex::encode(&hash.finalize()[..8]);

    let mut assets = Router::new();
    for (name, bytes) in files.into_iter().filter(|(name, _)| name != INDEX) {
        let kind = mime_guess::from_path(&*name).first_raw().unwrap_or_default();
        assets = assets.route(&format!("/{name}"), get(([(header::CONTENT_TYPE, kind)], bytes)));
    }
    if let Some(activity) = activity {
        assets = assets.nest_service("/sdk", ServeDir::new(&activity.sdk.modules));
    }
    let assets = assets.layer(SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, for_good));
    let indices: Arc<[_]> =
        Locale::all().map(|it| (it, Bytes::from(index(&build, activity, it)))).collect();
    let index = async move |headers: HeaderMap| {
        let wanted = language::of_browser(&headers);
        let found = indices.iter().find(|(locale, _)| *locale == wanted);
        let html = Html(found.map(|(_, html)| html.clone()).unwrap_or_default());
        ([(header::CACHE_CONTROL, "no-cache"), (header::VARY, "accept-language")], html)
    };
    let routes = Router::new().route("/", get(index)).nest(&format!("/assets/{build}"), assets);
    (routes.layer(CompressionLayer::new()), build)
}
