//! Decides whether a run is sure enough for a verdict. It must be parsed, or else confirmed.
//! A misreading nearly always breaks a rule, so a verdict against the writer needs the first.

use super::ambiguity;
use super::passages::Passage;
use super::runs::{Findings, Run};
use super::statement::Style;
use crate::puzzle::{Puzzle, Time};
use crate::schedule::{Schedule, replay};

/// A run, and all that bears on it. A `usize` here is the place of a passage.
pub struct Evidence<'a> {
    pub puzzle: &'a Puzzle,
    pub passages: &'a [Passage<'a>],
    pub found: &'a Findings<'a>,
    pub run: &'a Run<'a>,
    pub schedule: &'a Schedule,
}

impl Evidence<'_> {
    /// The passage that makes the run a draft, or `None` if it is parsed or confirmed.
    pub fn obstacle(&self) -> Option<usize> {
        self.obstacle_to_parsing().filter(|_| !self.is_confirmed())
    }

    /// A run is parsed if the grammar knows every word of the text, and nothing in it contradicts the
    /// run or has a second reading. Only a numbered run or a table may have other text before it.
    fn obstacle_to_parsing(&self) -> Option<usize> {
        let start = self.numbered_start().unwrap_or(0);
        let objection = self.found.objections.iter().find(|&&place| place >= start);
        self.first_unparsed(self.run.first_passage())
            .or_else(|| self.first_unparsed(start))
            .or(objection.copied())
            .or_else(|| self.other_motion(start))
            .or_else(|| ambiguity::first(self))
    }

    /// A draft is confirmed if it is legal and gets everyone across, the text agrees on its total, and
    /// from its first step on there is no negation, and nobody who is not accounted for.
    fn is_confirmed(&self) -> bool {
        let outcome = replay(self.puzzle, self.schedule).ok();
        let Some(outcome) = outcome.filter(|it| it.finished) else {
            return false;
        };
        let first = self.run.first_passage();
        let last_line = self.passages[self.run.last_passage()].line;
        let is_among_steps =
            |&place: &usize| place >= first && self.passages[place].line <= last_line;
        // A motion before the run may be its real first step, unless the run is set off from it.
        let start = self.numbered_start().or(self.start_after_colon());
        // A lone letter or number among sentences is no evidence of a step.
        let bare = self
            .run
            .crossings
            .iter()
            .filter(|it| it.step.style == Style::Bare);
        let has_one_style = [0, self.run.crossings.len()].contains(&bare.count());
        has_one_style
            && self.run.first_turned().is_none()
            && !self.claims_other_than(outcome.total)
            && (self.mentions(outcome.total) || self.are_steps_parsed())
            && self.found.objections.iter().all(|&place| place < first)
            && !self.found.stray_torches.iter().any(is_among_steps)
            && self.other_motion(start.unwrap_or(0)).is_none()
    }

    fn first_unparsed(&self, start: usize) -> Option<usize> {
        (start..self.passages.len()).find(|&place| !self.passages[place].is_parsed())
    }

    /// Whether only the text around the steps is not parsed.
    fn are_steps_parsed(&self) -> bool {
        let unparsed = self.first_unparsed(self.run.first_passage());
        unparsed.is_none_or(|place| place > self.run.last_passage())
            && ambiguity::first(self).is_none()
    }

    fn claims_other_than(&self, total: Time) -> bool {
        let totals = &self.found.totals;
        let last = self.run.last_passage();
        let (before, after) = totals.split_at(totals.partition_point(|it| it.0 <= last));
        // Of several totals in the last step's sentence, all but the last are running ones.
        let beside = before.last().filter(|it| it.0 == last);
        beside.into_iter().chain(after).any(|it| it.1 != total)
    }

    /// Whether the text has this total anywhere, and it could not be there as someone's time.
    fn mentions(&self, total: Time) -> bool {
        let mut tokens = self.passages.iter().flat_map(|it| it.tokens);
        !self.puzzle.times().contains(&total) && tokens.any(|it| it.amount() == Some(total))
    }

    /// Where the run's table starts, or its item number 1 if the later ones are counted on from it.
    fn numbered_start(&self) -> Option<usize> {
        let first = self.passages[self.run.first_passage()].item?;
        let mut items = self
            .run
            .crossings
            .iter()
            .filter_map(|it| self.passages[it.passage].item);
        let is_counted =
            first.number == Some(1) && items.all(|it| it == first || it.number != Some(1));
        first.table.or(is_counted.then_some(first.start))
    }

    /// The run's own start, if it follows a lead-in such as “Here is how:”.
    fn start_after_colon(&self) -> Option<usize> {
        let first = self.run.first_passage();
        let lead_in = self.passages[..first].last()?;
        (lead_in.tokens.last()?.is_mark(":") && !lead_in.has_step()).then_some(first)
    }

    /// The first motion, from a passage on, that is neither in the run nor in a repeat of it.
    fn other_motion(&self, start: usize) -> Option<usize> {
        let others = self
            .found
            .runs
            .iter()
            .filter(|it| !it.has_same_steps(self.run));
        let steps = others.flat_map(|it| &it.crossings).map(|it| it.passage);
        let strays = self.found.stray_motions.iter().copied();
        steps.chain(strays).filter(|&place| place >= start).min()
    }
}
