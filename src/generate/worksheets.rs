//! The puzzles of a pack of worksheets, with their answers. What a pack gives must never change.

use super::names::with_names;
use super::{GenerateError, Generator, Level, Pack, PackSource, Request};
use crate::puzzle::Puzzle;
use crate::schedule::Schedule;
use crate::solve::best;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Exercise {
    pub puzzle: Puzzle,
    pub best: Option<Schedule>,
}

impl Exercise {
    fn new(puzzle: &Puzzle, hides_target: bool) -> Self {
        let torch = if hides_target { None } else { puzzle.torch() };
        Self {
            puzzle: puzzle.with_torch(torch),
            best: best(puzzle),
        }
    }
}

/// Each sheet's exercises. No puzzle comes twice, and more sheets leave the first ones as they were.
pub fn worksheets(pack: Pack, present: &Puzzle) -> Result<Vec<Vec<Exercise>>, GenerateError> {
    let only_level = match pack.source {
        PackSource::Easy => Some(Level::Easy),
        PackSource::Medium => Some(Level::Medium),
        PackSource::Hard => Some(Level::Hard),
        PackSource::Mix => None,
        PackSource::Present => return Ok(vec![vec![Exercise::new(present, pack.hides_target)]]),
    };
    let mut easy = generator(pack, Level::Easy)?;
    let mut medium = generator(pack, Level::Medium)?;
    let mut hard = generator(pack, Level::Hard)?;
    let mut sheets = vec![Vec::new(); pack.sheets];
    for (number, sheet) in sheets.iter_mut().enumerate() {
        for place in 0..pack.puzzles {
            let generator = match only_level.unwrap_or_else(|| level_in_mix(place, pack.puzzles)) {
                Level::Easy => &mut easy,
                Level::Medium => &mut medium,
                Level::Hard => &mut hard,
            };
            let puzzle = generator.find(&mut |_| ())?;
            let named = with_names(&puzzle, number * pack.puzzles + place);
            sheet.push(Exercise::new(&named, pack.hides_target));
        }
    }
    Ok(sheets)
}

fn generator(pack: Pack, level: Level) -> Result<Generator, GenerateError> {
    let request = Request {
        has_twists: pack.has_twists,
        level: Some(level),
        ..Request::default()
    };
    Generator::new(request, pack.seed.into())
}

/// The level at one place on a sheet that has so many puzzles, and goes from easy to hard.
fn level_in_mix(place: usize, puzzles: usize) -> Level {
    Level::ALL[(place * Level::ALL.len()).div_ceil(puzzles + 1)]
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
            let links: HashSet<String> = all.iter().map(|exercise| exercise.puzzle.bare().to_link()).collect();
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
                .map(|exercise| exercise.puzzle.to_link())
                .collect();
            assert_eq!(links.join(" "), released, "{pack}");
        }
    }
}
