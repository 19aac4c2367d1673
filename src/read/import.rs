//! A list that was read, made into a puzzle with what the present one can lend it.

use super::Reading;
use crate::note::Note;
use crate::puzzle::{Puzzle, PuzzleError, Setup, Unit, Weight, limits};

/// What a list keeps of the puzzle that it replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Bridge {
    capacity: usize,
    unit: Unit,
    load: Option<Weight>,
    has_twists: bool,
}

impl Bridge {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            capacity: puzzle.capacity(),
            unit: puzzle.unit(),
            load: puzzle.load(),
            has_twists: !puzzle.twists().is_empty(),
        }
    }
}

/// A checked puzzle, with what the user should know about how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Import {
    pub puzzle: Puzzle,
    pub notes: Vec<Note>,
    pub first_may_be_count: bool,
}

impl Import {
    pub fn new(
        reading: Reading,
        bridge: Bridge,
        first_is_count: bool,
    ) -> Result<Self, PuzzleError> {
        let Reading {
            mut setup,
            mut notes,
            is_whole,
            states_unit,
            first_may_be_count,
            capacity,
            ..
        } = reading;
        if first_is_count && first_may_be_count {
            setup.times.remove(0);
            notes = vec![Note::FirstIsCount];
        }
        if !is_whole {
            setup.capacity = capacity.unwrap_or(bridge.capacity);
            if !states_unit {
                setup.unit = bridge.unit;
            }
            if let Some(note) = give_load(&mut setup, bridge.load) {
                notes.push(note);
            }
            if bridge.has_twists {
                notes.push(Note::TwistsLifted);
            }
        }
        Ok(Self {
            puzzle: Puzzle::new(setup)?,
            notes,
            first_may_be_count,
        })
    }
}

/// Gives a list with weights a load, which a list never states. The note says what that changed.
fn give_load(setup: &mut Setup, present: Option<Weight>) -> Option<Note> {
    let Some(weights) = &setup.weights else {
        return present.map(|_| Note::WeightLimitLifted);
    };
    if weights.len() > limits::TABLED_PEOPLE {
        setup.weights = None;
        return Some(Note::TooManyToWeigh);
    }
    if present.is_some() {
        setup.load = present;
        return None;
    }
    let everyone: Weight = weights.iter().copied().sum();
    setup.load = Some(everyone.min(limits::AMOUNT));
    Some(Note::LoadBearsEveryone)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::paste::read;
    use crate::testing::puzzle;

    #[test]
    fn a_list_takes_what_it_does_not_state_from_the_present_puzzle() {
        let plain = "times=1&capacity=3&unit=h";
        let weighed = "times=1&weights=9&load=99";
        let table = "time,weight\n3,50\n4,60";
        for (list, present, link, notes) in [
            ("3 4", plain, "#times=3,4&capacity=3&unit=h", &[][..]),
            ("3 s, 4 s", plain, "#times=3,4&capacity=3&unit=s", &[]),
            ("#times=3,4", plain, "#times=3,4", &[]),
            ("3 4", weighed, "#times=3,4", &[Note::WeightLimitLifted]),
            (
                "3 4",
                "times=1,2&timid=A",
                "#times=3,4",
                &[Note::TwistsLifted],
            ),
            (table, weighed, "#times=3,4&weights=50,60&load=99", &[]),
            (
                table,
                "times=1",
                "#times=3,4&weights=50,60&load=110",
                &[Note::LoadBearsEveryone],
            ),
        ] {
            let reading = read(list.as_bytes()).unwrap();
            let import = Import::new(reading, Bridge::of(&puzzle(present)), false).unwrap();
            assert_eq!(
                (&*import.puzzle.to_link(), &import.notes[..]),
                (link, notes),
                "{list}"
            );
        }
    }
}
