//! Reads an answer that a person or a chatbot wrote.

use super::certainty::Evidence;
use super::names::{self, Legend};
use super::passages::{self, Passage};
use super::runs::{self, Crossing, Findings, Run};
use super::statement::{Step, Style};
use super::{Answer, Attempt, Doubt, Text, answer_line, candidates, counted, states};
use crate::printable::excerpt;
use crate::puzzle::Puzzle;
use crate::read::prose::Prose;
use crate::read::words::{Token, Topic};

pub fn read(puzzle: &Puzzle, text: &Text) -> Answer {
    let tokens = Prose::new(text.whole, &names::of(puzzle), Topic::Answers).tokens;
    let reader = Reader { puzzle, text };
    answer_line::read(&reader, &tokens).unwrap_or_else(|| reader.read(&tokens))
}

pub struct Reader<'a> {
    pub puzzle: &'a Puzzle,
    pub text: &'a Text<'a>,
}

impl<'a> Reader<'a> {
    /// The tokens, with people in the place of the words that name or count them.
    pub fn marked(&self, tokens: &[Token<'a>], legend: &Legend) -> Vec<Token<'a>> {
        let tokens = counted::marked(self.puzzle, self.text.whole, tokens);
        names::marked(self.puzzle, &tokens, legend)
    }

    /// Reads some of the text's tokens as if they were all of it.
    pub fn read(&self, tokens: &[Token<'a>]) -> Answer {
        let marked = self.marked(tokens, &Legend::new(self.puzzle, tokens));
        let in_words = self.read_passages(passages::read(&marked));
        counted::with_tuples(self.puzzle, self.text, tokens, in_words)
    }

    pub fn read_passages(&self, mut passages: Vec<Passage>) -> Answer {
        pass_over_legend(&mut passages);
        states::add_steps(&mut passages, self.puzzle.journeys());
        let found = runs::find(self.puzzle, &passages);
        let runs = candidates::all(&found, &passages);
        let Some(chosen) = candidates::likeliest(&runs, &found, &passages) else {
            let names_someone =
                |it: &&Passage| !it.is_parsed() && it.tokens.iter().any(Token::is_someone);
            let stuck = passages.iter().find(names_someone);
            return Answer::refused(stuck.map_or(Doubt::NoSteps, |it| self.doubt_about(it)));
        };
        let attempts: Vec<Attempt> = runs
            .iter()
            .map(|run| self.attempt(run, &found, &passages))
            .collect();
        let evidence = Evidence {
            puzzle: self.puzzle,
            passages: &passages,
            found: &found,
            run: runs[chosen],
            schedule: &attempts[chosen].schedule,
        };
        let doubt = if runs.len() > 1 {
            Some(Doubt::SeveralAttempts)
        } else {
            evidence
                .obstacle()
                .map(|place| self.doubt_about(&passages[place]))
        };
        Answer {
            attempts,
            chosen,
            doubt,
            says_none: false,
        }
    }

    fn attempt(&self, run: &Run, found: &Findings, passages: &[Passage]) -> Attempt {
        let source = |crossing: &Crossing| {
            let span = passages[crossing.passage].span(crossing.step.tokens.clone());
            self.text.source(span)
        };
        Attempt {
            schedule: run.parties().map(<[u32]>::to_vec).collect(),
            sources: run.crossings.iter().map(source).collect(),
            claimed: candidates::claim(self.puzzle, run, found, passages),
            turned: run.first_turned(),
            counted_first: None,
        }
    }

    fn doubt_about(&self, passage: &Passage) -> Doubt {
        match passage.stuck_at {
            Some(word) => Doubt::NotParsed {
                line: self.text.line_at(word.at),
                word: excerpt(word.text),
            },
            None => self.text.unclear(passage.span(0..passage.tokens.len())),
        }
    }
}

/// Lines such as `A: 1 minute` parse as steps. Two or more of them before any other are a legend.
fn pass_over_legend(passages: &mut [Passage]) {
    let is_lone_person = |step: &Step| step.style == Style::Bare && step.people.len() == 1;
    let is_entry = |passage: &&mut Passage| {
        passage.steps().all(is_lone_person) && names::entries(passage.tokens).next().is_some()
    };
    let with_steps = passages.iter_mut().filter(|it| it.has_step());
    let entries: Vec<&mut Passage> = with_steps.take_while(is_entry).collect();
    if entries.len() > 1 {
        for entry in entries {
            entry.statements.clear();
        }
    }
}
