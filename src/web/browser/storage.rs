//! The browser's storage, which many iframes and private windows refuse.

use std::collections::HashMap;

const PREFIX: &str = "bridge-torch.";

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

/// `None` if storage is refused, or is full.
pub fn write(key: &str, value: &str) -> Option<()> {
    storage()?.set_item(&format!("{PREFIX}{key}"), value).ok()
}

/// Keeps a value until the tab is closed. An empty one is removed.
pub fn write_for_tab(key: &str, value: &str) -> Option<()> {
    let (storage, key) = (
        web_sys::window()?.session_storage().ok()??,
        format!("{PREFIX}{key}"),
    );
    if value.is_empty() {
        storage.remove_item(&key).ok()
    } else {
        storage.set_item(&key, value).ok()
    }
}

pub fn read_for_tab(key: &str) -> Option<String> {
    web_sys::window()?
        .session_storage()
        .ok()??
        .get_item(&format!("{PREFIX}{key}"))
        .ok()?
}

/// Every key of the page's, with its value.
pub fn read_all() -> HashMap<String, String> {
    let Some(storage) = storage() else {
        return HashMap::new();
    };
    let entry = |index| {
        let key = storage.key(index).ok()??;
        Some((
            key.strip_prefix(PREFIX)?.into(),
            storage.get_item(&key).ok()??,
        ))
    };
    (0..storage.length().unwrap_or(0))
        .filter_map(entry)
        .collect()
}
