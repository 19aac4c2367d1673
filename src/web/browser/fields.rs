//! Text fields whose value Yew does not hold.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

/// For a text area too.
pub fn fill(field: &Element, text: &str) {
    field.unchecked_ref::<HtmlInputElement>().set_value(text);
}

/// Leaves a field alone while the user is in it. The result says whether it was filled.
pub fn fill_unless_focused(field: &Element, text: &str) -> bool {
    let is_free = field.matches(":focus") != Ok(true);
    if is_free {
        fill(field, text);
    }
    is_free
}
