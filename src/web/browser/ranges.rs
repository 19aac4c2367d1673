//! Reading and setting range inputs.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, TouchEvent};
use yew::TargetCast;

use super::focus;

/// How many pixels from a notch a pointer still finds it.
const SNAP: f64 = 2.5;
/// From this value up, a number has no precision to spare for thousandths.
const LEAST_WITHOUT_DECIMALS: f64 = 1e12;

/// Where in the window the first finger on the event's element is, or has just lifted.
pub fn finger(event: &Event) -> Option<(i32, i32)> {
    // Some browsers without a touch screen have no `TouchEvent` to check against.
    if !event.type_().starts_with("touch") {
        return None;
    }
    let event = event.unchecked_ref::<TouchEvent>();
    let touch = event
        .target_touches()
        .get(0)
        .or_else(|| event.changed_touches().get(0))?;
    Some((touch.client_x(), touch.client_y()))
}

/// An `<input type="range">` that starts at zero. Each `x` is in pixels from the window's left.
pub struct RangeInput {
    input: HtmlInputElement,
    /// In pixels.
    thumb_width: f64,
}

impl RangeInput {
    /// The input that an event came from.
    pub fn of(event: &Event, thumb_width: f64) -> Self {
        Self {
            input: event.target_unchecked_into(),
            thumb_width,
        }
    }

    /// How much the value changes with each pixel.
    fn per_pixel(&self) -> f64 {
        let travel = self.input.get_bounding_client_rect().width() - self.thumb_width;
        js_sys::parse_float(&self.input.max()) / travel.max(1.0)
    }

    fn value_at(&self, x: i32) -> f64 {
        let left = self.input.get_bounding_client_rect().left();
        (f64::from(x) - left - self.thumb_width / 2.0) * self.per_pixel()
    }

    pub fn is_on_thumb(&self, x: i32) -> bool {
        let distance = (self.value_at(x) - self.input.value_as_number()).abs();
        distance <= self.per_pixel() * self.thumb_width / 2.0
    }

    /// Puts the thumb at the nearest step.
    pub fn slide_to(&self, x: i32) {
        // The browser keeps the value on a step, and between the ends.
        self.input.set_value_as_number(self.value_at(x));
    }

    /// Moves the thumb to a value, if it is all but there.
    pub fn snap(&self, notch: f64) {
        if (self.input.value_as_number() - notch).abs() <= SNAP * self.per_pixel() {
            self.input.set_value_as_number(notch);
        }
    }

    /// The value in digits. The input's own text may have an exponent, once it is large.
    pub fn digits(&self) -> String {
        let value = self.input.value_as_number();
        let decimals = if value < LEAST_WITHOUT_DECIMALS { 3 } else { 0 };
        let digits = js_sys::Number::from(value).to_fixed(decimals);
        digits.map(String::from).unwrap_or_default()
    }

    pub fn set(&self, digits: &str) {
        self.input.set_value(digits);
    }

    pub fn focus(&self) {
        focus::give_to(&self.input);
    }
}
