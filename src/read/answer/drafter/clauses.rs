//! A sentence with the role of each token, and its division into clauses.

use std::collections::VecDeque;
use std::ops::Range;

use super::context::{Naming, TokenInContext};
use super::roles::{Break, Role};
use crate::read::answer::grammar;
use crate::read::answer::statement::{Mention, Statement};
use crate::read::words::{Cue, Token};

/// The most tokens of a phrase that the grammar knows, which bounds the work at each word.
const LONGEST_PHRASE: usize = 48;

/// What a phrase that the grammar knows says, or a word that objects to a verdict.
struct PhraseStatement {
    /// The index of its first token.
    start: usize,
    statement: Statement,
}

pub struct TaggedSentence<'a> {
    pub tokens: &'a [Token<'a>],
    /// One for each token.
    pub roles: Vec<Role>,
    /// Those that have not been taken yet, in order.
    phrases: VecDeque<PhraseStatement>,
}

impl<'a> TaggedSentence<'a> {
    pub fn new(tokens: &'a [Token<'a>], naming: Naming) -> Self {
        let mut roles = Vec::with_capacity(tokens.len());
        let mut phrases = VecDeque::new();
        while roles.len() < tokens.len() {
            let start = roles.len();
            let ahead = &tokens[start..tokens.len().min(start + LONGEST_PHRASE)];
            if let Ok(phrase) = grammar::known_phrase(ahead) {
                for statement in phrase.statements {
                    phrases.push_back(PhraseStatement { start, statement });
                }
                roles.resize(start + phrase.length, Role::Other);
            } else {
                let token = TokenInContext::next(tokens, &roles);
                if let Some(statement) = token.warning() {
                    phrases.push_back(PhraseStatement { start, statement });
                }
                roles.push(token.role(naming));
            }
        }
        weaken_breaks_in_lists(tokens, &mut roles);
        Self {
            tokens,
            roles,
            phrases,
        }
    }

    /// Removes the phrases that start before the token at `end`, and gives what they say.
    pub fn take_phrases_before(&mut self, end: usize) -> Vec<Statement> {
        let count = self.phrases.partition_point(|phrase| phrase.start < end);
        let taken = self.phrases.drain(..count);
        taken.map(|phrase| phrase.statement).collect()
    }

    /// Cuts the sentence between each two verbs, at the first of the strongest breaks there. Two verbs
    /// without a break are one: “goes back”.
    pub fn clauses(&self) -> Vec<Range<usize>> {
        let end = self.roles.len();
        let verbs: Vec<usize> = (0..end)
            .filter(|&index| self.roles[index] == Role::Verb)
            .collect();
        let mut clauses = Vec::new();
        let mut start = 0;
        for pair in verbs.windows(2) {
            if let Some(cut) = self.strongest_break(pair[0]..pair[1]) {
                clauses.push(start..cut);
                start = cut;
            }
        }
        clauses.push(start..end);
        clauses
    }

    fn strongest_break(&self, range: Range<usize>) -> Option<usize> {
        let mut strongest = None;
        // “And” between two people never parts clauses.
        let mut to_beat = Break::ListAnd;
        for index in range {
            if let Role::Break(strength) = self.roles[index]
                && strength > to_beat
            {
                strongest = Some(index);
                to_beat = strength;
            }
        }
        strongest
    }

    pub fn first_verb(&self, mut clause: Range<usize>) -> Option<usize> {
        clause.find(|&index| self.roles[index] == Role::Verb)
    }

    /// A verb and the words that belong to it, which may name those who go along.
    pub fn predicate(&self, verb: usize, clause_end: usize) -> Range<usize> {
        // An arrow is a verb only after its people, so no words belong to it.
        let is_arrow = self.tokens[verb].has(Cue::Arrow);
        let is_end = |&index: &usize| match self.roles[index] {
            Role::Break(Break::ListAnd | Break::ListComma) => false,
            Role::Break(_) => !self.adds_companion(index + 1),
            Role::Remark => true,
            _ => (is_arrow && index > verb) || self.tokens[index].is_mark("(["),
        };
        verb..(verb..clause_end).find(is_end).unwrap_or(clause_end)
    }

    /// Whether the words from `start` go like the end of “A crosses, taking B along”.
    fn adds_companion(&self, start: usize) -> bool {
        let companion = self.roles.get(start + 1);
        matches!(companion, Some(Role::Someone(Mention::Name(_))))
            && self.tokens[start].has(Cue::With)
    }

    /// Whether a clause has a word such as “everyone”, and nobody in particular.
    pub fn is_only_about_everyone(&self, clause: Range<usize>) -> bool {
        let mut tokens = self.tokens[clause.clone()].iter();
        let mut roles = self.roles[clause].iter();
        tokens.any(|token| token.has(Cue::Everyone)) && !roles.any(|role| role.is_someone())
    }
}

/// A comma or an “and” between two people more likely joins them than parts two clauses.
fn weaken_breaks_in_lists(tokens: &[Token], roles: &mut [Role]) {
    let mut last_in_list = None;
    for index in 0..roles.len() {
        match roles[index] {
            Role::Someone(_) => {
                for role in &mut roles[last_in_list.unwrap_or(index)..index] {
                    *role = match *role {
                        Role::Break(Break::And) => Role::Break(Break::ListAnd),
                        Role::Break(Break::Comma) => Role::Break(Break::ListComma),
                        other => other,
                    };
                }
                last_in_list = Some(index);
            }
            Role::Break(Break::And) => {}
            _ if may_stand_in_list(&tokens[index]) => {}
            _ => last_in_list = None,
        }
    }
}

/// What may stand in a list besides people: “the 1-minute person, and the man who takes 2”.
fn may_stand_in_list(token: &Token) -> bool {
    let describing = [
        Cue::Determiner,
        Cue::Person,
        Cue::Pronoun,
        Cue::Timing,
        Cue::Duration,
    ];
    token.has_any(&describing) || token.is_mark("()-,")
}
