//! What a text may call each kind of alike people.

use crate::puzzle::{Alike, FIGURES, Group, Look, Puzzle, TwistKind};
use crate::read::words::Topic;

/// The figures that have nouns in the languages' files, with the letters that stand for them.
const CALLED: [(&str, &str); 7] = [
    ("monk", "m"),
    ("ogre", "ck"),
    ("soldier", "s"),
    ("boy", "b"),
    ("girl", "g"),
    ("officer", ""),
    ("thief", ""),
];
/// Whatever they look like, the two sides of “never outnumbered” are missionaries and cannibals.
const SIDES: [&str; 2] = ["monk", "ogre"];

pub struct Noun {
    /// In small letters.
    word: String,
    pub kind: Group,
    pub is_plural: bool,
}

#[derive(Default)]
pub struct Nouns {
    words: Vec<Noun>,
    letters: Vec<(char, Group)>,
}

impl Nouns {
    /// What the people's own names say comes first. A noun that would suit two kinds is left out.
    pub fn of(puzzle: &Puzzle) -> Self {
        let alike = Alike::of(puzzle);
        if alike.is_empty() {
            return Self::default();
        }
        let stems: Vec<(Group, Option<String>)> = alike
            .groups()
            .iter()
            .map(|&kind| (kind, shared_name(puzzle, kind)))
            .collect();
        let mut nouns = Self::default();
        for (kind, stem) in &stems {
            if let Some(stem) = stem
                .as_ref()
                .filter(|_| stems.iter().filter(|it| it.1 == *stem).count() == 1)
            {
                nouns.add_name(*kind, stem);
            }
        }
        let looks = puzzle.looks();
        for (figure, letters) in CALLED {
            let words: Vec<_> = words_for(figure).collect();
            let is_noun =
                |stem: &String| words.iter().any(|it| it.0 == stem) || letters.contains(stem);
            let suits = |(kind, stem): &&(Group, Option<String>)| {
                is_cast_as(puzzle, &looks, *kind, figure) || stem.as_ref().is_some_and(is_noun)
            };
            if let [&(kind, _)] = stems.iter().filter(suits).collect::<Vec<_>>()[..] {
                nouns
                    .letters
                    .extend(letters.chars().map(|letter| (letter, kind)));
                for (word, is_plural) in words {
                    nouns.words.push(Noun {
                        word: word.into(),
                        kind,
                        is_plural,
                    });
                }
            }
        }
        nouns
    }

    /// The plural is English, since no file knows the name.
    fn add_name(&mut self, kind: Group, name: &str) {
        if let Ok(letter) = name.parse::<char>()
            && letter.is_ascii()
        {
            return self.letters.push((letter, kind));
        }
        for ending in ["", "s", "es"] {
            self.words.push(Noun {
                word: format!("{name}{ending}"),
                kind,
                is_plural: !ending.is_empty(),
            });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty() && self.letters.is_empty()
    }

    pub fn kind_of_letter(&self, letter: char) -> Option<Group> {
        let found = self
            .letters
            .iter()
            .find(|it| it.0.eq_ignore_ascii_case(&letter));
        found.map(|it| it.1)
    }

    /// The nouns that are this word, whatever its capitals. One word may be singular and plural.
    pub fn spelt(&self, word: &str) -> impl Iterator<Item = &Noun> {
        let word = word.to_lowercase();
        self.words.iter().filter(move |noun| noun.word == word)
    }

    /// The kind that a noun or a letter stands for.
    pub fn kind_of(&self, word: &str) -> Option<Group> {
        let noun = self.spelt(word).next();
        noun.map(|it| it.kind)
            .or_else(|| self.kind_of_letter(word.to_lowercase().parse().ok()?))
    }

    /// The kind that a heading in small letters is about: `canniballeft`, or `cl` for the same.
    pub fn kind_in_heading(&self, heading: &str) -> Option<Group> {
        let noun = self.words.iter().find(|noun| heading.contains(&noun.word));
        let letter = heading.trim_end_matches(['l', 'r', 'w', 'e']);
        noun.map(|it| it.kind).or_else(|| self.kind_of(letter))
    }
}

/// In small letters, if everyone of a kind has it before a number, as in “Guard 1” and “Guard 2”.
fn shared_name(puzzle: &Puzzle, kind: Group) -> Option<String> {
    let mut stems = kind.people().map(|person| {
        let name = puzzle.label(person as usize).to_lowercase();
        let stem = name.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
        (!stem.is_empty() && stem != name).then(|| stem.to_owned())
    });
    let first = stems.next()?;
    first.clone().filter(|_| stems.all(|it| it == first))
}

/// Each noun for a figure in any language, and whether it is a plural.
fn words_for(figure: &str) -> impl Iterator<Item = (&'static str, bool)> {
    let keys = [
        (format!("one {figure}"), false),
        (format!("many {figure}"), true),
    ];
    keys.into_iter().flat_map(|(key, is_plural)| {
        let words = Topic::Answers
            .languages()
            .iter()
            .flat_map(|it| it.patterns(&key));
        words.map(|word| (word, is_plural)).collect::<Vec<_>>()
    })
}

fn is_cast_as(puzzle: &Puzzle, looks: &[Look], kind: Group, figure: &str) -> bool {
    let looks_it = kind
        .people()
        .all(|it| FIGURES[looks[it as usize].figure] == figure);
    let mut rivalries = puzzle
        .twists()
        .iter()
        .filter(|it| it.kind() == TwistKind::Outnumber);
    let side = SIDES.iter().position(|&it| it == figure);
    looks_it || side.is_some_and(|side| rivalries.any(|twist| twist.sets()[side] == kind))
}
