//! The clipboard and the share sheet. A browser allows either only in answer to a click.

use js_sys::{Array, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{DomException, File, Navigator, ShareData};

/// The navigator, if it has a feature. A page on plain http has no clipboard and no share sheet.
fn navigator_with(feature: &str) -> Option<Navigator> {
    let navigator = web_sys::window()?.navigator();
    Reflect::get(&navigator, &feature.into())
        .ok()?
        .is_truthy()
        .then_some(navigator)
}

/// Puts a text on the clipboard, and says whether the browser agreed.
pub async fn copy(text: &str) -> bool {
    let Some(navigator) = navigator_with("clipboard") else {
        return false;
    };
    navigator.clipboard().write_text(text).await.is_ok()
}

pub fn has_share_sheet() -> bool {
    navigator_with("share").is_some()
}

/// Whether the sheet opened. The user may then close it without sending, which is no fault.
async fn open(data: &ShareData) -> bool {
    let Some(navigator) = navigator_with("share") else {
        return false;
    };
    let refusal = navigator.share_with_data(data).await.err();
    refusal.is_none_or(|error| error.unchecked_into::<DomException>().name() == "AbortError")
}

pub async fn open_share_sheet(title: &str, text: &str, url: &str) -> bool {
    let data = ShareData::new();
    data.set_title(title);
    data.set_text(text);
    data.set_url(url);
    open(&data).await
}

fn with_file(file: &File) -> ShareData {
    let data = ShareData::new();
    _ = Reflect::set(&data, &"files".into(), &Array::of1(file));
    data
}

pub fn can_send(file: &File) -> bool {
    navigator_with("canShare")
        .is_some_and(|navigator| navigator.can_share_with_data(&with_file(file)))
}

pub async fn send(file: &File) -> bool {
    open(&with_file(file)).await
}
