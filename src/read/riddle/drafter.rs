//! Guesses the puzzle in a riddle that does not parse, and marks the words that it has used.

use super::numbers::{self, Number};
use super::pattern::Matcher;
use super::{Highlight, PuzzlePart, names, parser};
use crate::puzzle::names::default_name;
use crate::puzzle::{Amount, Setup, Unit, limits};
use crate::read::error::Location;
use crate::read::prose::{self, Prose, blocks, cues, sentences};
use crate::read::quantity::{Measure, converted};
use crate::read::words::{Cue, KnownNames, Token, Topic};
use crate::read::{ReadError, ReadFault, Reading};

/// How many of the last times a new one is compared with, which keeps the work linear.
const RECENT: usize = 20;

pub fn draft(text: &str) -> (Vec<Highlight>, Result<Reading, ReadError>) {
    let mut prose = Prose::new(text, &KnownNames::default(), Topic::Puzzles);
    numbers::join_lists(&mut prose.tokens);
    let sentences: Vec<&[Token]> = blocks(&prose.tokens)
        .flat_map(|block| sentences(block.content))
        .collect();
    let sentences = before_solution(&sentences);
    let mut drafter = Drafter {
        prose: &prose,
        marks: Vec::new(),
    };
    let setup = drafter.setup(sentences);
    let mut marks = drafter.marks;
    marks.sort_by_key(|mark| mark.span.start);
    marks.dedup_by(|next, mark| next.span.start < mark.span.end);
    let draft = setup.map(|setup| Reading::whole(setup, Vec::new()).into_draft());
    (marks, draft)
}

/// A riddle may be pasted with its solution, which is full of times.
fn before_solution<'s, 'a>(sentences: &'s [&'a [Token<'a>]]) -> &'s [&'a [Token<'a>]] {
    let mut durations = 0;
    let opens_solution = |sentence: &&[Token]| {
        let is_heading = cues(&sentence[..sentence.len().min(3)]).has(Cue::Solution)
            && !sentence.iter().any(|it| it.is_mark("?"));
        let follows_times = durations > 1;
        durations += sentence.iter().filter(|it| it.has(Cue::Duration)).count();
        is_heading && follows_times
    };
    let end = sentences.iter().position(opens_solution);
    &sentences[..end.unwrap_or(sentences.len())]
}

struct Drafter<'a> {
    prose: &'a Prose<'a>,
    marks: Vec<Highlight>,
}

impl<'a> Drafter<'a> {
    fn setup(&mut self, sentences: &[&'a [Token<'a>]]) -> Result<Setup, ReadError> {
        let numbers = numbers::all(sentences);
        let capacity = numbers.iter().find(|it| it.may_be_capacity());
        let is_capacity =
            |number: &Number| capacity.is_some_and(|it| it.token().at == number.token().at);
        let others: Vec<Number> = numbers
            .iter()
            .copied()
            .filter(|it| !is_capacity(it))
            .collect();
        let people = others.iter().find_map(Number::count_of_people);
        let (times, torch) = times_and_torch(self.prose.text, &others, people);
        if times.is_empty() {
            return Err(ReadError::new(ReadFault::NoPuzzle));
        }

        let units = || {
            times
                .iter()
                .chain(&torch)
                .filter_map(|it| prose::unit(it.token()))
        };
        let usual = units()
            .next()
            .or_else(|| self.unit_of_heading())
            .unwrap_or_default();
        let unit = units().min().unwrap_or(usual);
        let mut time = |number: &Number, part| {
            let own = prose::unit(number.token()).unwrap_or(usual);
            Ok(converted(self.take(number, part)?, own, unit))
        };
        let mut setup = Setup::new(
            times
                .iter()
                .map(|it| time(it, PuzzlePart::Person))
                .collect::<Result<Vec<_>, _>>()?,
        );
        setup.torch = torch.map(|it| time(&it, PuzzlePart::Torch)).transpose()?;
        setup.unit = unit;
        if let Some(number) = capacity {
            self.take(number, PuzzlePart::Bridge)?;
            setup.capacity = number.whole().unwrap_or(setup.capacity);
        }
        setup.names = Some(self.names(&times));
        if times.len() <= limits::TABLED_PEOPLE {
            self.add_weight_limit(&numbers, &mut setup)?;
            self.add_twists(sentences, &mut setup);
        }
        Ok(setup)
    }

    /// A number's value, which is marked as used.
    fn take(&mut self, number: &Number, part: PuzzlePart) -> Result<Amount, ReadError> {
        let token = number.token();
        self.marks.push(Highlight {
            span: token.at..token.end(),
            part,
        });
        prose::amount(token)
            .map_err(|fault| Location::of(token.text, self.prose.text).refuse(fault))
    }

    /// As in `Time (s)`, or “times in seconds”.
    fn unit_of_heading(&self) -> Option<Unit> {
        let is_given = |pair: &&[Token]| {
            (pair[0].is_mark("([") || pair[0].has(Cue::Padding)) && !pair[1].has(Cue::Ordinal)
        };
        let mut pairs = self.prose.tokens.windows(2).filter(is_given);
        pairs.find_map(|pair| Measure::of(pair[1].cues)?.unit())
    }

    fn names(&mut self, times: &[Number]) -> Vec<String> {
        let mut names = Vec::new();
        for name in names::of_everyone(self.prose.text, &self.prose.tokens, times) {
            let Some(span) = name else {
                names.push(default_name(names.len()));
                continue;
            };
            let words: Vec<&str> = self.prose.text[span.clone()].split_whitespace().collect();
            names.push(words.join(" "));
            self.marks.push(Highlight {
                span,
                part: PuzzlePart::Person,
            });
        }
        names
    }

    /// It holds only if there is a weight for everyone, and one more for the bridge.
    fn add_weight_limit(&mut self, numbers: &[Number], setup: &mut Setup) -> Result<(), ReadError> {
        let is_weight = |it: &&Number| {
            it.token().has(Cue::Kilograms)
                || (it.token().has(Cue::Count) && it.follows(&[Cue::Weighs]))
        };
        let mut weights: Vec<&Number> = numbers.iter().filter(is_weight).collect();
        let heaviest = (0..weights.len()).max_by_key(|&it| weights[it].token().amount());
        if let Some(load) = heaviest.filter(|_| weights.len() == setup.times.len() + 1) {
            setup.load = Some(self.take(weights.remove(load), PuzzlePart::Bridge)?);
            let weights = weights
                .into_iter()
                .map(|it| self.take(it, PuzzlePart::Bridge));
            setup.weights = Some(weights.collect::<Result<_, _>>()?);
        }
        Ok(())
    }

    /// Takes each sentence that, after any colon, matches the pattern of a twist in whole.
    fn add_twists(&mut self, sentences: &[&[Token]], setup: &mut Setup) {
        let matcher = Matcher {
            language: self.prose.language,
            people: setup.names.as_deref().unwrap_or_default(),
            is_told: false,
        };
        for sentence in sentences {
            let words = sentence
                .rsplit(|it| it.is_mark(":"))
                .next()
                .unwrap_or_default();
            let text = self.prose.text_of(words);
            if let Some((twist, "")) = parser::twist(&matcher, text)
                && setup.twists.len() < limits::TWISTS
            {
                setup.twists.push(twist);
                self.marks.push(Highlight {
                    span: words[0].at..words[0].at + text.len(),
                    part: PuzzlePart::Twist,
                });
            }
        }
    }
}

/// The people's times, of which one that two people share comes twice, and the torch's.
fn times_and_torch<'a>(
    text: &str,
    numbers: &[Number<'a>],
    people: Option<usize>,
) -> (Vec<Number<'a>>, Option<Number<'a>>) {
    let mut times = stated_times(text, numbers, people);
    if times.len() < 2 && numbers.iter().all(|it| !it.token().has(Cue::Duration)) {
        // In a language that is not known, any number may be a time.
        let digits: Vec<Number> = numbers
            .iter()
            .copied()
            .filter(|it| it.token().is_digits())
            .collect();
        return (if digits.len() > 2 { digits } else { Vec::new() }, None);
    }
    let listed = times
        .iter()
        .filter(|it| it.token().has(Cue::Listed))
        .count();
    let people = people.unwrap_or_else(|| likely_people(&times)).max(listed);
    // The torch outlasts everyone, so the people's times are the shortest.
    times.sort_by_key(Number::seconds);
    let mut longer = times.split_off(people.min(times.len()));
    times.sort_by_key(|it| it.token().at);
    longer.sort_by_key(|it| (!it.may_be_limit(), it.token().at));
    (times, longer.first().copied())
}

/// How many of the times are people's: all up to the longest that does not sound like a limit.
fn likely_people(times: &[Number]) -> usize {
    let of_people = times.iter().filter(|it| !it.may_be_limit());
    match of_people.map(Number::seconds).max() {
        Some(slowest) => times.iter().filter(|it| it.seconds() <= slowest).count(),
        None => times.len(),
    }
}

/// The numbers that may be times, without those of examples, and those that are only said again.
fn stated_times<'a>(text: &str, numbers: &[Number<'a>], people: Option<usize>) -> Vec<Number<'a>> {
    let mut times: Vec<Number> = Vec::new();
    let mut people_found = 0;
    let owner = |time: &Number| names::owner(time).map(|name| &text[name]);
    for number in numbers.iter().filter(|it| it.may_be_time()) {
        let is_supposed = |it: &Number| {
            it.comes_after(&[Cue::Example]) && !it.comes_after(&[Cue::Deadline, Cue::Within])
        };
        let goes_on = times
            .last()
            .is_some_and(|last| last.shares_sentence(number) && is_supposed(last));
        let is_example = times.len() > 2 && is_supposed(number) && !goes_on;
        let is_aside = number.comes_after(&[Cue::Thinking]) || number.precedes(&[Cue::Thinking]);
        let has_everyone = people.is_some_and(|people| people_found >= people);
        let is_said_again = times.iter().rev().take(RECENT).any(|earlier| {
            let is_same_time =
                earlier.seconds() == number.seconds() && !earlier.shares_sentence(number);
            is_same_time
                && (has_everyone || owner(earlier).is_some_and(|it| Some(it) == owner(number)))
        });
        if !is_example && !is_aside && !is_said_again {
            people_found += usize::from(!number.may_be_limit());
            times.push(*number);
            times.extend(names::is_shared(number).then_some(*number));
        }
    }
    times
}
