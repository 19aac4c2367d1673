//! Text fields, text areas and lists of options whose value Yew does not hold.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, HtmlSelectElement};
use yew::NodeRef;

use super::events;

/// A text area has the same `value` and `select` as an input, so the one type serves for both.
fn field_of(event: &Event) -> Option<HtmlInputElement> {
    events::target(event).map(JsCast::unchecked_into)
}

/// The text of the field that an event came from.
pub fn value(event: &Event) -> String {
    field_of(event)
        .map(|field| field.value())
        .unwrap_or_default()
}

/// Selects all the text of the field that an event came from.
pub fn select_text(event: &Event) {
    if let Some(field) = field_of(event) {
        field.select();
    }
}

/// Empties the field that an event came from.
pub fn clear(event: &Event) {
    if let Some(field) = field_of(event) {
        field.set_value("");
    }
}

pub fn fill(field: &NodeRef, text: &str) {
    if let Some(field) = field.cast::<HtmlInputElement>() {
        field.set_value(text);
    }
}

pub fn has_focus(field: &NodeRef) -> bool {
    field
        .cast::<Element>()
        .is_some_and(|field| field.matches(":focus") == Ok(true))
}

/// The index of the chosen option, in the `<select>` that an event came from.
pub fn chosen_option(event: &Event) -> usize {
    let select = events::target(event).map(JsCast::unchecked_into::<HtmlSelectElement>);
    select.map_or(0, |select| select.selected_index().max(0) as usize)
}

pub fn choose_option(select: &NodeRef, index: usize) {
    if let Some(select) = select.cast::<HtmlSelectElement>() {
        select.set_selected_index(index as i32);
    }
}
