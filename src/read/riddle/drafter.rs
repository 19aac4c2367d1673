//! Guesses the puzzle in a riddle that does not parse, and highlights the words that it has used.

use std::ops::Range;

use super::numbers::{self, Number};
use super::pattern::Matcher;
use super::times::{self, RiddleTimes};
use super::{Highlight, PuzzlePart, names, parser};
use crate::puzzle::names::default_name;
use crate::puzzle::{Amount, Setup, Unit, limits};
use crate::read::error::Location;
use crate::read::prose::{self, Prose, blocks, cues, sentences};
use crate::read::quantity::{Measure, converted};
use crate::read::words::{Cue, KnownNames, Token, Topic};
use crate::read::{ReadError, ReadFault, Reading};

/// The word that heads a solution is among this many at the start of its sentence.
const HEADING_WORDS: usize = 3;

/// The words that were used, in the order of the text, and the draft that they make.
pub fn draft(text: &str) -> (Vec<Highlight>, Result<Reading, ReadError>) {
    let mut prose = Prose::new(text, &KnownNames::default(), Topic::Puzzles);
    numbers::join_lists(&mut prose.tokens);
    let sentences: Vec<&[Token]> = blocks(&prose.tokens)
        .flat_map(|block| sentences(block.content))
        .collect();
    let mut drafter = RiddleDrafter {
        prose: &prose,
        highlights: Vec::new(),
    };
    let setup = drafter.setup(before_solution(&sentences));
    let mut highlights = drafter.highlights;
    highlights.sort_by_key(|highlight| highlight.span.start);
    // Of two that overlap, the first is kept.
    highlights.dedup_by(|next, kept| next.span.start < kept.span.end);
    let draft = setup.map(|setup| Reading::whole(setup, Vec::new()).into_draft());
    (highlights, draft)
}

/// A riddle may be pasted with its solution, which is full of times.
fn before_solution<'s, 'a>(sentences: &'s [&'a [Token<'a>]]) -> &'s [&'a [Token<'a>]] {
    let mut durations = 0;
    for (index, sentence) in sentences.iter().enumerate() {
        if durations > 1 && heads_solution(sentence) {
            return &sentences[..index];
        }
        durations += sentence
            .iter()
            .filter(|token| token.has(Cue::Duration))
            .count();
    }
    sentences
}

fn heads_solution(sentence: &[Token]) -> bool {
    let start = &sentence[..sentence.len().min(HEADING_WORDS)];
    let is_question = sentence.iter().any(|token| token.is_mark("?"));
    cues(start).has(Cue::Solution) && !is_question
}

struct RiddleDrafter<'a> {
    prose: &'a Prose<'a>,
    highlights: Vec<Highlight>,
}

impl<'a> RiddleDrafter<'a> {
    fn setup(&mut self, sentences: &[&'a [Token<'a>]]) -> Result<Setup, ReadError> {
        let numbers = numbers::all(sentences);
        let mut others = numbers.clone();
        let capacity = numbers
            .iter()
            .position(Number::may_be_capacity)
            .map(|index| others.remove(index));
        let times = times::find(self.prose.text, &others);
        if times.people.is_empty() {
            return Err(ReadError::new(ReadFault::NoPuzzle));
        }

        let mut setup = self.setup_of_times(&times)?;
        if let Some(number) = capacity {
            self.take(&number, PuzzlePart::Bridge)?;
            setup.capacity = number.whole().unwrap_or(setup.capacity);
        }
        setup.names = Some(self.names(&times.people));
        if times.people.len() <= limits::TABLED_PEOPLE {
            self.add_weight_limit(&numbers, &mut setup)?;
            self.add_twists(sentences, &mut setup);
        }
        Ok(setup)
    }

    /// The people's times and the torch's, in the smallest of their units. A time without a unit
    /// has the first one that is given.
    fn setup_of_times(&mut self, times: &RiddleTimes) -> Result<Setup, ReadError> {
        let units = || {
            times
                .people
                .iter()
                .chain(&times.torch)
                .filter_map(Number::unit)
        };
        let implied = units()
            .next()
            .or_else(|| self.unit_of_heading())
            .unwrap_or_default();
        let unit = units().min().unwrap_or(implied);
        let in_unit =
            |time: &Number, amount| converted(amount, time.unit().unwrap_or(implied), unit);

        let mut setup = Setup::new([]);
        setup.unit = unit;
        for time in &times.people {
            let amount = self.take(time, PuzzlePart::Person)?;
            setup.times.push(in_unit(time, amount));
        }
        if let Some(torch) = &times.torch {
            let amount = self.take(torch, PuzzlePart::Torch)?;
            setup.torch = Some(in_unit(torch, amount));
        }
        Ok(setup)
    }

    fn highlight(&mut self, span: Range<usize>, part: PuzzlePart) {
        self.highlights.push(Highlight { span, part });
    }

    /// Highlights a number, and gives its value.
    fn take(&mut self, number: &Number, part: PuzzlePart) -> Result<Amount, ReadError> {
        let token = number.token();
        self.highlight(token.at..token.end(), part);
        prose::amount(token)
            .map_err(|fault| Location::of(token.text, self.prose.text).refuse(fault))
    }

    /// The unit of words like `Time (s)`, or “times in seconds”.
    fn unit_of_heading(&self) -> Option<Unit> {
        self.prose
            .tokens
            .array_windows()
            .find_map(|[before, word]| {
                let may_precede_unit = before.is_mark("([") || before.has(Cue::Padding);
                // “The second” is no unit.
                if !may_precede_unit || word.has(Cue::Ordinal) {
                    return None;
                }
                Measure::of(word.cues)?.unit()
            })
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
            self.highlight(span, PuzzlePart::Person);
        }
        names
    }

    /// Adds weights and a load if there is a weight for everyone, and one more for the bridge.
    /// The heaviest is the bridge's.
    fn add_weight_limit(&mut self, numbers: &[Number], setup: &mut Setup) -> Result<(), ReadError> {
        let mut weights: Vec<&Number> =
            numbers.iter().filter(|number| number.is_weight()).collect();
        let heaviest = (0..weights.len()).max_by_key(|&index| weights[index].token().amount());
        if let Some(load) = heaviest
            && weights.len() == setup.times.len() + 1
        {
            setup.load = Some(self.take(weights.remove(load), PuzzlePart::Bridge)?);
            let weights = weights
                .into_iter()
                .map(|weight| self.take(weight, PuzzlePart::Bridge));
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
                .rsplit(|token| token.is_mark(":"))
                .next()
                .unwrap_or_default();
            let text = self.prose.text_of(words);
            if let Some((twist, "")) = parser::twist(&matcher, text)
                && setup.twists.len() < limits::TWISTS
            {
                setup.twists.push(twist);
                let start = words[0].at;
                self.highlight(start..start + text.len(), PuzzlePart::Twist);
            }
        }
    }
}
