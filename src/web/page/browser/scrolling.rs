//! Scrolling, of the page and of boxes in it.

use std::cell::RefCell;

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

thread_local! {
    static SIGHTINGS: RefCell<Vec<(String, bool)>> = const { RefCell::new(Vec::new()) };
}

/// Measured once and then remembered, since measuring lays the page out.
pub fn is_out_of_sight(selector: &str) -> bool {
    let measure = || {
        let (area, height) = (
            element(selector)?.get_bounding_client_rect(),
            web_sys::window()?.inner_height().ok()?.as_f64()?,
        );
        Some(area.top() > height || area.bottom() <= 0.0)
    };
    SIGHTINGS.with_borrow_mut(|sightings| {
        let known = sightings.iter().find(|(seen, _)| seen == selector).map(|&(_, is_out)| is_out);
        known
            .or_else(|| measure().inspect(|&is_out| sightings.push((selector.into(), is_out))))
            .unwrap_or(false)
    })
}

pub fn forget_sightings() {
    SIGHTINGS.take();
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
