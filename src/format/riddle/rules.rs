//! A riddle's further rules. One is applied only if it fits a template of the language, and every
//! other sentence that is not known to be harmless is reported.

use super::roles::Number;
use super::template::{Match, Matcher};
use crate::format::prose::{Prose, cues};
use crate::format::reading::Role;
use crate::format::words::{Cue, Names, Token};
use crate::puzzle::{Group, Setup, Twist, TwistKind, limits, names::default_name};

/// The twist that a text starts with.
pub fn twist<'t>(matcher: &Matcher, text: &'t str) -> Option<(Twist, Match<'t>)> {
    TwistKind::ALL.into_iter().find_map(|kind| {
        let found = matcher.find(kind.key(), text)?;
        // Chinese names the guard first.
        let order = matcher
            .language
            .templates("told guard")
            .next()
            .filter(|_| kind == TwistKind::Guard);
        let set = |place: usize| {
            found.lists.get(
                order
                    .and_then(|it| it.find(['1', '2', '3'][place]))
                    .unwrap_or(place),
            )
        };
        let sets = [0, 1, 2].map(|place| set(place).copied().unwrap_or_default());
        let is_shared = sets.iter().map(|set| set.len()).sum::<usize>()
            > sets
                .into_iter()
                .fold(Group::default(), |all, set| all | set)
                .len();
        Some((Twist::new(kind, sets).filter(|_| !is_shared)?, found))
    })
}

/// Adds the twists that are understood, and gives the sentences that may be rules and are not.
pub fn apply<'a>(
    prose: &Prose<'a>,
    sentences: &[&[Token]],
    numbers: &[Number],
    setup: &mut Setup,
) -> Vec<&'a str> {
    let people = setup.times.len();
    let all = setup
        .names
        .clone()
        .unwrap_or_else(|| (0..people).map(default_name).collect());
    let mut names = Names::default();
    (0..)
        .zip(&all)
        .for_each(|(person, name)| names.entry(name).push((name.clone(), person)));
    // “A” may be an article, and “you” anyone.
    let mentions = |text: &str| {
        let is_name = |it: &Token| {
            it.person().is_some_and(|person| {
                it.text == all[person as usize] && prose.language.cues(it.text).is_empty()
            })
        };
        prose
            .language
            .tokens(text, &names)
            .into_iter()
            .filter(is_name)
            .count()
    };
    let is_idle = |words: &&str| {
        mentions(words) == 0
            && !cues(&prose.language.tokens(words, &names)).has_any(&[
                Cue::Not,
                Cue::Example,
                Cue::Rule,
            ])
    };
    let matcher = Matcher {
        language: prose.language,
        names: if people > limits::TABLED_PEOPLE {
            &[]
        } else {
            &all
        },
    };
    let mut unused = Vec::new();
    for (index, sentence) in sentences.iter().enumerate() {
        let text = prose.text_of(sentence);
        let start = numbers.partition_point(|it| it.sentence < index);
        let roles: Vec<Role> = numbers[start..]
            .iter()
            .take_while(|it| it.sentence == index)
            .map(|it| it.role)
            .collect();
        let closed = format!(
            "{}.",
            text.rsplit([':', '：'])
                .next()
                .unwrap_or(text)
                .trim_end_matches(['.', '!', '。'])
        );
        match twist(&matcher, &closed)
            .filter(|(_, it)| it.rest.is_empty() && it.words.iter().all(is_idle))
        {
            Some((twist, _)) if setup.twists.len() < limits::TWISTS => setup.twists.push(twist),
            _ if matcher.find("told aside", text).is_some() => {}
            _ if roles
                .iter()
                .any(|role| matches!(role, Role::Weight | Role::Load)) =>
            {
                unused.extend(setup.load.is_none().then_some(text));
            }
            _ => unused
                .extend((!is_harmless(sentence, &roles, mentions(text), people)).then_some(text)),
        }
    }
    unused
}

/// The usual rules also say “only” and “cannot”, but they are about the torch or the bridge, and
/// name nobody.
fn is_harmless(sentence: &[Token], roles: &[Role], named: usize, people: usize) -> bool {
    let cues = cues(sentence);
    let timed: usize = roles.iter().map(|role| role.people()).sum();
    let is_understood = roles.iter().any(|&role| role != Role::Nothing);
    let is_question = sentence.last().is_some_and(|it| it.is_mark("?"));
    // “More than three times”.
    let limits_trips = sentence.windows(2).any(|pair| {
        pair[0].has(Cue::Count) && pair[1].has(Cue::TimeHeading) && pair[1].has(Cue::Pace)
    });
    if cues.has(Cue::Twist) || limits_trips {
        false
    } else if named > 0 && named + 1 < people.max(4) && named != people && timed == 0 {
        // Someone may be named in passing, beside a limit, in a worked example or with their party.
        let is_passing = is_understood
            || cues.has(Cue::All)
            || (cues.has(Cue::Example) && cues.has(Cue::Duration));
        is_passing && !cues.has(Cue::Not) && (!cues.has(Cue::Rule) || cues.has(Cue::Example))
    } else if named > 0 {
        !cues.has(Cue::Not)
            || (named == timed && !cues.has_any(&[Cue::Rule, Cue::With, Cue::Torch]))
    } else {
        let is_usual = cues.has_any(&[Cue::Torch, Cue::Trick, Cue::TimeHeading])
            || (cues.has_any(&[Cue::Ordinal, Cue::Deadline, Cue::All, Cue::Pace])
                && !cues.has(Cue::Not));
        !cues.has(Cue::Rule) || is_usual || is_understood || is_question
    }
}
