//! Keeps a second tap from landing on something that the first one put under the finger.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, window};

use super::{document, element, events, observers};

/// Two taps further apart than this are two decisions.
const DOUBLE_TAP_MS: u32 = 500;

/// After a tap on a button, keeps the editor's buttons where they were. If something else is then
/// under the finger, it covers that spot for a moment.
pub fn guard() -> Option<EventListener> {
    let last = RefCell::new(None::<(Rc<Tap>, Timeout)>);
    // This hears a click before Yew does, and so sees the button as it was.
    events::capture("click", move |event| {
        let Some(click) = event.dyn_ref::<MouseEvent>() else {
            return;
        };
        // The second half of a double click may have been aimed before the cover was there.
        if click.detail() > 1
            && last
                .borrow()
                .as_ref()
                .is_some_and(|(tap, _)| tap.has_changed())
        {
            return event.stop_propagation();
        }
        last.replace(Tap::new(click).map(Rc::new).map(|tap| {
            let watched = tap.clone();
            let observer = observers::elements(move || _ = watched.settle());
            (tap, Timeout::new(DOUBLE_TAP_MS, move || drop(observer)))
        }));
    })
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
        let button = events::target(click)
            .filter(|_| click.detail() > 0)?
            .closest("button")
            .ok()??;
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

    fn settle(&self) -> Option<()> {
        if self.button.is_connected() && self.button.matches(".editor .heading button").ok()? {
            let now = depth(&self.button)?;
            window()?.scroll_by_with_x_and_y(0.0, now - self.depth.replace(now));
        }
        let under_finger = document()?.element_from_point(self.x as f32, self.y as f32)?;
        let is_safe = !self.has_changed() && self.button.contains(Some(&under_finger));
        // A dialog that closes takes its shield with it.
        let is_covered = self
            .shield
            .borrow()
            .as_ref()
            .is_some_and(|it| it.is_connected());
        if is_safe || is_covered {
            Some(())
        } else {
            self.cover()
        }
    }

    fn cover(&self) -> Option<()> {
        let shield = document()?.create_element("div").ok()?;
        shield.set_class_name("shield");
        shield
            .set_attribute("style", &format!("left:{}px;top:{}px", self.x, self.y))
            .ok()?;
        // Nothing outside an open dialog can be tapped.
        element("dialog[open]")
            .or_else(|| element("body"))?
            .append_child(&shield)
            .ok()?;
        self.shield.replace(Some(shield.clone()));
        Timeout::new(DOUBLE_TAP_MS, move || shield.remove()).forget();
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
