//! What an address comes to, if it names a day or holds a set or a hand-in.

use super::Action;
use super::history::{Arrival, EntryMark};
use super::route::DayPuzzle;
use super::sets::SetsAction;
use crate::generate::Day;
use crate::link::{Link, LinkError, LinkFault, Page};
use crate::sets::SetOrHandIn;
use crate::text;

/// The action for any address. One that spells its puzzle out needs only [`Arrival::new`], which
/// keeps this code out of the first download.
pub fn follow(address: &str, page: Page, mark: EntryMark) -> Result<Action, LinkError> {
    let link = match Link::read(address, page, text::page_puzzle(page), text::day_puzzle) {
        Err(error) if error.is_set_or_hand_in() => {
            let received = SetOrHandIn::find(address).ok_or(error)?;
            return received.map(receive).map_err(LinkFault::in_link);
        }
        link => link?,
    };
    let day = link.options().day.filter(|&number| number > 0).map(Day);
    let arrival = Arrival {
        day: day.and_then(with_its_puzzle),
        ..Arrival::new(link, page, mark)?
    };
    Ok(Action::Follow(arrival.into()))
}

fn with_its_puzzle(day: Day) -> Option<DayPuzzle> {
    let puzzle = text::day_puzzle(day)?;
    Some(DayPuzzle { day, puzzle })
}

fn receive(received: SetOrHandIn) -> Action {
    Action::Unpacked(match received {
        SetOrHandIn::Set(set) => SetsAction::Receive(set),
        SetOrHandIn::HandIn(hand_in) => SetsAction::ReceiveHandIn {
            set: hand_in.set,
            line: hand_in.to_line(),
            name: hand_in.name,
        },
    })
}
