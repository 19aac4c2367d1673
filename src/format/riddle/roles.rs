//! The best assignment of roles to a riddle's numbers: at most one torch and one capacity, and as
//! many people as the text says. A close second is a doubt.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Corrections, names};
use crate::format::prose::{self, Prose, cues};
use crate::format::reading::{Role, converted};
use crate::format::words::{Cue, Kind, Token};
use crate::puzzle::{Amount, Unit};

/// By how much a role must outweigh the next, where nothing else vouches for it.
const CLEAR_LEAD: i32 = 2;
/// Outweighs any evidence.
const SETTLED: i32 = 100;
/// A greater count is taken for the people only if a known word says so.
const MOST_UNNAMED: usize = 20;

pub struct Number<'a> {
    pub span: Token<'a>,
    /// The index of its sentence, and its own index there.
    pub sentence: usize,
    pub index: usize,
    pub role: Role,
    pub is_sure: bool,
    weights: [i32; Role::ALL.len()],
    /// The evidence that it is not to be taken as it stands: “2 minutes longer”.
    doubt: i32,
    /// Whether it leaves out the speaker: “you and three friends”.
    has_company: bool,
    /// For comparing times.
    seconds: Amount,
}

impl Number<'_> {
    /// How many people there may be, if this is their number.
    pub fn counts(&self) -> impl Iterator<Item = usize> + use<> {
        let count = self.whole();
        count
            .into_iter()
            .chain(count.filter(|_| self.has_company).map(|count| count + 1))
    }

    fn whole(&self) -> Option<usize> {
        self.span.amount()?.to_string().parse().ok()
    }

    fn weight(&self, role: Role) -> i32 {
        self.weights[role as usize]
    }

    fn lead(&self, role: Role) -> i32 {
        let others = Role::ALL
            .into_iter()
            .filter(|&it| it != role)
            .map(|it| self.weight(it));
        self.weight(role) - others.max().unwrap_or(0)
    }

    /// Takes the weightiest of the roles that are still open to it. Nothing wins a tie.
    fn choose(&mut self, is_open: impl Fn(Role) -> bool) {
        let open = Role::ALL.into_iter().filter(|&role| is_open(role));
        self.role = open
            .max_by_key(|&role| self.weight(role))
            .unwrap_or(Role::Nothing);
    }
}

/// Tags the numbers of a list of times. The last one's unit is that of those before it.
pub fn join_lists(spans: &mut [Token]) {
    let is_joint = |it: &Token| it.is_mark(",;/[]") || it.has(Cue::And);
    let is_item = |it: &Token| it.has_any(&[Cue::Count, Cue::Duration]);
    let mut follows_noun = false;
    for run in spans.chunk_by_mut(|one, next| {
        [one, next]
            .into_iter()
            .all(|it| is_item(it) || is_joint(it))
    }) {
        // “Walker 1, 2 minutes” starts with a label, and “Walker 1 2 minutes” is no list either.
        let is_labelled = std::mem::replace(&mut follows_noun, run[0].has(Cue::Person));
        let mut items: Vec<&mut Token> = run.iter_mut().filter(|it| is_item(it)).collect();
        let unit = items
            .last()
            .filter(|it| it.has(Cue::Duration))
            .map(|it| it.cues);
        let is_mixed = items
            .windows(2)
            .any(|pair| pair[0].has(Cue::Duration) && pair[1].has(Cue::Count));
        if items.len() > if unit.is_some() && !is_labelled { 1 } else { 2 } && !is_mixed {
            for item in &mut items {
                item.cues = unit.filter(|_| item.has(Cue::Count)).unwrap_or(item.cues);
                item.cues.add(Cue::Listed);
            }
        }
    }
}

pub fn assign<'a>(
    prose: &Prose<'a>,
    sentences: &[&[Token<'a>]],
    corrections: &Corrections,
) -> Vec<Number<'a>> {
    let mut numbers = weighed(prose, sentences);
    weigh_in_context(prose, sentences, &mut numbers);
    for number in &mut numbers {
        if let Some(&role) = corrections.roles.get(&number.span.at) {
            (number.weights[role as usize], number.doubt) = (SETTLED, 0);
        }
        number.choose(|_| true);
    }
    settle_counts(&mut numbers);
    let is_counted = settle_times(&mut numbers);
    let known: HashSet<_> = numbers
        .iter()
        .filter(|it| it.role != Role::Nothing)
        .map(|it| it.span.amount())
        .collect();
    let is_known_language =
        cues(&prose.spans).has_any(&[Cue::Duration, Cue::Pace, Cue::TimeHeading]);
    let slowest = numbers
        .iter()
        .filter(|it| it.role.people() > 0)
        .map(|it| it.seconds)
        .max();
    let torch = numbers
        .iter()
        .find(|it| it.role == Role::Torch)
        .map(|it| it.seconds);
    for number in &mut numbers {
        let (role, lead) = (number.role, number.lead(number.role));
        number.is_sure &= match role {
            // The longest time of all is too likely the torch to be taken for an example.
            Role::Nothing
                if torch.is_none()
                    && number.span.has(Cue::Duration)
                    && Some(number.seconds) > slowest =>
            {
                number.weight(role) > 3 * CLEAR_LEAD
            }
            // In a language that is not known, any word may be a unit.
            Role::Nothing if !is_known_language => number.weight(role) == SETTLED,
            // A count that is said again, or one of “one or two”, is accounted for.
            Role::Nothing
                if number.span.has(Cue::Count) && number.weight(Role::Time) < CLEAR_LEAD =>
            {
                number.weight(role)
                    > number
                        .weight(Role::Capacity)
                        .max(number.weight(Role::People) - CLEAR_LEAD)
                        .max(0)
                    || number.whole() <= Some(2)
                    || known.contains(&number.span.amount())
            }
            Role::Nothing => {
                lead > 0
                    || (is_counted
                        && (number.weight(role) >= CLEAR_LEAD || torch == Some(number.seconds)))
            }
            Role::Time | Role::Shared | Role::Torch if is_counted => {
                number.doubt < CLEAR_LEAD && number.weight(role) > 0
            }
            Role::Time | Role::Shared | Role::Torch => number.doubt == 0 && lead >= CLEAR_LEAD,
            Role::Capacity | Role::People if number.whole() > Some(2) => {
                number.doubt == 0 && number.weight(Role::Capacity) != number.weight(Role::People)
            }
            _ => number.doubt == 0,
        };
    }
    numbers
}

/// Each number, with what the patterns make of it.
fn weighed<'a>(prose: &Prose<'a>, sentences: &[&[Token<'a>]]) -> Vec<Number<'a>> {
    let usual = prose.spans.iter().find_map(prose::unit).unwrap_or_default();
    let mut numbers = Vec::new();
    for (place, sentence) in sentences.iter().enumerate() {
        for (index, &span) in sentence
            .iter()
            .enumerate()
            .filter(|it| matches!(it.1.kind, Kind::Digits(_) | Kind::Spelled(_)))
        {
            let fitting: Vec<_> = prose
                .language
                .patterns
                .iter()
                .filter(|it| it.fits(sentence, index))
                .collect();
            let weight = |key| {
                fitting
                    .iter()
                    .filter(|it| it.role == key)
                    .map(|it| it.weight)
                    .sum()
            };
            numbers.push(Number {
                span,
                sentence: place,
                index,
                role: Role::Nothing,
                is_sure: true,
                weights: Role::ALL.map(|role| weight(role.key())),
                doubt: weight("doubt"),
                has_company: weight("company") > 0,
                seconds: converted(
                    span.amount().unwrap_or_default(),
                    prose::unit(&span).unwrap_or(usual),
                    Unit::Seconds,
                ),
            });
        }
    }
    numbers
}

/// What no single sentence shows: repeats, multiples, and where the solution starts.
fn weigh_in_context(prose: &Prose, sentences: &[&[Token]], numbers: &mut [Number]) {
    let opens_solution = |it: &[Token]| {
        cues(&it[..it.len().min(3)]).has(Cue::Solution) && !it.iter().any(|it| it.is_mark("?"))
    };
    let second = numbers
        .iter()
        .filter(|it| it.span.has(Cue::Duration))
        .nth(1)
        .map_or(usize::MAX, |it| it.sentence);
    let solution = (0..sentences.len()).find(|&it| it > second && opens_solution(sentences[it]));
    // The times so far, each with its sentence and whose it is.
    let (mut times, mut from) = (Vec::<(usize, Option<&str>, Token, Amount)>::new(), (0, 0));
    for number in numbers {
        let sentence = sentences[number.sentence];
        if solution.is_some_and(|it| number.sentence >= it) {
            number.weights[Role::Nothing as usize] = SETTLED - 1;
        }
        if number.weight(Role::Time) <= 0 || number.lead(Role::Nothing) > CLEAR_LEAD {
            continue;
        }
        let start = if from.0 == number.sentence { from.1 } else { 0 };
        let name = names::subject(prose, &sentence[start..number.index]);
        from = (number.sentence, number.index + 1);
        let recent = &times[times.len().saturating_sub(MOST_UNNAMED)..];
        if number.span.has(Cue::Multiple) {
            let named = |it: &&(_, Option<&str>, _, _)| {
                sentence[number.index..]
                    .iter()
                    .take(5)
                    .any(|word| Some(word.text) == it.1)
            };
            let beside: Vec<_> = recent
                .iter()
                .filter(|it| it.0 == number.sentence && !it.2.has(Cue::Multiple))
                .collect();
            let base = recent
                .iter()
                .find(named)
                .or(beside.first().copied().filter(|_| beside.len() == 1));
            match (base, number.whole().map(|factor| factor as u64)) {
                (Some(&(_, _, base, seconds)), Some(factor @ ..100))
                    if recent
                        .iter()
                        .all(|it| it.3 != seconds.saturating_mul(factor)) =>
                {
                    number.span.kind =
                        Kind::Digits(base.amount().map(|it| it.saturating_mul(factor)));
                    number.span.cues = number.span.cues | base.cues;
                    number.seconds = seconds.saturating_mul(factor);
                }
                _ => number.doubt = SETTLED,
            }
        }
        let repeats = recent
            .iter()
            .filter(|it| it.0 < number.sentence && it.3 == number.seconds);
        // Equal times are mostly told one after the other, and a name that comes again is no new person.
        let is_known = name.is_some() && recent.iter().any(|it| it.1 == name);
        let is_recalled = recent.len() > 3
            && (name.is_none() || recent.iter().any(|it| it.1.is_none()))
            && recent.last().is_some_and(|it| it.3 != number.seconds);
        let repeat = repeats
            .map(|_| {
                if is_known || is_recalled {
                    4 * CLEAR_LEAD
                } else {
                    CLEAR_LEAD
                }
            })
            .max();
        number.weights[Role::Shared as usize] *= i32::from(!is_known);
        number.weights[Role::Nothing as usize] += repeat.unwrap_or(0);
        if number.lead(Role::Time) >= 0 {
            times.push((number.sentence, name, number.span, number.seconds));
        }
    }
}

/// “Only one” is about the bridge only if nothing else is, and a pair is not everyone.
fn settle_counts(numbers: &mut [Number]) {
    let has_wider = numbers
        .iter()
        .any(|it| it.role == Role::Capacity && it.whole() > Some(1));
    for number in numbers.iter_mut().filter(|it| it.weight(it.role) < SETTLED) {
        let count = number.whole().unwrap_or(0);
        let is_plain = number.weight(Role::People) > CLEAR_LEAD;
        number.choose(|role| match role {
            Role::Capacity => count != 1 || !has_wider,
            Role::People => count > 2 && (count <= MOST_UNNAMED || is_plain),
            _ => true,
        });
    }
}

/// Chooses the people's times and the torch. The result is whether a stated count vouches for them.
fn settle_times(numbers: &mut [Number]) -> bool {
    let found: usize = numbers.iter().map(|it| it.role.people()).sum();
    let counts = || {
        numbers
            .iter()
            .filter(|it| it.role == Role::People)
            .flat_map(Number::counts)
    };
    let stated = counts().find(|&count| count == found).or(counts().next());
    let is_open = |it: &&mut Number| it.weight(Role::Time) > 0 || it.role.people() > 0;
    let mut open: Vec<&mut Number> = numbers.iter_mut().filter(is_open).collect();
    let sure = open
        .iter()
        .filter(|it| it.lead(it.role) >= CLEAR_LEAD && it.role.people() > 0);
    let mut sure: Vec<Amount> = sure.map(|it| it.seconds).collect();
    sure.sort();
    let slowest = sure
        .iter()
        .take(stated.unwrap_or(usize::MAX))
        .next_back()
        .copied();
    for number in open.iter_mut().filter(|it| it.weight(it.role) < SETTLED) {
        // A torch that the slowest would outlast is hardly meant.
        number.weights[Role::Torch as usize] -= if Some(number.seconds) <= slowest {
            CLEAR_LEAD + 1
        } else {
            0
        };
        number.choose(|_| true);
    }
    let Some(stated) = stated else { return false };
    let merit = |it: &Number| it.lead(Role::Time).max(it.lead(Role::Shared));
    // The torch outlasts everyone, so of two that are as likely, the shorter is someone's.
    open.sort_by_key(|it| (Reverse(merit(it)), it.seconds));
    let (mut people, mut last) = (0, None);
    for number in open.into_iter().filter(|it| merit(it) > -2 * CLEAR_LEAD) {
        if people < stated || number.weight(number.role) == SETTLED {
            number.choose(|role| role.people() > 0 && (role == Role::Time || people + 1 < stated));
            (people, last) = (
                people + number.role.people(),
                Some((merit(number), number.seconds)),
            );
        } else {
            number.choose(|role| role.people() == 0);
            let is_close = last.is_some_and(|(lead, seconds)| {
                lead - merit(number) < CLEAR_LEAD && seconds != number.seconds
            });
            // A plain time, with nothing to say of a torch, puts the count itself in doubt.
            let is_plain = merit(number) >= CLEAR_LEAD
                && number.role == Role::Torch
                && number.weight(Role::Torch) < CLEAR_LEAD;
            number.is_sure = !is_plain
                && (!is_close || (number.role == Role::Torch && Some(number.seconds) >= slowest));
        }
    }
    people == stated
}
