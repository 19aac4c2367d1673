//! Local storage, which many iframes and private windows refuse.

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub fn write(key: &str, value: &str) {
    storage().inspect(|storage| _ = storage.set_item(&format!("bridge-torch.{key}"), value));
}
