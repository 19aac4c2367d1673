//! Watching elements. Each observer stops when it is dropped.

use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{
    Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit,
    MutationObserver, MutationObserverInit, ResizeObserver, ResizeObserverEntry,
};
use yew::NodeRef;

pub struct Observer {
    disconnect: Box<dyn Fn()>,
    _callback: Closure<dyn Fn(Array)>,
}

impl Drop for Observer {
    fn drop(&mut self) {
        (self.disconnect)();
    }
}

/// Tells `changed` whether an element is on screen by more than a table's headings.
pub fn visibility(node: &NodeRef, changed: impl Fn(bool) + 'static) -> Option<Observer> {
    let element: Element = node.cast()?;
    let callback = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
        let latest: IntersectionObserverEntry = entries.at(-1).unchecked_into();
        changed(latest.is_intersecting());
    });
    let options = IntersectionObserverInit::new();
    options.set_root_margin("0px 0px -32px");
    let observer =
        IntersectionObserver::new_with_options(callback.as_ref().unchecked_ref(), &options).ok()?;
    observer.observe(&element);
    Some(Observer {
        disconnect: Box::new(move || observer.disconnect()),
        _callback: callback,
    })
}

/// Tells `changed` an element's width and height in pixels: at once, and when they change.
pub fn size(node: &NodeRef, changed: impl Fn(f64, f64) + 'static) -> Option<Observer> {
    let element: Element = node.cast()?;
    let callback = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
        let latest: ResizeObserverEntry = entries.at(-1).unchecked_into();
        let area = latest.content_rect();
        changed(area.width(), area.height());
    });
    let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
    observer.observe(&element);
    Some(Observer {
        disconnect: Box::new(move || observer.disconnect()),
        _callback: callback,
    })
}

/// Calls `changed` when elements have entered or left the page, or a dialog has opened or closed.
pub fn elements(changed: impl Fn() + 'static) -> Option<Observer> {
    let callback = Closure::<dyn Fn(Array)>::new(move |_| changed());
    let observer = MutationObserver::new(callback.as_ref().unchecked_ref()).ok()?;
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    options.set_attribute_filter(&Array::of1(&"open".into()));
    observer
        .observe_with_options(super::document()?.as_ref(), &options)
        .ok()?;
    Some(Observer {
        disconnect: Box::new(move || observer.disconnect()),
        _callback: callback,
    })
}
