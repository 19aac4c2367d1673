//! The names in a riddle. They are taken only if everyone has their own.

use std::collections::HashSet;

use super::roles::Number;
use crate::format::prose::Prose;
use crate::format::words::{Cue, Gap, Token, is_ideograph};
use crate::puzzle::limits;

/// A name of plain words has at most this many: “lab assistant”, or four Chinese characters.
const MOST_WORDS: usize = 2;
const MOST_IDEOGRAPHS: usize = 4;

/// `people` has the number of each person's time, which two may share.
pub fn of_everyone(
    prose: &Prose,
    sentences: &[&[Token]],
    people: &[&Number],
) -> Option<Vec<String>> {
    let are_sound = |names: &Vec<&str>| {
        names.len() == people.len()
            && names.iter().collect::<HashSet<_>>().len() == people.len()
            && names
                .iter()
                .all(|name| name.chars().count() <= limits::NAME_CHARS)
    };
    let after =
        people.iter().filter_map(
            |number| match &sentences[number.sentence][number.index + 1..] {
                [link, rest @ ..] if link.has(Cue::For) || link.is_mark("(") => {
                    Some(prose.text_of(proper_name(rest)?))
                }
                _ => None,
            },
        );
    // Each run of times follows those whose they are: “Ann and Bo take 1 and 2 minutes”.
    let (mut before, mut from) = (Vec::new(), (usize::MAX, 0));
    let is_one_run = |one: &&Number, next: &&Number| {
        one.sentence == next.sentence
            && (one.index == next.index
                || (one.span.has(Cue::Listed) && next.index - one.index < 4))
    };
    for run in people.chunk_by(is_one_run) {
        let (first, last) = (run[0], run[run.len() - 1]);
        let words = &sentences[first.sentence]
            [if from.0 == first.sentence { from.1 } else { 0 }..first.index];
        from = (last.sentence, last.index + 1);
        match run.len() {
            1 => before.extend(subject(prose, words)),
            count => {
                let items = words
                    .split(|it| it.is_mark(",") || it.has(Cue::And))
                    .filter_map(|it| subject(prose, it));
                before.extend(
                    lists(prose, words)
                        .find(|it| it.len() == count)
                        .unwrap_or_else(|| items.collect()),
                );
            }
        }
    }
    let listed =
        lists(prose, &prose.spans).filter(|_| people.iter().all(|it| it.span.has(Cue::Listed)));
    let names = [after.collect(), before]
        .into_iter()
        .chain(listed)
        .find(are_sound)?;
    Some(names.into_iter().map(String::from).collect())
}

/// Whom some words that lead to a time are about.
pub fn subject<'a>(prose: &Prose<'a>, words: &[Token]) -> Option<&'a str> {
    let is_noun = |it: &Token| it.has_any(&[Cue::Unknown, Cue::You]) && !it.has(Cue::Suffix);
    let clause = words
        .rsplit(|it| it.is_mark(",;:"))
        .find(|it| it.iter().any(|it| it.has(Cue::Pace) || is_noun(it)));
    let clause = clause
        .and_then(|it| it.split(|it| it.has(Cue::Pace)).next())
        .unwrap_or_default();
    let in_clause: Vec<&str> = lists(prose, clause).flatten().collect();
    let in_all: Vec<&str> = lists(prose, words).flatten().collect();
    match (&in_clause[..], &in_all[..]) {
        (_, [label, ..])
            if words.get(1).is_some_and(|it| it.is_mark(":"))
                && words[0].text == *label
                && !in_clause
                    .iter()
                    .any(|it| clause.last().is_some_and(|last| it.ends_with(last.text))) =>
        {
            Some(label)
        }
        // Before a name may stand a bullet's letter, or a word that starts the sentence.
        ([name], _) | (_, [name]) if !words[0].is_mark(")") => Some(name),
        (_, [first, .., last]) => Some(
            if words.iter().any(|it| it.is_mark(":")) && in_clause.is_empty() {
                last
            } else {
                in_clause.last().unwrap_or(first)
            },
        ),
        _ => {
            let runs = clause.chunk_by(|one, next| is_noun(one) == is_noun(next));
            let mut nouns = runs.filter(|run| is_noun(&run[0]));
            let is_chinese = clause.first()?.text.starts_with(is_ideograph);
            let run = if is_chinese {
                nouns.next_back()
            } else {
                nouns.next()
            }?;
            (run.len()
                <= if is_chinese {
                    MOST_IDEOGRAPHS
                } else {
                    MOST_WORDS
                })
            .then(|| prose.text_of(run))
        }
    }
}

/// The name that some words start with. “A” is one, unless it is an article.
fn proper_name<'a, 'b>(words: &'b [Token<'a>]) -> Option<&'b [Token<'a>]> {
    let is_proper = |at: usize| {
        let is_noun = |it: &Token| {
            it.text.starts_with(char::is_lowercase)
                && !it.has_any(&[Cue::Pace, Cue::And, Cue::Common, Cue::Stay])
        };
        words.get(at).is_some_and(|it| {
            it.has(Cue::Proper) && !(it.has(Cue::Article) && words.get(at + 1).is_some_and(is_noun))
        })
    };
    let is_joint = |at: usize| {
        at > 0 && words[at].is_mark("-'") && words[at].gap == Gap::None && is_proper(at + 1)
    };
    let length = (0..words.len())
        .take_while(|&at| is_proper(at) || is_joint(at))
        .count();
    (length > 0).then(|| &words[..length])
}

/// Each run of names: “Ann, Bo and Cy”, or “甲乙丙丁”.
pub fn lists<'a>(prose: &Prose<'a>, mut rest: &[Token]) -> impl Iterator<Item = Vec<&'a str>> {
    std::iter::from_fn(move || {
        let mut names = Vec::new();
        while let Some(first) = rest.first() {
            let name = proper_name(rest).map(|it| {
                if first.text.starts_with(is_ideograph) {
                    &it[..1]
                } else {
                    it
                }
            });
            names.extend(name.map(|it| prose.text_of(it)));
            rest = &rest[name.map_or(1, <[_]>::len)..];
            if name.is_none() && !first.is_mark(",") && !first.has(Cue::And) && !names.is_empty() {
                break;
            }
        }
        (!names.is_empty()).then_some(names)
    })
}
