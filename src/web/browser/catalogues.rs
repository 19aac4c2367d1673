//! The browser's language, and fetching a language's catalogue.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::window;

use super::set_root;
use crate::locale::Locale;
use crate::text;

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

/// Makes a language the page's. Gives `None`, and changes nothing, if the source is no catalogue.
pub fn set_locale(locale: Locale, source: &str) -> Option<()> {
    text::set_locale(locale, source)?;
    if let Some(tag) = tags()
        .iter()
        .find(|tag| Locale::from_tag(tag) == Some(locale))
    {
        text::set_region(tag);
    }
    set_root("lang", locale.key());
    Some(())
}

/// The messages that the first download uses.
pub async fn fetch_first(locale: Locale) -> Option<String> {
    text_of(fetch_text(&format!("{}.ftl", locale.key()))).await
}

/// The messages that the first download does not use, which only a release keeps apart. The
/// download begins before this is awaited.
pub fn fetch_later(locale: Locale) -> impl Future<Output = Option<String>> {
    let download = if cfg!(split) {
        fetch_text(&format!("{}.later.ftl", locale.key()))
    } else {
        Promise::resolve(&JsValue::from(""))
    };
    text_of(download)
}

async fn text_of(download: Promise) -> Option<String> {
    download.await.ok()?.as_string()
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchText)]
    fn fetch_text(name: &str) -> Promise;
}
