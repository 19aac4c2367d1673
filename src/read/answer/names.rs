//! Marks the words that stand for people: names, letters, and what the text's own legend defines.

use super::legend::Legend;
use super::letters::Lettering;
use crate::puzzle::Puzzle;
use crate::read::words::{Cue, Cues, Gap, KnownNames, Language, Token, TokenKind};
use crate::schedule::LETTERED_PEOPLE;

/// The names to look for while a text is cut into tokens.
pub fn known(puzzle: &Puzzle) -> KnownNames {
    let named_people = puzzle.given_names().unwrap_or_default().len();
    let labels: Vec<String> = (0..named_people)
        .map(|person| puzzle.label(person))
        .collect();
    let mut names = KnownNames::default();
    for (person, label) in (0..).zip(&labels) {
        // A letter or a number is known by its form.
        if label.len() > 1 && label.contains(|it: char| !it.is_ascii_digit()) {
            names.add(label, person);
        }
    }
    if labels.len() <= LETTERED_PEOPLE {
        add_short_names(&mut names, &labels);
    }
    names
}

/// Adds the first and last words of each name that has several, if nobody shares them.
fn add_short_names(names: &mut KnownNames, labels: &[String]) {
    let bearers = |word: &str| {
        let bears = |label: &&String| label.split(' ').any(|part| part.eq_ignore_ascii_case(word));
        labels.iter().filter(bears).count()
    };
    for (person, label) in (0..).zip(labels) {
        let words: Vec<&str> = label.split(' ').collect();
        let [first, .., last] = words[..] else {
            continue;
        };
        for word in [first, last] {
            if could_be_short_name(word) && bearers(word) == 1 {
                names.add(word, person);
            }
        }
    }
}

fn could_be_short_name(word: &str) -> bool {
    let is_ordinary_word =
        || !word.starts_with(char::is_uppercase) && !Language::any().cues(word).is_empty();
    word.len() > 1 && word.chars().all(char::is_alphabetic) && !is_ordinary_word()
}

/// The tokens, with a name in the place of each word or letter that stands for someone.
pub fn marked<'a>(puzzle: &Puzzle, tokens: &[Token<'a>], legend: &Legend) -> Vec<Token<'a>> {
    let lettering = Lettering::new(puzzle, tokens, legend);
    let mut marked = Vec::with_capacity(tokens.len());
    for (index, token) in tokens.iter().enumerate() {
        let people = match legend.people.get(token.text) {
            _ if is_surely_article(token, tokens.get(index + 1)) => None,
            Some(&person) => Some(vec![person]),
            None => lettering.people_in(token),
        };
        match people {
            Some(people) => push_people(&mut marked, token, &people),
            None => marked.push(as_position(token).unwrap_or(*token)),
        }
    }
    marked
}

/// The “a” of “a torch” and “a total” is nobody.
fn is_surely_article(word: &Token, next: Option<&Token>) -> bool {
    let is_noun = |it: &Token| it.has_any(&[Cue::Torch, Cue::Total]) && !it.is_capitalised();
    word.has(Cue::Article) && next.is_some_and(is_noun)
}

/// Adds a token for each of the people that one word stands for, with no gaps between them.
fn push_people<'a>(marked: &mut Vec<Token<'a>>, word: &Token<'a>, people: &[u32]) {
    let mut cues = Cues::of(&[Cue::Letter]);
    // In a text that calls people by numbers, “A” is still an article.
    if word.has(Cue::Article) {
        cues.add(Cue::Article);
    }
    for (index, &person) in people.iter().enumerate() {
        marked.push(Token {
            kind: TokenKind::Name(person),
            cues,
            gap: if index == 0 { word.gap } else { Gap::None },
            ..*word
        });
    }
}

/// Makes a word such as `P3` a number that is someone's position.
fn as_position<'a>(word: &Token<'a>) -> Option<Token<'a>> {
    let number = word.text.strip_prefix(['P', 'p'])?.parse().ok()?;
    word.is_word().then_some(Token {
        kind: TokenKind::Digits(Some(number)),
        cues: Cues::of(&[Cue::Position]),
        ..*word
    })
}
