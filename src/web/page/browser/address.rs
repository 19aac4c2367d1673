//! The address bar.

use wasm_bindgen::JsValue;
use web_sys::window;

use crate::format::link::foreign_query;

pub fn read() -> String {
    window().and_then(|window| window.location().href().ok()).unwrap_or_default()
}

/// The address without its query and fragment.
pub fn base() -> String {
    read().split(['?', '#']).next().unwrap_or_default().into()
}

/// Writes a fragment, in a new entry of the history or in the present one.
pub fn write(fragment: &str, is_new_entry: bool) -> Option<()> {
    let window = window()?;
    let query = foreign_query(&window.location().search().ok()?);
    let address = format!("{}{query}{fragment}", base());
    let history = window.history().ok()?;
    if is_new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(&address)).ok()
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&address)).ok()
    }
}
