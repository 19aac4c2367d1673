//! The ways in which steps can parse, and yet not be meant as they parse. Each makes a run a draft.
//!
//! Each check gives the index of the passage that has a second reading, if one has.

use std::collections::HashSet;

use super::evidence::Evidence;
use super::legend::{TimedWord, timed_words};
use super::passages::Passage;
use super::runs::{Run, RunCrossing};
use super::statement::{Mention, Statement, Style, WrittenStep};
use crate::read::words::{Cue, Token};
use crate::schedule::replay;

/// The first passage that any check finds.
pub fn first(evidence: &Evidence) -> Option<usize> {
    let checks = [
        guessed_people,
        break_in_list,
        told_twice,
        banks_for_steps,
        counted_states,
        doubtful_direction,
        implied_ending,
        contrary_legend,
        unread_legend,
        earlier_start,
    ];
    checks.iter().filter_map(|check| check(evidence)).min()
}

/// A step whose people were not simply named, such as a time that two share.
fn guessed_people(evidence: &Evidence) -> Option<usize> {
    let mut guesses = evidence.findings.guesses.iter().copied();
    guesses.find(|&index| index >= evidence.run.first_passage())
}

/// The passage of the first crossing that `is_odd` after the one before it.
fn first_odd_sequel(
    run: &Run,
    is_odd: impl Fn(&RunCrossing, &RunCrossing) -> bool,
) -> Option<usize> {
    let mut pairs = run.crossings.iter().zip(run.crossings.iter().skip(1));
    let (_, later) = pairs.find(|(earlier, later)| is_odd(earlier, later))?;
    Some(later.passage)
}

/// A number is skipped, an item's steps are on several lines, or people alone stand among sentences.
/// Something may then be missing, or be no step.
fn break_in_list(evidence: &Evidence) -> Option<usize> {
    let passages = evidence.passages;
    first_odd_sequel(evidence.run, |earlier, later| {
        !continues_list(&passages[earlier.passage], &passages[later.passage])
            || earlier.step.is_bare() != later.step.is_bare()
    })
}

fn continues_list(earlier: &Passage, later: &Passage) -> bool {
    match (earlier.item, later.item) {
        (None, None) => true,
        (Some(item), Some(next)) if item == next => earlier.shares_line_with(later),
        (Some(item), Some(next)) => match (item.number, next.number) {
            // Rows have no numbers, and Markdown lets every item be numbered 1.
            (None, None) | (Some(1), Some(1)) => true,
            (Some(number), Some(next)) => next == number + 1,
            _ => false,
        },
        _ => false,
    }
}

/// A sentence that repeats the one before may only say it again.
fn told_twice(evidence: &Evidence) -> Option<usize> {
    let item = |crossing: &RunCrossing| evidence.passages[crossing.passage].item;
    first_odd_sequel(evidence.run, |earlier, later| {
        let is_same =
            earlier.people == later.people && earlier.step.is_back() == later.step.is_back();
        is_same && later.step.is_sentence() && item(earlier) == item(later)
    })
}

/// Among other lines, one that lists everyone once, as `AB CD` does, may show the banks.
fn banks_for_steps(evidence: &Evidence) -> Option<usize> {
    let everyone = evidence.puzzle.people();
    if everyone <= evidence.puzzle.capacity() {
        return None;
    }
    let crossings = &evidence.run.crossings;
    let lists_everyone_once = |line: &[RunCrossing]| match line {
        [all] => all.people.len() == everyone,
        // A second group that could have made the return is a step, and no bank.
        [one, other] => one.people.len() + other.people.len() == everyone && !other.is_possible,
        _ => false,
    };
    let mut lines = crossings.chunk_by(|one, next| one.passage == next.passage);
    let line = lines.find(|line| {
        line[0].step.is_bare() && lists_everyone_once(line) && line.len() < crossings.len()
    })?;
    Some(line[0].passage)
}

/// A list that starts by counting everyone, as `m3c3` does, more likely gives states than steps.
fn counted_states(evidence: &Evidence) -> Option<usize> {
    let puzzle = evidence.puzzle;
    let first = evidence.run.crossings.first()?;
    let is_by_kind = |mention: &Mention| matches!(mention, Mention::OneOf(_));
    let is_counted = first.step.people.iter().all(is_by_kind);
    let on_near_bank = puzzle.people() - puzzle.journeys().start_far.len();
    let is_whole_bank = first.people.len() == on_near_bank && on_near_bank > puzzle.capacity();
    (is_counted && is_whole_bank && first.step.is_bare()).then_some(first.passage)
}

/// A step that is said to go the wrong way. “Back” may mean “again”, arrows that all point on may mean
/// “then”, and a text may start from the right. Only signs that go both ways are held against the writer.
fn doubtful_direction(evidence: &Evidence) -> Option<usize> {
    let run = evidence.run;
    let wrong_way = run.first_wrong_way()?;
    let are_signs_meant = run.steps().all(|step| step.style == Style::Signed)
        && run.steps().any(WrittenStep::is_back);
    let fails_anyway = replay(evidence.puzzle, evidence.schedule)
        .is_err_and(|illegal| illegal.crossing <= wrong_way);
    let is_doubtful = wrong_way == 0 || !(are_signs_meant || fails_anyway);
    is_doubtful.then_some(run.crossings[wrong_way].passage)
}

/// “B returns to fetch A” may stand for the last crossing too.
fn implied_ending(evidence: &Evidence) -> Option<usize> {
    let last = evidence.run.last_passage();
    let mut statements = evidence.passages[last].statements.iter();
    let fetches = statements.any(|statement| matches!(statement, Statement::WithTorch(_)));
    (fetches && !evidence.run.is_finished).then_some(last)
}

/// Before the run, someone is given another time than the puzzle's. The text may name people otherwise.
fn contrary_legend(evidence: &Evidence) -> Option<usize> {
    let is_contrary = |TimedWord { word, time }| {
        word.person()
            .is_some_and(|person| evidence.puzzle.pace(&[person]) != time)
    };
    let mut before = evidence.passages_before_run().iter();
    before.position(|passage| timed_words(passage.tokens).any(is_contrary))
}

/// Words that were not parsed have everyone's letter, and not everyone's time. They may say who is who.
fn unread_legend(evidence: &Evidence) -> Option<usize> {
    let before = evidence.passages_before_run();
    let is_letter = |token: &Token| token.has(Cue::Letter);
    let lettered: HashSet<u32> = before
        .iter()
        .filter(|passage| !passage.is_parsed())
        .flat_map(|passage| passage.tokens)
        .filter(|token| is_letter(token))
        .filter_map(Token::person)
        .collect();
    let timed: HashSet<u32> = before
        .iter()
        .flat_map(|passage| timed_words(passage.tokens))
        .filter_map(|timed| timed.word.person())
        .collect();
    let everyone = evidence.puzzle.people();
    if lettered.len() < everyone || timed.len() == everyone {
        return None;
    }
    before
        .iter()
        .rposition(|passage| !passage.is_parsed() && passage.tokens.iter().any(is_letter))
}

/// Steps just before the run, which are more than a remark, may be its start.
fn earlier_start(evidence: &Evidence) -> Option<usize> {
    let is_earlier = |run: &&Run| run.last_passage() < evidence.run.first_passage();
    let earlier = evidence.findings.runs.iter().rfind(is_earlier)?;
    let is_parsed = evidence.passages[earlier.last_passage()].is_parsed();
    let goes_and_returns = earlier.crossings.len() > 1 && !earlier.has_impossible_step;
    (is_parsed || goes_and_returns).then_some(earlier.first_passage())
}
