//! The messages between the page and its workers.

use std::any::Any;

use js_sys::{Array, Object, Uint8Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsCast, JsValue};

/// A job of any type, as the page sends it. It hides the job's type, so that the code which sends
/// jobs is in the page only once.
pub trait Task: Any {
    /// An array of the job's name and its input.
    fn to_message(&self) -> Option<JsValue>;

    fn equals(&self, other: &dyn Any) -> bool;
}

impl PartialEq for dyn Task {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

/// What a worker sends to the page.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The worker has started. Anything sent to it earlier would have been lost.
    Ready,
    /// Per cent. Every job is acknowledged with 0.
    Progress(u8),
    /// The job's output, which whoever asked for it decodes.
    Done(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue),
    /// A message could not be encoded or decoded.
    Failed,
}

pub fn encode(value: &impl Serialize) -> Option<JsValue> {
    // A total can be past 2^53, which only a BigInt holds exactly.
    let serializer = Serializer::new().serialize_large_number_types_as_bigints(true);
    value.serialize(&serializer).map_err(log).ok()
}

/// The buffers in a message, which can be handed over rather than copied.
pub fn buffers(message: &JsValue) -> Array {
    if let Some(bytes) = message.dyn_ref::<Uint8Array>() {
        return Array::of1(&bytes.buffer());
    }
    let parts = message
        .dyn_ref::<Object>()
        .map(Object::values)
        .unwrap_or_default();
    parts.iter().flat_map(|part| buffers(&part)).collect()
}

pub fn decode<T: DeserializeOwned>(message: JsValue) -> Option<T> {
    serde_wasm_bindgen::from_value(message).map_err(log).ok()
}

fn log(error: serde_wasm_bindgen::Error) {
    web_sys::console::error_1(&error.into());
}
