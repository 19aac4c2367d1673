//! Scrolling, of the page and of boxes in it.

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::element;

/// Scrolls up to an element that has left the screen, no further than it takes.
pub fn reveal(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) =
        element(selector).filter(|element| element.get_bounding_client_rect().top() < -1.0)
    {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

fn reach(element: &Element) -> f64 {
    (element.scroll_height() - element.client_height()).max(1).into()
}

pub fn share_scrolled(selector: &str) -> f64 {
    element(selector).map_or(0.0, |element| f64::from(element.scroll_top()) / reach(&element))
}

pub fn scroll_to(selector: &str, share: f64) {
    element(selector)
        .inspect(|element| element.set_scroll_top((share * reach(element) + 0.5) as i32));
}
