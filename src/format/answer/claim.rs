//! The total that an answer asserts for itself.

use super::step::Step;
use crate::format::prose::{Prose, cues};
use crate::format::words::{Cue, Kind, Token};
use crate::puzzle::Time;

/// The first total after the last step's line, or else the last on it. If this is the text's only
/// schedule, one before its first step will do. A step may give its own time, `last_pace`, as a total.
pub fn find(
    prose: &Prose,
    steps: &[Step],
    (is_alone, end): (bool, usize),
    last_pace: Option<Time>,
) -> Option<Time> {
    let after = prose.between(steps.last()?.at, end);
    let (beside, below) = after.split_at(
        after
            .iter()
            .position(|it| it.kind == Kind::Newline)
            .unwrap_or(after.len()),
    );
    let is_overall = |total: &Time| steps.len() == 1 || Some(*total) > last_pace;
    let before = prose.between(0, if is_alone { steps[0].at } else { 0 });
    // “17 minutes!”, “17 minutes: A and B cross”.
    let opening = |spans: &[Token]| {
        let words = spans
            .iter()
            .skip_while(|it| it.kind == Kind::Newline)
            .take(2)
            .collect::<Vec<_>>();
        words
            .first()
            .filter(|it| it.has(Cue::Duration) && words.get(1).is_none_or(|it| it.is_mark(":.!")))?
            .amount()
    };
    let first_sentence = || {
        beside
            .split_inclusive(|it| it.is_mark(".!?"))
            .take(2)
            .flat_map(totals)
            .find(is_overall)
    };
    (totals(below).find(is_overall).or_else(first_sentence))
        .or_else(|| totals(before).find(is_overall))
        .or_else(|| opening(below).or(opening(before)).filter(is_overall))
}

/// Each sentence's total. A label such as “Total time:” may have its sum on the next line.
fn totals<'a>(spans: &'a [Token]) -> impl Iterator<Item = Time> + 'a {
    let mut follows_label = false;
    let sentences = spans
        .split(|it| it.is_mark(".!?;") || it.kind == Kind::Newline)
        .filter(|it| !it.is_empty());
    sentences.filter_map(move |sentence| {
        let all = cues(sentence);
        let is_time = |&index: &usize| {
            let counts = sentence.get(index + 1).is_some_and(|noun| noun.has_any(&[Cue::Person, Cue::Step, Cue::Unknown, Cue::Suffix]));
            sentence[index].is_digits() && (sentence[index].has(Cue::Duration) || !counts)
        };
        let times: Vec<usize> = (0..sentence.len()).filter(is_time).collect();
        let is_labelled = std::mem::replace(&mut follows_label, all.has(Cue::Total) && times.is_empty() && sentence[sentence.len() - 1].is_mark(":"));
        let is_sum = |&&index: &&usize| matches!(&sentence[..index], [.., term, equals] if equals.is_mark("=") && !term.has(Cue::Proper) && !term.is_someone() && term.text != "t");
        let named = sentence.iter().rposition(|it| it.has(Cue::Total)).and_then(|cue| {
            let just_before = times.iter().rfind(|&&it| it < cue && it + 2 >= cue && !sentence[cue - 1].is_mark(",("));
            times.iter().find(|&&it| it == cue + 1).or(just_before).or(times.iter().find(|&&it| it > cue && !sentence[cue..it].iter().any(|it| it.is_mark(","))))
        });
        let of_everyone = times.iter().find(|&&it| all.has(Cue::All) && it > 0 && sentence[it - 1].has_any(&[Cue::Padding, Cue::Within]));
        let stated = named.or(times.last().filter(|_| is_labelled)).or(of_everyone).filter(|_| !all.has(Cue::Deadline));
        sentence[*times.iter().rfind(is_sum).or(stated).filter(|_| !all.has(Cue::Contrast))?].amount()
    })
}
