//! Decides whether a run is sure enough for a verdict. It must be parsed, or else confirmed.
//! A misreading nearly always breaks a rule, so only a parsed run gets a verdict against its writer.
//!
//! Each `usize` here is the index of a passage.

use super::ambiguity;
use super::evidence::Evidence;
use super::statement::WrittenStep;
use crate::puzzle::Time;
use crate::schedule::replay;

/// The passage that makes the run a draft, or `None` if it is parsed or confirmed.
pub fn obstacle(evidence: &Evidence) -> Option<usize> {
    let obstacle = evidence.obstacle_to_parsing()?;
    if evidence.is_confirmed() {
        None
    } else {
        Some(obstacle)
    }
}

impl Evidence<'_> {
    /// A run is parsed if the grammar knows every word of the text, and nothing in it contradicts the
    /// run or has a second reading. Only a numbered run or a table may have other text before it.
    fn obstacle_to_parsing(&self) -> Option<usize> {
        let start = self.start_of_list().unwrap_or(0);
        self.first_unparsed(self.run.first_passage())
            .or_else(|| self.first_unparsed(start))
            .or_else(|| self.first_objection(start))
            .or_else(|| self.first_other_motion(start))
            .or_else(|| ambiguity::first(self))
    }

    /// A draft is confirmed if it is legal and gets everyone across, the text agrees on its total, and
    /// from its first step on there is no negation, and nobody who is not accounted for.
    fn is_confirmed(&self) -> bool {
        match replay(self.puzzle, self.schedule) {
            Ok(outcome) if outcome.finished => {
                self.are_steps_consistent()
                    && self.agrees_on_total(outcome.total)
                    && self.is_all_accounted_for()
            }
            _ => false,
        }
    }

    fn are_steps_consistent(&self) -> bool {
        // A lone letter or number among sentences is no evidence of a step.
        let is_partly_bare = self.run.steps().any(WrittenStep::is_bare)
            && !self.run.steps().all(WrittenStep::is_bare);
        !is_partly_bare && self.run.first_wrong_way().is_none()
    }

    /// Steps that are only guessed need the text to state their total.
    fn agrees_on_total(&self, total: Time) -> bool {
        !self.claims_other_than(total) && (self.mentions(total) || self.are_steps_parsed())
    }

    fn is_all_accounted_for(&self) -> bool {
        let first = self.run.first_passage();
        let last_line = self.passages[self.run.last_passage()].line_start;
        let is_among_steps =
            |&index: &usize| index >= first && self.passages[index].line_start <= last_line;
        // A motion before the run may be its real first step, unless the run is set off from it.
        let start = self.start_of_list().or(self.start_after_colon());
        self.first_objection(first).is_none()
            && !self.findings.stray_torches.iter().any(is_among_steps)
            && self.first_other_motion(start.unwrap_or(0)).is_none()
    }

    /// Whether only the text around the steps is not parsed.
    fn are_steps_parsed(&self) -> bool {
        let unparsed = self.first_unparsed(self.run.first_passage());
        unparsed.is_none_or(|index| index > self.run.last_passage())
            && ambiguity::first(self).is_none()
    }

    fn claims_other_than(&self, total: Time) -> bool {
        let totals = &self.findings.totals;
        let last_step = self.run.last_passage();
        // Of several totals in the last step's sentence, all but the last are running ones.
        let beside = totals.iter().rfind(|stated| stated.passage == last_step);
        let mut after = totals.iter().filter(|stated| stated.passage > last_step);
        beside.is_some_and(|stated| stated.time != total) || after.any(|later| later.time != total)
    }

    /// Whether the text has this total anywhere, and it could not be there as someone's time.
    fn mentions(&self, total: Time) -> bool {
        let mut tokens = self.passages.iter().flat_map(|passage| passage.tokens);
        !self.puzzle.times().contains(&total) && tokens.any(|token| token.amount() == Some(total))
    }

    /// Where the run's table starts, or its item number 1 if the later ones are counted on from it.
    fn start_of_list(&self) -> Option<usize> {
        let first = self.passages[self.run.first_passage()].item?;
        if first.table_start.is_some() {
            return first.table_start;
        }
        let crossings = self.run.crossings.iter();
        let mut items = crossings.filter_map(|crossing| self.passages[crossing.passage].item);
        let is_counted =
            first.number == Some(1) && items.all(|item| item == first || item.number != Some(1));
        is_counted.then_some(first.first_passage)
    }

    /// The run's own start, if it follows a lead-in such as “Here is how:”.
    fn start_after_colon(&self) -> Option<usize> {
        let previous = self.passages_before_run().last()?;
        let is_lead_in = previous.tokens.last()?.is_mark(":") && !previous.has_step();
        is_lead_in.then_some(self.run.first_passage())
    }

    fn first_unparsed(&self, start: usize) -> Option<usize> {
        (start..self.passages.len()).find(|&index| !self.passages[index].is_parsed())
    }

    fn first_objection(&self, start: usize) -> Option<usize> {
        let mut objections = self.findings.objections.iter().copied();
        objections.find(|&index| index >= start)
    }

    /// The first motion, from `start` on, that is neither in the run nor in a repeat of it.
    fn first_other_motion(&self, start: usize) -> Option<usize> {
        let other_steps = self
            .findings
            .runs
            .iter()
            .filter(|run| !run.has_same_parties(self.run))
            .flat_map(|run| &run.crossings)
            .map(|crossing| crossing.passage);
        let strays = self.findings.stray_motions.iter().copied();
        let motions = other_steps.chain(strays);
        motions.filter(|&index| index >= start).min()
    }
}
