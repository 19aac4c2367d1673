//! What a text may call each kind of alike people.

use crate::puzzle::{Alike, FIGURES, Group, Look, Puzzle, TwistKind};
use crate::read::words::Topic;

/// The figures that have nouns in the languages' files, with the letters that stand for them.
const FIGURES_WITH_NOUNS: [(&str, &str); 7] = [
    ("monk", "m"),
    ("ogre", "ck"),
    ("soldier", "s"),
    ("boy", "b"),
    ("girl", "g"),
    ("officer", ""),
    ("thief", ""),
];
/// Whatever they look like, the two sets of “never outnumbered” are missionaries and cannibals.
const OUTNUMBER_FIGURES: [&str; 2] = ["monk", "ogre"];

pub struct Noun {
    /// In small letters.
    word: String,
    pub kind: Group,
    pub is_plural: bool,
}

/// A letter that stands for a kind.
struct KindLetter {
    letter: char,
    kind: Group,
}

/// A kind, with the name that its people share: “guard”, for “Guard 1” and “Guard 2”.
struct NamedKind {
    people: Group,
    shared_name: Option<String>,
}

/// A noun from a language's file.
struct FigureNoun {
    word: &'static str,
    is_plural: bool,
}

#[derive(Default)]
pub struct Nouns {
    words: Vec<Noun>,
    letters: Vec<KindLetter>,
}

impl Nouns {
    /// What the people's own names say comes first. A noun that would suit two kinds is left out.
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut nouns = Self::default();
        let alike = Alike::of(puzzle);
        if alike.is_empty() {
            return nouns;
        }
        let named = |&people: &Group| NamedKind {
            people,
            shared_name: shared_name(puzzle, people),
        };
        let kinds: Vec<NamedKind> = alike.groups().iter().map(named).collect();
        for kind in &kinds {
            let namesakes = kinds
                .iter()
                .filter(|other| other.shared_name == kind.shared_name);
            if let Some(name) = &kind.shared_name
                && namesakes.count() == 1
            {
                nouns.add_name(kind.people, name);
            }
        }
        nouns.add_figures(puzzle, &kinds);
        nouns
    }

    /// The plural is English, since no file knows the name.
    fn add_name(&mut self, kind: Group, name: &str) {
        if let Ok(letter) = name.parse::<char>()
            && letter.is_ascii()
        {
            self.letters.push(KindLetter { letter, kind });
            return;
        }
        for ending in ["", "s", "es"] {
            self.words.push(Noun {
                word: format!("{name}{ending}"),
                kind,
                is_plural: !ending.is_empty(),
            });
        }
    }

    /// Gives each figure's nouns and letters to the one kind that looks like it, or is named after it.
    fn add_figures(&mut self, puzzle: &Puzzle, kinds: &[NamedKind]) {
        let looks = puzzle.looks();
        for (figure, letters) in FIGURES_WITH_NOUNS {
            let nouns = nouns_for(figure);
            let names_figure =
                |name: &str| nouns.iter().any(|noun| noun.word == name) || letters.contains(name);
            let mut suited = kinds.iter().filter(|kind| {
                is_cast_as(puzzle, &looks, kind.people, figure)
                    || kind.shared_name.as_deref().is_some_and(names_figure)
            });
            let (Some(only), None) = (suited.next(), suited.next()) else {
                continue;
            };
            let kind = only.people;
            for letter in letters.chars() {
                self.letters.push(KindLetter { letter, kind });
            }
            for noun in &nouns {
                self.words.push(Noun {
                    word: noun.word.into(),
                    kind,
                    is_plural: noun.is_plural,
                });
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty() && self.letters.is_empty()
    }

    pub fn kind_of_letter(&self, letter: char) -> Option<Group> {
        let mut letters = self.letters.iter();
        let known = letters.find(|known| known.letter.eq_ignore_ascii_case(&letter))?;
        Some(known.kind)
    }

    /// The nouns that are this word, whatever its capitals. One word may be singular and plural.
    pub fn matching(&self, word: &str) -> impl Iterator<Item = &Noun> {
        let word = word.to_lowercase();
        self.words.iter().filter(move |noun| noun.word == word)
    }

    /// The kind that a noun or a letter stands for.
    pub fn kind_of(&self, word: &str) -> Option<Group> {
        match self.matching(word).next() {
            Some(noun) => Some(noun.kind),
            None => self.kind_of_letter(word.to_lowercase().parse().ok()?),
        }
    }

    /// The kind that a heading in small letters is about: `canniballeft`, or `cl` for short.
    pub fn kind_in_heading(&self, heading: &str) -> Option<Group> {
        match self.words.iter().find(|noun| heading.contains(&noun.word)) {
            Some(noun) => Some(noun.kind),
            // A last letter may be the bank's: left, right, west or east.
            None => self.kind_of(heading.trim_end_matches(['l', 'r', 'w', 'e'])),
        }
    }
}

/// The name that everyone of a kind has before a number, in small letters.
fn shared_name(puzzle: &Puzzle, kind: Group) -> Option<String> {
    let before_number = |person: u32| {
        let name = puzzle.label(person as usize).to_lowercase();
        let stem = name.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
        (!stem.is_empty() && stem != name).then(|| stem.to_owned())
    };
    let mut people = kind.people();
    let name = before_number(people.next()?)?;
    let is_shared = people.all(|person| before_number(person).as_ref() == Some(&name));
    is_shared.then_some(name)
}

/// Each noun for a figure, in any language.
fn nouns_for(figure: &str) -> Vec<FigureNoun> {
    let mut nouns = Vec::new();
    for (number, is_plural) in [("one ", false), ("many ", true)] {
        let key = [number, figure].concat();
        for language in Topic::Answers.languages() {
            for word in language.patterns(&key) {
                nouns.push(FigureNoun { word, is_plural });
            }
        }
    }
    nouns
}

/// Whether a kind all look like a figure, or have that figure's part in “never outnumbered”.
fn is_cast_as(puzzle: &Puzzle, looks: &[Look], kind: Group, figure: &str) -> bool {
    let looks_like_it = |person: u32| FIGURES[looks[person as usize].figure] == figure;
    let has_set = |set: usize| {
        let mut twists = puzzle.twists().iter();
        twists.any(|twist| twist.kind() == TwistKind::Outnumber && twist.sets()[set] == kind)
    };
    let set = OUTNUMBER_FIGURES.iter().position(|&known| known == figure);
    kind.people().all(looks_like_it) || set.is_some_and(has_set)
}
