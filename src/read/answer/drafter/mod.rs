//! Guesses what a sentence says when the grammar cannot parse it. A clause with a verb of motion is
//! a step, by the people who are named in it. Whoever is left over is reported as a stray.

mod words;

use std::ops::Range;

use super::grammar;
use super::statement::{Mention, Motion, Statement, Style, Way};
use crate::read::words::{Cue, Token};
use words::{Break, Calling, Word, Words};

/// The most people whom “they” can stand for, which keeps the work linear.
const MOST_RECALLED: usize = 100;
/// A shorter series of letters inside a sentence is as likely a list of people.
const SHORTEST_SERIES: usize = 5;

pub struct Drafter {
    calling: Calling,
    /// Whom “they” would stand for.
    last_named: Vec<Mention>,
    /// Whom “he” would stand for, and who goes on in “A crosses and comes back”.
    last_subject: Vec<Mention>,
}

impl Drafter {
    pub fn new(text: &[Token]) -> Self {
        Self {
            calling: Calling::of(text),
            last_named: Vec::new(),
            last_subject: Vec::new(),
        }
    }

    /// Notes who was last named in some statements.
    pub fn remember(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Step(step) => {
                    self.last_named = recalled(&step.people);
                    self.last_subject = step.people.iter().copied().take(1).collect();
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

    pub fn draft(&mut self, sentence: &[Token]) -> Vec<Statement> {
        if let Some(statements) = self.series_within(sentence) {
            return statements;
        }
        let Words { words, phrases } = Words::new(sentence, self.calling);
        let mut phrases = phrases.into_iter().peekable();
        let mut statements = Vec::new();
        for clause in clauses(&words) {
            // A phrase is about the banks as they are when it is said.
            let verb = clause.clone().find(|&it| words[it] == Word::Verb);
            let start = statements.len();
            while let Some(phrase) = phrases.next_if(|phrase| Some(phrase.0) < verb) {
                statements.push(phrase.1);
            }
            self.remember(&statements[start..]);
            let start = statements.len();
            if let Some(verb) = verb {
                statements.extend(self.step(sentence, &words, clause.clone(), verb));
            } else if clause.clone().any(|it| words[it] == Word::Back) {
                statements.push(Statement::StrayMotion);
            }
            statements.push(Statement::Stray(people(&words[clause.clone()])));
            while let Some(phrase) = phrases.next_if(|phrase| phrase.0 < clause.end) {
                statements.push(phrase.1);
            }
            self.remember(&statements[start..]);
        }
        statements
    }

    /// A whole schedule inside a sentence: “So the order is AB, A, CD, B, AB.”
    fn series_within(&self, sentence: &[Token]) -> Option<Vec<Statement>> {
        let is_someone =
            |it: &Token| it.is_someone() || (self.calling == Calling::ByNumber && it.is_digits());
        let first_person = sentence.iter().position(is_someone)?;
        // Brackets may open before the first person.
        let (start, (mut statements, length)) = (first_person.saturating_sub(4)..=first_person)
            .find_map(|start| Some((start, grammar::series_at_start(&sentence[start..]).ok()?)))
            .filter(|(_, (steps, _))| steps.len() >= SHORTEST_SERIES)?;
        for statement in &mut statements {
            if let Statement::Step(step) = statement {
                step.tokens = step.tokens.start + start..step.tokens.end + start;
            }
        }
        for rest in [&sentence[..start], &sentence[start + length..]] {
            let Words { words, phrases } = Words::new(rest, self.calling);
            statements.extend(phrases.into_iter().map(|phrase| phrase.1));
            if !people(&words).is_empty() {
                statements.push(Statement::Objection);
            }
        }
        Some(statements)
    }

    fn step(
        &self,
        sentence: &[Token],
        words: &[Word],
        clause: Range<usize>,
        verb: usize,
    ) -> Option<Statement> {
        let before = &words[clause.start..verb];
        if last_part(before).contains(&Word::Negation) {
            return Some(Statement::StrayMotion);
        }
        let subject = self.subject(before, &sentence[verb]);
        let predicate = verb..predicate_end(sentence, words, verb..clause.end);
        let movers = most_exact([subject, people(&words[predicate.clone()])].concat());
        let is_back = sentence[predicate].iter().any(|it| it.has(Cue::Back));

        // “Return trip:” and “Send the two fastest:” only head the step that follows.
        let heads_step = sentence.get(clause.end).or(sentence.last())?.is_mark(":");
        // “Everyone crosses in time” sums the steps up.
        let has_everyone = sentence[clause.clone()]
            .iter()
            .any(|it| it.has(Cue::Everyone));
        let is_of_everyone = has_everyone && !is_back && people(&words[clause.clone()]).is_empty();
        if movers.iter().all(Mention::is_rank) && (heads_step || is_of_everyone) {
            return None;
        }
        let motion = Motion {
            people: movers,
            way: is_back.then_some(Way::Back),
        };
        let breaks = before.iter().take_while(|it| matches!(it, Word::Break(_)));
        let tokens = clause.start + breaks.count()..clause.end;
        Some(Statement::Step(motion.step(Style::Sentence, tokens)))
    }

    /// The last list of people before a verb, or else whoever is understood.
    fn subject(&self, before: &[Word], verb: &Token) -> Vec<Mention> {
        // “B brings the torch to A back”, as German has it.
        let lists = before.rsplit(|it| it.ends_list());
        let parts = lists.flat_map(|list| list.split(|&it| it == Word::Remark));
        let named = parts
            .map(people)
            .find(|it| !it.is_empty())
            .unwrap_or_default();
        let goes_on = named.is_empty()
            && before.first() == Some(&Word::Break(Break::And))
            && !verb.has(Cue::Send);
        if named.is_empty() && before.contains(&Word::They) {
            self.last_named.clone()
        } else if goes_on || last_part(before).contains(&Word::He) {
            [&self.last_subject[..], &named].concat()
        } else {
            named
        }
    }
}

/// The words since the last comma or stop.
fn last_part(words: &[Word]) -> &[Word] {
    words.rsplit(|it| it.ends_list()).next().unwrap_or_default()
}

fn recalled(people: &[Mention]) -> Vec<Mention> {
    people.iter().copied().take(MOST_RECALLED).collect()
}

fn people(words: &[Word]) -> Vec<Mention> {
    let mention = |word: &Word| match word {
        Word::Someone(mention) => Some(*mention),
        _ => None,
    };
    words.iter().filter_map(mention).collect()
}

/// Beside names, “the two fastest” only describes them.
fn most_exact(mut people: Vec<Mention>) -> Vec<Mention> {
    if !people.iter().all(Mention::is_rank) {
        people.retain(|it| !it.is_rank());
    }
    people
}

/// Where the words end that belong to a verb, and so may name those who go along.
fn predicate_end(sentence: &[Token], words: &[Word], from_verb: Range<usize>) -> usize {
    let has_subject_and_arrow = sentence[from_verb.start].has(Cue::Arrow);
    let is_end = |&index: &usize| match words[index] {
        Word::Break(Break::Joint | Break::ListComma) => false,
        // “A crosses, taking B along.”
        Word::Break(_) => {
            !matches!(words.get(index + 2), Some(Word::Someone(Mention::Name(_))))
                || !sentence[index + 1].has(Cue::With)
        }
        Word::Remark => true,
        _ => has_subject_and_arrow && index > from_verb.start || sentence[index].is_mark("(["),
    };
    from_verb.clone().find(is_end).unwrap_or(from_verb.end)
}

/// Cuts a sentence between each two verbs, at the first of the strongest breaks there. Two verbs
/// without a break are one: “goes back”.
fn clauses(words: &[Word]) -> Vec<Range<usize>> {
    let verbs: Vec<usize> = (0..words.len())
        .filter(|&it| words[it] == Word::Verb)
        .collect();
    let mut clauses = Vec::new();
    let mut start = 0;
    for pair in verbs.windows(2) {
        let strength = |index: usize| match words[index] {
            Word::Break(strength) if strength != Break::Joint => Some((strength, index)),
            _ => None,
        };
        let breaks = (pair[0]..pair[1]).rev().filter_map(strength);
        if let Some((_, cut)) = breaks.max_by_key(|it| it.0) {
            clauses.push(start..cut);
            start = cut;
        }
    }
    clauses.push(start..words.len());
    clauses
}
