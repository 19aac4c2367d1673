//! The table of the sizes that a famous puzzle comes in.

use crate::built_in::Family;
use crate::built_in::famous::FAMOUS;
use crate::link::Mode;
use crate::puzzle::Time;
use crate::web::state::State;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizesView {
    /// The puzzle's place on the shelf.
    pub place: usize,
    pub family: Family,
    /// The size of the puzzle that is open.
    pub present_size: usize,
    pub present_capacity: usize,
    /// Whether that puzzle's cell must keep its best total to itself, unless it is the `target`.
    pub hides_best: bool,
    pub target: Option<Time>,
    pub mode: Mode,
}

impl SizesView {
    /// `None` unless the puzzle is a famous one that comes in several sizes.
    pub fn new(state: &State) -> Option<Self> {
        if state.route.is_embedded || state.set_place().is_some() {
            return None;
        }
        let place = state.famous_place()?;
        let family = FAMOUS[place].family?;
        let puzzle = state.puzzle();
        Some(Self {
            place,
            family,
            present_size: family.size_for(puzzle.people())?,
            present_capacity: puzzle.capacity(),
            hides_best: state.best_total().is_none() && state.answer().is_none(),
            target: state.target(),
            mode: state.mode(),
        })
    }
}
