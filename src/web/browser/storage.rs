//! The browser's storage, which many iframes and private windows refuse.

use std::collections::HashMap;

const PREFIX: &str = "bridge-torch.";

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn tab_storage() -> Option<web_sys::Storage> {
    web_sys::window()?.session_storage().ok()?
}

fn prefixed(key: &str) -> String {
    format!("{PREFIX}{key}")
}

/// `None` if storage is refused, or is full.
pub fn write(key: &str, value: &str) -> Option<()> {
    storage()?.set_item(&prefixed(key), value).ok()
}

/// Keeps a value until the tab is closed. An empty one is removed.
pub fn write_for_tab(key: &str, value: &str) -> Option<()> {
    let storage = tab_storage()?;
    let key = prefixed(key);
    if value.is_empty() {
        storage.remove_item(&key).ok()
    } else {
        storage.set_item(&key, value).ok()
    }
}

pub fn read_for_tab(key: &str) -> Option<String> {
    tab_storage()?.get_item(&prefixed(key)).ok()?
}

/// Every key of the page's, with its value.
pub fn read_all() -> HashMap<String, String> {
    let Some(storage) = storage() else {
        return HashMap::new();
    };
    let entry = |index| {
        let key = storage.key(index).ok()??;
        let name = key.strip_prefix(PREFIX)?;
        let value = storage.get_item(&key).ok()??;
        Some((name.into(), value))
    };
    (0..storage.length().unwrap_or(0))
        .filter_map(entry)
        .collect()
}
