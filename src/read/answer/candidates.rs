//! Which of a text's runs could be its answer, which is most likely meant, and the total of each.

use std::collections::HashSet;
use std::ops::Range;

use super::passages::Passage;
use super::runs::{Findings, Run};
use crate::puzzle::{Puzzle, Time};

/// Nobody would choose among more.
const MOST: usize = 50;

/// Each schedule once. A remark may look like a few steps, so what does not look like a schedule
/// counts only if there is nothing else.
pub fn all<'a>(found: &'a Findings, passages: &[Passage]) -> Vec<&'a Run<'a>> {
    let mut seen = HashSet::new();
    let schedules = found
        .runs
        .iter()
        .filter(|run| looks_like_schedule(run, passages));
    let mut runs: Vec<&Run> = schedules
        .filter(|run| seen.insert(run.parties().collect::<Vec<_>>()))
        .collect();
    if runs.is_empty() {
        runs.extend(found.runs.iter().max_by_key(|run| run.crossings.len()));
    }
    runs.split_off(runs.len().saturating_sub(MOST))
}

/// It gets everyone across, or starts with a party and three steps that are possible or parsed.
fn looks_like_schedule(run: &Run, passages: &[Passage]) -> bool {
    let starts_well = run.crossings.get(..3).is_some_and(|start| {
        let are_possible = start.iter().all(|it| it.is_possible);
        let are_parsed = start.iter().all(|it| passages[it.passage].is_parsed());
        start[0].people.len() > 1 && (are_possible || are_parsed)
    });
    starts_well || (run.is_finished && !run.has_impossible_step)
}

/// The last that is whole and set out as a list. A later attempt mends an earlier one, but a remark
/// on another way is seldom numbered.
pub fn likeliest(runs: &[&Run], found: &Findings, passages: &[Passage]) -> Option<usize> {
    let rank = |run: &Run| {
        let item = passages[run.first_passage()].item;
        let is_list = item.is_some_and(|it| it.table.is_some() || it.number == Some(1));
        (run.is_finished, is_list, found.last_telling(run))
    };
    (0..runs.len()).max_by_key(|&place| rank(runs[place]))
}

/// The total from a run's last step up to the next different run. A text with one run may state it
/// first, but only in a sentence that parses, since a preamble speaks of all kinds of totals.
pub fn claim(puzzle: &Puzzle, run: &Run, found: &Findings, passages: &[Passage]) -> Option<Time> {
    let next_run = found.runs.get(found.last_telling(run)? + 1);
    let after = run.last_passage()..next_run.map_or(usize::MAX, Run::first_passage);
    let before = if found.runs.len() == 1 {
        0..run.first_passage()
    } else {
        0..0
    };
    // Beside a step, “total” may be that step's own.
    let own_time = run
        .parties()
        .skip(1)
        .last()
        .map(|people| puzzle.pace(people));
    let totals = || found.totals.iter().filter(|it| Some(it.1) != own_time);
    let last_parsed = |places: &Range<usize>| {
        totals().rfind(|it| places.contains(&it.0) && passages[it.0].is_parsed())
    };
    let first_after = || totals().find(|it| after.contains(&it.0));
    let (_, total) = last_parsed(&after)
        .or_else(first_after)
        .or_else(|| last_parsed(&before))?;
    Some(*total)
}
