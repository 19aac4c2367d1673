//! Takes the tokens of an answer that a person or a chatbot wrote through each stage of reading.

use super::answer_text::AnswerText;
use super::evidence::Evidence;
use super::legend::{Legend, timed_words};
use super::passages::{self, Passage};
use super::runs::{Findings, Run, RunCrossing};
use super::statement::WrittenStep;
use super::{Answer, Attempt, Doubt, candidates, certainty, counted, names, states, walk};
use crate::puzzle::Puzzle;
use crate::read::words::{Token, span_of};

pub struct WrittenReader<'a> {
    pub puzzle: &'a Puzzle,
    pub text: &'a AnswerText<'a>,
}

impl<'a> WrittenReader<'a> {
    /// Reads some of the text's tokens as if they were all of it.
    pub fn read(&self, tokens: &[Token<'a>]) -> Answer {
        let marked = self.with_people_marked(tokens, &Legend::new(self.puzzle, tokens));
        let in_words = self.read_passages(passages::read(&marked));
        counted::tuples_or_words(self.puzzle, self.text, tokens, in_words)
    }

    /// The tokens, with people in the place of the words that name or count them.
    pub fn with_people_marked(&self, tokens: &[Token<'a>], legend: &Legend) -> Vec<Token<'a>> {
        let tokens = counted::marked(self.puzzle, self.text.whole, tokens);
        names::marked(self.puzzle, &tokens, legend)
    }

    pub fn read_passages(&self, mut passages: Vec<Passage>) -> Answer {
        pass_over_legend(&mut passages);
        states::add_steps(&mut passages, self.puzzle.journeys());
        let findings = walk::through(self.puzzle, &passages);
        let runs = candidates::all(&findings, &passages);
        let Some(chosen) = candidates::likeliest(&runs, &findings, &passages) else {
            return Answer::refused(self.why_no_steps(&passages));
        };
        let attempts: Vec<Attempt> = runs
            .iter()
            .map(|run| self.attempt(run, &findings, &passages))
            .collect();
        let doubt = if runs.len() > 1 {
            Some(Doubt::SeveralAttempts)
        } else {
            let obstacle = certainty::obstacle(&Evidence {
                puzzle: self.puzzle,
                passages: &passages,
                findings: &findings,
                run: runs[chosen],
                schedule: &attempts[chosen].schedule,
            });
            obstacle.map(|index| self.doubt_about(&passages[index]))
        };
        Answer {
            attempts,
            chosen,
            doubt,
        }
    }

    fn attempt(&self, run: &Run, findings: &Findings, passages: &[Passage]) -> Attempt {
        let source = |crossing: &RunCrossing| {
            let tokens = passages[crossing.passage].tokens_of(crossing.step);
            self.text.source(span_of(tokens))
        };
        Attempt {
            schedule: run.parties().map(<[u32]>::to_vec).collect(),
            sources: run.crossings.iter().map(source).collect(),
            claimed: candidates::claimed_total(self.puzzle, run, findings, passages),
            wrong_way: run.first_wrong_way(),
            ..Attempt::default()
        }
    }

    /// Blames the first passage that names someone and does not parse, since it may have been a step.
    fn why_no_steps(&self, passages: &[Passage]) -> Doubt {
        let may_be_step =
            |it: &&Passage| !it.is_parsed() && it.tokens.iter().any(Token::is_someone);
        match passages.iter().find(may_be_step) {
            Some(passage) => self.doubt_about(passage),
            None => Doubt::NoSteps,
        }
    }

    fn doubt_about(&self, passage: &Passage) -> Doubt {
        match &passage.stuck_at {
            Some(word) => self.text.not_parsed(word),
            None => self.text.unclear(span_of(passage.tokens)),
        }
    }
}

/// Lines such as `A: 1 minute` parse as steps. Two or more of them before any other step are a legend.
fn pass_over_legend(passages: &mut [Passage]) {
    let is_lone_person = |step: &WrittenStep| step.is_bare() && step.people.len() == 1;
    let is_entry = |passage: &&mut Passage| {
        passage.steps().all(is_lone_person) && timed_words(passage.tokens).next().is_some()
    };
    let with_steps = passages.iter_mut().filter(|passage| passage.has_step());
    let entries: Vec<&mut Passage> = with_steps.take_while(is_entry).collect();
    if entries.len() > 1 {
        for entry in entries {
            entry.statements.clear();
        }
    }
}
