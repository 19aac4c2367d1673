//! Which of a text's runs could be its answer, which is most likely meant, and the total of each.

use std::collections::HashSet;
use std::ops::Range;

use super::passages::Passage;
use super::runs::{Findings, Run};
use crate::puzzle::{Puzzle, Time};

/// Only the last so many are offered, since nobody would choose among more.
const MOST_CANDIDATES: usize = 50;
/// How many steps show that a run which does not finish is more than a remark.
const CONVINCING_STEPS: usize = 3;

/// Each schedule once. A remark may look like a few steps, so what does not look like a schedule
/// counts only if there is nothing else.
pub fn all<'a>(findings: &'a Findings, passages: &[Passage]) -> Vec<&'a Run<'a>> {
    let mut seen = HashSet::new();
    let mut runs: Vec<&Run> = findings
        .runs
        .iter()
        .filter(|run| looks_like_schedule(run, passages))
        .filter(|run| seen.insert(run.parties().collect::<Vec<_>>()))
        .collect();
    if runs.is_empty()
        && let Some(longest) = findings.runs.iter().max_by_key(|run| run.crossings.len())
    {
        runs.push(longest);
    }
    runs.split_off(runs.len().saturating_sub(MOST_CANDIDATES))
}

/// Whether a run gets everyone across, or starts with a party and a few steps that are possible or
/// parsed.
fn looks_like_schedule(run: &Run, passages: &[Passage]) -> bool {
    let starts_well = run.crossings.get(..CONVINCING_STEPS).is_some_and(|start| {
        let are_possible = start.iter().all(|crossing| crossing.is_possible);
        let are_parsed = start.iter().all(|step| passages[step.passage].is_parsed());
        start[0].people.len() > 1 && (are_possible || are_parsed)
    });
    starts_well || (run.is_finished && !run.has_impossible_step)
}

/// The index of the last run that is whole and set out as a list. A later attempt mends an earlier
/// one, but a remark on another way is seldom numbered.
pub fn likeliest(runs: &[&Run], findings: &Findings, passages: &[Passage]) -> Option<usize> {
    let rank = |run: &Run| {
        let first = &passages[run.first_passage()];
        let is_list = first.table_start().is_some() || first.item_number() == Some(1);
        (run.is_finished, is_list, findings.last_telling(run))
    };
    (0..runs.len()).max_by_key(|&index| rank(runs[index]))
}

/// The total that is stated from a run's last step up to the next different run. A text with one run
/// may state it first, but only in a sentence that parses, since a preamble speaks of all kinds of totals.
pub fn claimed_total(
    puzzle: &Puzzle,
    run: &Run,
    findings: &Findings,
    passages: &[Passage],
) -> Option<Time> {
    // Beside the last of several steps, “total” may be that step's own time.
    let last_step_time = match &run.crossings[..] {
        [_, .., last] => Some(puzzle.pace(&last.people)),
        _ => None,
    };
    let totals_in = |range: Range<usize>| {
        findings.totals.iter().filter(move |total| {
            range.contains(&total.passage) && Some(total.time) != last_step_time
        })
    };
    let last_parsed_in =
        |range| totals_in(range).rfind(|total| passages[total.passage].is_parsed());

    let next_run = findings.runs.get(findings.last_telling(run)? + 1);
    let after = run.last_passage()..next_run.map_or(usize::MAX, Run::first_passage);
    let mut claim = last_parsed_in(after.clone()).or_else(|| totals_in(after).next());
    if claim.is_none() && findings.runs.len() == 1 {
        claim = last_parsed_in(0..run.first_passage());
    }
    claim.map(|total| total.time)
}
