//! Evidence for a number's role, from the words around it: `torch 4 = Deadline _ #Duration`.
//!
//! The role and the weight come first. Then each element is a cue, a word or a mark, with `|` between
//! alternatives, and `#` before the one that is the number. `_` is up to four words of the same
//! clause, and `…` any part of the sentence. `^` and `$` are the clause's start and end.

use super::{Cue, Cues, Kind, Token};

const NEAR: usize = 4;
const FAR: usize = 40;

pub struct Pattern {
    pub role: &'static str,
    pub weight: i32,
    /// Both go outward from the number.
    before: Vec<Element>,
    number: Element,
    after: Vec<Element>,
}

enum Element {
    Near,
    Far,
    Edge,
    OneOf(Cues, Vec<&'static str>),
}

impl Pattern {
    pub fn new(key: &'static str, text: &'static str) -> Option<Self> {
        let ((role, weight), (before, rest)) = (key.split_once(' ')?, text.split_once('#')?);
        let mut after = rest.split_whitespace().map(Element::new);
        Some(Self {
            role,
            weight: weight.parse().ok()?,
            before: before.split_whitespace().rev().map(Element::new).collect(),
            number: after.next()?,
            after: after.collect(),
        })
    }

    /// Whether it fits the number at this index of a sentence.
    pub fn fits(&self, sentence: &[Token], index: usize) -> bool {
        self.number.admits(&sentence[index])
            && fit(&self.before, sentence[..index].iter().rev())
            && fit(&self.after, sentence[index + 1..].iter())
    }
}

impl Element {
    fn new(text: &'static str) -> Self {
        match text {
            "_" => Self::Near,
            "…" => Self::Far,
            "^" | "$" => Self::Edge,
            _ => {
                let mut cues = Cues::default();
                text.split('|')
                    .filter_map(Cue::named)
                    .for_each(|cue| cues.add(cue));
                let words = text.split('|').filter(|it| Cue::named(it).is_none());
                Self::OneOf(
                    cues,
                    words.map(|it| if it == "bar" { "|" } else { it }).collect(),
                )
            }
        }
    }

    fn admits(&self, token: &Token) -> bool {
        let is_it = |word: &&str| token.text.eq_ignore_ascii_case(word) || token.is_mark(word);
        matches!(self, Self::OneOf(cues, words) if token.cues.meets(*cues) || words.iter().any(is_it))
    }
}

fn ends_clause(token: &Token) -> bool {
    token.is_mark(",;.!?") || token.kind == Kind::Newline
}

fn fit<'a>(elements: &[Element], mut tokens: impl Iterator<Item = &'a Token<'a>> + Clone) -> bool {
    let Some((element, rest)) = elements.split_first() else {
        return true;
    };
    let (reach, stops): (usize, fn(&Token) -> bool) = match element {
        Element::Edge => return tokens.next().is_none_or(ends_clause),
        Element::OneOf(..) => {
            return tokens.next().is_some_and(|it| element.admits(it)) && fit(rest, tokens);
        }
        Element::Near => (NEAR, |it| ends_clause(it) || it.has(Cue::Duration)),
        Element::Far => (FAR, |_| false),
    };
    for _ in 0..reach {
        if fit(rest, tokens.clone()) {
            return true;
        }
        if tokens.next().is_none_or(stops) {
            return false;
        }
    }
    fit(rest, tokens)
}
