//! Every call into the browser. A browser may refuse any of them, and none panics when it does.
//!
//! - This file has the document as a whole: its elements, its theme and the full screen.
//! - `address`, `storage` and `database` hold what outlasts the page.
//! - `events`, `observers`, `media`, `timers` and `calendar` tell what happens, and when.
//! - `fields`, `ranges`, `modal`, `scrolling`, `focus` and `taps` work the page's controls, and
//!   `drawing` keeps them up to date.
//! - `files`, `sharing` and `pictures` take things in and out.
//! - `catalogues` fetches a language's messages, and `workers` runs jobs.
//!
//! It may use `state` and `worker`, and the modules outside `web`.

pub mod address;
pub mod calendar;
pub mod catalogues;
pub mod database;
pub mod drawing;
pub mod events;
pub mod fields;
pub mod files;
pub mod focus;
pub mod media;
pub mod modal;
pub mod observers;
pub mod pictures;
pub mod ranges;
pub mod scrolling;
pub mod sharing;
pub mod storage;
pub mod taps;
pub mod timers;
pub mod workers;

use web_sys::{Document, Element, window};

fn document() -> Option<Document> {
    window()?.document()
}

/// The first element that a selector finds.
pub fn element(selector: &str) -> Option<Element> {
    document()?.query_selector(selector).ok()?
}

pub fn has_element(selector: &str) -> bool {
    element(selector).is_some()
}

fn root() -> Option<Element> {
    document()?.document_element()
}

fn root_attribute(name: &str) -> Option<String> {
    root()?.get_attribute(name)
}

/// Sets an attribute of the `<html>` element.
pub fn set_root(attribute: &str, value: &str) {
    if let Some(root) = root() {
        _ = root.set_attribute(attribute, value);
    }
}

pub fn set_tab_title(title: &str) {
    if let Some(document) = document() {
        document.set_title(title);
    }
}

/// Replaces the page with the message that index.html holds ready.
pub fn show_crash(cause: &str) {
    web_sys::console::error_1(&cause.into());
    set_root("data-state", "crashed");
    // An open dialog would leave the message inert.
    for selector in ["#page", "#notices"] {
        if let Some(element) = element(selector) {
            element.remove();
        }
    }
}

pub fn toggle_theme() {
    let is_dark = root_attribute("data-theme").as_deref() == Some("dark");
    let theme = if is_dark { "light" } else { "dark" };
    set_root("data-theme", theme);
    storage::write("theme", theme);
}

pub fn is_fullscreen() -> bool {
    has_element(":fullscreen")
}

/// An iPhone has no such mode, and an iframe may be denied it. The page then fills its window.
pub fn set_fullscreen(is_wanted: bool) {
    let Some(document) = document().filter(Document::fullscreen_enabled) else {
        return;
    };
    if is_wanted {
        if let Some(root) = root() {
            _ = root.request_fullscreen();
        }
    } else if is_fullscreen() {
        document.exit_fullscreen();
    }
}

pub fn print() {
    if let Some(window) = window() {
        _ = window.print();
    }
}

pub fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}
