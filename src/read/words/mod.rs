//! The words that the readers know. They are data: a file for each language lists the words that
//! give each cue, and `any.txt` lists the signs that all languages share.
//!
//! A line is a cue, a colon, and words or phrases between commas. A word that ends in `*` stands for
//! every word that starts so. A line that starts like `20+10` lists numbers, here from 20 by tens.
//! A line like `timid = {who} (is|are) never alone` is a pattern for a riddle's sentence, with its
//! choices in brackets. Nouns for alike people are written in the same way.

mod cue;
mod scan;
mod units;

use std::collections::HashMap;
use std::sync::LazyLock;

pub use cue::{Cue, Cues};
pub use scan::{Gap, Token, TokenKind, atoms, is_ideograph, narrow};
pub use units::unit_named;

use crate::puzzle::Amount;
use units::UNITS;

const SIGNS: &str = include_str!("any.txt");
const SOURCES: [&str; 5] = [
    include_str!("en.txt"),
    include_str!("es.txt"),
    include_str!("zh.txt"),
    include_str!("de.txt"),
    include_str!("fr.txt"),
];

static FOR_ANSWERS: LazyLock<[Language; 5]> = LazyLock::new(|| Topic::Answers.load());
static FOR_PUZZLES: LazyLock<[Language; 5]> = LazyLock::new(|| Topic::Puzzles.load());
static ALL: LazyLock<Language> =
    LazyLock::new(|| Language::new(&[&[UNITS, SIGNS][..], &SOURCES].concat(), Topic::Puzzles));

/// What is being read. Each has its own section in a language's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Answers,
    Puzzles,
}

impl Topic {
    fn load(self) -> [Language; 5] {
        SOURCES.map(|source| Language::new(&[UNITS, SIGNS, source], self))
    }

    pub fn languages(self) -> &'static [Language; 5] {
        match self {
            Self::Answers => &FOR_ANSWERS,
            Self::Puzzles => &FOR_PUZZLES,
        }
    }

    /// The lines of its own section in a file, and those before the first section.
    fn lines(self, source: &'static str) -> impl Iterator<Item = &'static str> {
        let heading = match self {
            Self::Answers => "[answers]",
            Self::Puzzles => "[puzzles]",
        };
        let mut is_wanted = true;
        source.lines().filter(move |line| {
            let is_heading = line.starts_with('[');
            if is_heading {
                is_wanted = *line == heading;
            }
            is_wanted && !is_heading && !line.is_empty() && !line.starts_with("# ")
        })
    }
}

/// What a word or a phrase means.
#[derive(Clone, Copy, Debug, Default)]
struct Meaning {
    cues: Cues,
    number: Option<u32>,
}

#[derive(Default)]
pub struct Language {
    phrases: Phrases<Meaning>,
    stems: HashMap<&'static str, Cues>,
    /// Each after its key, and with its choices made.
    patterns: Vec<(&'static str, String)>,
    pub has_decimal_comma: bool,
}

impl Language {
    fn new(sources: &[&'static str], topic: Topic) -> Self {
        let mut language = Self::default();
        for line in sources.iter().flat_map(|source| topic.lines(source)) {
            match (line.split_once(" = "), line.split_once(": ")) {
                (Some((key, pattern)), _) => {
                    let wordings = wordings(pattern).into_iter();
                    language.patterns.extend(wordings.map(|it| (key, it)));
                }
                (_, Some((key, words))) => {
                    (0..)
                        .zip(words.split(", "))
                        .for_each(|(index, word)| language.learn(key, word, index));
                }
                _ => {}
            }
        }
        language
    }

    fn learn(&mut self, key: &str, word: &'static str, index: u32) {
        if let Some((first, step)) = key.split_once('+') {
            let [first, step] = [first, step].map(|it| it.parse().unwrap_or(0));
            self.phrases.entry(word).number = Some(first + step * index);
        } else if let Some(cue) = Cue::named(key) {
            match word.strip_suffix('*') {
                Some(stem) => self.stems.entry(stem).or_default().add(cue),
                None => self.phrases.entry(word).cues.add(cue),
            }
        } else if key == "decimal mark" {
            self.has_decimal_comma = word == "comma";
        }
    }

    /// The language that knows the most of a text's words. English wins a tie.
    pub fn of(text: &str, topic: Topic) -> &'static Self {
        let atoms = scan::atoms(&text[..text.floor_char_boundary(8000)]);
        let known = |language: &&Self| {
            let tokens = language.join(text, atoms.clone(), &Phrases::default());
            let is_word = |it: &&Token| {
                it.text.len() > 1 && !it.cues.is_empty() && !it.text.chars().all(char::is_uppercase)
            };
            tokens.iter().filter(is_word).count()
        };
        topic
            .languages()
            .iter()
            .rev()
            .max_by_key(known)
            .unwrap_or(&ALL)
    }

    /// Every language at once, for text that is too short to tell, such as a heading.
    pub fn any() -> &'static Self {
        &ALL
    }

    pub fn patterns<'a>(&'a self, key: &str) -> impl Iterator<Item = &'a str> {
        let with_key = self.patterns.iter().filter(move |it| it.0 == key);
        with_key.map(|it| it.1.as_str())
    }

    /// The cues of one word. Stems count only outside ASCII, since a crowd has a million words.
    pub fn cues(&self, word: &str) -> Cues {
        if word.is_ascii() {
            let meaning = self.phrases.0.get(&(word.to_ascii_lowercase() + " "));
            return meaning.copied().flatten().unwrap_or_default().cues;
        }
        let tokens = self.tokens(word, &Phrases::default());
        tokens
            .first()
            .filter(|it| it.text == word)
            .map_or_else(Cues::default, |it| it.cues)
    }

    /// A text's tokens, in which each phrase that is known, and each of `names`, is one.
    pub fn tokens<'a>(&self, text: &'a str, names: &KnownNames) -> Vec<Token<'a>> {
        self.join(text, scan::atoms(text), names)
    }

    fn join<'a>(&self, text: &'a str, atoms: Vec<Token<'a>>, names: &KnownNames) -> Vec<Token<'a>> {
        merged(atoms, |_, rest| {
            let first = rest[0];
            let spanning = |length: usize| Token {
                text: &text[first.at..rest[length - 1].end()],
                ..first
            };
            let (length, meaning) = self
                .phrases
                .longest(rest)
                .map_or((1, Meaning::default()), |(length, it)| (length, *it));
            let cues = meaning.cues
                | if length == 1 {
                    self.stem(first.text)
                } else {
                    Cues::default()
                };
            let is_name =
                cues.has(Cue::AlsoName) && first.is_capitalised() && !self.starts_count(&rest[1..]);
            let cues = if is_name { Cues::default() } else { cues };
            let someone =
                names
                    .longest(rest)
                    .filter(|it| it.0 >= length)
                    .and_then(|(length, bearers)| {
                        let exact = bearers
                            .iter()
                            .find(|(name, _)| name == spanning(length).text);
                        // “Min” can be someone, and “min” then is not.
                        let is_plain_word = cues.has_any(&[Cue::Move, Cue::Minutes])
                            && first.text.starts_with(char::is_lowercase);
                        Some((
                            length,
                            exact.or(bearers.first().filter(|_| !is_plain_word))?.1,
                        ))
                    });
            if let Some((length, person)) = someone {
                return (
                    length,
                    Token {
                        kind: TokenKind::Name(person),
                        ..spanning(length)
                    },
                );
            }
            let kind = match meaning.number {
                Some(number) => TokenKind::Spelled(Amount::whole(number)),
                None if length > 1 => TokenKind::Word,
                None => first.kind,
            };
            (
                length,
                Token {
                    kind,
                    cues,
                    ..spanning(length)
                },
            )
        })
    }

    /// Whether some atoms go on like “Max 2 people” or “Max of 2”, and not like “Max 7 minutes”.
    fn starts_count(&self, atoms: &[Token]) -> bool {
        let is_unit = |cues: Cues| cues.has_any(&[Cue::Seconds, Cue::Minutes, Cue::Hours]);
        match atoms {
            [of, ..] if self.cues(of.text).has(Cue::Padding) => true,
            [number, noun, ..] => {
                number.is_digits() && noun.kind == TokenKind::Word && !is_unit(self.cues(noun.text))
            }
            _ => false,
        }
    }

    fn stem(&self, word: &str) -> Cues {
        let word = word[..word.floor_char_boundary(24)].to_lowercase();
        let starts = word
            .char_indices()
            .map(|(at, letter)| &word[..at + letter.len_utf8()]);
        starts
            .filter_map(|start| self.stems.get(start))
            .copied()
            .collect()
    }
}

/// Every way to make the choices of a pattern such as `(is|are) never alone`.
fn wordings(pattern: &str) -> Vec<String> {
    let parts = pattern
        .split_once('(')
        .and_then(|(before, rest)| Some((before, rest.split_once(')')?)));
    let Some((before, (choices, after))) = parts else {
        return vec![pattern.into()];
    };
    let endings = wordings(after);
    let with_choice = |choice| {
        endings
            .iter()
            .map(move |ending| format!("{before}{choice}{ending}"))
    };
    choices.split('|').flat_map(with_choice).collect()
}

/// Makes each run of tokens one, in place. `next` is given the last one that was made and the rest,
/// and says how many of those the next one takes.
pub fn merged<'a>(
    mut tokens: Vec<Token<'a>>,
    next: impl Fn(Option<&Token<'a>>, &[Token<'a>]) -> (usize, Token<'a>),
) -> Vec<Token<'a>> {
    let (mut made, mut used) = (0_usize, 0);
    while used < tokens.len() {
        let (length, token) = next(tokens[..made].last(), &tokens[used..]);
        tokens[made] = token;
        (made, used) = (made + 1, used + length);
    }
    tokens.truncate(made);
    tokens
}

/// People's names as they are written, with their positions. Some may differ only in case.
pub type KnownNames = Phrases<Vec<(String, u32)>>;

/// Phrases, found whatever their case and spacing.
#[derive(Default)]
pub struct Phrases<T>(
    /// The start of a longer phrase has an entry without a value.
    HashMap<String, Option<T>>,
);

impl<T: Default> Phrases<T> {
    pub fn entry(&mut self, phrase: &str) -> &mut T {
        let mut key = String::new();
        for atom in scan::atoms(phrase) {
            extend(&mut key, &atom);
            self.0.entry(key.clone()).or_default();
        }
        self.0.entry(key).or_default().get_or_insert_default()
    }

    /// The longest phrase that some atoms start with, and how many of them it takes.
    fn longest(&self, atoms: &[Token]) -> Option<(usize, &T)> {
        let (mut key, mut found) = (String::new(), None);
        for (length, atom) in (1..).zip(atoms) {
            extend(&mut key, atom);
            let Some(value) = self.0.get(&key) else { break };
            found = value.as_ref().map(|value| (length, value)).or(found);
        }
        found
    }
}

fn extend(key: &mut String, atom: &Token) {
    key.extend(atom.text.chars().map(narrow).flat_map(char::to_lowercase));
    key.push(' ');
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_every_language_is_understood() {
        let lines = SOURCES
            .iter()
            .chain([&SIGNS, &UNITS])
            .flat_map(|it| Topic::Answers.lines(it).chain(Topic::Puzzles.lines(it)));
        for line in lines {
            if let Some((key, _)) = line.split_once(" = ") {
                let keys =
                    "and or thousands opening person weighed people capacity load torch aside both";
                let is_twist = crate::TwistKind::from_key(key).is_some();
                let figure = key.strip_prefix("one ").or(key.strip_prefix("many "));
                let is_noun = figure.is_some_and(|it| crate::puzzle::FIGURES.contains(&it));
                assert!(
                    is_twist || is_noun || keys.split(' ').any(|it| it == key),
                    "{line}"
                );
            } else {
                let (key, words) = line.split_once(": ").unwrap();
                assert!(
                    Cue::named(key).is_some() || key.contains('+') || key == "decimal mark",
                    "{line}"
                );
                assert!(
                    words
                        .split(", ")
                        .all(|word| !word.ends_with('*') || !word.contains(' ')),
                    "{line}"
                );
            }
        }
    }

    #[test]
    fn a_word_means_what_it_does_in_the_text_s_language() {
        let numbers = |text| {
            let tokens = Language::of(text, Topic::Puzzles).tokens(text, &KnownNames::default());
            tokens
                .iter()
                .filter_map(Token::amount)
                .map(|it| it.to_string())
                .collect::<Vec<_>>()
        };
        assert_eq!(numbers("Only two of them can cross at once."), ["2"]);
        assert_eq!(numbers("El abuelo tarda once minutos."), ["11"]);
    }
}
