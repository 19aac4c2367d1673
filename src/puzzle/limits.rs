//! The limits. Inside them the longest best schedule takes 2 * 10^18 thousandths, which fits an
//! `i64`.

use super::Amount;

pub const PEOPLE: usize = 1_000_000;
pub const CAPACITY: usize = 1_000_000;
pub const NAME_CHARS: usize = 40;
/// The greatest crossing time, weight or load.
pub const AMOUNT: Amount = Amount::whole(1_000_000_000);
/// The longest torch, 2 * 10^15, which is enough for any best schedule.
pub const TORCH: Amount = Amount::MOST_READ;
/// The most people for whom every position can be tabled.
pub const TABLED_PEOPLE: usize = 16;
pub const FILE_BYTES: usize = 256 << 20;
/// The most moves that a player can make. A link may hold twice as many, for a finish that is shown.
pub const MOVES: usize = 1000;
pub const TWISTS: usize = 200;
/// The longest puzzle that is told in words.
pub const RIDDLE_BYTES: usize = 50_000;
/// The longest written schedule.
pub const ANSWER_BYTES: usize = 1 << 20;
/// The most people whom the page tells one by one, in words that read back as a riddle.
pub const TOLD_PEOPLE: usize = 500;
/// Past this many, people are a crowd: counted, and not drawn one by one.
pub const DRAWN_PEOPLE: usize = 20;
