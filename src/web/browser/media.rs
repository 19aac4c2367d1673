//! Media queries.

use gloo_events::EventListener;
use web_sys::{MediaQueryList, window};

fn media(query: &str) -> Option<MediaQueryList> {
    window()?.match_media(query).ok()?
}

pub fn matches(query: &str) -> bool {
    media(query).is_some_and(|media| media.matches())
}

/// Tells `changed` whether a query matches, each time that changes.
pub fn watch(query: &str, changed: impl Fn(bool) + 'static) -> Option<EventListener> {
    let media = media(query)?;
    Some(EventListener::new(&media.clone(), "change", move |_| {
        changed(media.matches());
    }))
}
