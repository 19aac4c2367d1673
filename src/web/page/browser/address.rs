//! The address bar.

use wasm_bindgen::JsValue;
use web_sys::window;

use crate::format::link::foreign_query;

pub fn read() -> String {
    window().and_then(|window| window.location().href().ok()).unwrap_or_default()
}

/// Writes a fragment, in a new entry of the history or in the present one.
pub fn write(fragment: &str, is_new_entry: bool) -> Option<()> {
    let window = window()?;
    let query = foreign_query(&window.location().search().ok()?);
    let address = format!("{}{query}{fragment}", window.location().pathname().ok()?);
    let history = window.history().ok()?;
    if is_new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(&address)).ok()
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&address)).ok()
    }
}

/// Whether the page is served from this machine, so that its links are no use to anyone else.
pub fn is_local() -> bool {
    let host = window().and_then(|window| window.location().hostname().ok()).unwrap_or_default();
    ["localhost", "[::1]", "0.0.0.0"].contains(&&*host)
        || host.starts_with("127.")
        || host.ends_with(".localhost")
}
