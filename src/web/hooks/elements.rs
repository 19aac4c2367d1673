//! Hooks that watch an element.

use yew::prelude::*;

use crate::web::browser::observers;

/// Whether an element is on screen.
#[hook]
pub fn use_is_visible(element: NodeRef) -> bool {
    let is_visible = use_state_eq(|| true);
    let setter = is_visible.setter();
    use_effect_with(element, move |element| {
        let observer = observers::visibility(element, move |is_visible| setter.set(is_visible));
        move || drop(observer)
    });
    *is_visible
}

/// An element's width and height in whole pixels, once it has some.
#[hook]
pub fn use_size(element: NodeRef) -> Option<(u32, u32)> {
    let size = use_state_eq(|| None);
    let setter = size.setter();
    use_effect_with(element, move |element| {
        let report = move |width: f64, height: f64| {
            let has_area = width >= 1.0 && height >= 1.0;
            setter.set(has_area.then_some((width as u32, height as u32)));
        };
        let observer = observers::size(element, report);
        move || drop(observer)
    });
    *size
}
