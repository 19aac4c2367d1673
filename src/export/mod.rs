//! Schedules and puzzles, written out to take away. Give each writer a buffered `out`.
//!
//! `table.rs` writes for people, and `json.rs` for programs.
//!
//! It may use `puzzle`, `schedule` and `solve`.

mod json;
mod table;

pub use json::{FORMAT, Solution, VERSION, json, json_line, puzzle_file};
pub use table::{TableWords, csv, formula_safe, spreadsheet, text};
