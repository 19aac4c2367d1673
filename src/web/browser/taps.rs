//! Keeps a second tap from landing on something that the first one put under the finger.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, window};

use super::timers::{self, Timer};
use super::{document, element, events, observers};

/// Two taps further apart than this are two decisions.
const DOUBLE_TAP_MS: u32 = 500;

/// After a tap on a button, keeps the editor's buttons where they were. If something else is then
/// under the finger, it covers that spot for a moment.
pub fn guard() -> Option<EventListener> {
    let last = RefCell::new(None::<WatchedTap>);
    // This hears a click before Yew does, and so sees the button as it was.
    events::capture("click", move |event| {
        let Some(click) = event.dyn_ref::<MouseEvent>() else {
            return;
        };
        // The second half of a double click may have been aimed before the cover was there.
        let is_second_half = click.detail() == 2;
        if is_second_half
            && last
                .borrow()
                .as_ref()
                .is_some_and(|last| last.tap.has_changed())
        {
            event.stop_propagation();
        } else {
            last.replace(Tap::new(click).map(WatchedTap::new));
        }
    })
}

/// A tap that is told of each change to the page, until a second tap would be a new decision.
struct WatchedTap {
    tap: Rc<Tap>,
    _end_of_watch: Timer,
}

impl WatchedTap {
    fn new(tap: Tap) -> Self {
        let tap = Rc::new(tap);
        let watched = tap.clone();
        let observer = observers::elements(move || _ = watched.follow_change());
        Self {
            tap,
            _end_of_watch: Timer::start(DOUBLE_TAP_MS, move || drop(observer)),
        }
    }
}

struct Tap {
    x: i32,
    y: i32,
    button: Element,
    label: Option<String>,
    /// How far down the page the button was last seen.
    depth: Cell<f64>,
    shield: RefCell<Option<Element>>,
}

impl Tap {
    /// `None` for a click that was made with a key.
    fn new(click: &MouseEvent) -> Option<Self> {
        if click.detail() <= 0 {
            return None;
        }
        let button = events::target(click)?.closest("button").ok()??;
        Some(Self {
            x: click.client_x(),
            y: click.client_y(),
            label: label(&button),
            depth: depth(&button)?.into(),
            shield: None.into(),
            button,
        })
    }

    fn has_changed(&self) -> bool {
        !self.button.is_connected() || label(&self.button) != self.label
    }

    /// Scrolls an editor's button back under the finger, and covers the spot if that is not enough.
    fn follow_change(&self) -> Option<()> {
        if self.button.is_connected() && self.button.matches(".editor .heading button").ok()? {
            let now = depth(&self.button)?;
            window()?.scroll_by_with_x_and_y(0.0, now - self.depth.replace(now));
        }
        let under_finger = document()?.element_from_point(self.x as f32, self.y as f32)?;
        let is_safe = !self.has_changed() && self.button.contains(Some(&under_finger));
        if is_safe { Some(()) } else { self.cover() }
    }

    fn cover(&self) -> Option<()> {
        // Nothing outside an open dialog can be tapped, and nothing inside a closed one.
        let parent = element("dialog[open]").or_else(|| element("body"))?;
        let covered_in = self
            .shield
            .borrow()
            .as_ref()
            .and_then(|shield| shield.parent_element());
        if covered_in.as_ref() == Some(&parent) {
            return Some(());
        }
        let shield = document()?.create_element("div").ok()?;
        shield.set_class_name("shield");
        let style = format!("left:{}px;top:{}px", self.x, self.y);
        shield.set_attribute("style", &style).ok()?;
        parent.append_child(&shield).ok()?;
        self.shield.replace(Some(shield.clone()));
        timers::after(DOUBLE_TAP_MS, move || shield.remove());
        Some(())
    }
}

fn label(button: &Element) -> Option<String> {
    button
        .get_attribute("aria-label")
        .or_else(|| button.text_content())
}

fn depth(button: &Element) -> Option<f64> {
    Some(button.get_bounding_client_rect().top() + window()?.scroll_y().ok()?)
}
