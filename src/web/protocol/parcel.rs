//! The bulk of a message.

use js_sys::{Array, Reflect, Uint8Array};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use wasm_bindgen::{JsCast, JsValue};

use crate::puzzle::{Amount, Puzzle, Setup, Unit};
use crate::schedule::Schedule;
use crate::timeline::Timeline;

/// Text, and blocks of numbers as bytes: a crowd's millions would take seconds one by one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Parcel {
    pub text: String,
    blocks: Vec<ByteBuf>,
}

/// Stands for `None` among numbers.
const ABSENT: u64 = u64::MAX;

impl Parcel {
    pub(super) fn read(message: &JsValue) -> Option<Self> {
        let field = |name: &str| Reflect::get(message, &name.into()).ok();
        let bytes = |block: JsValue| ByteBuf::from(block.unchecked_into::<Uint8Array>().to_vec());
        let blocks = field("blocks")?.unchecked_into::<Array>().iter().map(bytes).collect();
        Some(Self { text: field("text")?.as_string()?, blocks })
    }

    pub fn put<Number: bytemuck::Pod>(&mut self, numbers: &[Number]) {
        self.blocks.push(ByteBuf::from(bytemuck::cast_slice(numbers)));
    }

    pub fn put_amounts(&mut self, amounts: &[Amount]) {
        self.put(&amounts.iter().map(|amount| amount.thousandths()).collect::<Vec<_>>());
    }

    pub fn put_optional(&mut self, amounts: &[Option<Amount>]) {
        self.put(
            &amounts
                .iter()
                .map(|amount| amount.map_or(ABSENT, Amount::thousandths))
                .collect::<Vec<_>>(),
        );
    }

    pub fn put_puzzle(&mut self, puzzle: &Puzzle) {
        let limit = puzzle.weight_limit();
        self.put(&[puzzle.capacity() as u32, puzzle.unit() as u32]);
        self.put_optional(&[puzzle.torch(), limit.map(|limit| limit.load)]);
        self.put_amounts(puzzle.times());
        self.put_amounts(limit.map_or(&[], |limit| &limit.weights));
        self.put(puzzle.given_names().unwrap_or_default().join("\n").as_bytes());
    }

    pub fn put_schedule(&mut self, schedule: &Schedule) {
        let (people, ends) = schedule.as_parts();
        self.put(people);
        self.put(ends);
    }

    pub fn put_timeline(&mut self, timeline: &Timeline) {
        self.put_schedule(timeline.schedule());
        self.put(&timeline.packed_checkpoints());
    }

    /// Reads the blocks, in the order in which they were put.
    pub fn open(&self) -> Contents<'_> {
        Contents(self.blocks.iter())
    }
}

pub struct Contents<'a>(std::slice::Iter<'a, ByteBuf>);

impl Contents<'_> {
    pub fn numbers<Number: bytemuck::Pod>(&mut self) -> Vec<Number> {
        self.0.next().map(|bytes| bytemuck::pod_collect_to_vec(bytes)).unwrap_or_default()
    }

    pub fn amounts(&mut self) -> Vec<Amount> {
        self.numbers().into_iter().map(Amount::from_thousandths).collect()
    }

    pub fn optional(&mut self) -> Vec<Option<Amount>> {
        self.amounts()
            .into_iter()
            .map(|amount| Some(amount).filter(|amount| amount.thousandths() != ABSENT))
            .collect()
    }

    pub fn puzzle(&mut self) -> Option<Puzzle> {
        let [capacity, unit] = self.numbers::<u32>()[..] else { return None };
        let [torch, load] = self.optional()[..] else { return None };
        let (times, weights) = (self.amounts(), self.amounts());
        let puzzle = Puzzle::new(Setup {
            times,
            names: None,
            capacity: capacity as usize,
            torch,
            weights: load.map(|_| weights),
            load,
            unit: *Unit::ALL.get(unit as usize)?,
        });
        let names = str::from_utf8(self.0.next()?).ok()?;
        Some(
            puzzle
                .ok()?
                .with_checked_names(names.split_terminator('\n').map(String::from).collect()),
        )
    }

    pub fn schedule(&mut self) -> Schedule {
        Schedule::from_parts(self.numbers(), self.numbers())
    }

    /// `None` for a plan that is not possible, which is sent as an empty timeline.
    pub fn timeline(&mut self, puzzle: &Puzzle) -> Option<Timeline> {
        let timeline = Timeline::with_checkpoints(puzzle, self.schedule(), &self.numbers());
        Some(timeline).filter(|timeline| timeline.len() > 0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::Edit;
    use crate::solve::best;
    use crate::testing::{puzzles, seeded};

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_puzzle_and_its_timeline_arrive_whole(puzzle in puzzles(7), name in "[a-z李 ]{0,4}") {
            let puzzle = puzzle.edited(&Edit::Name(0, name)).unwrap();
            let timeline = Timeline::new(&puzzle, best(&puzzle).unwrap_or_default());
            let mut parcel = Parcel::default();
            parcel.put_puzzle(&puzzle);
            parcel.put_timeline(&timeline);
            let mut contents = parcel.open();
            prop_assert_eq!(contents.puzzle(), Some(puzzle.clone()));
            prop_assert_eq!(contents.timeline(&puzzle), best(&puzzle).map(|_| timeline));
        }
    }
}
