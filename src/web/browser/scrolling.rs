//! Scrolling the page, and the boxes in it.

use web_sys::{DomRect, Element, Event, ScrollIntoViewOptions, ScrollLogicalPosition, window};
use yew::NodeRef;

use super::{element, events, root};

fn area(selector: &str) -> Option<DomRect> {
    Some(element(selector)?.get_bounding_client_rect())
}

fn down_by(pixels: f64) {
    if let Some(window) = window() {
        window.scroll_by_with_x_and_y(0.0, pixels);
    }
}

/// Scrolls up to an element if its top has left the screen.
pub fn up_to(selector: &str) {
    if let Some(area) = area(selector) {
        down_by(area.top().min(0.0));
    }
}

/// Scrolls an element to the top of what can be seen. `scrollIntoView` would also scroll the page
/// that this one is embedded in.
pub fn to_top(selector: &str) {
    if let Some(area) = area(selector)
        && let Some(covered) = covered_at_top()
    {
        down_by(area.top() - covered);
    }
}

/// How many pixels at the top of the screen lie under something that is held there.
fn covered_at_top() -> Option<f64> {
    let style = window()?.get_computed_style(&root()?).ok()??;
    let padding = style.get_property_value("scroll-padding-top").ok()?;
    // `auto` is read as NaN, which `max` turns into zero.
    Some(js_sys::parse_float(&padding).max(0.0))
}

/// Scrolls as little as will show all of an element.
pub fn reveal(node: &NodeRef) {
    if let Some(element) = node.cast() {
        reveal_element(&element);
    }
}

/// Scrolls as little as will show all of the first element that a selector finds.
pub fn reveal_first(selector: &str) {
    if let Some(element) = element(selector) {
        reveal_element(&element);
    }
}

fn reveal_element(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Scrolls as little as will show a `whole` above a `bar` that is held at the foot of the screen.
/// If there is not the room, it shows a `part` of the whole. All three are selectors.
pub fn keep_in_view(whole: &str, part: &str, bar: &str) -> Option<()> {
    // Enough to see what lies next to the part.
    const MARGIN: f64 = 60.0;
    let floor = window()?.inner_height().ok()?.as_f64()? - area(bar)?.height();
    let shown = match area(whole) {
        Some(whole) if whole.height() <= floor => whole,
        _ => area(part)?,
    };
    let margin = MARGIN.min((floor - shown.height()) / 2.0);
    let hidden_below = (shown.bottom() + margin - floor).max(0.0);
    down_by(hidden_below.min(shown.top() - margin));
    Some(())
}

/// How far down the box that an event came from is scrolled, from 0 to 1.
pub fn share_scrolled(event: &Event) -> f64 {
    events::target(event).map_or(0.0, |element| {
        f64::from(element.scroll_top()) / scrollable_height(&element)
    })
}

/// Scrolls a box a share of the way down, from 0 to 1.
pub fn to_share(node: &NodeRef, share: f64) {
    if let Some(element) = node.cast::<Element>() {
        element.set_scroll_top((share * scrollable_height(&element)).round() as i32);
    }
}

fn scrollable_height(element: &Element) -> f64 {
    f64::from((element.scroll_height() - element.client_height()).max(1))
}
