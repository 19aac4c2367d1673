//! The web page, its worker, and the builder of its site.
//!
//! - `worker` does the work that can outlast a frame, `layout` is the geometry of the scene and the
//!   map, and `part` marks the code that is downloaded later.
//! - `state` holds the state and its reducer.
//! - `view` says what is shown of the state, `staging` says who is where at an instant, and
//!   `browser` makes the calls into the browser.
//! - `store` runs the reducer's effects, and `hooks` ties components to timers, jobs and elements.
//! - `components` draws the view.
//! - `site` renders the same components into files, at build time.
//!
//! Each of these imports only from those in the items above its own. It may use every module of
//! the crate but `cli` and `js`.

#[cfg(feature = "page")]
mod browser;
#[cfg(feature = "page")]
mod components;
#[cfg(feature = "page")]
mod hooks;
#[cfg(any(feature = "page", test))]
mod layout;
#[cfg(feature = "page")]
mod part;
#[cfg(feature = "site")]
pub mod site;
#[cfg(any(feature = "page", test))]
mod staging;
#[cfg(any(feature = "page", test))]
mod state;
#[cfg(feature = "page")]
mod store;

#[cfg(any(feature = "page", test))]
mod view;
mod worker;

pub use worker::start as start_worker;

/// Mounts the page.
#[cfg(feature = "page")]
pub fn start_page() {
    yew::set_custom_panic_hook(Box::new(|panic| browser::show_crash(&panic.to_string())));
    crate::text::write_for_page();
    yew::platform::spawn_local(async {
        if store::start().await.is_some()
            && let Some(host) = browser::element("#page")
        {
            yew::Renderer::<components::App>::with_root(host).render();
        } else {
            browser::set_root("data-state", "unloaded");
        }
    });
}
