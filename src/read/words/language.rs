//! One language's words, loaded from its file, and the tokens that they make of a text.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::cue::{Cue, Cues};
use super::phrases::{KnownNames, Phrases};
use super::scan::atoms;
use super::token::{Merge, Token, TokenKind, merged, span_of};
use super::units::UNITS;
use crate::locale::Locale;
use crate::puzzle::Amount;

/// How many bytes at the start of a text decide its language.
const SAMPLE_BYTES: usize = 8000;
/// No stem in a language's file has more bytes than this.
const LONGEST_STEM: usize = 24;

const LANGUAGES: usize = Locale::ALL.len();
const SIGNS: &str = include_str!("any.txt");
const LANGUAGE_FILES: [&str; LANGUAGES] = [
    include_str!("en.txt"),
    include_str!("es.txt"),
    include_str!("zh.txt"),
    include_str!("de.txt"),
    include_str!("fr.txt"),
];

static FOR_ANSWERS: LazyLock<[Language; LANGUAGES]> = LazyLock::new(|| Topic::Answers.load());
static FOR_PUZZLES: LazyLock<[Language; LANGUAGES]> = LazyLock::new(|| Topic::Puzzles.load());
static ALL_AT_ONCE: LazyLock<Language> = LazyLock::new(|| {
    let files = [&[UNITS, SIGNS][..], &LANGUAGE_FILES].concat();
    Language::new(&files, Topic::Puzzles)
});

/// What is being read. Each topic has its own section in a language's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Answers,
    Puzzles,
}

impl Topic {
    fn load(self) -> [Language; LANGUAGES] {
        LANGUAGE_FILES.map(|file| Language::new(&[UNITS, SIGNS, file], self))
    }

    pub fn languages(self) -> &'static [Language; LANGUAGES] {
        match self {
            Self::Answers => &FOR_ANSWERS,
            Self::Puzzles => &FOR_PUZZLES,
        }
    }

    /// The lines of the topic's own section in a file, and those before the first section.
    fn lines(self, file: &'static str) -> impl Iterator<Item = &'static str> {
        let heading = match self {
            Self::Answers => "[answers]",
            Self::Puzzles => "[puzzles]",
        };
        let mut is_wanted = true;
        file.lines().filter(move |line| {
            if line.starts_with('[') {
                is_wanted = *line == heading;
                return false;
            }
            is_wanted && !line.is_empty() && !line.starts_with("# ")
        })
    }
}

/// What a word or a phrase means.
#[derive(Clone, Copy, Debug, Default)]
struct Meaning {
    cues: Cues,
    number: Option<u32>,
}

/// One way to make the choices of a pattern.
struct PatternWording {
    key: &'static str,
    wording: String,
}

#[derive(Default)]
pub struct Language {
    phrases: Phrases<Meaning>,
    /// The words that end in `*`, without it.
    stems: HashMap<&'static str, Cues>,
    patterns: Vec<PatternWording>,
    pub has_decimal_comma: bool,
}

impl Language {
    fn new(files: &[&'static str], topic: Topic) -> Self {
        let mut language = Self::default();
        for line in files.iter().flat_map(|file| topic.lines(file)) {
            if let Some((key, pattern)) = line.split_once(" = ") {
                for wording in wordings(pattern) {
                    language.patterns.push(PatternWording { key, wording });
                }
            } else if let Some((key, words)) = line.split_once(": ") {
                for (index, word) in (0..).zip(words.split(", ")) {
                    language.learn(key, word, index);
                }
            }
        }
        language
    }

    /// Takes in the word at `index` in the list of a line that starts with `key`.
    fn learn(&mut self, key: &str, word: &'static str, index: u32) {
        if let Some((first, step)) = key.split_once('+') {
            let [first, step] = [first, step].map(|number| number.parse().unwrap_or(0));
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
        let sample = atoms(&text[..text.floor_char_boundary(SAMPLE_BYTES)]);
        let is_known_word = |token: &&Token| {
            let is_capitals = || token.text.chars().all(char::is_uppercase);
            token.text.len() > 1 && !token.cues.is_empty() && !is_capitals()
        };
        let known_words = |language: &&Self| {
            let tokens = language.join(text, sample.clone(), &KnownNames::default());
            tokens.iter().filter(is_known_word).count()
        };
        // Of several equals, `max_by_key` gives the last.
        let english_last = topic.languages().iter().rev();
        english_last.max_by_key(known_words).unwrap_or(&ALL_AT_ONCE)
    }

    /// Every language at once, for text that is too short to tell, such as a heading.
    pub fn any() -> &'static Self {
        &ALL_AT_ONCE
    }

    /// Every wording of the patterns that have this key.
    pub fn patterns<'a>(&'a self, key: &str) -> impl Iterator<Item = &'a str> {
        self.patterns
            .iter()
            .filter(move |pattern| pattern.key == key)
            .map(|pattern| pattern.wording.as_str())
    }

    /// The cues of one word. Stems count only outside ASCII, since a crowd has a million words.
    pub fn cues(&self, word: &str) -> Cues {
        if word.is_ascii() {
            let meaning = self.phrases.ascii_word(word);
            return meaning.copied().unwrap_or_default().cues;
        }
        match self.tokens(word, &KnownNames::default()).first() {
            Some(token) if token.text == word => token.cues,
            _ => Cues::default(),
        }
    }

    /// A text's tokens, in which each phrase that is known, and each of `names`, is one.
    pub fn tokens<'a>(&self, text: &'a str, names: &KnownNames) -> Vec<Token<'a>> {
        self.join(text, atoms(text), names)
    }

    fn join<'a>(&self, text: &'a str, atoms: Vec<Token<'a>>, names: &KnownNames) -> Vec<Token<'a>> {
        merged(atoms, |_, rest| {
            let phrase = self.phrase_at_start(text, rest);
            name_at_start(text, rest, names, &phrase).unwrap_or(phrase)
        })
    }

    /// The longest known phrase that some atoms start with, or else the first of them, with its cues.
    fn phrase_at_start<'a>(&self, text: &'a str, atoms: &[Token<'a>]) -> Merge<'a> {
        let first = &atoms[0];
        let (length, meaning) = match self.phrases.longest(atoms) {
            Some(phrase) => (phrase.length, *phrase.value),
            None => (1, Meaning::default()),
        };
        let mut cues = meaning.cues;
        if length == 1 {
            cues = cues | self.cues_of_stems(first.text);
        }
        if cues.has(Cue::AlsoName) && first.is_capitalised() && !self.starts_count(&atoms[1..]) {
            cues = Cues::default();
        }
        let kind = match meaning.number {
            Some(number) => TokenKind::Spelled(Amount::whole(number)),
            None if length > 1 => TokenKind::Word,
            None => first.kind,
        };
        Merge::of(text, &atoms[..length], kind, cues)
    }

    /// Whether the atoms after a word such as “Max” go on like “2 people” or “of 2”, and not like
    /// “7 minutes”.
    fn starts_count(&self, atoms: &[Token]) -> bool {
        let is_unit = |cues: Cues| cues.has_any(&[Cue::Seconds, Cue::Minutes, Cue::Hours]);
        match atoms {
            [of, ..] if self.cues(of.text).has(Cue::Padding) => true,
            [number, noun, ..] => {
                number.is_digits() && noun.is_word() && !is_unit(self.cues(noun.text))
            }
            _ => false,
        }
    }

    /// The cues of every stem that a word starts with.
    fn cues_of_stems(&self, word: &str) -> Cues {
        let word = word[..word.floor_char_boundary(LONGEST_STEM)].to_lowercase();
        word.char_indices()
            .map(|(at, letter)| &word[..at + letter.len_utf8()])
            .filter_map(|start| self.stems.get(start))
            .copied()
            .collect()
    }
}

/// The name that some atoms start with, unless they start with a longer `phrase`.
fn name_at_start<'a>(
    text: &'a str,
    atoms: &[Token<'a>],
    names: &KnownNames,
    phrase: &Merge,
) -> Option<Merge<'a>> {
    let found = names.longest(atoms)?;
    if found.length < phrase.length {
        return None;
    }
    let parts = &atoms[..found.length];
    let written = &text[span_of(parts)];
    // “Min” can be someone, and “min” then is not.
    let is_plain_word =
        phrase.token.has_any(&[Cue::Move, Cue::Minutes]) && atoms[0].starts_in_lowercase();
    let bearer = match found.value.iter().find(|bearer| bearer.name == written) {
        Some(exact) => exact,
        None if is_plain_word => return None,
        None => found.value.first()?,
    };
    let kind = TokenKind::Name(bearer.person);
    Some(Merge::of(text, parts, kind, Cues::default()))
}

/// Every way to make the choices of a pattern such as `(is|are) never alone`.
fn wordings(pattern: &str) -> Vec<String> {
    let mut all = Vec::new();
    if let Some((before, rest)) = pattern.split_once('(')
        && let Some((choices, after)) = rest.split_once(')')
    {
        let endings = wordings(after);
        for choice in choices.split('|') {
            for ending in &endings {
                all.push(format!("{before}{choice}{ending}"));
            }
        }
    } else {
        all.push(pattern.into());
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{FIGURES, TwistKind};

    fn is_key_of_pattern(key: &str) -> bool {
        let others =
            "and or thousands opening person weighed people capacity load torch aside both";
        let figure = key.strip_prefix("one ").or(key.strip_prefix("many "));
        TwistKind::from_key(key).is_some()
            || figure.is_some_and(|figure| FIGURES.contains(&figure))
            || others.split(' ').any(|other| other == key)
    }

    fn is_key_of_list(key: &str) -> bool {
        Cue::named(key).is_some() || key.contains('+') || key == "decimal mark"
    }

    #[test]
    fn every_line_of_every_language_is_understood() {
        let lines = LANGUAGE_FILES
            .iter()
            .chain([&SIGNS, &UNITS])
            .flat_map(|file| Topic::Answers.lines(file).chain(Topic::Puzzles.lines(file)));
        for line in lines {
            if let Some((key, _)) = line.split_once(" = ") {
                assert!(is_key_of_pattern(key), "{line}");
                continue;
            }
            let (key, words) = line.split_once(": ").unwrap();
            assert!(is_key_of_list(key), "{line}");
            for stem in words.split(", ").filter_map(|word| word.strip_suffix('*')) {
                assert!(!stem.contains(' ') && stem.len() <= LONGEST_STEM, "{line}");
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
                .map(|amount| amount.to_string())
                .collect::<Vec<_>>()
        };
        assert_eq!(numbers("Only two of them can cross at once."), ["2"]);
        assert_eq!(numbers("El abuelo tarda once minutos."), ["11"]);
    }
}
