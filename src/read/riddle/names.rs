//! Guesses whose each time in a riddle is.

use std::collections::HashSet;
use std::ops::Range;

use super::numbers::Number;
use crate::puzzle::limits;
use crate::read::words::{Cue, Token, is_ideograph};

/// A name in plain words has at most this many: “lab assistant”, or four Chinese characters.
const MOST_WORDS: usize = 2;
const MOST_IDEOGRAPHS: usize = 4;
/// How far before a time its owner is looked for.
const REACH: usize = 30;

/// Where a name is in the text.
pub type NameSpan = Range<usize>;

/// Each time's owner. Nobody has a name unless they all differ, and at most one is missing.
pub fn of_everyone(text: &str, tokens: &[Token], times: &[Number]) -> Vec<Option<NameSpan>> {
    let mut names = Vec::new();
    for run in times.chunk_by(are_in_one_list) {
        if let [time] = run {
            names.push(owner(time));
            continue;
        }
        // In “Ann and Bo take 1 and 2 minutes”, a list of names goes with the list of times.
        let has_every_time = run.len() == times.len();
        let searched = if has_every_time {
            tokens
        } else {
            since_last_time(&run[0])
        };
        match lists_of_names(searched).find(|list| list.len() == run.len()) {
            Some(list) => names.extend(list.into_iter().map(Some)),
            None => names.resize(names.len() + run.len(), None),
        }
    }
    if !are_usable(text, &names) {
        names.fill(None);
    }
    names
}

/// Whether two times are in one list, or are one time that two people share.
fn are_in_one_list(one: &Number, next: &Number) -> bool {
    one.offset() == next.offset() || (one.shares_sentence(next) && one.has(Cue::Listed))
}

/// Whether the names all differ, none is too long, and at most one is missing.
fn are_usable(text: &str, names: &[Option<NameSpan>]) -> bool {
    let found = names.iter().flatten().count();
    let different: HashSet<&str> = names
        .iter()
        .flatten()
        .map(|name| &text[name.clone()])
        .filter(|name| name.chars().count() <= limits::NAME_CHARS)
        .collect();
    different.len() == found && found + 1 >= names.len()
}

/// Whether a time is two people's: “Mum and Dad take 5 minutes”.
pub fn is_shared(time: &Number) -> bool {
    let before = since_last_time(time);
    let [.., and, name, verb] = before else {
        return false;
    };
    let has_plural_subject = and.has(Cue::And) && name.has(Cue::Proper) && verb.has(Cue::Pace);
    has_plural_subject
        && !time.has(Cue::Listed)
        && lists_of_names(before)
            .last()
            .is_some_and(|list| list.len() == 2)
}

/// The words before a time in its sentence, back to any earlier time.
fn since_last_time<'a>(time: &Number<'a>) -> &'a [Token<'a>] {
    let before = time.before();
    let furthest = before.len().saturating_sub(REACH);
    let is_time = |&index: &usize| Number { index, ..*time }.may_be_time();
    match (furthest..before.len()).rfind(is_time) {
        Some(last_time) => &before[last_time + 1..],
        None => &before[furthest..],
    }
}

/// The last name before a time's verb, or else the plain words that stand just before it.
pub fn owner(time: &Number) -> Option<NameSpan> {
    let before = since_last_time(time);
    let subject = before
        .split(|token| token.has(Cue::Pace))
        .find(|words| has_noun(words))?;
    let last_list = lists_of_names(subject)
        .last()
        .or_else(|| lists_of_names(before).last());
    if let Some(mut list) = last_list {
        return list.pop();
    }
    let clause = subject
        .rsplit(|token| token.is_mark(",;"))
        .find(|words| has_noun(words))?;
    let mut nouns = clause
        .split(|token| !is_noun(token))
        .filter(|words| !words.is_empty());
    let (noun, most_tokens) = if clause[0].text.starts_with(is_ideograph) {
        (nouns.next_back()?, MOST_IDEOGRAPHS)
    } else {
        (nouns.next()?, MOST_WORDS)
    };
    (noun.len() <= most_tokens).then(|| span(noun))
}

fn is_noun(token: &Token) -> bool {
    token.has_any(&[Cue::Unknown, Cue::Proper, Cue::You]) && !token.has(Cue::Suffix)
}

fn has_noun(words: &[Token]) -> bool {
    words.iter().any(is_noun)
}

fn span(words: &[Token]) -> NameSpan {
    words[0].at..words[words.len() - 1].end()
}

/// Each run of names: “Ann, Bo and Cy Lee”, or “甲乙丙丁”.
fn lists_of_names(tokens: &[Token]) -> impl Iterator<Item = Vec<NameSpan>> {
    let is_of_list = |token: &Token| token.has_any(&[Cue::Proper, Cue::And]) || token.is_mark(",");
    tokens
        .split(move |token| !is_of_list(token))
        .map(names_in)
        .filter(|names| !names.is_empty())
}

/// Capitalised words in a row are one name, but each ideograph is a name of its own.
fn names_in(list: &[Token]) -> Vec<NameSpan> {
    let is_one_name = |one: &Token, next: &Token| {
        one.has(Cue::Proper) && next.has(Cue::Proper) && !one.text.starts_with(is_ideograph)
    };
    list.chunk_by(is_one_name)
        .filter(|words| words[0].has(Cue::Proper))
        .map(span)
        .collect()
}
