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
pub type Name = Range<usize>;

/// Each time's owner. Nobody has a name unless they all differ, and at most one is missing.
pub fn of_everyone(text: &str, tokens: &[Token], times: &[Number]) -> Vec<Option<Name>> {
    let mut names: Vec<Option<Name>> = times.iter().map(owner).collect();
    // “Ann and Bo take 1 and 2 minutes.”
    let is_one_list = |one: &Number, next: &Number| {
        one.token().at == next.token().at
            || (one.shares_sentence(next) && one.token().has(Cue::Listed))
    };
    let mut first = 0;
    for run in times.chunk_by(is_one_list) {
        if run.len() > 1 {
            let within = if run.len() == times.len() {
                tokens
            } else {
                since_last_time(&run[0])
            };
            let list = lists(within).find(|list| list.len() == run.len());
            for (place, name) in names[first..first + run.len()].iter_mut().enumerate() {
                *name = list.as_ref().map(|list| list[place].clone());
            }
        }
        first += run.len();
    }
    let fitting = names
        .iter()
        .flatten()
        .map(|name| &text[name.clone()])
        .filter(|it| it.chars().count() <= limits::NAME_CHARS);
    let different = fitting.collect::<HashSet<_>>().len();
    if different < names.iter().flatten().count() || different + 1 < names.len() {
        names.fill(None);
    }
    names
}

/// Whether a time is two people's: “Mum and Dad take 5 minutes”.
pub fn is_shared(time: &Number) -> bool {
    let before = since_last_time(time);
    let has_plural_verb = matches!(before, [.., and, name, verb] if and.has(Cue::And) && name.has(Cue::Proper) && verb.has(Cue::Pace));
    has_plural_verb
        && !time.token().has(Cue::Listed)
        && lists(before).last().is_some_and(|it| it.len() == 2)
}

fn since_last_time<'a>(time: &Number<'a>) -> &'a [Token<'a>] {
    let before = time.before();
    let is_time = |index: usize| {
        Number {
            sentence: time.sentence,
            index,
        }
        .may_be_time()
    };
    let start = before.len().saturating_sub(REACH);
    let start = (start..before.len())
        .rfind(|&it| is_time(it))
        .map_or(start, |it| it + 1);
    &before[start..]
}

/// The last name before a time's verb, or else the plain words that stand just before it.
pub fn owner(time: &Number) -> Option<Name> {
    let before = since_last_time(time);
    let subject = before
        .split(|it| it.has(Cue::Pace))
        .find(|it| it.iter().any(is_noun))?;
    if let Some(name) = lists(subject).last().or_else(|| lists(before).last()) {
        return name.last().cloned();
    }
    let clause = subject
        .rsplit(|it| it.is_mark(",;"))
        .find(|it| it.iter().any(is_noun))?;
    let mut nouns = clause.split(|it| !is_noun(it)).filter(|it| !it.is_empty());
    let (noun, most) = if clause[0].text.starts_with(is_ideograph) {
        (nouns.next_back()?, MOST_IDEOGRAPHS)
    } else {
        (nouns.next()?, MOST_WORDS)
    };
    (noun.len() <= most).then(|| span(noun))
}

fn is_noun(token: &Token) -> bool {
    token.has_any(&[Cue::Unknown, Cue::Proper, Cue::You]) && !token.has(Cue::Suffix)
}

fn span(words: &[Token]) -> Name {
    words[0].at..words[words.len() - 1].end()
}

/// Each run of names: “Ann, Bo and Cy Lee”, or “甲乙丙丁”.
fn lists(tokens: &[Token]) -> impl Iterator<Item = Vec<Name>> {
    let is_joint = |it: &Token| it.is_mark(",") || it.has(Cue::And);
    let is_one_name = |one: &Token, next: &Token| {
        one.has(Cue::Proper) && next.has(Cue::Proper) && !one.text.starts_with(is_ideograph)
    };
    let runs = tokens.split(move |it| !it.has(Cue::Proper) && !is_joint(it));
    let names_in = move |run: &[Token]| -> Vec<Name> {
        run.chunk_by(is_one_name)
            .filter(|it| it[0].has(Cue::Proper))
            .map(span)
            .collect()
    };
    runs.map(names_in).filter(|names| !names.is_empty())
}
