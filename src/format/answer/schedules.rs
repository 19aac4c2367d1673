//! Gathering a text's steps into attempts at a schedule.

use std::collections::HashSet;

use super::banks::{self, Banks};
use super::roll::{Calling, Roll};
use super::step::{Standing, Step, people};
use super::table::Table;
use super::{Source, sentences, signs};
use crate::format::prose::{Block, Form, Prose, cues};
use crate::format::words::{Cue, Cues, Kind, Token};
use crate::puzzle::{Puzzle, Time};
use crate::schedule::goes_over;

/// A second thought can go back to a step with at most this number.
const LAST_STEP_TO_REDO: usize = 100;
/// Bytes between two sentences past which they are not the same account.
const FAR_APART: usize = 120;

#[derive(Clone, Debug, Default)]
pub struct Attempt {
    pub steps: Vec<Step>,
    /// Where it first has words that may be a step, and words that may break a rule.
    pub loose: Option<usize>,
    pub objection: Option<usize>,
    /// Whether the text brings it in only as a mistake or a comparison, or as a second thought.
    pub is_contrast: bool,
    pub is_retry: bool,
    /// Whether its steps are set apart by numbers, and so are surely meant as steps.
    pub is_numbered: bool,
    pub claimed: Option<Time>,
    /// For each item's number, how many steps came before it.
    numbers: Vec<(usize, usize)>,
    /// How many it leaves across, going by the size of each step.
    across: isize,
}

/// A numbered item with the lines under it, or else one block.
struct Item {
    form: Form,
    follows_gap: bool,
    found: Vec<Step>,
}

pub fn steps_in(spans: &[Token], roll: &Roll) -> Vec<Step> {
    signs::read(spans).unwrap_or_else(|| sentences::read(spans, roll))
}

/// The attempts, and whether one of them is whole.
pub fn read(source: &Source, prose: &Prose, roll: &mut Roll) -> (Vec<Attempt>, bool) {
    let (items, banks) = items(source, prose, roll);
    let is_sound = |attempts: &[Attempt]| {
        attempts
            .iter()
            .any(|it| it.is_whole(source.puzzle) && it.keeps_its_ways())
    };
    let mut attempts = gather(source.puzzle, prose, &items, false);
    if !is_sound(&attempts)
        && items
            .iter()
            .any(|it| it.found.iter().any(|it| it.standing == Standing::Foretold))
    {
        attempts = Some(gather(source.puzzle, prose, &items, true))
            .filter(|it| is_sound(it))
            .unwrap_or(attempts);
    }
    let by_banks = Attempt::of(banks::steps(&banks));
    if by_banks.steps.len() > 2 && attempts.iter().all(|it| it.steps.len() < 3) {
        attempts = vec![by_banks];
    }
    let is_whole = attempts.iter().any(|it| it.is_whole(source.puzzle));
    (attempts, is_whole)
}

fn items(source: &Source, prose: &Prose, roll: &mut Roll) -> (Vec<Item>, Vec<Banks>) {
    let numbers: Vec<(usize, usize)> = prose
        .blocks()
        .filter_map(|it| {
            if let Form::Numbered(number) = it.form {
                Some((it.at, number))
            } else {
                None
            }
        })
        .collect();
    // Markdown numbers a list whose items all start “1.”.
    let are_bullets = numbers.len() > 2 && numbers.iter().all(|it| it.1 == 1);
    let (mut items, mut all_banks, mut table, mut last_alone) =
        (Vec::<Item>::new(), Vec::new(), Table::default(), Vec::new());
    let mut is_open = false;
    for Block {
        form,
        spans,
        at,
        follows_gap,
    } in prose.blocks()
    {
        let marked = roll.mark(spans);
        let mut found = match source.corrections.lines.get(&source.line_at(at)) {
            Some(false) => Vec::new(),
            Some(true) => vec![Step::signed(at, people(&marked), None)],
            None => {
                let (row, banks) = (table.read(&marked, roll), banks_in(spans, &marked, roll));
                let is_roll_call = row.as_ref().is_none_or(Vec::is_empty) && banks.is_some();
                all_banks.extend(banks);
                let mut found = row.unwrap_or_else(|| steps_in(&marked, roll));
                if is_roll_call {
                    last_alone = std::mem::take(&mut found);
                }
                found
            }
        };
        if source.lines.len() > 3 {
            without_banks(&mut found, roll.people);
        }
        let next_number = numbers
            .get(numbers.partition_point(|it| it.0 <= at))
            .map(|it| it.1);
        let is_inside = |item: &&mut Item| {
            let Form::Numbered(number) = item.form else {
                return false;
            };
            // The last item runs on only through lines that add no step of their own.
            let adds = found.len() > 2
                || (found
                    .iter()
                    .any(|it| it.is_step() && it.standing != Standing::Bare)
                    && item.found.iter().any(Step::is_step));
            is_open &= form == Form::Bullet
                || !(adds || follows_gap && item.found.iter().any(Step::is_step));
            !matches!(form, Form::Numbered(_)) && (next_number == Some(number + 1) || is_open)
        };
        if let Some(item) = items.last_mut().filter(is_inside) {
            let has_step = item.found.iter().any(Step::is_step);
            item.found.extend(
                found
                    .into_iter()
                    .filter(|it| !has_step || it.standing != Standing::Bare),
            );
        } else {
            is_open = true;
            items.push(Item {
                form: if are_bullets && form != Form::Plain {
                    Form::Bullet
                } else {
                    form
                },
                follows_gap,
                found,
            });
        }
    }
    if all_banks.len() == 1 && items.iter().all(|it| it.found.is_empty()) {
        items.push(Item {
            form: Form::Plain,
            follows_gap: false,
            found: last_alone,
        });
    }
    items
        .iter_mut()
        .filter(|it| matches!(it.form, Form::Numbered(_)))
        .for_each(|it| said_once(&mut it.found));
    (items, all_banks)
}

/// On a bank, even a time with its unit is someone.
fn banks_in(spans: &[Token], marked: &[Token], roll: &mut Roll) -> Option<Banks> {
    let has_units =
        roll.calling == Calling::Numbers && spans.len() < 200 && cues(spans).has(Cue::Duration);
    if !has_units {
        return Banks::of(marked, roll.people);
    }
    let bare = |it: &Token<'_>| {
        if it.has(Cue::Duration) {
            Cues::default()
        } else {
            it.cues
        }
    };
    let spans: Vec<Token> = spans
        .iter()
        .map(|it| Token {
            cues: bare(it),
            ..*it
        })
        .collect();
    Banks::of(&roll.mark(&spans), roll.people)
}

/// Where a step is followed by everyone once, those are the banks after it.
fn without_banks(found: &mut Vec<Step>, everyone: usize) {
    let rest: Vec<u32> = found
        .iter()
        .skip(1)
        .take(3)
        .flat_map(|it| it.people.iter().copied())
        .collect();
    if (2..4).contains(&found.len())
        && everyone > 3
        && rest.len() == everyone
        && rest.iter().collect::<HashSet<_>>().len() == everyone
        && found[1].standing != Standing::Told
    {
        found.truncate(1);
    }
}

/// A numbered item may say its step twice, or say first what it is going to be.
fn said_once(found: &mut Vec<Step>) {
    let is_plain = |it: &Step| {
        matches!(
            it.standing,
            Standing::Told | Standing::Signed | Standing::Contradicted
        )
    };
    let has_plain = found.iter().any(is_plain);
    let mut last: Option<Step> = None;
    let all = std::mem::take(found);
    for (index, step) in all.iter().enumerate() {
        let turns = |from: &Step, to: &Step| {
            to.goes_over
                .is_some_and(|over| over != from.goes_over.unwrap_or(true))
        };
        let is_said_again = |one: &Step, other: &Step| {
            one.includes(&other.people)
                && !turns(one, other)
                && (other.goes_over.is_some()
                    || one.goes_over == Some(false)
                    || one.people.len() == other.people.len())
        };
        let is_spare = match step.standing {
            Standing::Foretold if last.as_ref().is_some_and(|last| turns(last, step)) => false,
            Standing::Foretold | Standing::Loose => has_plain,
            Standing::Inferred
                if all
                    .get(index + 1)
                    .is_some_and(|next| is_plain(next) && is_said_again(next, step)) =>
            {
                true
            }
            Standing::Told | Standing::Inferred => {
                last.as_ref().is_some_and(|last| is_said_again(last, step))
            }
            _ => false,
        };
        if !is_spare {
            // A second step in one item, if it does not turn round, may be a remark.
            let is_unsure = step.standing == Standing::Foretold
                || (step.standing == Standing::Told
                    && last.as_ref().is_some_and(|last| {
                        last.goes_over != Some(false) && step.goes_over != Some(false)
                    }));
            found.push(Step {
                standing: if is_unsure {
                    Standing::Inferred
                } else {
                    step.standing
                },
                ..step.clone()
            });
            last = step.is_step().then(|| step.clone()).or(last);
        }
    }
}

fn gather(puzzle: &Puzzle, prose: &Prose, items: &[Item], takes_foretold: bool) -> Vec<Attempt> {
    let (mut attempts, mut current) = (Vec::new(), Attempt::default());
    let (mut form, mut is_apart) = (Form::Plain, false);
    for item in items {
        let mut opens_item = true;
        is_apart |= item.follows_gap || item.found.is_empty();
        for step in &item.found {
            if !step.is_step() || (step.standing == Standing::Foretold && !takes_foretold) {
                let is_inside = !current.steps.is_empty()
                    && (!current.is_whole(puzzle)
                        || !opens_item && is_same_sentence(prose, &current, step));
                if step.standing == Standing::Objection && is_inside {
                    current.objection.get_or_insert(step.at);
                } else if !current.steps.is_empty() || matches!(item.form, Form::Numbered(_)) {
                    current.loose.get_or_insert(step.at);
                }
                continue;
            }
            let earliest = step.at.saturating_sub(2 * FAR_APART);
            let from = current.steps.last().map_or(earliest, |last| last.at);
            let lead = cues(prose.between(from, step.at));
            let (is_whole, is_far) = (current.is_whole(puzzle), step.at - from > FAR_APART);
            let is_marked = lead.has_any(&[Cue::Retry, Cue::Contrast]);
            let kept = match (form, item.form) {
                _ if current.steps.is_empty() => None,
                (Form::Numbered(last), Form::Numbered(number)) => {
                    (opens_item && number <= last).then(|| current.before_item(number))
                }
                _ if is_marked && (is_whole || step.goes_over != Some(false)) => Some(0),
                (Form::Numbered(_) | Form::Bullet, Form::Plain)
                    if !is_whole && current.steps.len() > 1 && item.found.len() < 3 =>
                {
                    None
                }
                _ if form != item.form
                    || (opens_item
                        && current.is_list()
                        && current.steps.len() == puzzle.people()) =>
                {
                    Some(0)
                }
                _ if is_whole => (is_apart
                    || lead.has(Cue::Total)
                        && step.people != current.steps[current.steps.len() - 1].people
                    || (opens_item && item.found.len() > 2))
                    .then_some(0),
                _ => (current.steps.len() == 1
                    && is_apart
                    && is_far
                    && step.goes_over != Some(false))
                .then_some(0),
            };
            if let Some(kept) = kept {
                let next = current.start(kept);
                attempts.push(std::mem::replace(&mut current, next));
            }
            if current.steps.is_empty() {
                let near = prose.between(from.max(earliest), step.at);
                let since_retry = near
                    .rsplit(|it| it.has(Cue::Retry))
                    .next()
                    .unwrap_or_default();
                current.is_contrast = cues(since_retry).has(Cue::Contrast);
                current.is_retry = lead.has(Cue::Retry);
                current
                    .loose
                    .take_if(|_| !matches!(item.form, Form::Numbered(2..)));
            }
            if let (Form::Numbered(number), true) = (item.form, opens_item) {
                let skips = number > current.numbers.last().map_or(1, |last| last.0 + 1);
                current.loose = current.loose.or(skips.then_some(step.at));
                current.numbers.push((number, current.steps.len()));
                current.is_numbered = true;
            }
            current.push(step.clone());
            (form, is_apart, opens_item) = (item.form, false, false);
        }
    }
    attempts.push(current);
    attempts.retain(|it| !it.steps.is_empty());
    // The last step said again, and no more, may be one step too many.
    for index in 1..attempts.len() {
        let (next, is_short) = (
            attempts[index].steps[0].clone(),
            attempts[index].steps.len() < 3,
        );
        let earlier = &mut attempts[index - 1];
        if let [_, .., last] = &earlier.steps[..]
            && is_short
            && !earlier.is_numbered
            && next.people == last.people
            && next.at.saturating_sub(last.at) < FAR_APART
        {
            earlier.objection.get_or_insert(next.at);
        }
    }
    if attempts.iter().any(|it| !it.is_list()) {
        attempts.retain(|it| !it.is_list());
    }
    attempts
}

fn is_same_sentence(prose: &Prose, attempt: &Attempt, step: &Step) -> bool {
    let between = prose.between(attempt.steps[attempt.steps.len() - 1].at, step.at);
    attempt.is_numbered
        || !between
            .iter()
            .take(200)
            .any(|it| it.is_mark(".!?") || it.kind == Kind::Newline)
}

impl Attempt {
    pub fn of(steps: Vec<Step>) -> Self {
        let mut attempt = Self::default();
        for step in steps {
            attempt.push(step);
        }
        attempt
    }

    pub fn claiming(self, claimed: Option<Time>) -> Self {
        Self { claimed, ..self }
    }

    /// Whether it has enough steps to be a schedule, be it a legal one or not.
    pub fn is_whole(&self, puzzle: &Puzzle) -> bool {
        (self.steps.len() > 1 || puzzle.people() <= puzzle.capacity())
            && self.across >= puzzle.people() as isize
    }

    /// The first step whose stated way is not the one that its place gives it.
    pub fn first_turned(&self) -> Option<usize> {
        (0..self.steps.len()).find(|&index| self.steps[index].goes_over == Some(!goes_over(index)))
    }

    pub fn keeps_its_ways(&self) -> bool {
        self.first_turned().is_none()
    }

    /// Whether it only lists people one by one, as a legend or a sum does.
    fn is_list(&self) -> bool {
        self.steps
            .iter()
            .all(|it| it.people.len() == 1 && it.goes_over != Some(false))
    }

    fn push(&mut self, step: Step) {
        let size = step.people.len() as isize;
        self.across += if goes_over(self.steps.len()) {
            size
        } else {
            -size
        };
        self.steps.push(step);
    }

    fn before_item(&self, number: usize) -> usize {
        let found = self
            .numbers
            .iter()
            .take(LAST_STEP_TO_REDO)
            .find(|it| it.0 >= number);
        found.map_or(0, |it| it.1).min(LAST_STEP_TO_REDO) % LAST_STEP_TO_REDO
    }

    /// Its first steps, for a second thought to go on from.
    fn start(&self, steps: usize) -> Self {
        let numbers = self
            .numbers
            .iter()
            .copied()
            .take_while(|it| it.1 < steps)
            .collect();
        Self {
            numbers,
            objection: self.objection.filter(|&at| at < self.steps[steps].at),
            ..Self::of(self.steps[..steps].to_vec())
        }
    }
}
