//! Names for the people of a new puzzle.

use crate::puzzle::Puzzle;

const CHOICES: usize = 5;
/// A choice of names for each person, which start with that person's letter.
const NAMES: [[&str; CHOICES]; 7] = [
    ["Ann", "Ali", "Ada", "Abe", "Amy"],
    ["Bo", "Bea", "Ben", "Bay", "Bao"],
    ["Cy", "Cam", "Cal", "Cleo", "Cai"],
    ["Di", "Dev", "Dot", "Dan", "Dee"],
    ["Ed", "Eva", "Eli", "Emi", "Ege"],
    ["Flo", "Fay", "Finn", "Fen", "Fia"],
    ["Gus", "Gia", "Guy", "Gil", "Gwen"],
];

/// A name's place among all the choices, by which the catalogues translate it.
pub fn place_of_name(name: &str) -> Option<usize> {
    NAMES.as_flattened().iter().position(|&usual| usual == name)
}

/// Names a puzzle of up to seven people. Each number gives another cast.
pub fn with_names(puzzle: &Puzzle, number: usize) -> Puzzle {
    let mut cast = Vec::new();
    for (person, names) in NAMES.iter().take(puzzle.people()).enumerate() {
        let choice = number + number / CHOICES * person;
        cast.push(names[choice % CHOICES].into());
    }
    puzzle.named(cast)
}
