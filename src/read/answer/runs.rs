//! Follows a text's statements, and gathers its steps into runs: each is one attempt at the puzzle.
//! It also notes all that speaks against the reading, for `certainty` to weigh.

use std::collections::HashSet;

use super::banks::{Banks, Numbering};
use super::passages::Passage;
use super::statement::{Mention, Statement, Step, Style, Way};
use crate::puzzle::{Puzzle, Time, Unit, limits};
use crate::read::words::{Cue, Token, TokenKind};
use crate::schedule::goes_over;

/// A step, with its people known.
pub struct Crossing<'a> {
    /// In order of position.
    pub people: Vec<u32>,
    pub step: &'a Step,
    /// The place of its passage.
    pub passage: usize,
    /// Whether the people stood with the torch.
    pub is_possible: bool,
}

#[derive(Default)]
pub struct Run<'a> {
    pub crossings: Vec<Crossing<'a>>,
    /// It stops growing at the longest torch.
    pub total: Time,
    pub is_finished: bool,
    pub has_impossible_step: bool,
}

impl Run<'_> {
    /// The first crossing that is said to go the other way than its turn does.
    pub fn first_turned(&self) -> Option<usize> {
        let is_turned = |(index, crossing): (usize, &Crossing)| {
            crossing
                .step
                .way
                .is_some_and(|way| (way == Way::Over) != goes_over(index))
        };
        self.crossings.iter().enumerate().position(is_turned)
    }

    pub fn parties(&self) -> impl Iterator<Item = &[u32]> {
        self.crossings.iter().map(|it| &it.people[..])
    }

    pub fn has_same_steps(&self, other: &Self) -> bool {
        self.parties().eq(other.parties())
    }

    pub fn first_passage(&self) -> usize {
        self.crossings.first().map_or(0, |it| it.passage)
    }

    pub fn last_passage(&self) -> usize {
        self.crossings.last().map_or(0, |it| it.passage)
    }
}

/// What a walk through a text finds. Everything is placed by its passage.
#[derive(Default)]
pub struct Findings<'a> {
    pub runs: Vec<Run<'a>>,
    pub totals: Vec<(usize, Time)>,
    /// Where the words contradict the steps, or name someone whom they leave unexplained.
    pub objections: Vec<usize>,
    /// Where there is a motion that could not be made a step.
    pub stray_motions: Vec<usize>,
    /// Where the torch is named, and not as being carried.
    pub stray_torches: Vec<usize>,
    /// Where a step has a second reading that is less likely.
    pub guesses: Vec<usize>,
}

impl Findings<'_> {
    /// The place of the last run with the same steps as this one.
    pub fn last_telling(&self, run: &Run) -> Option<usize> {
        self.runs.iter().rposition(|it| it.has_same_steps(run))
    }
}

pub fn find<'a>(puzzle: &Puzzle, passages: &'a [Passage]) -> Findings<'a> {
    let mut banks = Banks::new(puzzle);
    let steps = passages.iter().flat_map(Passage::steps);
    let movers: Vec<Mention> = steps.flat_map(|it| &it.people).copied().collect();
    banks.numbering = Numbering::of(&banks, &movers);
    let mut walk = Walk {
        puzzle,
        passages,
        banks,
        only_carrier: only_carrier(puzzle),
        run: Run::default(),
        last_party: HashSet::new(),
        found: Findings::default(),
    };
    for (place, passage) in passages.iter().enumerate() {
        for statement in &passage.statements {
            walk.take(place, statement);
        }
    }
    walk.end_run();
    walk.found
}

/// The one who can carry the torch, if nobody else can.
fn only_carrier(puzzle: &Puzzle) -> Option<u32> {
    if puzzle.twists().is_empty() {
        return None;
    }
    let mut carriers = (0..puzzle.people() as u32).filter(|&it| puzzle.rules().may_carry(it));
    carriers.next().filter(|_| carriers.next().is_none())
}

struct Walk<'a, 'p> {
    puzzle: &'p Puzzle,
    passages: &'p [Passage<'p>],
    banks: Banks<'p>,
    only_carrier: Option<u32>,
    run: Run<'a>,
    last_party: HashSet<u32>,
    found: Findings<'a>,
}

impl<'a> Walk<'a, '_> {
    fn take(&mut self, place: usize, statement: &'a Statement) {
        let agrees = match statement {
            Statement::Step(step) => self.take_step(place, step),
            &Statement::Total(total, unit) => {
                self.found
                    .totals
                    .push((place, self.in_own_unit(total, unit)));
                true
            }
            Statement::Together(people) => self.are_together(people),
            Statement::Sides(sides) => {
                sides[0].len() + sides[1].len() == self.puzzle.people()
                    && sides.iter().all(|side| self.are_together(side))
            }
            Statement::WithTorch(people) => {
                let (people, are_all_known) = self.banks.resolve(people);
                are_all_known && people.iter().all(|&it| self.banks.has_torch(it))
            }
            Statement::Stray(mentions) => mentions.iter().all(|&it| self.is_explained(it, place)),
            Statement::StrayMotion => {
                self.found.stray_motions.push(place);
                false
            }
            Statement::StrayTorch => {
                self.found.stray_torches.push(place);
                true
            }
            Statement::Objection => false,
        };
        if !agrees {
            self.found.objections.push(place);
        }
    }

    /// Whether some people are on one bank, or were so before the last crossing.
    fn are_together(&self, mentions: &[Mention]) -> bool {
        let is_one_bank = |people: &[u32], bank: &dyn Fn(u32) -> bool| {
            people.windows(2).all(|pair| bank(pair[0]) == bank(pair[1]))
        };
        let now = |person| self.banks.is_across(person);
        let before = |person| now(person) != self.last_party.contains(&person);
        [false, true].into_iter().any(|is_far_bank| {
            let (people, are_all_known) = self.banks.resolve_on(mentions, is_far_bank);
            are_all_known && (is_one_bank(&people, &now) || is_one_bank(&people, &before))
        })
    }

    /// “1 hour” is 60 minutes. Otherwise a total is taken as it stands, since a puzzle's unit is only a label.
    fn in_own_unit(&self, total: Time, unit: Option<Unit>) -> Time {
        let elapsed = self.run.total.saturating_mul(self.puzzle.unit().seconds());
        let is_elapsed = unit.is_some_and(|unit| total.saturating_mul(unit.seconds()) == elapsed);
        if is_elapsed { self.run.total } else { total }
    }

    /// Whether a stray is only a word on someone in the last step: “B is slower”. Once everyone is
    /// across, that must stand on the step's line or in a bullet under it.
    fn is_explained(&self, mention: Mention, place: usize) -> bool {
        let passage = &self.passages[place];
        let is_with_step = passage.line == self.passages[self.run.last_passage()].line
            || (passage.is_bullet && !passage.is_set_off);
        let is_in_party = |person: &u32| {
            (is_with_step || !self.run.is_finished) && self.last_party.contains(person)
        };
        // A rank names nobody in particular, and a number that is nobody's time is no person at all.
        mention.is_rank() || self.banks.resolve(&[mention]).0.iter().all(is_in_party)
    }

    /// Gives whether all its people are accounted for.
    fn take_step(&mut self, place: usize, step: &'a Step) -> bool {
        let passage = &self.passages[place];
        if self.restates_last(passage, step) {
            self.found.guesses.push(place);
            return true;
        }
        let is_carrier_alone =
            self.only_carrier.is_some() && step.people.is_empty() && step.is_back();
        if self.banks.resolve(&step.people).0.is_empty() && !is_carrier_alone {
            self.found.stray_motions.push(place);
            return false;
        }
        if self.starts_run(place, step) {
            self.end_run();
        }
        let (people, are_all_known) = self.party(place, step);
        let is_possible = people.iter().all(|&it| self.banks.has_torch(it));
        self.banks.cross(&people);
        self.last_party = people.iter().copied().collect();
        self.run.total = (self.run.total + self.puzzle.pace(&people)).min(limits::TORCH);
        self.run.has_impossible_step |= !is_possible;
        self.run.is_finished |= self.banks.is_everyone_home();
        self.run.crossings.push(Crossing {
            people,
            step,
            passage: place,
            is_possible,
        });
        are_all_known
    }

    /// Who is in a step, and whether the text names just those.
    fn party(&mut self, place: usize, step: &Step) -> (Vec<u32>, bool) {
        let (mut people, mut are_all_known) = self.banks.resolve(&step.people);
        people.sort_unstable();
        let mentioned = people.len();
        if step.style == Style::Sentence {
            people.dedup();
        }
        // A puzzle with one rower is often told without a word of them, though never in letters.
        let tokens = &self.passages[place].tokens[step.tokens.clone()];
        let is_in_letters =
            step.style != Style::Sentence && tokens.iter().any(|it| it.has(Cue::Letter));
        if let Some(carrier) = self.only_carrier.filter(|_| !is_in_letters)
            && let Err(index) = people.binary_search(&carrier)
        {
            people.insert(index, carrier);
            are_all_known = false;
        }
        let has_shared_time = step.people.iter().any(|&it| self.banks.is_shared(it));
        let is_kind_or_person =
            |it: &Token| matches!(it.kind, TokenKind::OneOf(_)) && it.has(Cue::Letter);
        let could_be_others = (has_shared_time && !self.puzzle.rules().are_plain())
            || tokens.iter().any(is_kind_or_person);
        let names = step
            .people
            .iter()
            .filter(|it| matches!(it, Mention::Name(_)));
        let mixes_times_and_names = (1..step.people.len()).contains(&names.count());
        // `A B A C D` is no party, and nothing says where its steps end.
        let is_unparted = step.style == Style::Bare
            && self.passages[place].steps().nth(1).is_none()
            && mentioned > 2
            && people.windows(2).any(|pair| pair[0] == pair[1]);
        if people.len() != mentioned || is_unparted || could_be_others || mixes_times_and_names {
            self.found.guesses.push(place);
        }
        (people, are_all_known)
    }

    /// The line under an item's heading may tell the heading's step again, in other words.
    fn restates_last(&self, passage: &Passage, step: &Step) -> bool {
        let (Some(last), Some(item)) = (self.run.crossings.last(), passage.item) else {
            return false;
        };
        let earlier = &self.passages[last.passage];
        let follows_heading = earlier.line == self.passages[item.start].line;
        let mut people = self.banks.resolve(&step.people).0;
        people.extend(self.only_carrier);
        people.sort_unstable();
        people.dedup();
        let is_same_party =
            people == last.people || step.people.first().is_some_and(Mention::is_rank);
        let mut words = passage
            .words(step)
            .rev()
            .zip(earlier.words(last.step).rev());
        let is_repeated = words.all(|(word, earlier)| word == earlier);
        follows_heading
            && is_same_party
            && step.is_back() == last.step.is_back()
            && step.style == Style::Sentence
            && !is_repeated
    }

    fn starts_run(&self, place: usize, step: &Step) -> bool {
        let Some(last) = self.run.crossings.last() else {
            return false;
        };
        let passage = &self.passages[place];
        let earlier = &self.passages[last.passage];
        let table = |it: &Passage| it.item.and_then(|item| item.table);
        if table(passage) != table(earlier) {
            return true;
        }
        let number = |it: &Passage| it.item.and_then(|item| item.number);
        match (number(earlier), number(passage)) {
            // Markdown lets every item be numbered 1.
            (Some(1), Some(1)) => {}
            (_, Some(1)) => return true,
            (Some(earlier), Some(number)) if number > earlier && passage.is_parsed() => {
                return false;
            }
            _ => {}
        }
        let is_new_line = passage.line != earlier.line;
        let is_set_off = is_new_line && passage.is_set_off;
        if self.run.is_finished {
            let is_afterword = place != last.passage && !passage.is_parsed();
            return is_afterword || is_set_off || (is_new_line && !self.run.has_impossible_step);
        }
        // A remark before a schedule may look like a step or two.
        let may_be_remark = !earlier.is_parsed() && (self.run.crossings.len() <= 2 || is_set_off);
        may_be_remark && self.fits_better_as_first(step)
    }

    fn fits_better_as_first(&self, step: &Step) -> bool {
        let people = self.banks.resolve(&step.people).0;
        let could_be_first = people.len() > 1 && !step.is_back();
        let could_be_next = goes_over(self.run.crossings.len())
            && people.iter().all(|&it| self.banks.has_torch(it));
        let is_run_unlikely =
            self.run.has_impossible_step || self.run.crossings[0].people.len() == 1;
        could_be_first && (!could_be_next || is_run_unlikely)
    }

    fn end_run(&mut self) {
        if !self.run.crossings.is_empty() {
            self.found.runs.push(std::mem::take(&mut self.run));
        }
        self.banks.reset();
    }
}
