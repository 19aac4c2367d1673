//! The page: one reducer in `state`, `components` that draw it and dispatch to it, `hooks` that
//! tie it to time and the address, and `browser` for every call into the browser.

mod app;
mod browser;
mod components;
mod hooks;
mod state;

/// Mounts the page.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| browser::show_crash(&panic.to_string())));
    yew::platform::spawn_local(async {
        browser::address::catch_up();
        let link = browser::address::link().await;
        if let Some(host) = browser::element("#page") {
            browser::set_root("data-state", "running");
            yew::Renderer::<app::App>::with_root_and_props(host, app::Props { link }).render();
        }
    });
}
