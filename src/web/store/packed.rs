//! Days, sets and hand-ins take much code to unpack, which the sliders need not wait for.

use crate::generate::Day;
use crate::link::{Link, LinkError, LinkFault, Page};
use crate::puzzle::Puzzle;
use crate::text;
use crate::web::part::part;
use crate::web::state::Action;
use crate::web::state::history::EntryMark;
use crate::web::state::unpacking::follow;

/// The way in to that code. These are function pointers so that it goes in a part of its own.
pub struct Unpacker {
    pub follow: fn(&str, Page, EntryMark) -> Result<Action, LinkError>,
    pub day_puzzle: fn(Day) -> Option<Puzzle>,
}

part!(packed: Unpacker = Unpacker { follow, day_puzzle: text::day_puzzle });

pub async fn unpacker() -> Result<Unpacker, LinkError> {
    let unpacker = super::with_later_messages(packed()).await;
    unpacker.ok_or(LinkFault::NotLoaded.in_link())
}

/// Whether a link needs the [`Unpacker`], going by what came of reading it without one.
pub fn is_packed(link: &Result<Link, LinkError>) -> bool {
    match link {
        Ok(link) => link.options().day.is_some(),
        Err(error) => error.is_set_or_hand_in(),
    }
}
