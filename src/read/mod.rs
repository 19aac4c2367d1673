//! Reads what people type, paste or load: lists of people, riddles and written answers.
//!
//! - `paste` takes any text that should hold a puzzle, and hands it to `people` or to `riddle`.
//! - `import` completes what was read from the puzzle that it replaces.
//! - `setting` reads one field of the editor, and `answer` reads a written schedule.
//! - The readers share `decode` (bytes to text), `quantity` (a number with its unit), `words` and
//!   `prose` (tokens and sentences), `reading` (a result) and `error` (a refusal).
//!
//! It may use `link`, and whatever `link` may use.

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
