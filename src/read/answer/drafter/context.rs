//! Decides the role of one token, from its cues and from what stands around it.

use super::roles::{Break, Role};
use crate::puzzle::Amount;
use crate::read::answer::statement::{Mention, Statement};
use crate::read::words::{Cue, Token, TokenKind};

/// How many tokens back a word is looked for that bears on another.
const REACH: usize = 8;
/// The cues of a word that says that whoever stands before it moves.
const MOVING: [Cue; 4] = [Cue::Move, Cue::Lead, Cue::Across, Cue::Back];

/// How a text refers to people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// By names or letters, so that no number is a person.
    ByName,
    ByNumber,
}

impl Naming {
    /// Goes by whether names or numbers more often stand before a verb. Names need far less to win.
    pub fn of(text: &[Token]) -> Self {
        let follows_person =
            |it: &Token| (it.has_any(&MOVING) || it.has(Cue::Person)) && !it.has(Cue::Timing);
        let subjects = text
            .windows(2)
            .filter(|pair| follows_person(&pair[1]))
            .map(|pair| &pair[0]);
        let names = subjects.clone().filter(|token| token.is_someone()).count();
        let numbers = subjects.filter(|token| token.is_digits()).count();
        let is_surely_someone = |token: &Token| token.is_someone() && !token.has(Cue::Article);
        let has_names = names > 0 || text.iter().any(is_surely_someone);
        if has_names && numbers <= 2 * names + 2 {
            Self::ByName
        } else {
            Self::ByNumber
        }
    }
}

pub struct TokenInContext<'a> {
    before: &'a [Token<'a>],
    /// The role of each token of `before`.
    roles_before: &'a [Role],
    token: &'a Token<'a>,
    after: &'a [Token<'a>],
}

impl<'a> TokenInContext<'a> {
    /// The first token of a sentence that has no role yet.
    pub fn next(sentence: &'a [Token<'a>], roles: &'a [Role]) -> Self {
        let index = roles.len();
        let start = index.saturating_sub(REACH);
        Self {
            before: &sentence[start..index],
            roles_before: &roles[start..],
            token: &sentence[index],
            after: &sentence[index + 1..],
        }
    }

    pub fn role(&self, naming: Naming) -> Role {
        let token = self.token;
        let is_then = token.has(Cue::Then) && !token.has(Cue::Ordinal);
        if let Some(mention) = self.mention(naming) {
            Role::Someone(mention)
        } else if token.has_any(&[Cue::Remark, Cue::Fetch, Cue::Leaving]) {
            Role::Remark
        } else if self.is_verb() {
            Role::Verb
        } else if token.is_mark(";:") || token.has(Cue::Arrow) || is_then {
            Role::Break(Break::Stop)
        } else if token.is_mark(",=–—") {
            Role::Break(Break::Comma)
        } else if token.has(Cue::And) {
            Role::Break(Break::And)
        } else if token.has(Cue::He) {
            Role::He
        } else if token.has(Cue::Pronoun) {
            Role::They
        } else if token.has(Cue::Not) {
            Role::Negation
        } else if token.has(Cue::Back) {
            Role::Back
        } else {
            Role::Other
        }
    }

    /// What the token says against a verdict, if anything.
    pub fn warning(&self) -> Option<Statement> {
        // Outside a phrase that the grammar knows, what is left behind may be the torch.
        if self.token.has_any(&[Cue::Not, Cue::Leaving]) || self.is_stranger() {
            Some(Statement::Objection)
        } else if self.is_stray_torch() {
            Some(Statement::StrayTorch)
        } else {
            None
        }
    }

    fn follows(&self, cues: &[Cue]) -> bool {
        self.before.last().is_some_and(|token| token.has_any(cues))
    }

    fn precedes(&self, cues: &[Cue]) -> bool {
        self.after.first().is_some_and(|token| token.has_any(cues))
    }

    fn follows_mark(&self, marks: &str) -> bool {
        self.before.last().is_some_and(|token| token.is_mark(marks))
    }

    /// If the token follows someone and an “and”, who that is.
    fn joined_to(&self) -> Option<Mention> {
        match self.roles_before {
            [.., Role::Someone(mention), Role::Break(Break::And)] => Some(*mention),
            _ => None,
        }
    }

    /// A verb of motion, or a word for a direction that does for one: “A back”, “A takes B across”.
    fn is_verb(&self) -> bool {
        let token = self.token;
        if token.has(Cue::Arrow) {
            return self
                .roles_before
                .last()
                .is_some_and(|role| role.is_someone());
        }
        // “The move”, “first pass”.
        let is_noun = token.has(Cue::Trip) && self.follows(&[Cue::Ordinal, Cue::Determiner]);
        let is_direction = token.has_any(&[Cue::Across, Cue::Over, Cue::Back]);
        let has_mover = self
            .roles_before
            .iter()
            .rev()
            .take_while(|role| !role.ends_list())
            .any(|role| role.is_someone());
        (token.has_any(&[Cue::Move, Cue::Send]) && !is_noun) || (is_direction && has_mover)
    }

    fn mention(&self, naming: Naming) -> Option<Mention> {
        match (self.token.kind, naming) {
            (TokenKind::Name(_), Naming::ByNumber) if self.token.has(Cue::Article) => None,
            (TokenKind::Name(position), _) => Some(Mention::Name(position)),
            (TokenKind::OneOf(kind), _) => Some(Mention::OneOf(kind)),
            (TokenKind::Digits(Some(number)) | TokenKind::Spelled(number), Naming::ByNumber) => {
                self.mention_by_number(number)
            }
            _ => self.mention_by_rank(),
        }
    }

    /// Whom a number stands for, unless it is a time or a count.
    fn mention_by_number(&self, number: Amount) -> Option<Mention> {
        let token = self.token;
        if self.describes_someone_by_time() {
            return Some(Mention::Number(number));
        }
        // “Two”, “2 people” and “2nd” all count.
        if !token.is_digits() || self.precedes(&[Cue::Person, Cue::Suffix]) {
            return None;
        }
        let is_labelled = token.has(Cue::Position)
            || self.follows(&[Cue::Person])
            || matches!(self.joined_to(), Some(Mention::Numbered(_)));
        if is_labelled && !token.has(Cue::Duration) {
            return Some(Mention::Numbered(number));
        }
        let is_in_pair = self.starts_pair_of_numbers() || self.joined_to().is_some();
        let is_someone = self.precedes(&MOVING) || is_in_pair || !self.looks_like_time();
        is_someone.then_some(Mention::Number(number))
    }

    /// “The 5-minute walker”, “the one who takes 5 minutes”.
    fn describes_someone_by_time(&self) -> bool {
        let follows_who_takes = match self.before {
            [.., who, takes] => who.has(Cue::Pronoun) && takes.has(Cue::Timing),
            _ => false,
        };
        self.token.has(Cue::Duration) && (self.precedes(&[Cue::Person]) || follows_who_takes)
    }

    /// “1 and 2”, where both have a unit or neither has. `1 + 2` may be a sum.
    fn starts_pair_of_numbers(&self) -> bool {
        let [and, next, ..] = self.after else {
            return false;
        };
        let is_alike = next.is_digits() && next.has(Cue::Duration) == self.token.has(Cue::Duration);
        and.has(Cue::And) && and.is_word() && is_alike
    }

    fn looks_like_time(&self) -> bool {
        let is_aside =
            self.follows_mark("([:") && self.after.first().is_none_or(|token| token.is_mark(")]."));
        let is_introduced =
            self.follows(&[Cue::Timing, Cue::Trip, Cue::Total]) || self.follows_mark("=+");
        self.token.has(Cue::Duration) || is_introduced || is_aside
    }

    /// “The two slowest”, “the fastest”.
    fn mention_by_rank(&self) -> Option<Mention> {
        if !self.token.has_any(&[Cue::Fastest, Cue::Slowest]) {
            return None;
        }
        let is_two = |it: &Token| it.has(Cue::Count) && it.amount() == Some(Amount::whole(2));
        let is_pair =
            self.before.last().is_some_and(is_two) || self.after.first().is_some_and(is_two);
        Some(Mention::Ranked {
            count: if is_pair { 2 } else { 1 },
            is_slowest: self.token.has(Cue::Slowest),
        })
    }

    /// A name that the puzzle lacks, where that of someone who moves would stand.
    fn is_stranger(&self) -> bool {
        let is_among_movers = self.leads_list()
            || self.follows(&[Cue::And, Cue::With])
            || self.precedes(&[Cue::Move]);
        self.token.has(Cue::Proper) && is_among_movers
    }

    /// Whether “and” or a comma joins the token to someone after it.
    fn leads_list(&self) -> bool {
        let [joint, next, ..] = self.after else {
            return false;
        };
        // Any word has a capital at the start of a sentence: “Luckily, A returns”.
        let is_list_comma = joint.is_mark(",") && !self.before.is_empty();
        (joint.has(Cue::And) || is_list_comma) && next.is_someone()
    }

    /// The torch, where it is not the object of a verb that carries it: “brings back the torch”.
    fn is_stray_torch(&self) -> bool {
        let may_follow_verb = |token: &Token| {
            let is_mere_back = token.has(Cue::Back) && !token.has(Cue::Move);
            token.has_any(&[Cue::Determiner, Cue::Across]) || is_mere_back
        };
        let verb = self.before.iter().rfind(|token| !may_follow_verb(token));
        let is_carried = verb.is_some_and(|verb| verb.has_any(&[Cue::Lead, Cue::Move, Cue::Give]));
        self.token.has(Cue::Torch) && !is_carried
    }
}
