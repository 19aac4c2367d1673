//! Finds the tuples in a text: `(3,3,1)` and `(M=3, C=3, boat='L')`, or without brackets, `331` and
//! `Missionaries: 3, Cannibals: 3`.

use std::ops::Range;

use super::nouns::Nouns;
use crate::puzzle::Group;
use crate::read::words::{Cue, Gap, Token, atoms, span_of};

const OPENING: &str = "([{<⟨";
const CLOSING: &str = ")]}>⟩";
const MINUS: [char; 2] = ['-', '−'];
/// A number for each kind.
const FEWEST_CELLS: usize = 2;
/// Two numbers for each bank, and the torch.
const MOST_CELLS: usize = 5;

#[derive(Clone)]
pub struct Tuple {
    pub cells: Vec<TupleCell>,
    /// In bytes of the whole text.
    pub span: Range<usize>,
}

#[derive(Clone)]
pub struct TupleCell {
    /// In small letters, and without its label.
    pub value: String,
    /// The kind that it is said to count, or that it names if it is a heading.
    pub kind: Option<Group>,
}

impl TupleCell {
    /// Its number, without the sign.
    pub fn number(&self) -> Option<usize> {
        self.value.trim_start_matches(MINUS).parse().ok()
    }

    pub fn is_negative(&self) -> bool {
        self.value.starts_with(MINUS) && self.number().is_some_and(|number| number > 0)
    }
}

impl Tuple {
    /// Whether it has numbers, and is not a heading such as `(M, C, B)`.
    pub fn has_numbers(&self) -> bool {
        self.cells.iter().filter_map(TupleCell::number).count() >= FEWEST_CELLS
    }
}

/// The innermost brackets that hold a few cells.
pub fn in_brackets(nouns: &Nouns, whole: &str, span: Range<usize>) -> Vec<Tuple> {
    let atoms = atoms_in(whole, span);
    let mut tuples = Vec::new();
    let mut last_opening = None;
    for (index, atom) in atoms.iter().enumerate() {
        if atom.is_mark(OPENING) {
            last_opening = Some(index);
        } else if atom.is_mark(CLOSING)
            && let Some(opening) = last_opening.take()
            && let Some(cells) = cells(nouns, &atoms[opening + 1..index])
        {
            let span = span_of(&atoms[opening..=index]);
            tuples.push(Tuple { cells, span });
        }
    }
    tuples
}

/// Each line that counts both kinds, on one bank or on either, and has no verb of motion.
pub fn in_lines(nouns: &Nouns, tokens: &[Token]) -> Vec<Tuple> {
    let tuple = |line: &[Token]| {
        let cells = labelled_counts(nouns, line);
        let alternates = cells.windows(2).all(|pair| pair[0].kind != pair[1].kind);
        let counts_both_kinds = matches!(cells.len(), 2 | 4) && alternates;
        let has_motion = line
            .iter()
            .any(|token| token.has_any(&[Cue::Move, Cue::Send]));
        let span = span_of(line);
        (counts_both_kinds && !has_motion).then_some(Tuple { cells, span })
    };
    tokens.split(Token::is_newline).filter_map(tuple).collect()
}

/// A cell for each “Cannibals: 3” and “3 cannibals” in a line.
fn labelled_counts(nouns: &Nouns, mut line: &[Token]) -> Vec<TupleCell> {
    let mut cells = Vec::new();
    loop {
        let (label, number, rest) = match line {
            [label, sign, number, rest @ ..] if sign.is_mark("=:") => (label, number, rest),
            [number, label, rest @ ..] => (label, number, rest),
            _ => return cells,
        };
        if number.has(Cue::Digits)
            && let Some(kind) = nouns.kind_of(label.text)
        {
            cells.push(TupleCell {
                value: number.text.into(),
                kind: Some(kind),
            });
            line = rest;
        } else {
            line = &line[1..];
        }
    }
}

/// Each run of numbers on one line. A number of three digits is a tuple by itself.
pub fn bare(nouns: &Nouns, whole: &str, span: Range<usize>) -> Vec<Tuple> {
    let atoms = atoms_in(whole, span);
    let is_side = |it: &Token| matches!(&*it.text.to_lowercase(), "l" | "r" | "left" | "right");
    let mut tuples = Vec::new();
    for run in atoms.split(|atom| !(atom.is_digits() || atom.is_mark(",") || is_side(atom))) {
        let items = run.iter().filter(|atom| !atom.is_mark(","));
        if items
            .clone()
            .all(|item| item.is_digits() && item.text.len() == 3)
        {
            tuples.extend(items.map(tuple_of_digits));
        } else if let Some(cells) = cells(nouns, run) {
            let span = span_of(run);
            tuples.push(Tuple { cells, span });
        }
    }
    tuples
}

fn tuple_of_digits(number: &Token) -> Tuple {
    let cell = |digit: char| TupleCell {
        value: digit.into(),
        kind: None,
    };
    Tuple {
        cells: number.text.chars().map(cell).collect(),
        span: number.at..number.end(),
    }
}

/// The atoms of a part of the text, with their offsets in the whole. Tokens would not do, since they
/// may have joined `<-` or `3,1` into one.
fn atoms_in(whole: &str, span: Range<usize>) -> Vec<Token<'_>> {
    let mut atoms = atoms(&whole[span.clone()]);
    for atom in &mut atoms {
        atom.at += span.start;
    }
    atoms
}

/// The cells of a tuple, which are parted by marks, or else by spaces.
fn cells(nouns: &Nouns, atoms: &[Token]) -> Option<Vec<TupleCell>> {
    let is_separator = |atom: &Token| atom.is_mark(",;|/、");
    let parts: Vec<&[Token]> = if atoms.iter().any(is_separator) {
        let parts = atoms.split(is_separator);
        parts.filter(|part| !part.is_empty()).collect()
    } else {
        atoms.chunk_by(|_, next| next.gap == Gap::None).collect()
    };
    if !(FEWEST_CELLS..=MOST_CELLS).contains(&parts.len()) {
        return None;
    }
    parts.into_iter().map(|part| cell(nouns, part)).collect()
}

fn cell(nouns: &Nouns, quoted: &[Token]) -> Option<TupleCell> {
    let mut atoms = quoted.to_vec();
    atoms.retain(|atom| !atom.is_mark("'"));
    let (label, value) = match &atoms[..] {
        // `M=3`
        [label, link, value @ ..] if label.is_word() && link.is_mark("=:") => (&atoms[..1], value),
        // `3M`
        [number, label @ ..]
            if number.is_digits() && nouns.kind_of(&run_together(label)).is_some() =>
        {
            (label, &atoms[..1])
        }
        // `3`, `left`, or a heading's `M`
        all => (all, all),
    };
    // Several numbers in one cell would run together.
    if value.iter().filter(|atom| atom.is_digits()).count() > 1 {
        return None;
    }
    Some(TupleCell {
        value: run_together(value),
        kind: nouns.kind_in_heading(&run_together(label)),
    })
}

/// The text of some atoms in small letters, without spaces.
fn run_together(atoms: &[Token]) -> String {
    atoms.iter().map(|atom| atom.text.to_lowercase()).collect()
}
