//! A line of a written schedule, as tokens.

use std::collections::HashMap;

use crate::puzzle::{Amount, Puzzle, Time, limits};

/// Someone, by name or by their time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Person(u32),
    Timed(Time),
}

/// What may stand between two crossings, or between two people in one. The strongest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Stop,
    /// The edge of a table's cell.
    Cell,
    Dash,
    CommaSpace,
    Space,
    Comma,
    Plus,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Who(Who),
    /// An arrow or a word that says whether a crossing goes over.
    Way(bool),
    Gap(Gap),
    Open,
    Close,
    /// A word or a number that names nobody.
    Filler,
    Unknown(String),
}

const OVER: [&str; 17] = [
    "-->", "==>", "->", "=>", ">>", ">", "→", "⇒", "⟶", "➡", "➔", "over", "across", "forward",
    "forwards", "forth", "right",
];
const BACK: [&str; 16] = [
    "<--", "<==", "<-", "<=", "<<", "<", "←", "⇐", "⟵", "⬅", "back", "backward", "return",
    "returns", "returned", "left",
];
const UNITS: [&str; 12] = [
    "s", "sec", "secs", "second", "seconds", "min", "mins", "minute", "minutes", "h", "hour",
    "hours",
];
const FILLERS: [&str; 32] = [
    "first", "next", "finally", "now", "last", "cross", "crosses", "crossed", "crossing", "go",
    "goes", "come", "comes", "walk", "walks", "move", "moves", "step", "trip", "take", "takes",
    "taking", "bring", "brings", "send", "the", "torch", "bridge", "alone", "together", "in",
    "again",
];

/// The ways in which people can be named.
pub struct Roll {
    exact: HashMap<String, u32>,
    lowercase: HashMap<String, u32>,
    letters: HashMap<char, u32>,
}

impl Roll {
    /// Letters stand for initials, where those tell everyone apart, or else for positions.
    pub fn new(puzzle: &Puzzle, by_initials: bool) -> Self {
        let names = || {
            (0..puzzle.people() as u32).rev().map(|person| (puzzle.label(person as usize), person))
        };
        let initials: HashMap<char, u32> = names()
            .filter_map(|(name, person)| Some((name.to_lowercase().chars().next()?, person)))
            .collect();
        let letters = if by_initials && initials.len() == puzzle.people() {
            initials
        } else {
            ('a'..='z').zip(0..puzzle.people() as u32).collect()
        };
        let lowercase = names().map(|(name, person)| (name.to_lowercase(), person)).collect();
        Self { exact: names().collect(), lowercase, letters }
    }

    /// The longest name that some text starts with, and its length.
    fn name_at(&self, text: &str) -> Option<(u32, usize)> {
        let ends = text
            .char_indices()
            .take(limits::NAME_CHARS)
            .map(|(at, character)| at + character.len_utf8());
        let is_edge = |&end: &usize| {
            !(text[..end].ends_with(char::is_alphanumeric)
                && text[end..].starts_with(char::is_alphanumeric))
        };
        let named = |end: usize| {
            self.exact.get(&text[..end]).or_else(|| self.lowercase.get(&text[..end].to_lowercase()))
        };
        ends.filter(is_edge).filter_map(|end| Some((*named(end)?, end))).last()
    }

    pub fn tokens(&self, line: &str) -> Vec<Token> {
        let (mut rest, mut tokens) = (line.trim(), Vec::new());
        while !rest.is_empty() {
            rest = &rest[self.read(rest, &mut tokens)..];
        }
        tokens
    }

    /// Reads what some text starts with, and returns its length.
    fn read(&self, text: &str, tokens: &mut Vec<Token>) -> usize {
        let length_of = |belongs: &dyn Fn(char) -> bool| {
            text.find(|character| !belongs(character)).unwrap_or(text.len())
        };
        let mut arrows =
            OVER.iter().map(|arrow| (arrow, true)).chain(BACK.iter().map(|arrow| (arrow, false)));
        let first = text.chars().next().unwrap_or_default();
        let (token, length) =
            if ["a torch", "a bridge"].iter().any(|phrase| text.starts_with(phrase)) {
                (Token::Filler, 1)
            } else if let Some((person, length)) = self.name_at(text) {
                (Token::Who(Who::Person(person)), length)
            } else if first.is_ascii_digit() {
                let digits = text
                    [..length_of(&|character| character.is_ascii_digit() || character == '.')]
                    .trim_end_matches('.');
                let starts_line = tokens.len() < 8
                    && tokens.iter().all(|token| matches!(token, Token::Filler | Token::Gap(_)));
                // A dash only ends a step's number after a word, as in `Step 1 - `.
                let marks = &[". ", ") ", ": ", " - "]
                    [..if starts_line && tokens.contains(&Token::Filler) { 4 } else { 3 }];
                let is_numbering =
                    starts_line && marks.iter().any(|mark| text[digits.len()..].starts_with(mark));
                let word = text[digits.len()..]
                    .trim_start()
                    .split(|character: char| !character.is_alphabetic())
                    .next();
                let is_duration = word.is_some_and(|word| UNITS.contains(&word));
                match digits.parse::<Amount>() {
                    _ if is_numbering => (Token::Filler, digits.len() + 1),
                    _ if is_duration => (Token::Filler, digits.len()),
                    Ok(time) => (Token::Who(Who::Timed(time)), digits.len()),
                    Err(_) => (Token::Unknown(digits.into()), digits.len()),
                }
            } else if first.is_alphabetic() {
                let word = &text[..length_of(&char::is_alphanumeric)];
                tokens.extend(self.word(word));
                return word.len();
            } else if first.is_whitespace() {
                let space = &text[..length_of(&char::is_whitespace)];
                (
                    Token::Gap(if space.chars().count() > 1 || first == '\t' {
                        Gap::Cell
                    } else {
                        Gap::Space
                    }),
                    space.len(),
                )
            } else if let Some((arrow, goes_over)) =
                arrows.find(|(arrow, _)| text.starts_with(**arrow))
            {
                (Token::Way(goes_over), arrow.len())
            } else if first == '='
                && tokens.iter().rev().take(6).any(|token| matches!(token, Token::Who(_)))
            {
                // What follows is a total.
                (
                    Token::Filler,
                    length_of(&|character| "= .".contains(character) || character.is_ascii_digit()),
                )
            } else {
                let token = match first {
                    '(' | '[' | '{' => Token::Open,
                    ')' | ']' | '}' => Token::Close,
                    ';' | '；' | '.' | '。' => Token::Gap(Gap::Stop),
                    '|' | '│' | ':' => Token::Gap(Gap::Cell),
                    '-' | '–' | '—' | '/' => Token::Gap(Gap::Dash),
                    ',' if text[1..].starts_with(' ') => Token::Gap(Gap::CommaSpace),
                    ',' | '，' | '、' => Token::Gap(Gap::Comma),
                    '+' | '&' => Token::Gap(Gap::Plus),
                    _ => return first.len_utf8(),
                };
                (token, first.len_utf8())
            };
        tokens.push(token);
        length
    }

    fn word(&self, word: &str) -> Vec<Token> {
        let lower = word.to_lowercase();
        let letters: Option<Vec<Token>> = lower
            .chars()
            .map(|letter| Some(Token::Who(Who::Person(*self.letters.get(&letter)?))))
            .collect();
        let keyword = match &*lower {
            "and" | "with" => Some(Token::Gap(Gap::Plus)),
            "then" => Some(Token::Gap(Gap::Stop)),
            word if OVER.contains(&word) || BACK.contains(&word) => {
                Some(Token::Way(OVER.contains(&word)))
            }
            word if FILLERS.contains(&word) || UNITS.contains(&word) => Some(Token::Filler),
            _ => None,
        };
        match (keyword, letters) {
            (Some(_), Some(letters)) if word == word.to_uppercase() => letters,
            (Some(keyword), _) => vec![keyword],
            (None, letters) => letters.unwrap_or_else(|| vec![Token::Unknown(word.into())]),
        }
    }
}
