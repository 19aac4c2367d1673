//! Keeps the keyboard's place when the element in focus is taken off the page.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::{document, element, events, observers};

/// For as long as the page runs, hands the focus on when the element that has it leaves the page.
pub fn keep() {
    // The element last in focus, and those around it, innermost first.
    let path = Rc::new(RefCell::new(Vec::new()));
    let latest = path.clone();
    let follower = events::listen("focusin", move |event| {
        latest.replace(successors(events::target(event), |inner| inner.parent_element()).collect());
    });
    let observer = observers::elements(move || {
        // Giving the focus changes the path, which must not be borrowed by then.
        let successor = successor(&path.borrow());
        if let Some(successor) = successor {
            give_to(&successor);
        }
    });
    std::mem::forget((follower, observer));
}

/// The nearest control, if the element in focus is gone and nothing has taken its place.
fn successor(path: &[Element]) -> Option<Element> {
    if path.first()?.is_connected() {
        return None;
    }
    let active = document()?.active_element();
    if active.is_some_and(|active| active.tag_name() != "BODY") {
        return None;
    }
    path.iter()
        .filter(|element| element.is_connected())
        .find_map(control_in)
}

/// The control inside an element that is best given the focus.
fn control_in(element: &Element) -> Option<Element> {
    let find = |selector| element.query_selector(selector).ok()?;
    // A list loses its last row, so the nearest control is in the row that is then last.
    let nearest = if element.class_name().contains("people") {
        ".person:last-child button:last-child"
    } else {
        "button"
    };
    // In a game, the first thing to do is to choose someone.
    find(".choices button").or_else(|| find(nearest))
}

/// Gives the focus to the first element that a selector finds, if there is one.
pub fn give_to_first(selector: &str) {
    if let Some(element) = element(selector) {
        give_to(&element);
    }
}

pub(super) fn give_to(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element
        .unchecked_ref::<HtmlElement>()
        .focus_with_options(&options);
}
