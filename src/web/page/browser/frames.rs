//! Animation frames.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

#[derive(Default)]
struct Beat {
    is_asked_for: Cell<bool>,
    last: Cell<Option<f64>>,
}

pub struct Frames {
    beat: Rc<Beat>,
    callback: Closure<dyn Fn(f64)>,
}

impl Frames {
    /// `tick` is told the seconds since the frame before.
    pub fn new(tick: impl Fn(f64) + 'static) -> Self {
        let beat = Rc::new(Beat::default());
        let heard = beat.clone();
        let callback = Closure::new(move |now: f64| {
            heard.is_asked_for.set(false);
            tick((now - heard.last.replace(Some(now)).unwrap_or(now)) / 1000.0);
        });
        Self { beat, callback }
    }

    pub fn keep_coming(&self, is_wanted: bool) {
        if !is_wanted {
            self.beat.last.set(None);
        } else if !self.beat.is_asked_for.replace(true) {
            web_sys::window().inspect(|window| {
                _ = window.request_animation_frame(self.callback.as_ref().unchecked_ref());
            });
        }
    }
}
