//! Keeps the keyboard's place when the element in focus is taken off the page.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::{document, element, events, observers};

/// From now on, hands the focus on when the element that has it leaves the page.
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
        successor.inspect(give_to);
    });
    std::mem::forget((follower, observer));
}

/// The nearest control, if the element in focus is gone and nothing has taken its place.
fn successor(path: &[Element]) -> Option<Element> {
    path.first().filter(|element| !element.is_connected())?;
    if document()?
        .active_element()
        .is_some_and(|active| active.tag_name() != "BODY")
    {
        return None;
    }
    // A list loses its last row, so the nearest control is in the row that is now last.
    let nearest = |element: &Element| {
        let selector = if element.class_name().contains("people") {
            ".person:last-child button:last-child"
        } else {
            "button"
        };
        // In a game, the first thing to do is to choose someone.
        [".choices button", selector]
            .into_iter()
            .find_map(|it| element.query_selector(it).ok()?)
    };
    path.iter()
        .filter(|element| element.is_connected())
        .find_map(nearest)
}

/// To the first element that a selector finds, if there is one.
pub fn give_to_first(selector: &str) {
    element(selector).inspect(give_to);
}

pub fn give_to(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element
        .unchecked_ref::<HtmlElement>()
        .focus_with_options(&options);
}
