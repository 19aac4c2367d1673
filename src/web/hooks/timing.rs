//! Hooks about time.

use std::rc::{Rc, Weak};

use yew::prelude::*;

use crate::web::browser::timers::{self, Timer};

/// Seconds. After a longer gap, as in a hidden tab, an animation goes on from where it was.
const LONGEST_FRAME: f64 = 0.1;

/// Tells `tick` the seconds since the frame before, and asks for no frame unless `is_running`.
#[hook]
pub fn use_animation_frames(is_running: bool, tick: Callback<f64>) {
    use_effect_with(is_running, move |&is_running| {
        let tick = is_running.then(|| Rc::new(tick));
        if let Some(tick) = &tick {
            tick_until_dropped(Rc::downgrade(tick), None);
        }
        move || drop(tick)
    });
}

fn tick_until_dropped(tick: Weak<Callback<f64>>, last: Option<f64>) {
    timers::on_next_frame(move |now| {
        if let Some(callback) = tick.upgrade() {
            let seconds = (now - last.unwrap_or(now)) / 1000.0;
            callback.emit(seconds.min(LONGEST_FRAME));
            tick_until_dropped(tick, Some(now));
        }
    });
}

/// The last value that stayed the same for a while. `None` is ignored.
#[hook]
pub fn use_debounced<T>(value: Option<T>, milliseconds: u32) -> Option<T>
where
    T: Clone + PartialEq + 'static,
{
    let settled = use_state_eq(|| None);
    let setter = settled.setter();
    use_effect_with(value, move |value| {
        let timer = value
            .clone()
            .map(|value| Timer::start(milliseconds, move || setter.set(Some(value))));
        move || drop(timer)
    });
    (*settled).clone()
}

/// The value, or while `holds` is true, the one from before that.
#[hook]
pub fn use_held<T>(value: T, holds: bool) -> T
where
    T: Clone + 'static,
{
    let last = use_mut_ref(|| value.clone());
    if !holds {
        last.replace(value);
    }
    last.borrow().clone()
}

/// The value, or while there is none, the last that there was.
#[hook]
pub fn use_last<T>(value: Option<T>) -> Option<T>
where
    T: Clone + 'static,
{
    let is_missing = value.is_none();
    use_held(value, is_missing)
}
