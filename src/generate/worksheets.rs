//! The puzzles of a pack of worksheets, with their answers. What a pack gives must never change.

use super::{GenerateError, Generator, Level, Pack, PackSource, Request, with_names};
use crate::puzzle::Puzzle;
use crate::schedule::Schedule;
use crate::solve::best;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Exercise {
    pub puzzle: Puzzle,
    pub best: Option<Schedule>,
}

/// Each sheet's exercises. No puzzle comes twice, and more sheets leave the first ones as they were.
pub fn worksheets(pack: Pack, present: &Puzzle) -> Result<Vec<Vec<Exercise>>, GenerateError> {
    let exercise = |puzzle: Puzzle| {
        let torch = puzzle.torch().filter(|_| !pack.hides_target);
        Exercise {
            best: best(&puzzle),
            puzzle: puzzle.with_torch(torch),
        }
    };
    let level = |place: usize| match pack.source {
        PackSource::Mix => (place * Level::ALL.len()).div_ceil(pack.puzzles + 1),
        source => source as usize,
    };
    if pack.source == PackSource::Present {
        return Ok(vec![vec![exercise(present.clone())]]);
    }
    let generator = |level| {
        Generator::new(
            Request {
                has_twists: pack.has_twists,
                level: Some(level),
                ..Request::default()
            },
            pack.seed.into(),
        )
    };
    let mut generators = Level::ALL
        .into_iter()
        .map(generator)
        .collect::<Result<Vec<_>, _>>()?;
    let mut sheets = vec![Vec::new(); pack.sheets];
    for (number, sheet) in sheets.iter_mut().enumerate() {
        for place in 0..pack.puzzles {
            let puzzle = generators[level(place)].find(&mut |_| ())?;
            sheet.push(exercise(with_names(&puzzle, number * pack.puzzles + place)));
        }
    }
    Ok(sheets)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::schedule::replay;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn every_answer_in_a_key_replays_and_no_puzzle_comes_twice(
            source in prop::sample::select(&PackSource::ALL[..4]),
            (has_twists, seed) in any::<(bool, u32)>(),
            puzzles in 1..=Pack::MOST_PUZZLES,
        ) {
            let pack = Pack { source, has_twists, puzzles, sheets: Pack::MOST_SHEETS, ..Pack::usual(seed) };
            let all = worksheets(pack, &Puzzle::classic()).unwrap().concat();
            let links: HashSet<String> = all.iter().map(|it| it.puzzle.bare().to_link()).collect();
            prop_assert_eq!(links.len(), puzzles * Pack::MOST_SHEETS);
            for Exercise { puzzle, best } in all {
                let outcome = replay(&puzzle, &best.unwrap()).unwrap();
                prop_assert!(outcome.finished && Some(outcome.total) == puzzle.torch());
                prop_assert_eq!(puzzle.rules().are_plain(), !has_twists);
            }
        }
    }

    #[test]
    fn the_packs_of_release_5341eb2_never_change() {
        for line in include_str!("../../tests/data/released-packs.txt").lines() {
            let (pack, released) = line.split_once(' ').unwrap();
            let sheets = worksheets(Pack::read(pack).unwrap(), &Puzzle::classic()).unwrap();
            let links: Vec<String> = sheets
                .concat()
                .iter()
                .map(|each| each.puzzle.to_link())
                .collect();
            assert_eq!(links.join(" "), released, "{pack}");
        }
    }
}
