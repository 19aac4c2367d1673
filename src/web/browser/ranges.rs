//! Reading and setting range inputs.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, TouchEvent};

/// How many pixels from a notch a pointer still finds it.
const SNAP: f64 = 2.5;

/// Where in the window the first finger on the event's element is, or has just lifted.
pub fn finger(event: &Event) -> Option<(i32, i32)> {
    // Some browsers without a touch screen have no `TouchEvent` to check against.
    let event = event
        .type_()
        .starts_with("touch")
        .then(|| event.unchecked_ref::<TouchEvent>())?;
    let touch = event
        .target_touches()
        .get(0)
        .or_else(|| event.changed_touches().get(0))?;
    Some((touch.client_x(), touch.client_y()))
}

/// The value at a place in the window, and how much the value changes with each pixel.
fn value_at(input: &HtmlInputElement, x: i32, thumb_width: f64) -> (f64, f64) {
    let area = input.get_bounding_client_rect();
    let per_pixel = js_sys::parse_float(&input.max()) / (area.width() - thumb_width).max(1.0);
    let along = f64::from(x) - area.left() - thumb_width / 2.0;
    (along * per_pixel, per_pixel)
}

pub fn is_on_thumb(input: &HtmlInputElement, x: i32, thumb_width: f64) -> bool {
    let (value, per_pixel) = value_at(input, x, thumb_width);
    (value - input.value_as_number()).abs() <= per_pixel * thumb_width / 2.0
}

/// Puts the thumb at the step that is nearest to a place in the window.
pub fn slide_to(input: &HtmlInputElement, x: i32, thumb_width: f64) {
    let (value, _) = value_at(input, x, thumb_width);
    // The browser keeps the value on a step, and between the ends.
    input.set_value_as_number(value);
}

/// Moves the thumb to a value, if it is all but there.
pub fn snap(input: &HtmlInputElement, notch: f64, thumb_width: f64) {
    let (_, per_pixel) = value_at(input, 0, thumb_width);
    if (input.value_as_number() - notch).abs() <= SNAP * per_pixel {
        input.set_value_as_number(notch);
    }
}

/// The value in digits. The input's own text may have an exponent, once it is large.
pub fn digits(input: &HtmlInputElement) -> String {
    let number = js_sys::Number::from(input.value_as_number());
    let decimals = if number.value_of() < 1e12 { 3 } else { 0 };
    number
        .to_fixed(decimals)
        .map(String::from)
        .unwrap_or_default()
}
