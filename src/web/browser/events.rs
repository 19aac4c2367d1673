//! Listening to the window, and reading what an event came from.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, InputEvent, KeyboardEvent};

/// The key code of every key that an input method handles.
const COMPOSING_KEY_CODE: u32 = 229;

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
pub(super) fn capture(
    kind: &'static str,
    heard: impl Fn(&Event) + 'static,
) -> Option<EventListener> {
    let options = EventListenerOptions::run_in_capture_phase();
    Some(EventListener::new_with_options(
        web_sys::window()?.as_ref(),
        kind,
        options,
        heard,
    ))
}

pub(super) fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub fn is_from(event: &Event, selector: &str) -> bool {
    target(event).is_some_and(|target| target.matches(selector).unwrap_or(false))
}

/// The number in an attribute of the element that an event came from, or of one around it.
pub fn number_in(event: &Event, attribute: &str) -> Option<usize> {
    let holder = target(event)?.closest(&format!("[{attribute}]")).ok()??;
    holder.get_attribute(attribute)?.parse().ok()
}

/// Whether a key belongs to an input method. Before Safari 27, only its code shows that of the key
/// that ends a composition.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == COMPOSING_KEY_CODE
}

pub fn as_key_press(event: &Event) -> Option<&KeyboardEvent> {
    event.dyn_ref()
}

/// The kind of edit that an input event stands for, such as `historyUndo`.
pub fn input_type(event: &Event) -> Option<String> {
    Some(event.dyn_ref::<InputEvent>()?.input_type())
}
