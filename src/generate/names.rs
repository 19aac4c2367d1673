//! Names for the people of a new puzzle.

use crate::puzzle::Puzzle;

/// A choice of names for each position, which start with its letter.
const NAMES: [[&str; 5]; 7] = [
    ["Ann", "Ali", "Ada", "Abe", "Amy"],
    ["Bo", "Bea", "Ben", "Bay", "Bao"],
    ["Cy", "Cam", "Cal", "Cleo", "Cai"],
    ["Di", "Dev", "Dot", "Dan", "Dee"],
    ["Ed", "Eva", "Eli", "Emi", "Ege"],
    ["Flo", "Fay", "Finn", "Fen", "Fia"],
    ["Gus", "Gia", "Guy", "Gil", "Gwen"],
];

/// For up to seven people. Each number gives another cast.
pub fn with_names(puzzle: &Puzzle, number: usize) -> Puzzle {
    let name = |(place, names): (usize, &[&str; 5])| {
        names[(number + number / 5 * place) % names.len()].into()
    };
    puzzle.named(
        NAMES
            .iter()
            .take(puzzle.people())
            .enumerate()
            .map(name)
            .collect(),
    )
}
