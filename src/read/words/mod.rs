//! The words that the readers know, and the cutting of a text into tokens that carry their meaning.
//!
//! - `scan` cuts a text into atoms: the smallest of the tokens that `token` defines.
//! - `language` joins the atoms of each phrase, which `phrases` looks up, and gives each token the
//!   cues that `cue` lists. A cue is what a word tells a reader, such as that someone moves.
//! - `units` finds the unit that one word names, for a field that needs nothing more.
//!
//! The words themselves are data. A file for each language lists the words that give each cue,
//! `units.txt` lists the units, and `any.txt` the signs that all languages share. Such a file has
//! these lines:
//!
//! - `Back: back, backward*` lists the words and phrases of a cue. A word that ends in `*` stands
//!   for every word that starts so.
//! - `20+10: twenty, thirty` lists numbers, here from 20 by tens.
//! - `timid = {who} (is|are) never alone` is a pattern for a riddle's sentence, with its choices in
//!   brackets. Nouns for alike people are written in the same way.
//! - `[answers]` and `[puzzles]` each start the lines for one topic.
//!
//! It may use `printable`, `letter_case`, `locale` and `puzzle`.

mod cue;
mod language;
mod phrases;
mod scan;
mod token;
mod units;

pub use cue::{Cue, Cues};
pub use language::{Language, Topic};
pub use phrases::KnownNames;
pub use scan::{atoms, is_ideograph, narrow};
pub use token::{Gap, Merge, Token, TokenKind, merged, span_of};
pub use units::unit_named;
