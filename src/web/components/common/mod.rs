//! Pieces that several screens use, one to a file.
//!
//! - Controls: `button`, `checkbox`, `confirm`, `select`, `range`, `words_field` and `pick_file`.
//! - Things to take away: `copyable`, `qr_code`, `save_text` and `save_progress`.
//! - Parts of a puzzle: `people`, `twists`, `alike`, `bar` and `day_details`.
//! - Containers: `panel`, `in_view` and `table`.
//! - Listeners that open a puzzle: `visits` and `new_puzzles`.
//! - `text` lets a message stand in markup, and this file has small helpers for attributes.
//!
//! It may use `store`, `hooks`, `browser` and `state`, and no other component.

mod alike;
mod bar;
mod button;
mod checkbox;
mod confirm;
mod copyable;
mod day_details;
mod in_view;
mod new_puzzles;
mod panel;
mod people;
mod pick_file;
mod qr_code;
mod range;
mod save_progress;
mod save_text;
mod select;
mod table;
mod text;
mod twists;
mod visits;
mod words_field;

pub use alike::AlikeNote;
pub use bar::{Bar, PlanRow, Segments};
pub use button::{Button, Icon};
pub use checkbox::Checkbox;
pub use confirm::Confirm;
pub use copyable::{Copyable, Message};
pub use day_details::day_details;
pub use in_view::InView;
pub use new_puzzles::{new_puzzle, open_new};
pub use panel::{Deferred, Failure, Panel};
pub use people::{Badge, Crossings, Party, PartyProps, PeopleTable, Tags};
pub use pick_file::PickFile;
pub use qr_code::QrCode;
pub use range::Range;
pub use save_progress::{NotKept, SaveProgress};
pub use save_text::SaveText;
pub use select::Select;
pub use table::Table;
pub use text::in_place;
pub use twists::TwistSentence;
pub use visits::{open_day, open_famous, open_lesson};
pub use words_field::WordsField;
use yew::{Callback, UseStateHandle};

/// A listener that sets a component's own state, as `store::on` is one that sends an action.
pub fn set_to<T: Clone + 'static, Event>(state: &UseStateHandle<T>, value: T) -> Callback<Event> {
    let setter = state.setter();
    Callback::from(move |_| setter.set(value.clone()))
}

/// The value of an ARIA state.
pub fn flag(is_set: bool) -> &'static str {
    if is_set { "true" } else { "false" }
}

/// A share as a CSS percentage.
pub fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

/// A style that cuts a box to a shape. Its corners are shares of the width from the left, and of
/// the height from below.
pub fn clipped_to(corners: impl IntoIterator<Item = (f64, f64)>) -> String {
    let corners: Vec<String> = corners
        .into_iter()
        .map(|(x, y)| format!("{} {}", percent(x), percent(1.0 - y)))
        .collect();
    format!("clip-path:polygon({})", corners.join(","))
}
