//! Marks alike people whom a text numbers: “Cannibal 1 and Cannibal 2 cross”, `C1 C2 ->`.

use super::nouns::Nouns;
use crate::puzzle::Group;
use crate::read::words::{Cue, Cues, Gap, Token, TokenKind};

/// Someone who is written as a kind's letter and a number.
#[derive(Clone, Copy)]
struct NumberedPerson {
    kind: Group,
    person: u32,
}

/// The tokens, with a name in the place of each person who is numbered.
pub fn marked<'a>(nouns: &Nouns, whole: &'a str, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let are_letters_numbered = shows_numbered_letters(nouns, tokens);
    let mut marked = Vec::new();
    let mut rest = tokens.iter().peekable();
    while let Some(token) = rest.next() {
        let someone = |person| Token {
            kind: TokenKind::Name(person),
            cues: Cues::default(),
            ..*token
        };
        if let Some(number) = rest.peek()
            && let Some(person) = by_noun(nouns, token, number)
        {
            marked.push(Token {
                text: &whole[token.at..number.end()],
                ..someone(person)
            });
            rest.next();
        } else if are_letters_numbered && let Some(people) = by_letters(nouns, token) {
            for (index, numbered) in people.into_iter().enumerate() {
                marked.push(Token {
                    gap: if index == 0 { token.gap } else { Gap::None },
                    ..someone(numbered.person)
                });
            }
        } else {
            marked.push(*token);
        }
    }
    marked
}

/// The person of a kind who has this number, from 1.
fn with_number(kind: Group, number: usize) -> Option<u32> {
    kind.people().nth(number.checked_sub(1)?)
}

/// Who “Cannibal 2” is. It needs a capital, which “1 cannibal 1 missionary” lacks.
fn by_noun(nouns: &Nouns, word: &Token, number: &Token) -> Option<u32> {
    if !(word.is_word() && word.is_capitalised() && number.has(Cue::Digits)) {
        return None;
    }
    let singular = nouns.matching(word.text).find(|noun| !noun.is_plural)?;
    with_number(singular.kind, number.amount()?.to_whole()?)
}

/// The people of `C1` or `M1C2`.
fn by_letters(nouns: &Nouns, word: &Token) -> Option<Vec<NumberedPerson>> {
    if !word.is_word() {
        return None;
    }
    let numbered = |pair: &[u8]| {
        let &[letter, digit] = pair else {
            return None;
        };
        let kind = nouns.kind_of_letter(char::from(letter))?;
        let person = with_number(kind, char::from(digit).to_digit(10)? as usize)?;
        Some(NumberedPerson { kind, person })
    };
    word.text.as_bytes().chunks(2).map(numbered).collect()
}

/// `C2` may be two cannibals. It is the second of them only in a text that has two of a kind in one
/// party: `C1C2`, `C1 and C2`, or `C1 C2` before a word of motion.
fn shows_numbered_letters(nouns: &Nouns, tokens: &[Token]) -> bool {
    let start_with_two_of_a_kind = |words: &[&Token]| {
        let people: Option<Vec<_>> = words.iter().map(|word| by_letters(nouns, word)).collect();
        match people.unwrap_or_default().concat()[..] {
            [one, other, ..] => one.kind == other.kind && one.person != other.person,
            _ => false,
        }
    };
    (0..tokens.len()).any(|start| match &tokens[start..] {
        [word, ..] if start_with_two_of_a_kind(&[word]) => true,
        [one, and, other, ..] if and.has(Cue::And) => start_with_two_of_a_kind(&[one, other]),
        [one, other, motion, ..] => {
            motion.has_any(&[Cue::Arrow, Cue::Move]) && start_with_two_of_a_kind(&[one, other])
        }
        _ => false,
    })
}
