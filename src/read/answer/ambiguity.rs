//! The ways in which steps can parse, and yet not be meant as they parse. Each makes a run a draft.

use std::collections::HashSet;

use super::certainty::Evidence;
use super::names;
use super::passages::Passage;
use super::runs::{Crossing, Run};
use super::statement::{Mention, Statement, Step, Style};
use crate::read::words::{Cue, Token};
use crate::schedule::replay;

/// The place of the first passage that has a second reading.
pub fn first(evidence: &Evidence) -> Option<usize> {
    let checks = [
        guessed_people,
        break_in_list,
        told_twice,
        banks_for_steps,
        counted_states,
        doubtful_way,
        implied_ending,
        contrary_legend,
        unread_legend,
        earlier_start,
    ];
    checks.iter().filter_map(|check| check(evidence)).min()
}

/// A step whose people were not simply named, such as a time that two share.
fn guessed_people(evidence: &Evidence) -> Option<usize> {
    let mut guesses = evidence.found.guesses.iter().copied();
    guesses.find(|&place| place >= evidence.run.first_passage())
}

/// The later of the first two steps in a row for which something holds.
fn first_pair(
    evidence: &Evidence,
    holds: impl Fn([&Crossing; 2], [&Passage; 2]) -> bool,
) -> Option<usize> {
    let mut pairs = evidence
        .run
        .crossings
        .windows(2)
        .map(|pair| [&pair[0], &pair[1]]);
    let pair = pairs.find(|pair| holds(*pair, pair.map(|it| &evidence.passages[it.passage])))?;
    Some(pair[1].passage)
}

/// A number is skipped, an item's steps are on several lines, or people alone stand among sentences.
/// Something may then be missing, or be no step.
fn break_in_list(evidence: &Evidence) -> Option<usize> {
    first_pair(evidence, |crossings, [earlier, later]| {
        let [was_bare, is_bare] = crossings.map(|it| it.step.style == Style::Bare);
        let goes_on = match (earlier.item, later.item) {
            (None, None) => true,
            (Some(item), Some(next)) if item == next => earlier.line == later.line,
            (Some(item), Some(next)) => match (item.number, next.number) {
                // Rows have no numbers, and Markdown lets every item be numbered 1.
                (None, None) | (Some(1), Some(1)) => true,
                (number, next) => next == number.map(|it| it + 1),
            },
            _ => false,
        };
        !goes_on || was_bare != is_bare
    })
}

/// A sentence that repeats the one before may only say it again.
fn told_twice(evidence: &Evidence) -> Option<usize> {
    first_pair(evidence, |[crossing, next], [earlier, later]| {
        let is_same =
            crossing.people == next.people && crossing.step.is_back() == next.step.is_back();
        is_same && next.step.style == Style::Sentence && earlier.item == later.item
    })
}

/// Among other lines, one that lists everyone once, as `AB CD` does, may show the banks.
fn banks_for_steps(evidence: &Evidence) -> Option<usize> {
    let crossings = &evidence.run.crossings;
    let people = evidence.puzzle.people();
    let shows_banks = |line: &&[Crossing]| {
        let listed: usize = line.iter().map(|it| it.people.len()).sum();
        let has_return = line.get(1).is_some_and(|it| it.is_possible);
        let lists_everyone_once = line.len() <= 2 && listed == people && !has_return;
        line[0].step.style == Style::Bare && lists_everyone_once && line.len() < crossings.len()
    };
    let mut lines = crossings.chunk_by(|one, next| one.passage == next.passage);
    let line = lines
        .find(shows_banks)
        .filter(|_| people > evidence.puzzle.capacity())?;
    Some(line[0].passage)
}

/// A list that starts by counting everyone, as `m3c3` does, more likely gives states than steps.
fn counted_states(evidence: &Evidence) -> Option<usize> {
    let first = evidence.run.crossings.first()?;
    let is_counted = first
        .step
        .people
        .iter()
        .all(|it| matches!(it, Mention::OneOf(_)));
    let near = evidence.puzzle.people() - evidence.puzzle.journeys().start_far.len();
    let is_whole_bank = first.people.len() == near && near > evidence.puzzle.capacity();
    (is_counted && is_whole_bank && first.step.style == Style::Bare).then_some(first.passage)
}

/// A step that is said to go the wrong way. “Back” may mean “again”, arrows that all point on may mean
/// “then”, and a text may start from the right. Only signs that go both ways are held against it.
fn doubtful_way(evidence: &Evidence) -> Option<usize> {
    let turned = evidence.run.first_turned()?;
    let steps = || evidence.run.crossings.iter().map(|it| it.step);
    let are_signs_meant = steps().all(|it| it.style == Style::Signed) && steps().any(Step::is_back);
    let fails_anyway =
        replay(evidence.puzzle, evidence.schedule).is_err_and(|it| it.crossing <= turned);
    let is_doubtful = turned == 0 || !(are_signs_meant || fails_anyway);
    is_doubtful.then(|| evidence.run.crossings[turned].passage)
}

/// “B returns to fetch A” may stand for the last crossing too.
fn implied_ending(evidence: &Evidence) -> Option<usize> {
    let last = evidence.run.last_passage();
    let mut statements = evidence.passages[last].statements.iter();
    let fetches = statements.any(|it| matches!(it, Statement::WithTorch(_)));
    (fetches && !evidence.run.is_finished).then_some(last)
}

/// Before the run, someone is given another time than the puzzle's. The text may name people otherwise.
fn contrary_legend(evidence: &Evidence) -> Option<usize> {
    let is_contrary = |passage: &Passage| {
        let mut entries = names::entries(passage.tokens);
        entries.any(|(word, time)| {
            word.person()
                .is_some_and(|person| evidence.puzzle.pace(&[person]) != time)
        })
    };
    evidence.passages[..evidence.run.first_passage()]
        .iter()
        .position(is_contrary)
}

/// Words that were not parsed have everyone's letter, and not everyone's time. They may say who is who.
fn unread_legend(evidence: &Evidence) -> Option<usize> {
    let before = &evidence.passages[..evidence.run.first_passage()];
    let unparsed = before.iter().filter(|it| !it.is_parsed());
    let letters = unparsed
        .flat_map(|it| it.tokens)
        .filter(|it| it.has(Cue::Letter));
    let lettered: HashSet<u32> = letters.filter_map(Token::person).collect();
    let entries = before.iter().flat_map(|it| names::entries(it.tokens));
    let timed: HashSet<u32> = entries.filter_map(|entry| entry.0.person()).collect();
    let people = evidence.puzzle.people();
    let has_letter =
        |it: &Passage| !it.is_parsed() && it.tokens.iter().any(|it| it.has(Cue::Letter));
    before
        .iter()
        .rposition(has_letter)
        .filter(|_| lettered.len() == people && timed.len() < people)
}

/// Steps just before the run, which are more than a remark, may be its start.
fn earlier_start(evidence: &Evidence) -> Option<usize> {
    let is_earlier = |run: &&Run| run.last_passage() < evidence.run.first_passage();
    let earlier = evidence.found.runs.iter().rfind(is_earlier)?;
    let is_parsed = evidence.passages[earlier.last_passage()].is_parsed();
    let goes_and_returns = earlier.crossings.len() > 1 && !earlier.has_impossible_step;
    (is_parsed || goes_and_returns).then(|| earlier.first_passage())
}
