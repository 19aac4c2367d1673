//! Marks the words that stand for people: names, letters, and what the text's own legend defines.

use std::collections::{HashMap, HashSet};

use crate::puzzle::{Puzzle, Time};
use crate::read::words::{Cue, Cues, Gap, KnownNames, Language, Token, TokenKind};
use crate::schedule::LETTERED_PEOPLE;

/// Each name, and the first and last words of one that has several, if nobody shares them.
pub fn of(puzzle: &Puzzle) -> KnownNames {
    let given = puzzle.given_names().unwrap_or_default();
    let labels: Vec<String> = (0..given.len()).map(|it| puzzle.label(it)).collect();
    let mut names = KnownNames::default();
    for (person, label) in (0..).zip(&labels) {
        // A letter or a number is known by its form.
        if label.len() > 1 && label.contains(|it: char| !it.is_ascii_digit()) {
            names.add(label, person);
        }
    }
    if labels.len() > LETTERED_PEOPLE {
        return names;
    }
    let bearers = |word: &str| {
        let bears = |label: &&String| label.split(' ').any(|it| it.eq_ignore_ascii_case(word));
        labels.iter().filter(bears).count()
    };
    for (person, label) in (0..).zip(&labels) {
        let first = label.split_once(' ').map(|words| words.0);
        let last = label.rsplit_once(' ').map(|words| words.1);
        for word in first.into_iter().chain(last) {
            let is_name = word.len() > 1
                && word.chars().all(char::is_alphabetic)
                && (word.starts_with(char::is_uppercase) || Language::any().cues(word).is_empty());
            if is_name && bearers(word) == 1 {
                names.add(word, person);
            }
        }
    }
    names
}

/// Who a text's words stand for, where it gives each one's name or time: “A = 10 min, Kit (5 min)”.
#[derive(Default)]
pub struct Legend<'a> {
    people: HashMap<&'a str, u32>,
}

impl<'a> Legend<'a> {
    /// It is empty unless it has a word for everyone.
    pub fn new(puzzle: &Puzzle, tokens: &[Token<'a>]) -> Self {
        let mut unnamed: Vec<u32> = (0..puzzle.people().min(LETTERED_PEOPLE) as u32).collect();
        let mut people: HashMap<&str, u32> = tokens
            .windows(3)
            .filter_map(letter_for_name)
            .take(LETTERED_PEOPLE)
            .collect();
        unnamed.retain(|person| !people.values().any(|it| it == person));
        for (word, time) in entries(tokens) {
            if people.contains_key(word.text) {
                continue;
            }
            let has_time = |person: &u32| puzzle.pace(&[*person]) == time;
            let is_own = |person: &u32| puzzle.label(*person as usize) == word.text;
            let place = unnamed
                .iter()
                .position(|it| has_time(it) && is_own(it))
                .or(unnamed.iter().position(has_time));
            if let Some(place) = place {
                people.insert(word.text, unnamed.remove(place));
            }
        }
        if people.len() == puzzle.people() && unnamed.is_empty() {
            Self { people }
        } else {
            Self::default()
        }
    }
}

/// A letter, and whom it stands for: “A = Dave”, “Dave (A)”.
fn letter_for_name<'a>(three: &[Token<'a>]) -> Option<(&'a str, u32)> {
    let (letter, name) = match three {
        [letter, link, name] if link.is_mark("=") => (letter, name),
        [name, open, letter] if open.is_mark("(") => (letter, name),
        _ => return None,
    };
    let is_letter = letter.text.len() == 1 && letter.is_capitalised();
    Some((letter.text, name.person().filter(|_| is_letter)?))
}

/// Each word that is given a time. In “A and B: 2” the time is the pair's, and so neither is.
pub fn entries<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = (Token<'a>, Time)> {
    (0..tokens.len()).filter_map(|index| {
        let [word, link, number, ..] = &tokens[index..] else {
            return None;
        };
        let is_name = |it: &Token| it.has(Cue::Proper) || it.is_someone();
        let is_link = link.is_mark("=:(-–") || link.has(Cue::Timing) && link.has(Cue::Lead);
        let ends_party = match &tokens[..index] {
            [.., other, joint] if is_name(other) && (joint.has(Cue::And) || joint.is_mark(",")) => {
                true
            }
            [.., other] => is_name(other) && word.gap == Gap::None,
            [] => false,
        };
        (is_name(word) && is_link && !ends_party).then_some((*word, number.amount()?))
    })
}

/// The tokens, with a name in the place of each word or letter that stands for someone.
pub fn marked<'a>(puzzle: &Puzzle, tokens: &[Token<'a>], legend: &Legend) -> Vec<Token<'a>> {
    let letters = Letters::new(puzzle, tokens, legend);
    let mut marked = Vec::with_capacity(tokens.len());
    for (index, token) in tokens.iter().enumerate() {
        let is_noun = |it: &Token| it.has_any(&[Cue::Torch, Cue::Total]) && !it.is_capitalised();
        let is_article = token.has(Cue::Article) && tokens.get(index + 1).is_some_and(is_noun);
        let defined = legend.people.get(token.text).map(|&person| vec![person]);
        let people = defined.or_else(|| letters.spell(token));
        let Some(people) = people.filter(|_| !is_article) else {
            marked.push(numbered(token).unwrap_or(*token));
            continue;
        };
        // In a text that calls people by numbers, “A” is still an article.
        let mut cues = Cues::default();
        cues.add(Cue::Letter);
        if token.has(Cue::Article) {
            cues.add(Cue::Article);
        }
        for (place, person) in people.into_iter().enumerate() {
            marked.push(Token {
                kind: TokenKind::Name(person),
                cues,
                gap: if place == 0 { token.gap } else { Gap::None },
                ..*token
            });
        }
    }
    marked
}

/// `P3` is a number that counts people.
fn numbered<'a>(token: &Token<'a>) -> Option<Token<'a>> {
    let number = token.text.strip_prefix(['P', 'p'])?.parse().ok()?;
    let mut cues = Cues::default();
    cues.add(Cue::Position);
    (token.kind == TokenKind::Word).then_some(Token {
        kind: TokenKind::Digits(Some(number)),
        cues,
        ..*token
    })
}

/// Who each letter is, by its capital.
struct Letters {
    people: HashMap<char, u32>,
    may_be_small: bool,
}

impl Letters {
    /// Initials if they all differ, unless positions spell more of the text.
    fn new(puzzle: &Puzzle, tokens: &[Token], legend: &Legend) -> Self {
        let everyone = 0..puzzle.people().min(LETTERED_PEOPLE) as u32;
        let label = |person: u32| puzzle.label(person as usize);
        let mut positions: HashMap<char, u32> = ('A'..='Z').zip(everyone.clone()).collect();
        let mut initials = HashMap::new();
        for person in everyone {
            if let Ok(letter) = label(person).parse::<char>() {
                positions.insert(letter.to_ascii_uppercase(), person);
            }
            let initial = label(person).chars().next().unwrap_or_default();
            initials.insert(initial.to_ascii_uppercase(), person);
        }
        let mut letters = Self::fitted(positions, tokens);
        if initials.len() == puzzle.people() {
            let by_initials = Self::fitted(initials, tokens);
            if by_initials.spelled(tokens).count() >= letters.spelled(tokens).count() {
                letters = by_initials;
            }
        }
        for (word, &person) in &legend.people {
            if let Ok(letter) = word.parse() {
                letters.people.insert(letter, person);
            }
        }
        letters
    }

    /// Small letters spell too many words, so they count only in a text that relies on them.
    fn fitted(people: HashMap<char, u32>, tokens: &[Token]) -> Self {
        let mut letters = Self {
            people,
            may_be_small: true,
        };
        let words = tokens
            .iter()
            .filter(|it| it.kind == TokenKind::Word && it.text.starts_with(char::is_alphabetic));
        let has_only_letters = words.count() == letters.spelled(tokens).count();
        let (small, capital): (Vec<&Token>, Vec<&Token>) = letters
            .spelled(tokens)
            .partition(|it| it.text.starts_with(char::is_lowercase));
        let no_words: HashSet<&str> = small
            .iter()
            .filter(|it| it.has(Cue::Unknown))
            .map(|it| it.text)
            .collect();
        let others = capital.len() + tokens.iter().filter(|it| it.is_someone()).count();
        letters.may_be_small = has_only_letters || (no_words.len() > 1 && small.len() > others);
        letters
    }

    fn spelled<'t, 'a>(&self, tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t Token<'a>> {
        tokens.iter().filter(|it| self.spell(it).is_some())
    }

    fn spell(&self, word: &Token) -> Option<Vec<u32>> {
        let is_capitals = !word.text.contains(char::is_lowercase);
        let is_small = self.may_be_small && !word.text.contains(char::is_uppercase);
        let could_be = word.kind == TokenKind::Word
            && !word.has(Cue::Suffix)
            && word.text.len() <= LETTERED_PEOPLE;
        if !could_be || !(is_capitals || is_small) {
            return None;
        }
        let person = |letter: char| self.people.get(&letter.to_ascii_uppercase()).copied();
        word.text.chars().map(person).collect()
    }
}
