//! Every call into the browser. A browser may refuse any of them, and none panics when it does.

pub mod address;
pub mod calendar;
pub mod catalogues;
pub mod database;
pub mod events;
pub mod fields;
pub mod files;
pub mod focus;
pub mod observers;
pub mod pictures;
pub mod ranges;
pub mod sharing;
pub mod storage;
pub mod taps;
pub mod workers;

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, MediaQueryList, ScrollIntoViewOptions, ScrollLogicalPosition, window,
};

fn document() -> Option<Document> {
    window()?.document()
}

pub fn element(selector: &str) -> Option<Element> {
    document()?.query_selector(selector).ok()?
}

fn root_attribute(name: &str) -> Option<String> {
    document()?.document_element()?.get_attribute(name)
}

pub fn set_root(attribute: &str, value: &str) {
    if let Some(root) = document().and_then(|document| document.document_element()) {
        _ = root.set_attribute(attribute, value);
    }
}

pub fn set_tab_title(title: &str) {
    if let Some(document) = document() {
        document.set_title(title);
    }
}

/// Gives way to the message that index.html holds ready.
pub fn show_crash(cause: &str) {
    web_sys::console::error_1(&cause.into());
    set_root("data-state", "crashed");
    // An open dialog would leave the message inert.
    ["#page", "#notices"]
        .into_iter()
        .filter_map(element)
        .for_each(|part| part.remove());
}

pub fn toggle_theme() {
    let is_dark = root_attribute("data-theme").as_deref() == Some("dark");
    let theme = if is_dark { "light" } else { "dark" };
    set_root("data-theme", theme);
    storage::write("theme", theme);
}

/// Scrolls up to an element if its top has left the screen.
pub fn scroll_up_to(selector: &str) -> Option<()> {
    let top = element(selector)?.get_bounding_client_rect().top();
    window()?.scroll_by_with_x_and_y(0.0, top.min(0.0));
    Some(())
}

/// Scrolls an element to the top of what can be seen. `scrollIntoView` would also scroll the page
/// that this one is embedded in.
pub fn scroll_to(selector: &str) -> Option<()> {
    let (window, top) = (
        window()?,
        element(selector)?.get_bounding_client_rect().top(),
    );
    let style = window.get_computed_style(&element("html")?).ok()??;
    let covered = js_sys::parse_float(&style.get_property_value("scroll-padding-top").ok()?);
    window.scroll_by_with_x_and_y(0.0, top - covered.max(0.0));
    Some(())
}

/// Scrolls as little as will show all of an element.
pub fn bring_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Scrolls as little as will show a `whole` above a bar that is held at the foot of the screen. If
/// there is not the room, it shows a `part` of it.
pub fn keep_in_view(whole: &str, part: &str, bar: &str) -> Option<()> {
    // Enough to see what lies next to the part.
    const MARGIN: f64 = 60.0;
    let window = window()?;
    let area = |selector| Some(element(selector)?.get_bounding_client_rect());
    let floor = window.inner_height().ok()?.as_f64()? - area(bar)?.height();
    let shown = area(whole)
        .filter(|it| it.height() <= floor)
        .or(area(part))?;
    let margin = MARGIN.min((floor - shown.height()) / 2.0);
    let hidden_below = (shown.bottom() + margin - floor).max(0.0);
    window.scroll_by_with_x_and_y(0.0, hidden_below.min(shown.top() - margin));
    Some(())
}

/// Milliseconds since the page began to load.
pub fn now() -> f64 {
    window()
        .and_then(|window| window.performance())
        .map_or(0.0, |clock| clock.now())
}

pub fn on_next_frame(work: impl FnOnce(f64) + 'static) {
    if let Some(window) = window() {
        _ = window.request_animation_frame(Closure::once_into_js(work).unchecked_ref());
    }
}

pub fn is_fullscreen() -> bool {
    element(":fullscreen").is_some()
}

/// An iPhone has no such mode, and an iframe may be denied it. The page then fills its window.
pub fn set_fullscreen(is_wanted: bool) {
    match document().filter(Document::fullscreen_enabled) {
        Some(document) if is_wanted => {
            _ = document
                .document_element()
                .map(|root| root.request_fullscreen());
        }
        Some(document) if is_fullscreen() => document.exit_fullscreen(),
        _ => {}
    }
}

pub fn print() {
    window().inspect(|window| _ = window.print());
}

pub fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

fn media(query: &str) -> Option<MediaQueryList> {
    window()?.match_media(query).ok()?
}

pub fn matches(query: &str) -> bool {
    media(query).is_some_and(|media| media.matches())
}

pub fn watch_media(query: &str, changed: impl Fn(bool) + 'static) -> Option<EventListener> {
    let media = media(query)?;
    Some(EventListener::new(&media.clone(), "change", move |_| {
        changed(media.matches());
    }))
}
