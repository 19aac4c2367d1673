//! A file as a job takes it or gives it.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use web_sys::{Blob, FileReaderSync};

use crate::read::{self, ReadError, ReadFault};

/// Bytes that the browser holds. Only a handle passes between threads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BrowserFile(#[serde(with = "serde_wasm_bindgen::preserve")] pub Blob);

impl BrowserFile {
    /// It blocks while it reads, which only a worker may do.
    pub(super) fn bytes(&self) -> Result<Vec<u8>, ReadError> {
        let Self(blob) = self;
        read::check_size(blob.size() as u64)?;
        let buffer = FileReaderSync::new()
            .and_then(|reader| reader.read_as_array_buffer(blob))
            .map_err(|_| ReadError::new(ReadFault::Unreadable))?;
        Ok(Uint8Array::new(&buffer).to_vec())
    }
}
