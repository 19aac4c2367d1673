//! What each token of a sentence is to the drafter.

use crate::puzzle::Amount;
use crate::read::answer::grammar;
use crate::read::answer::statement::{Mention, Statement};
use crate::read::words::{Cue, Token, TokenKind};

/// The most tokens of a phrase that the grammar knows, which bounds the work at each word.
const LONGEST_PHRASE: usize = 48;
/// How far a word is looked for that bears on another.
const REACH: usize = 8;

/// How a text refers to people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Calling {
    /// Every number is then a time.
    ByName,
    ByNumber,
}

impl Calling {
    /// By whichever more often stands before a verb. Names need far less to win.
    pub fn of(text: &[Token]) -> Self {
        let is_verb =
            |it: &Token| it.has_any(&[Cue::Move, Cue::Lead, Cue::Across, Cue::Back, Cue::Person]);
        let subjects = text
            .windows(2)
            .filter(|pair| is_verb(&pair[1]) && !pair[1].has(Cue::Timing));
        let names = subjects.clone().filter(|pair| pair[0].is_someone()).count();
        let numbers = subjects.filter(|pair| pair[0].is_digits()).count();
        let has_names = text
            .iter()
            .any(|it| it.is_someone() && !it.has(Cue::Article));
        if (has_names || names > 0) && numbers <= 2 * names + 2 {
            Self::ByName
        } else {
            Self::ByNumber
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Someone(Mention),
    Verb,
    Break(Break),
    /// Nobody after it in the clause moves.
    Remark,
    He,
    They,
    Negation,
    /// “Back”, with nobody before it.
    Back,
    Other,
}

/// What may part two clauses, from the least sure to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    /// “And” between two people.
    Joint,
    And,
    /// A comma between two people.
    ListComma,
    Comma,
    Stop,
}

impl Word {
    pub fn ends_list(self) -> bool {
        matches!(self, Self::Break(Break::Comma | Break::Stop))
    }

    fn is_someone(self) -> bool {
        matches!(self, Self::Someone(_))
    }
}

pub struct Words {
    /// One for each token.
    pub words: Vec<Word>,
    /// What the phrases that the grammar knows say, and what objects to a verdict, by their places.
    pub phrases: Vec<(usize, Statement)>,
}

impl Words {
    pub fn new(sentence: &[Token], calling: Calling) -> Self {
        let mut words = Vec::with_capacity(sentence.len());
        let mut phrases = Vec::new();
        while words.len() < sentence.len() {
            let index = words.len();
            let ahead = &sentence[index..sentence.len().min(index + LONGEST_PHRASE)];
            if let Ok((statements, length)) = grammar::known_phrase(ahead) {
                phrases.extend(statements.into_iter().map(|it| (index, it)));
                words.resize(index + length, Word::Other);
                continue;
            }
            let place = Place {
                before: &sentence[index.saturating_sub(REACH)..index],
                token: &sentence[index],
                after: &sentence[index + 1..],
                earlier: &words[index.saturating_sub(REACH)..],
            };
            // Outside a known phrase, what is left behind may be the torch.
            if place.token.has_any(&[Cue::Not, Cue::Leaving]) || place.is_stranger() {
                phrases.push((index, Statement::Objection));
            } else if place.is_stray_torch() {
                phrases.push((index, Statement::StrayTorch));
            }
            words.push(place.word(calling));
        }
        weaken_breaks_in_lists(sentence, &mut words);
        Self { words, phrases }
    }
}

/// A token, with what stands around it.
struct Place<'a> {
    before: &'a [Token<'a>],
    token: &'a Token<'a>,
    after: &'a [Token<'a>],
    /// What the tokens of `before` are.
    earlier: &'a [Word],
}

impl Place<'_> {
    fn follows(&self, cues: &[Cue]) -> bool {
        self.before.last().is_some_and(|it| it.has_any(cues))
    }

    fn precedes(&self, cues: &[Cue]) -> bool {
        self.after.first().is_some_and(|it| it.has_any(cues))
    }

    fn follows_mark(&self, marks: &str) -> bool {
        self.before.last().is_some_and(|it| it.is_mark(marks))
    }

    /// Whoever comes before the “and” that this follows.
    fn joined_to(&self) -> Option<Mention> {
        match self.earlier {
            [.., Word::Someone(mention), Word::Break(Break::And)] => Some(*mention),
            _ => None,
        }
    }

    fn word(&self, calling: Calling) -> Word {
        let token = self.token;
        let mention = match (token.kind, calling) {
            (TokenKind::Name(_), Calling::ByNumber) if token.has(Cue::Article) => None,
            (TokenKind::Name(position), _) => Some(Mention::Name(position)),
            (TokenKind::OneOf(kind), _) => Some(Mention::OneOf(kind)),
            (TokenKind::Digits(Some(number)) | TokenKind::Spelled(number), Calling::ByNumber) => {
                self.number(number)
            }
            _ => self.rank(),
        };
        if let Some(mention) = mention {
            Word::Someone(mention)
        } else if token.has_any(&[Cue::Remark, Cue::Fetch, Cue::Leaving]) {
            Word::Remark
        } else if self.is_verb() {
            Word::Verb
        } else if token.is_mark(";:")
            || token.has(Cue::Arrow)
            || (token.has(Cue::Then) && !token.has(Cue::Ordinal))
        {
            Word::Break(Break::Stop)
        } else if token.is_mark(",=–—") {
            Word::Break(Break::Comma)
        } else if token.has(Cue::And) {
            Word::Break(Break::And)
        } else if token.has(Cue::He) {
            Word::He
        } else if token.has(Cue::Pronoun) {
            Word::They
        } else if token.has(Cue::Not) {
            Word::Negation
        } else if token.has(Cue::Back) {
            Word::Back
        } else {
            Word::Other
        }
    }

    /// A verb of motion, or a word for a way that does for one: “A back”, “A takes B across”.
    fn is_verb(&self) -> bool {
        let token = self.token;
        let is_noun = token.has(Cue::Trip) && self.follows(&[Cue::Ordinal, Cue::Determiner]);
        let is_way = token.has_any(&[Cue::Across, Cue::Over, Cue::Back]);
        let mut in_clause = self
            .before
            .iter()
            .zip(self.earlier)
            .rev()
            .take_while(|it| !it.1.ends_list());
        let has_mover = in_clause.any(|it| it.1.is_someone());
        let follows_someone = self.earlier.last().is_some_and(|it| it.is_someone());
        if token.has(Cue::Arrow) {
            follows_someone
        } else {
            (token.has_any(&[Cue::Move, Cue::Send]) && !is_noun) || (is_way && has_mover)
        }
    }

    /// Whom a number stands for, unless it is a time or a count.
    fn number(&self, number: Amount) -> Option<Mention> {
        let token = self.token;
        let is_described = matches!(self.before, [.., who, takes] if who.has(Cue::Pronoun) && takes.has(Cue::Timing));
        if token.has(Cue::Duration) && (self.precedes(&[Cue::Person]) || is_described) {
            return Some(Mention::Number(number));
        }
        if !token.is_digits() || self.precedes(&[Cue::Person, Cue::Suffix]) {
            return None;
        }
        let is_labelled = token.has(Cue::Position)
            || self.follows(&[Cue::Person])
            || matches!(self.joined_to(), Some(Mention::Numbered(_)));
        if is_labelled && !token.has(Cue::Duration) {
            return Some(Mention::Numbered(number));
        }
        let starts_pair = matches!(self.after, [and, next, ..] if and.has(Cue::And) && and.kind == TokenKind::Word && next.is_digits() && next.has(Cue::Duration) == token.has(Cue::Duration));
        let moves = self.precedes(&[Cue::Move, Cue::Lead, Cue::Across, Cue::Back]);
        let is_aside =
            self.follows_mark("([:") && self.after.first().is_none_or(|it| it.is_mark(")]."));
        let is_time = token.has(Cue::Duration)
            || self.follows(&[Cue::Timing, Cue::Trip, Cue::Total])
            || self.follows_mark("=+")
            || is_aside;
        (moves || starts_pair || self.joined_to().is_some() || !is_time)
            .then_some(Mention::Number(number))
    }

    /// “The two slowest”, “the fastest”.
    fn rank(&self) -> Option<Mention> {
        let is_two = |it: &Token| it.has(Cue::Count) && it.amount() == Some(Amount::whole(2));
        let is_pair =
            self.before.last().is_some_and(is_two) || self.after.first().is_some_and(is_two);
        let rank = Mention::Ranked {
            count: if is_pair { 2 } else { 1 },
            is_slowest: self.token.has(Cue::Slowest),
        };
        self.token
            .has_any(&[Cue::Fastest, Cue::Slowest])
            .then_some(rank)
    }

    /// A name that the puzzle lacks, where that of someone who moves would stand.
    fn is_stranger(&self) -> bool {
        let leads_list = matches!(self.after, [and, next, ..] if (and.has(Cue::And) || and.is_mark(",") && !self.before.is_empty()) && next.is_someone());
        let is_among_movers =
            leads_list || self.follows(&[Cue::And, Cue::With]) || self.precedes(&[Cue::Move]);
        self.token.has(Cue::Proper) && is_among_movers
    }

    fn is_stray_torch(&self) -> bool {
        let verb = self.before.iter().rfind(|it| {
            !it.has_any(&[Cue::Determiner, Cue::Across])
                && (!it.has(Cue::Back) || it.has(Cue::Move))
        });
        let is_carried = verb.is_some_and(|it| it.has_any(&[Cue::Lead, Cue::Move, Cue::Give]));
        self.token.has(Cue::Torch) && !is_carried
    }
}

/// A comma or an “and” between two people more likely joins them than parts two clauses.
fn weaken_breaks_in_lists(sentence: &[Token], words: &mut [Word]) {
    // What may stand in a list besides people: “the 1-minute person, and the man who takes 2”.
    let is_filler = |token: &Token| {
        let describing = [
            Cue::Determiner,
            Cue::Person,
            Cue::Pronoun,
            Cue::Timing,
            Cue::Duration,
        ];
        token.has_any(&describing) || token.is_mark("()-")
    };
    let mut last_person = None;
    for index in 0..words.len() {
        match words[index] {
            Word::Someone(_) => {
                for word in &mut words[last_person.unwrap_or(index)..index] {
                    *word = match *word {
                        Word::Break(Break::And) => Word::Break(Break::Joint),
                        Word::Break(Break::Comma) => Word::Break(Break::ListComma),
                        other => other,
                    };
                }
                last_person = Some(index);
            }
            Word::Break(Break::And) => {}
            _ if is_filler(&sentence[index]) || sentence[index].is_mark(",") => {}
            _ => last_person = None,
        }
    }
}
