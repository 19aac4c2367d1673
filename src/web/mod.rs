//! The web page. `state` holds what is so, `view` says what of it is shown, `staging` where people
//! stand, `components` draw that, `store` runs the effects, `browser` makes the calls into the browser,
//! and `worker` does the long sums. `site` renders the same components into files, at build time.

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
mod touch;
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
        match store::start().await.and(browser::element("#page")) {
            Some(host) => _ = yew::Renderer::<components::App>::with_root(host).render(),
            None => browser::set_root("data-state", "unloaded"),
        }
    });
}
