//! Follows a text's statements in order, and gathers its steps into runs. It also notes all that
//! speaks against the reading, for `certainty` to weigh.

use std::collections::HashSet;

use super::banks::{BankTracker, Resolved};
use super::passages::Passage;
use super::runs::{Findings, Run, RunCrossing, StatedTotal};
use super::statement::{Mention, Statement, WrittenStep};
use crate::puzzle::{Puzzle, Time, Unit, limits};
use crate::read::words::{Cue, Token, TokenKind};
use crate::schedule::goes_over;

/// A remark before a schedule may look like this many steps.
const MOST_STEPS_IN_REMARK: usize = 2;

pub fn through<'a>(puzzle: &Puzzle, passages: &'a [Passage]) -> Findings<'a> {
    let steps = passages.iter().flat_map(Passage::steps);
    let movers: Vec<Mention> = steps.flat_map(|step| &step.people).copied().collect();
    let mut walk = TextWalk {
        puzzle,
        passages,
        banks: BankTracker::new(puzzle, &movers),
        only_carrier: only_carrier(puzzle),
        run: Run::default(),
        last_party: HashSet::new(),
        findings: Findings::default(),
    };
    for (index, passage) in passages.iter().enumerate() {
        for statement in &passage.statements {
            walk.follow(index, statement);
        }
    }
    walk.end_run();
    walk.findings
}

/// The one who can carry the torch, if nobody else can.
fn only_carrier(puzzle: &Puzzle) -> Option<u32> {
    if puzzle.twists().is_empty() {
        return None;
    }
    let mut carriers =
        (0..puzzle.people() as u32).filter(|&person| puzzle.rules().may_carry(person));
    match (carriers.next(), carriers.next()) {
        (Some(carrier), None) => Some(carrier),
        _ => None,
    }
}

/// In its methods, `index` is that of the passage which is being followed.
struct TextWalk<'a, 'p> {
    puzzle: &'p Puzzle,
    passages: &'p [Passage<'p>],
    banks: BankTracker<'p>,
    only_carrier: Option<u32>,
    /// The run that is under way.
    run: Run<'a>,
    last_party: HashSet<u32>,
    findings: Findings<'a>,
}

impl<'a> TextWalk<'a, '_> {
    fn follow(&mut self, index: usize, statement: &'a Statement) {
        match statement {
            Statement::Step(step) => self.follow_step(index, step),
            &Statement::Total(total, unit) => self.findings.totals.push(StatedTotal {
                passage: index,
                time: self.in_puzzle_unit(total, unit),
            }),
            Statement::Together(mentions) => self.object_unless(self.are_together(mentions), index),
            Statement::Sides([one, other]) => {
                let has_everyone = one.len() + other.len() == self.puzzle.people();
                let is_true = has_everyone && self.are_together(one) && self.are_together(other);
                self.object_unless(is_true, index);
            }
            Statement::WithTorch(mentions) => {
                let meant = self.banks.resolve(mentions);
                let is_true = meant.are_all_known && self.banks.are_with_torch(&meant.people);
                self.object_unless(is_true, index);
            }
            Statement::Stray(mentions) => {
                let are_explained = mentions
                    .iter()
                    .all(|&mention| self.is_explained(mention, index));
                self.object_unless(are_explained, index);
            }
            Statement::StrayMotion => self.note_stray_motion(index),
            Statement::StrayTorch => self.findings.stray_torches.push(index),
            Statement::Objection => self.findings.objections.push(index),
        }
    }

    fn object_unless(&mut self, agrees: bool, index: usize) {
        if !agrees {
            self.findings.objections.push(index);
        }
    }

    fn note_stray_motion(&mut self, index: usize) {
        self.findings.stray_motions.push(index);
        self.findings.objections.push(index);
    }

    /// Whether some people are on one bank, or were so before the last crossing.
    fn are_together(&self, mentions: &[Mention]) -> bool {
        let share_bank = |people: &[u32], bank: &dyn Fn(u32) -> bool| {
            people.windows(2).all(|pair| bank(pair[0]) == bank(pair[1]))
        };
        let is_across = |person| self.banks.is_across(person);
        let was_across = |person| is_across(person) != self.last_party.contains(&person);
        [false, true].into_iter().any(|is_far_bank| {
            let meant = self.banks.resolve_on(mentions, is_far_bank);
            meant.are_all_known
                && (share_bank(&meant.people, &is_across) || share_bank(&meant.people, &was_across))
        })
    }

    /// A total is converted only if that makes it the time so far, as “1 hour” is for 60 minutes.
    /// Otherwise it is taken as it stands, since a puzzle's unit is only a label.
    fn in_puzzle_unit(&self, total: Time, unit: Option<Unit>) -> Time {
        let elapsed = self.run.total.saturating_mul(self.puzzle.unit().seconds());
        let is_elapsed = unit.is_some_and(|unit| total.saturating_mul(unit.seconds()) == elapsed);
        if is_elapsed { self.run.total } else { total }
    }

    /// Whether a stray mention is only a word on someone in the last step: “B is slower”. Once
    /// everyone is across, that must stand on the step's line or in a bullet under it.
    fn is_explained(&self, mention: Mention, index: usize) -> bool {
        // A rank names nobody in particular.
        if mention.is_rank() {
            return true;
        }
        let passage = &self.passages[index];
        let is_beside_step = passage.shares_line_with(&self.passages[self.run.last_passage()])
            || (passage.is_bullet && !passage.is_set_off);
        let may_be_on_step = is_beside_step || !self.run.is_finished;
        // A number that is nobody's time gives no people, and so needs no explaining.
        let people = self.banks.resolve(&[mention]).people;
        people
            .iter()
            .all(|person| may_be_on_step && self.last_party.contains(person))
    }

    fn follow_step(&mut self, index: usize, step: &'a WrittenStep) {
        if self.restates_last_step(&self.passages[index], step) {
            self.findings.guesses.push(index);
            return;
        }
        let is_carrier_alone =
            self.only_carrier.is_some() && step.people.is_empty() && step.is_back();
        if self.banks.resolve(&step.people).people.is_empty() && !is_carrier_alone {
            self.note_stray_motion(index);
            return;
        }
        if self.starts_run(index, step) {
            self.end_run();
        }
        let party = self.party(index, step);
        self.object_unless(party.are_all_known, index);
        self.cross(index, step, party.people);
    }

    fn cross(&mut self, index: usize, step: &'a WrittenStep, people: Vec<u32>) {
        let is_possible = self.banks.are_with_torch(&people);
        self.banks.cross(&people);
        self.last_party = people.iter().copied().collect();
        self.run.total = (self.run.total + self.puzzle.pace(&people)).min(limits::TORCH);
        self.run.has_impossible_step |= !is_possible;
        self.run.is_finished |= self.banks.is_everyone_home();
        self.run.crossings.push(RunCrossing {
            people,
            step,
            passage: index,
            is_possible,
        });
    }

    /// Who is in a step, in order of position. It notes a guess if the text could mean others.
    fn party(&mut self, index: usize, step: &WrittenStep) -> Resolved {
        let passage = &self.passages[index];
        let mut party = self.banks.resolve(&step.people);
        party.people.sort_unstable();
        let mentioned = party.people.len();
        if step.is_sentence() {
            party.people.dedup();
        }
        // A puzzle with one rower is often told without a word of them, though never in letters.
        let has_letters = passage
            .tokens_of(step)
            .iter()
            .any(|token| token.has(Cue::Letter));
        let may_omit_carrier = step.is_sentence() || !has_letters;
        if may_omit_carrier
            && let Some(carrier) = self.only_carrier
            && let Err(gap) = party.people.binary_search(&carrier)
        {
            party.people.insert(gap, carrier);
            party.are_all_known = false;
        }
        // `A B A C D` is no party, and nothing says where its steps end.
        let is_only_step = || passage.steps().nth(1).is_none();
        let repeats_someone =
            mentioned > 2 && party.people.windows(2).any(|pair| pair[0] == pair[1]);
        let is_unparted_series = step.is_bare() && repeats_someone && is_only_step();
        let is_amended = party.people.len() != mentioned;
        if is_amended || is_unparted_series || self.could_mean_others(passage, step) {
            self.findings.guesses.push(index);
        }
        party
    }

    fn could_mean_others(&self, passage: &Passage, step: &WrittenStep) -> bool {
        let mentions = &step.people;
        // Under plain rules, it makes no difference which of those with one time goes.
        let shared_time_matters = !self.puzzle.rules().are_plain()
            && mentions
                .iter()
                .any(|&mention| self.banks.is_shared_time(mention));
        let is_kind_or_person =
            |token: &Token| matches!(token.kind, TokenKind::OneOf(_)) && token.has(Cue::Letter);
        let is_name = |mention: &Mention| matches!(mention, Mention::Name(_));
        let is_partly_named = mentions.iter().any(is_name) && !mentions.iter().all(is_name);
        shared_time_matters
            || is_partly_named
            || passage.tokens_of(step).iter().any(is_kind_or_person)
    }

    /// The line under an item's heading may tell the heading's step again, in other words.
    fn restates_last_step(&self, passage: &Passage, step: &WrittenStep) -> bool {
        let (Some(last), Some(item)) = (self.run.crossings.last(), passage.item) else {
            return false;
        };
        let earlier = &self.passages[last.passage];
        let follows_heading = earlier.shares_line_with(&self.passages[item.first_passage]);
        let could_restate = step.is_sentence() && step.is_back() == last.step.is_back();
        follows_heading
            && could_restate
            && self.could_be_party(step, &last.people)
            && !end_alike(passage.tokens_of(step), earlier.tokens_of(last.step))
    }

    fn could_be_party(&self, step: &WrittenStep, party: &[u32]) -> bool {
        let mut people = self.banks.resolve(&step.people).people;
        people.extend(self.only_carrier);
        people.sort_unstable();
        people.dedup();
        people == party || step.people.first().is_some_and(Mention::is_rank)
    }

    /// Whether a step is the first of a new attempt, and not the next of the one under way.
    fn starts_run(&self, index: usize, step: &WrittenStep) -> bool {
        let Some(last) = self.run.crossings.last() else {
            return false;
        };
        let passage = &self.passages[index];
        let earlier = &self.passages[last.passage];
        if passage.table_start() != earlier.table_start() {
            return true;
        }
        match (earlier.item_number(), passage.item_number()) {
            // Markdown lets every item be numbered 1.
            (Some(1), Some(1)) => {}
            (_, Some(1)) => return true,
            (Some(before), Some(number)) if number > before && passage.is_parsed() => return false,
            _ => {}
        }
        let is_new_line = !passage.shares_line_with(earlier);
        let is_set_off = is_new_line && passage.is_set_off;
        if self.run.is_finished {
            let is_afterword = index != last.passage && !passage.is_parsed();
            return is_afterword || is_set_off || (is_new_line && !self.run.has_impossible_step);
        }
        let is_short = self.run.crossings.len() <= MOST_STEPS_IN_REMARK;
        let run_may_be_remark = !earlier.is_parsed() && (is_short || is_set_off);
        run_may_be_remark && self.fits_better_as_first(step)
    }

    fn fits_better_as_first(&self, step: &WrittenStep) -> bool {
        let people = self.banks.resolve(&step.people).people;
        let could_be_first = people.len() > 1 && !step.is_back();
        let could_be_next =
            goes_over(self.run.crossings.len()) && self.banks.are_with_torch(&people);
        let is_run_unlikely =
            self.run.has_impossible_step || self.run.crossings[0].people.len() == 1;
        could_be_first && (!could_be_next || is_run_unlikely)
    }

    fn end_run(&mut self) {
        if !self.run.crossings.is_empty() {
            self.findings.runs.push(std::mem::take(&mut self.run));
        }
        self.banks.reset();
    }
}

/// Whether the words of one step end with all those of the other. Marks do not count.
fn end_alike(one: &[Token], other: &[Token]) -> bool {
    let is_no_mark = |token: &&Token| !matches!(token.kind, TokenKind::Mark(_));
    let one = one.iter().rev().filter(is_no_mark);
    let other = other.iter().rev().filter(is_no_mark);
    one.zip(other).all(|(one, other)| one.text == other.text)
}
