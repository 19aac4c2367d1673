//! Small and capital letters. The page asks the browser, which keeps Unicode's tables out of its
//! first download.
//!
//! It uses nothing else of the crate.

#[cfg(all(feature = "page", target_arch = "wasm32"))]
pub use by_browser::{lowercase, uppercase};
#[cfg(not(all(feature = "page", target_arch = "wasm32")))]
pub use by_tables::{lowercase, uppercase};

#[cfg(all(feature = "page", target_arch = "wasm32"))]
mod by_browser {
    use js_sys::JsString;

    pub fn lowercase(text: &str) -> String {
        JsString::from(text).to_lower_case().into()
    }

    pub fn uppercase(text: &str) -> String {
        JsString::from(text).to_upper_case().into()
    }
}

#[cfg(not(all(feature = "page", target_arch = "wasm32")))]
mod by_tables {
    pub fn lowercase(text: &str) -> String {
        text.to_lowercase()
    }

    pub fn uppercase(text: &str) -> String {
        text.to_uppercase()
    }
}
