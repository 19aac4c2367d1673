//! Listening to the window, and reading what an event came from.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent};

pub fn listen(kind: &'static str, heard: impl Fn(&Event) + 'static) -> Option<EventListener> {
    let options = EventListenerOptions::enable_prevent_default();
    Some(EventListener::new_with_options(
        web_sys::window()?.as_ref(),
        kind,
        options,
        heard,
    ))
}

/// Hears an event on its way down, before any element does.
pub fn capture(kind: &'static str, heard: impl Fn(&Event) + 'static) -> Option<EventListener> {
    let options = EventListenerOptions::run_in_capture_phase();
    Some(EventListener::new_with_options(
        web_sys::window()?.as_ref(),
        kind,
        options,
        heard,
    ))
}

pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub fn is_from(event: &Event, selector: &str) -> bool {
    target(event).is_some_and(|target| target.matches(selector).unwrap_or(false))
}

/// The number in an attribute of the element that an event came from, or of one around it.
pub fn place(event: &Event, attribute: &str) -> Option<usize> {
    let holder = target(event)?.closest(&format!("[{attribute}]")).ok()??;
    holder.get_attribute(attribute)?.parse().ok()
}

/// Whether a key belongs to an input method. Before Safari 27, only its code shows that of the key
/// that ends a composition.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

/// The text of the input or text area that an event came from.
pub fn value(event: &Event) -> String {
    target(event)
        .map(|input| input.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
}

pub fn select_text(event: &Event) {
    target(event).inspect(|input| input.unchecked_ref::<HtmlInputElement>().select());
}
