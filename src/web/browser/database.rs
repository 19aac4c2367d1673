//! Puzzles too long for the address, kept in `IndexedDB` as their links. Browsers may refuse it.

use js_sys::{Array, Promise};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const DATABASE: &str = "bridge-torch";
const VERSION: u32 = 1;
const STORE: &str = "unlinked";

/// Keeps a link until the user removes it. An id is the time at which its link was first kept.
///
/// A crowd's link takes a while to write, so that waits until the database is open.
pub async fn save(id: u64, link: impl FnOnce() -> String) -> Option<()> {
    let store = store().await?;
    store.put_with_key(&link().into(), &key(id)).ok()?;
    commit(&store).await
}

pub async fn remove(id: u64) -> Option<()> {
    let store = store().await?;
    store.delete(&key(id)).ok()?;
    commit(&store).await
}

/// The ids of all that are kept, the newest first.
pub async fn ids() -> Option<Vec<u64>> {
    let request = store().await?.get_all_keys().ok()?;
    let keys: Array = result(&request).await?.unchecked_into();
    let ids = keys.iter().filter_map(|key| Some(key.as_f64()? as u64));
    Some(ids.rev().collect())
}

/// Running out of room shows only when the transaction ends.
async fn commit(store: &IdbObjectStore) -> Option<()> {
    let transaction = store.transaction();
    let ended = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    ended.await.ok().map(drop)
}

pub async fn load(id: u64) -> Option<String> {
    let request = store().await?.get(&key(id)).ok()?;
    result(&request).await?.as_string()
}

fn key(id: u64) -> JsValue {
    (id as f64).into()
}

async fn store() -> Option<IdbObjectStore> {
    let databases = web_sys::window()?.indexed_db().ok()??;
    let opening = databases.open_with_u32(DATABASE, VERSION).ok()?;
    let upgraded = opening.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        if let Ok(database) = upgraded.result() {
            _ = database
                .unchecked_ref::<IdbDatabase>()
                .create_object_store(STORE);
        }
    });
    opening.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    let database: IdbDatabase = result(&opening).await?.unchecked_into();
    let transaction = database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite);
    // The database closes only once the transaction has ended.
    database.close();
    transaction.ok()?.object_store(STORE).ok()
}

async fn result(request: &IdbRequest) -> Option<JsValue> {
    let ended = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    ended.await.ok()?;
    request.result().ok()
}
