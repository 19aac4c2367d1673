//! The browser's language, and fetching a language's catalogue.

use wasm_bindgen::JsCast;
use web_sys::{AbortSignal, RequestInit, Response, Url, window};

use super::{root_attribute, set_root};
use crate::format::Locale;
use crate::text;

const PATIENCE_MS: u32 = 10_000;

/// The browser's languages, such as `es-MX`, from the most wanted.
fn tags() -> Vec<String> {
    let tags = window().map(|window| window.navigator().languages());
    tags.unwrap_or_default()
        .iter()
        .filter_map(|tag| tag.as_string())
        .collect()
}

/// The first of the browser's languages that the page speaks.
pub fn preferred() -> Locale {
    tags()
        .iter()
        .find_map(|tag| Locale::from_tag(tag))
        .unwrap_or_default()
}

/// Makes a language the page's. If it cannot be fetched, English takes its place.
pub fn set_locale(locale: Locale, fetched: Option<&str>) {
    if fetched
        .and_then(|source| text::set_locale(locale, source))
        .is_none()
        && text::locale() != Locale::English
    {
        text::set_locale(Locale::English, text::ENGLISH);
    }
    if let Some(tag) = tags()
        .iter()
        .find(|tag| Locale::from_tag(tag) == Some(text::locale()))
    {
        text::set_region(tag);
    }
    set_root("lang", text::locale().key());
}

/// A catalogue lies beside the code of its release. English is built in.
pub async fn fetch(locale: Locale) -> Option<String> {
    if locale == Locale::English {
        return None;
    }
    let url = Url::new_with_base(
        &format!("{}.ftl", locale.key()),
        &root_attribute("data-worker")?,
    )
    .ok()?;
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    let response: Response = window()?
        .fetch_with_str_and_init(&url.href(), &options)
        .await
        .ok()?
        .unchecked_into();
    response
        .ok()
        .then(|| response.text())?
        .ok()?
        .await
        .ok()?
        .as_string()
}
