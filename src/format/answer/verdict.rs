//! Choosing among a text's attempts, and holding the chosen one to the rules.

use std::collections::{BTreeSet, HashMap};

use super::roll::Alias;
use super::schedules::Attempt;
use super::step::{Standing, Step};
use super::{Answer, Fault, Source, Unreadable, claim};
use crate::format::prose::Prose;
use crate::printable::{excerpt, quotable};
use crate::puzzle::{Amount, Puzzle, Time};
use crate::schedule::{Cause, Illegal, Schedule, goes_over, replay};

pub fn judge(
    source: &Source,
    mut attempts: Vec<Attempt>,
    aliases: &[Alias],
    prose: Option<&Prose>,
) -> Answer {
    let puzzle = source.puzzle;
    // A remark may look like a step or two. What is longer is meant as a schedule.
    let is_schedule = |it: &Attempt| {
        (it.steps.len() > 2 && (it.is_numbered || it.steps[0].goes_over != Some(false)))
            || it.is_whole(puzzle)
    };
    let strays: Vec<usize> = attempts
        .iter()
        .filter_map(|it| Some(it.steps.first()?.at))
        .collect();
    let has_whole = attempts.iter().any(|it| it.is_whole(puzzle));
    if attempts.iter().any(is_schedule) {
        attempts.retain(is_schedule);
    }
    let rank = |it: &Attempt| {
        if has_whole {
            usize::from(!it.is_contrast)
        } else {
            it.steps.len()
        }
    };
    let usual = (0..attempts.len()).max_by_key(|&index| rank(&attempts[index]));
    let Some(chosen) = source
        .corrections
        .schedule
        .filter(|&it| it < attempts.len())
        .or(usual)
    else {
        return Answer::refused(Unreadable::Empty);
    };
    let start = |it: &Attempt| it.steps.first().map_or(0, |step| step.at);
    let starts = attempts
        .iter()
        .map(|it| source.line_at(start(it)))
        .collect();
    let end = attempts.get(chosen + 1).map_or(source.text.len(), start);
    let mut attempt = attempts.swap_remove(chosen);
    if !attempt.is_whole(puzzle) && !attempt.is_retry && source.corrections.schedule.is_none() {
        // What looked like another attempt may be a part of this one.
        attempt.loose = attempt.loose.or(strays
            .into_iter()
            .find(|&at| at != start(&attempt) && !attempt.is_numbered)
            .map(|at| at.min(start(&attempt))));
    }
    for step in &mut attempt.steps {
        if let Some(people) = source.corrections.steps.get(&step.at) {
            let people = people
                .iter()
                .copied()
                .filter(|&it| (it as usize) < puzzle.people());
            *step = Step::signed(step.at, people.collect(), None);
        }
    }
    let cast = identify(puzzle, &attempt.steps, aliases);
    let last_pace = cast
        .schedule
        .crossings()
        .last()
        .map(|people| puzzle.pace(people));
    let claimed = attempt.claimed.or_else(|| {
        claim::find(
            prose?,
            &attempt.steps,
            (attempts.is_empty(), end),
            last_pace,
        )
    });
    let fault = match &cast.stranger {
        Some((at, word)) => Some(Fault::Unreadable(Unreadable::Stranger {
            line: source.line_at(*at),
            word: word.clone(),
        })),
        None => fault(source, &attempt, &cast, claimed),
    };
    let offsets: Vec<usize> = attempt.steps.iter().map(|step| step.at).collect();
    let lines = offsets.iter().map(|&at| source.line_at(at)).collect();
    Answer {
        schedule: cast.schedule,
        lines,
        offsets,
        claimed,
        starts,
        chosen,
        fault,
    }
}

/// Any verdict needs the steps before it to be free of contradictions. One against the schedule
/// also needs that nothing there was guessed, or may have been missed.
fn fault(source: &Source, attempt: &Attempt, cast: &Cast, claimed: Option<Time>) -> Option<Fault> {
    let (puzzle, steps) = (source.puzzle, &attempt.steps);
    let unclear = |at| {
        let line = source.line_at(at);
        Some(Fault::Unreadable(Unreadable::Unclear {
            line,
            text: quotable(&source.text[source.lines[line - 1].clone()]),
        }))
    };
    let replayed = replay(puzzle, &cast.schedule);
    let turned = attempt.first_turned().filter(|&index| {
        replayed
            .as_ref()
            .err()
            .is_none_or(|it| index <= it.crossing)
    });
    let illegal = match turned {
        // A word, or arrows that all point one way, may not be meant as a direction.
        Some(index)
            if replayed.as_ref().err().is_none_or(|it| it.crossing > index)
                && (steps[index].standing != Standing::Signed
                    || steps.iter().all(|it| it.goes_over != Some(false))) =>
        {
            return unclear(steps[index].at);
        }
        Some(index) => {
            let cause = if goes_over(index) {
                Cause::WronglyBack
            } else {
                Cause::WronglyOver
            };
            Some(Illegal::new(puzzle, index, cause))
        }
        None => replayed.clone().err(),
    };
    let so_far = &steps[..illegal.as_ref().map_or(steps.len(), |it| it.crossing + 1)];
    let end = illegal
        .as_ref()
        .map_or(usize::MAX, |it| steps[it.crossing].at);
    let first = |standings: &[Standing], other: Option<usize>| {
        let step = so_far
            .iter()
            .find(|it| standings.contains(&it.standing))
            .map(|it| it.at);
        step.into_iter().chain(other.filter(|&at| at <= end)).min()
    };
    if let Some(at) = first(&[Standing::Contradicted], attempt.objection) {
        return unclear(at);
    }
    match &replayed {
        // Where more steps were found than are ever needed, one that was inferred may be a remark.
        Ok(outcome) if illegal.is_none() && outcome.finished => {
            let has_spare = puzzle.rules().are_plain() && steps.len() + 3 > 2 * puzzle.people();
            return first(&[Standing::Inferred, Standing::Foretold], None)
                .filter(|_| has_spare)
                .and_then(unclear);
        }
        // A greater total than the steps make suggests one that was not seen.
        Ok(outcome) if illegal.is_none() && claimed > Some(outcome.total) => {
            return unclear(steps.last()?.at);
        }
        _ => {}
    }
    if let Some(at) = first(&[Standing::Inferred, Standing::Foretold], attempt.loose) {
        return unclear(at);
    }
    let illegal = illegal?;
    // Among sentences, one that spoils a whole schedule by being there may be a remark.
    let line = |index: usize| steps.get(index).map(|it| source.line_at(it.at));
    let has_own_number =
        |index: usize| attempt.is_numbered && line(index) != line(index.wrapping_sub(1));
    let is_spare = |index: usize| {
        let mut rest = steps.clone();
        let is_told = rest.remove(index).standing == Standing::Told;
        let rest = Attempt::of(rest);
        is_told && !has_own_number(index) && rest.is_whole(puzzle) && rest.keeps_its_ways()
    };
    let is_afterword = illegal.cause == Cause::AlreadyAcross
        && steps[illegal.crossing].standing == Standing::Told
        && !has_own_number(illegal.crossing);
    if is_afterword || (illegal.crossing.saturating_sub(2)..=illegal.crossing).any(is_spare) {
        return unclear(end);
    }
    let breaks_twist = matches!(illegal.cause, Cause::Breach(_)) && !puzzle.rules().are_plain();
    Some(
        match cast
            .first_shared
            .filter(|&index| breaks_twist && index <= illegal.crossing)
        {
            Some(index) => Fault::Unreadable(Unreadable::SharedTime {
                line: source.line_at(steps[index].at),
            }),
            None => Fault::Illegal(illegal),
        },
    )
}

/// Who is meant in each step.
#[derive(Default)]
struct Cast {
    schedule: Schedule,
    /// The first step in which a time could have been another person's.
    first_shared: Option<usize>,
    /// The first word that is nobody, and its step's offset.
    stranger: Option<(usize, String)>,
}

fn identify(puzzle: &Puzzle, steps: &[Step], aliases: &[Alias]) -> Cast {
    let alias = |who: u32| aliases.get((who as usize).checked_sub(puzzle.people())?);
    // By time, and by whether they are across.
    let mut standing: HashMap<Time, [BTreeSet<u32>; 2]> = HashMap::new();
    for (person, &time) in (0..).zip(puzzle.times()) {
        standing.entry(time).or_default()[0].insert(person);
    }
    let mentioned: BTreeSet<u32> = steps
        .iter()
        .flat_map(|step| &step.people)
        .copied()
        .collect();
    let used: Vec<&Alias> = mentioned.into_iter().filter_map(alias).collect();
    let numbering = numbering(puzzle, &used, |time| standing.contains_key(&time));
    let mut cast = Cast::default();
    for (index, step) in steps.iter().enumerate() {
        let (from, to, mut people) = (index % 2, 1 - index % 2, Vec::new());
        for &who in &step.people {
            let person = match alias(who) {
                None => Ok(who),
                Some(Alias::Stranger(word)) => Err(excerpt(word)),
                Some(Alias::Number(number) | Alias::Numbered(number)) => {
                    let by_time = || {
                        let banks = standing.get(number)?;
                        cast.first_shared = cast
                            .first_shared
                            .or((banks[from].len() > 1).then_some(index));
                        // Someone on the wrong bank is taken all the same, so that the replay can say so.
                        banks[from].first().or(banks[to].first()).copied()
                    };
                    numbering
                        .as_ref()
                        .map_or_else(by_time, |it| it.get(number).copied())
                        .ok_or(number.to_string())
                }
            };
            match person {
                Ok(person) => {
                    let banks = standing.entry(puzzle.pace(&[person])).or_default();
                    banks[from].remove(&person);
                    banks[to].insert(person);
                    people.push(person);
                }
                Err(word) => _ = cast.stranger.get_or_insert((step.at, word)),
            }
        }
        cast.schedule.push(people);
    }
    cast
}

/// Who each number is, unless the numbers are times. They can be names, or positions from 1 or 0.
fn numbering(
    puzzle: &Puzzle,
    used: &[&Alias],
    is_time: impl Fn(Time) -> bool,
) -> Option<HashMap<Amount, u32>> {
    let number = |alias: &&Alias| {
        if let Alias::Number(it) | Alias::Numbered(it) = alias {
            Some(*it)
        } else {
            None
        }
    };
    let numbers: BTreeSet<Amount> = used.iter().filter_map(number).collect();
    numbers.first()?;
    let people = || 0..puzzle.people() as u32;
    let fitting =
        |map: HashMap<Amount, u32>| numbers.iter().all(|it| map.contains_key(it)).then_some(map);
    let by_name = fitting(
        people()
            .filter_map(|it| Some((puzzle.label(it as usize).parse().ok()?, it)))
            .collect(),
    );
    let counted_from =
        |first: u32| fitting(people().map(|it| (Amount::whole(it + first), it)).collect());
    // Positions are believed only if they are labelled so, or if nobody is left out.
    let is_labelled = used.iter().any(|it| matches!(it, Alias::Numbered(_)));
    let are_positions =
        is_labelled || (!numbers.iter().all(|&it| is_time(it)) && numbers.len() == puzzle.people());
    by_name.or_else(|| are_positions.then(|| counted_from(1).or_else(|| counted_from(0)))?)
}
