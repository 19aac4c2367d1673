//! Reads what people type, paste or load: lists of people, riddles and written answers.

pub mod answer;
mod decode;
mod error;
pub mod import;
pub mod paste;
pub mod people;
mod prose;
mod quantity;
mod reading;
pub mod riddle;
pub mod setting;
mod words;

pub use decode::decode;
pub use error::{ReadError, ReadFault};
pub use quantity::DecimalMark;
pub use reading::{Reading, check_size};
