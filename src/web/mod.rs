//! The web page, in two halves that are built apart and speak through `protocol`.

mod drawing;
#[cfg(feature = "page")]
pub mod page;
mod protocol;
mod shared;
#[cfg(feature = "worker")]
pub mod worker;
