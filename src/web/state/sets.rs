//! What can be done with sets, and where the present puzzle stands in one.

use std::rc::Rc;

use super::State;
use crate::sets::{PuzzleSet, SetId};

#[derive(Clone, Debug)]
pub enum SetsAction {
    /// Keeps a set as the user's own, after a change to it.
    Keep(PuzzleSet),
    /// Makes a set that was received the user's own. That opens its key, and so counts as a look.
    Claim(SetId),
    Remove(SetId),
    /// Opens the puzzle at this place.
    Play(SetId, usize),
    /// A set has come by a link or a file.
    Receive(PuzzleSet),
    /// A hand-in's link has been followed.
    ReceiveHandIn {
        set: SetId,
        name: String,
        /// The hand-in as it is kept.
        line: String,
    },
    AddHandIns(SetId, Vec<String>),
    /// The lines that are left after some were removed.
    KeepHandIns(SetId, String),
    PlayerName(String),
}

/// Where the present puzzle stands in the set that is being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetPlace {
    pub set: Rc<PuzzleSet>,
    pub place: usize,
}

impl State {
    /// `None` unless a set is being played, and the puzzle is still as the set poses it.
    pub fn set_place(&self) -> Option<SetPlace> {
        let set = self.route.set.clone()?;
        let present = self.puzzle().nameless();
        let place = set
            .posed()
            .position(|puzzle| puzzle.nameless() == present)?;
        Some(SetPlace { set, place })
    }
}
