//! Finds the tuples in a text: `(3,3,1)` and `(M=3, C=3, boat='L')`, or without brackets, `331` and
//! `Missionaries: 3, Cannibals: 3`.

use std::ops::Range;

use super::nouns::Nouns;
use crate::puzzle::Group;
use crate::read::words::{Cue, Gap, Token, TokenKind, atoms};

const OPENING: &str = "([{<⟨";
const CLOSING: &str = ")]}>⟩";
const MINUS: [char; 2] = ['-', '−'];
/// Two numbers for each bank, and the torch.
const MOST_CELLS: usize = 5;

#[derive(Clone)]
pub struct Tuple {
    pub cells: Vec<Cell>,
    /// In bytes of the whole text.
    pub span: Range<usize>,
}

#[derive(Clone)]
pub struct Cell {
    /// In small letters.
    pub value: String,
    /// The kind that it is said to count, or that it names if it is a heading.
    pub kind: Option<Group>,
}

impl Cell {
    /// Without its sign.
    pub fn number(&self) -> Option<usize> {
        self.value.trim_start_matches(MINUS).parse().ok()
    }

    pub fn is_negative(&self) -> bool {
        self.value.starts_with(MINUS) && self.number() > Some(0)
    }
}

impl Tuple {
    /// Whether it has numbers, and is not a heading such as `(M, C, B)`.
    pub fn has_numbers(&self) -> bool {
        self.cells.iter().filter_map(Cell::number).count() >= 2
    }
}

/// The innermost brackets that hold a few cells.
pub fn in_brackets(nouns: &Nouns, whole: &str, span: Range<usize>) -> Vec<Tuple> {
    let atoms = atoms_in(whole, span);
    let brackets: Vec<usize> = (0..atoms.len())
        .filter(|&place| atoms[place].is_mark(OPENING) || atoms[place].is_mark(CLOSING))
        .collect();
    let tuple = |pair: &[usize]| {
        let [open, inside @ .., close] = &atoms[pair[0]..=pair[1]] else {
            return None;
        };
        let is_pair = open.is_mark(OPENING) && close.is_mark(CLOSING);
        Some(Tuple {
            cells: cells(nouns, Some(inside).filter(|_| is_pair)?)?,
            span: open.at..close.end(),
        })
    };
    brackets.windows(2).filter_map(tuple).collect()
}

/// Each line that counts both kinds, on one bank or on either, and has no verb of motion.
pub fn in_lines(nouns: &Nouns, tokens: &[Token]) -> Vec<Tuple> {
    let tuple = |line: &[Token]| {
        let mut cells = Vec::new();
        let mut rest = line;
        while !rest.is_empty() {
            let (count, length) = match rest {
                [label, link, number, ..] if link.is_mark("=:") => {
                    (counted(nouns, number, label), 3)
                }
                [number, label, ..] => (counted(nouns, number, label), 2),
                _ => (None, 1),
            };
            rest = &rest[if count.is_some() { length } else { 1 }..];
            cells.extend(count);
        }
        let alternates = cells.windows(2).all(|pair| pair[0].kind != pair[1].kind);
        let moves = line.iter().any(|it| it.has_any(&[Cue::Move, Cue::Send]));
        ([2, 4].contains(&cells.len()) && alternates && !moves).then(|| Tuple {
            cells,
            span: line[0].at..line[line.len() - 1].end(),
        })
    };
    let lines = tokens.split(|it| it.kind == TokenKind::Newline);
    lines.filter_map(tuple).collect()
}

fn counted(nouns: &Nouns, number: &Token, label: &Token) -> Option<Cell> {
    Some(Cell {
        value: Some(number.text.into()).filter(|_| number.has(Cue::Digits))?,
        kind: Some(nouns.kind_of(label.text)?),
    })
}

/// Each run of numbers on one line. A number of three digits is a tuple by itself.
pub fn bare(nouns: &Nouns, whole: &str, span: Range<usize>) -> Vec<Tuple> {
    let atoms = atoms_in(whole, span);
    let is_side = |it: &Token| ["l", "r", "left", "right"].contains(&&*it.text.to_lowercase());
    let mut tuples = Vec::new();
    for run in atoms.split(|it| !(it.is_digits() || it.is_mark(",") || is_side(it))) {
        let mut items = run.iter().filter(|it| !it.is_mark(","));
        if items.all(|it| it.is_digits() && it.text.len() == 3) {
            tuples.extend(run.iter().filter(|it| it.is_digits()).map(digits));
        } else if let Some(cells) = cells(nouns, run) {
            let span = run[0].at..run[run.len() - 1].end();
            tuples.push(Tuple { cells, span });
        }
    }
    tuples
}

fn digits(number: &Token) -> Tuple {
    let cell = |digit: char| Cell {
        value: digit.into(),
        kind: None,
    };
    Tuple {
        cells: number.text.chars().map(cell).collect(),
        span: number.at..number.end(),
    }
}

fn atoms_in(whole: &str, span: Range<usize>) -> Vec<Token<'_>> {
    let atoms = atoms(&whole[span.clone()]).into_iter();
    atoms
        .map(|it| Token {
            at: it.at + span.start,
            ..it
        })
        .collect()
}

/// They are parted by marks, or else by spaces.
fn cells(nouns: &Nouns, atoms: &[Token]) -> Option<Vec<Cell>> {
    let is_comma = |it: &Token| it.is_mark(",;|/、");
    let parts: Vec<&[Token]> = if atoms.iter().any(is_comma) {
        atoms.split(is_comma).filter(|it| !it.is_empty()).collect()
    } else {
        atoms.chunk_by(|_, next| next.gap == Gap::None).collect()
    };
    let is_tuple = (2..=MOST_CELLS).contains(&parts.len());
    is_tuple.then(|| parts.into_iter().map(|part| cell(nouns, part)).collect())?
}

fn cell(nouns: &Nouns, quoted: &[Token]) -> Option<Cell> {
    let atoms: Vec<Token> = quoted
        .iter()
        .filter(|it| !it.is_mark("'"))
        .copied()
        .collect();
    let atoms = &atoms[..];
    let words = |atoms: &[Token]| {
        atoms
            .iter()
            .map(|it| it.text.to_lowercase())
            .collect::<String>()
    };
    let (label, value) = match atoms {
        [label, link, value @ ..] if label.kind == TokenKind::Word && link.is_mark("=:") => {
            (&atoms[..1], value)
        }
        [number, label @ ..] if number.is_digits() && nouns.kind_of(&words(label)).is_some() => {
            (label, &atoms[..1])
        }
        _ => (atoms, atoms),
    };
    // Several numbers in one cell would run together.
    (value.iter().filter(|it| it.is_digits()).count() <= 1).then(|| Cell {
        value: words(value),
        kind: nouns.kind_in_heading(&words(label)),
    })
}
