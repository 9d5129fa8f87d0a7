//! Which language a request is answered in.

use axum::http::{HeaderMap, header};

use crate::locale::Locale;

/// That of the browser, for as long as it is not known whose it is.
pub fn of_browser(headers: &HeaderMap) -> Locale {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    Locale::accepted(accepted.unwrap_or_default())
}
