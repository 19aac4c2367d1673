//! Guesses what a sentence says when the grammar cannot parse it. A clause with a verb of motion is
//! a step, by the people who are named in it. Whoever is left over is reported as a stray.
//!
//! `roles` lists the parts that a token can play, and `context` decides one token's part from its
//! neighbours. `clauses` does that for a whole sentence, and cuts it between its verbs. This file
//! makes a step of each clause, and remembers whom a pronoun would stand for.
//!
//! It may use `puzzle` and `read::words`, and in `answer`, `grammar` and `statement`.

mod clauses;
mod context;
mod roles;

use std::ops::Range;

use super::grammar::{self, ParsedStart};
use super::statement::{Direction, Mention, Statement, Style, WrittenStep};
use crate::read::words::{Cue, Token};
use clauses::TaggedSentence;
use context::Naming;
use roles::{Break, Role, people};

/// The most people whom “they” can stand for, which keeps the work linear.
const MOST_RECALLED: usize = 100;
/// A shorter series of letters inside a sentence is as likely a list of people.
const SHORTEST_SERIES: usize = 5;
/// The most tokens of a series that may come before its first person, as brackets do.
const LONGEST_SERIES_OPENING: usize = 4;

pub struct SentenceDrafter {
    naming: Naming,
    /// Whom “they” would stand for.
    last_named: Vec<Mention>,
    /// Whom “he” would stand for, and who goes on in “A crosses and comes back”.
    last_subject: Option<Mention>,
}

impl SentenceDrafter {
    /// A drafter for the sentences of this text, which it must be given in order.
    pub fn new(text: &[Token]) -> Self {
        Self {
            naming: Naming::of(text),
            last_named: Vec::new(),
            last_subject: None,
        }
    }

    /// Notes who was last named in some statements.
    pub fn remember(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Step(step) => {
                    self.last_named = recalled(&step.people);
                    self.last_subject = step.people.first().copied();
                }
                // “B returns for A, and they cross.”
                Statement::WithTorch(people) if people.len() == 1 && self.last_named.len() == 1 => {
                    self.last_named.extend(people);
                }
                Statement::WithTorch(people) => self.last_named = recalled(people),
                _ => {}
            }
        }
    }

    pub fn draft(&mut self, tokens: &[Token]) -> Vec<Statement> {
        if let Some(statements) = self.series_within(tokens) {
            return statements;
        }
        let mut sentence = TaggedSentence::new(tokens, self.naming);
        let mut statements = Vec::new();
        for clause in sentence.clauses() {
            let roles = &sentence.roles[clause.clone()];
            let strays = Statement::Stray(people(roles));
            let says_back = roles.contains(&Role::Back);
            if let Some(verb) = sentence.first_verb(clause.clone()) {
                // A phrase is about the banks as they are when it is said, so its place matters.
                self.add(&mut statements, sentence.take_phrases_before(verb));
                if let Some(step) = self.step(&sentence, clause.clone(), verb) {
                    self.add(&mut statements, vec![step]);
                }
            } else if says_back {
                statements.push(Statement::StrayMotion);
            }
            statements.push(strays);
            self.add(&mut statements, sentence.take_phrases_before(clause.end));
        }
        statements
    }

    fn add(&mut self, statements: &mut Vec<Statement>, more: Vec<Statement>) {
        self.remember(&more);
        statements.extend(more);
    }

    /// A whole schedule inside a sentence: “So the order is AB, A, CD, B, AB.”
    fn series_within(&self, tokens: &[Token]) -> Option<Vec<Statement>> {
        let first_person = tokens.iter().position(|token| {
            token.is_someone() || (self.naming == Naming::ByNumber && token.is_digits())
        })?;
        let (start, series) = (first_person.saturating_sub(LONGEST_SERIES_OPENING)..=first_person)
            .find_map(|start| Some((start, grammar::series_at_start(&tokens[start..]).ok()?)))?;
        let ParsedStart {
            mut statements,
            length,
        } = series;
        if statements.len() < SHORTEST_SERIES {
            return None;
        }
        for statement in &mut statements {
            if let Statement::Step(step) = statement {
                step.tokens = step.tokens.start + start..step.tokens.end + start;
            }
        }
        for outside in [&tokens[..start], &tokens[start + length..]] {
            let mut outside = TaggedSentence::new(outside, self.naming);
            statements.extend(outside.take_phrases_before(outside.tokens.len()));
            if !people(&outside.roles).is_empty() {
                statements.push(Statement::Objection);
            }
        }
        Some(statements)
    }

    /// What a clause with its verb at index `verb` says. `None` if it only heads or sums up other steps.
    fn step(
        &self,
        sentence: &TaggedSentence,
        clause: Range<usize>,
        verb: usize,
    ) -> Option<Statement> {
        let TaggedSentence { tokens, roles, .. } = sentence;
        let before = &roles[clause.start..verb];
        if since_last_comma(before).contains(&Role::Negation) {
            return Some(Statement::StrayMotion);
        }
        let predicate = sentence.predicate(verb, clause.end);
        let mut movers = self.subject(before, &tokens[verb]);
        movers.extend(people(&roles[predicate.clone()]));
        let is_back = tokens[predicate].iter().any(|token| token.has(Cue::Back));

        if movers.iter().all(Mention::is_rank) {
            // “Return trip:” and “Send the two fastest:” only head the step that follows.
            let heads_step = tokens.get(clause.end).or(tokens.last())?.is_mark(":");
            // “Everyone crosses in time” sums the steps up.
            let sums_up = !is_back && sentence.is_only_about_everyone(clause.clone());
            if heads_step || sums_up {
                return None;
            }
        } else {
            // Beside names, “the two fastest” only describes them.
            movers.retain(|mention| !mention.is_rank());
        }
        let leading_breaks = before
            .iter()
            .take_while(|role| matches!(role, Role::Break(_)));
        Some(Statement::Step(WrittenStep {
            people: movers,
            direction: is_back.then_some(Direction::Back),
            style: Style::Sentence,
            tokens: clause.start + leading_breaks.count()..clause.end,
        }))
    }

    /// The last list of people before a verb, or else whoever is understood.
    fn subject(&self, before: &[Role], verb: &Token) -> Vec<Mention> {
        // Those after a remark's word do not move: “B brings the torch to A back”, as German has it.
        let mut subject = before
            .rsplit(|role| role.ends_list())
            .flat_map(|list| list.split(|&role| role == Role::Remark))
            .map(people)
            .find(|named| !named.is_empty())
            .unwrap_or_default();
        if subject.is_empty() && before.contains(&Role::They) {
            return self.last_named.clone();
        }
        let starts_with_and = before.first() == Some(&Role::Break(Break::And));
        let goes_on = subject.is_empty() && starts_with_and && !verb.has(Cue::Send);
        if (goes_on || since_last_comma(before).contains(&Role::He))
            && let Some(understood) = self.last_subject
        {
            subject.insert(0, understood);
        }
        subject
    }
}

/// The roles since the last comma or stop that ends a list.
fn since_last_comma(roles: &[Role]) -> &[Role] {
    roles
        .rsplit(|role| role.ends_list())
        .next()
        .unwrap_or_default()
}

fn recalled(people: &[Mention]) -> Vec<Mention> {
    people.iter().copied().take(MOST_RECALLED).collect()
}
