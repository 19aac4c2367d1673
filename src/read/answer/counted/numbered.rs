//! Marks alike people whom a text numbers: “Cannibal 1 and Cannibal 2 cross”, `C1 C2 ->`.

use super::nouns::Nouns;
use crate::puzzle::Group;
use crate::read::words::{Cue, Cues, Gap, Token, TokenKind};

pub fn marked<'a>(nouns: &Nouns, whole: &'a str, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let numbers_people = shows_numbering(nouns, tokens);
    let mut marked = Vec::new();
    let mut rest = tokens;
    while let Some((&token, after)) = rest.split_first() {
        let someone = |person, text, gap| Token {
            kind: TokenKind::Name(person),
            cues: Cues::default(),
            text,
            gap,
            ..token
        };
        if let Some((person, number)) = after
            .first()
            .and_then(|it| Some((by_noun(nouns, &token, it)?, it)))
        {
            marked.push(someone(person, &whole[token.at..number.end()], token.gap));
            rest = &after[1..];
            continue;
        }
        match by_letters(nouns, &token).filter(|_| numbers_people) {
            Some(people) => {
                let gaps = std::iter::once(token.gap).chain(std::iter::repeat(Gap::None));
                marked.extend(
                    people
                        .into_iter()
                        .zip(gaps)
                        .map(|((_, person), gap)| someone(person, token.text, gap)),
                );
            }
            None => marked.push(token),
        }
        rest = after;
    }
    marked
}

fn nth(kind: Group, number: usize) -> Option<u32> {
    kind.people().nth(number.checked_sub(1)?)
}

/// “Cannibal 2”, with a capital, which “1 cannibal 1 missionary” lacks.
fn by_noun(nouns: &Nouns, noun: &Token, number: &Token) -> Option<u32> {
    let found = nouns.spelt(noun.text).find(|it| !it.is_plural)?;
    let is_name = noun.is_capitalised() && noun.kind == TokenKind::Word && number.has(Cue::Digits);
    nth(found.kind, number.amount().filter(|_| is_name)?.to_whole()?)
}

/// The people of `C1` or `M1C2`, each with their kind.
fn by_letters(nouns: &Nouns, word: &Token) -> Option<Vec<(Group, u32)>> {
    let person = |pair: &[u8]| {
        let kind = nouns.kind_of_letter(char::from(pair[0]))?;
        let number = char::from(*pair.get(1)?).to_digit(10)?;
        Some((kind, nth(kind, number as usize)?))
    };
    let pairs = word.text.as_bytes().chunks(2);
    pairs
        .map(person)
        .collect::<Option<_>>()
        .filter(|_| word.kind == TokenKind::Word)
}

/// `C2` may be two cannibals. It is the second of them only in a text that has two of a kind in one
/// party: `C1C2`, `C1 and C2`, or `C1 C2` before a word of motion.
fn shows_numbering(nouns: &Nouns, tokens: &[Token]) -> bool {
    let are_of_a_kind = |words: &[&Token]| {
        let people: Option<Vec<_>> = words.iter().map(|it| by_letters(nouns, it)).collect();
        matches!(people.unwrap_or_default().concat()[..], [one, other, ..] if one.0 == other.0 && one != other)
    };
    (0..tokens.len()).any(|start| match &tokens[start..] {
        [word, ..] if are_of_a_kind(&[word]) => true,
        [one, and, other, ..] if and.has(Cue::And) => are_of_a_kind(&[one, other]),
        [one, other, motion, ..] => {
            motion.has_any(&[Cue::Arrow, Cue::Move]) && are_of_a_kind(&[one, other])
        }
        _ => false,
    })
}
