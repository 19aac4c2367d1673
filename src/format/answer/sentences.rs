//! Steps that are told in sentences. A clause is one if it has people and a word of movement.

use super::roll::{Calling, Roll};
use super::signs;
use super::step::{Standing, Step, direction, people};
use crate::format::prose::{cues, sentences};
use crate::format::words::{Cue, Kind, Token};

const VERBS: [Cue; 3] = [Cue::Move, Cue::Over, Cue::Back];

pub fn read(spans: &[Token], roll: &Roll) -> Vec<Step> {
    let mut reader = Reader {
        roll,
        found: Vec::new(),
        mentioned: Vec::new(),
        subject: None,
        is_hedged: false,
    };
    let spans = reader.without_asides(spans);
    for sentence in sentences(&spans) {
        if let Some(steps) = signs::within(sentence) {
            reader.found.extend(steps);
            continue;
        }
        reader.is_hedged = sentence.last().is_some_and(|it| it.is_mark("?"));
        let clauses = clauses(sentence);
        for (index, clause) in clauses.iter().enumerate() {
            reader.take(
                clause,
                index == 0,
                clauses.get(index + 1).copied().unwrap_or_default(),
            );
        }
    }
    reader.found.sort_by_key(|it| it.at);
    reader.found
}

struct Reader<'a> {
    roll: &'a Roll,
    found: Vec<Step>,
    /// Who was last named without moving, whom “they” or a later verb may mean.
    mentioned: Vec<u32>,
    /// Who goes back in “A takes B over and returns”.
    subject: Option<u32>,
    is_hedged: bool,
}

impl Reader<'_> {
    fn last(&self) -> Option<&Step> {
        self.found.iter().rev().take(8).find(|it| it.is_step())
    }

    /// A bracket after someone is a remark, unless it has a movement or a negation in it. One that
    /// brings in someone else is an objection.
    fn without_asides<'t>(&mut self, spans: &[Token<'t>]) -> Vec<Token<'t>> {
        let mut kept = Vec::with_capacity(spans.len());
        for part in spans.split_inclusive(|it| it.is_mark(")]")) {
            let open = part
                .iter()
                .position(|it| it.is_mark("(["))
                .filter(|_| part[part.len() - 1].is_mark(")]"));
            let (before, aside) = part.split_at(open.unwrap_or(part.len()));
            kept.extend(before);
            let (all, named) = (cues(aside), people(aside));
            let is_state = all.has_any(&[Cue::Stay, Cue::Bank, Cue::Remark, Cue::Hedge])
                || named.len() >= self.roll.people;
            let near = || {
                kept.iter()
                    .rev()
                    .take(30)
                    .take_while(|it: &&Token| !it.is_mark(".;"))
                    .filter_map(Token::person)
            };
            if all.has_any(&[Cue::Not, Cue::Loses, Cue::Trick])
                || (!is_state && (near().next().is_none() || all.has(Cue::Move)))
            {
                kept.extend(aside);
            } else if !is_state && named.iter().any(|&who| near().all(|it| it != who)) {
                self.found
                    .push(Step::remark(aside[0].at, Standing::Objection));
            }
        }
        kept
    }

    fn take(&mut self, clause: &[Token], opens_sentence: bool, next: &[Token]) {
        let awaits_verb = people(next).is_empty() && cues(next).has_any(&VERBS);
        let (Some(first), all) = (clause.first(), cues(clause)) else {
            return;
        };
        self.is_hedged |= all.has(Cue::Hedge) && !all.has(Cue::Remark) && !first.has(Cue::Pronoun);
        let remark = |standing| Step::remark(first.at, standing);
        if !self.is_hedged && ((all.has(Cue::Trick) && !all.has(Cue::Not)) || loses_torch(clause)) {
            self.found.push(remark(Standing::Objection));
        }
        let named = people(clause);
        let verb = clause
            .iter()
            .position(|it| it.has(Cue::Move))
            .or(clause.iter().position(|it| it.has_any(&VERBS)));
        let is_labelled = clause
            .iter()
            .take_while(|it| !it.is_someone())
            .any(|it| it.has(Cue::Bank));
        let is_state = (all.has(Cue::Stay) || is_labelled) && !all.has(Cue::Move);
        match verb {
            Some(verb) if !self.is_hedged && !is_state && !first.has(Cue::Remark) => {
                self.take_step(clause, verb, next);
            }
            _ if named.is_empty() => {}
            Some(_) if all.has_any(&[Cue::Move, Cue::Back]) => {
                self.found.push(remark(Standing::Loose));
            }
            _ if is_state || self.is_hedged => {}
            _ => {
                let movers = movers(clause, clause.len());
                let is_list = clause.iter().all(|it| {
                    it.kind != Kind::Word
                        || it.has_any(&[Cue::And, Cue::Then, Cue::Person, Cue::Common])
                });
                let is_known = self.last().is_some_and(|last| last.includes(&movers));
                let is_harmless = is_known
                    || all.has_any(&[Cue::Torch, Cue::Remark, Cue::Duration, Cue::Count])
                    || self.roll.calling == Calling::Numbers;
                if is_list
                    && all.has(Cue::Then)
                    && !awaits_verb
                    && self.roll.calling == Calling::Names
                {
                    self.found
                        .extend(Step::of(clause, None, Standing::Inferred));
                } else if is_harmless {
                    // Nothing here needs accounting for.
                } else if first.has(Cue::With) || !(awaits_verb || opens_sentence && is_list) {
                    self.found.push(remark(Standing::Objection));
                } else if !awaits_verb {
                    self.found.push(remark(Standing::Loose));
                }
                if !is_known || awaits_verb || all.has(Cue::Torch) {
                    let receivers = clause
                        .rsplit(|it| it.has(Cue::Target))
                        .next()
                        .map(people)
                        .filter(|it| !it.is_empty());
                    self.mentioned = receivers.unwrap_or(named);
                }
            }
        }
    }

    fn take_step(&mut self, clause: &[Token], verb: usize, next: &[Token]) {
        let (all, at) = (cues(clause), clause[0].at);
        let (mut people, mut goes_over, mut standing) =
            (movers(clause, verb), direction(clause), Standing::Told);
        let lead = &clause[..clause
            .iter()
            .position(Token::is_someone)
            .unwrap_or(clause.len())];
        let goes_on = self
            .last()
            .is_some_and(|last| last.goes_over == Some(false));
        // “And takes C over”, “she crosses with B”.
        let lacks_subject = !people.is_empty()
            && lead.iter().any(|it| {
                it.has_any(&[Cue::Pronoun, Cue::With]) || it.has(Cue::Pace) && !it.has(Cue::Move)
            });
        if let Some(ranked) = self.ranked(clause).filter(|_| {
            people.is_empty() || all.has_any(&[Cue::And, Cue::With]) && people.len() == 1
        }) {
            people.extend(
                ranked
                    .into_iter()
                    .filter(|it| !people.contains(it))
                    .collect::<Vec<_>>(),
            );
            standing = Standing::Inferred;
        } else if people.is_empty() {
            let returner = self
                .subject
                .filter(|_| goes_over == Some(false) && !goes_on && verb <= 3);
            let is_pointed = verb <= 4 && !all.has_any(&[Cue::All, Cue::Unknown])
                || all.has(Cue::Pronoun)
                || verb <= 2;
            people = Some(std::mem::take(&mut self.mentioned))
                .filter(|it| is_pointed && !it.is_empty())
                .unwrap_or(Vec::from_iter(returner));
            standing = Standing::Inferred;
        } else if let Some(subject) = self
            .subject
            .filter(|it| lacks_subject && !people.contains(it))
        {
            people.push(subject);
            (goes_over, standing) = (
                goes_over.filter(|&over| over || !goes_on),
                Standing::Inferred,
            );
        } else if lacks_subject && cues(lead).has_any(&[Cue::Pronoun, Cue::Pace]) {
            standing = Standing::Inferred;
        }
        if people.is_empty() {
            // Nobody is named, so it counts only if it turns round.
            let turns = goes_over == Some(false)
                && !goes_on
                && all.has(Cue::Pronoun)
                && !all.has(Cue::Modal);
            self.found.extend(all.has(Cue::Move).then(|| {
                Step::remark(
                    at,
                    if turns {
                        Standing::Objection
                    } else {
                        Standing::Loose
                    },
                )
            }));
            return;
        }
        let says_pace =
            cues(&clause[..verb]).has(Cue::Duration) && cues(&clause[..verb]).has(Cue::Pace);
        if all.has(Cue::Not) {
            standing = Standing::Contradicted;
        } else if all.has(Cue::Modal) || says_pace {
            standing = Standing::Foretold;
        }
        let first_verb = clause
            .iter()
            .position(|it| it.has_any(&[Cue::Move, Cue::Pace]));
        let doers = super::step::people(&clause[..first_verb.unwrap_or(verb)]);
        self.subject = if let [doer] = doers[..] {
            Some(doer)
        } else {
            self.subject
                .filter(|it| doers.is_empty() && people.contains(it))
        };
        self.mentioned.clear();
        let rejoins = all.has(Cue::Rejoin) || next.first().is_some_and(|it| it.has(Cue::Rejoin));
        let goes_over = goes_over.filter(|&over| over || !rejoins);
        // “The two slowest cross: C and D cross.”
        self.found.pop_if(|last| {
            last.standing == Standing::Inferred
                && last.people.len() == people.len()
                && last.includes(&people)
                && last.goes_over.unwrap_or(true) == goes_over.unwrap_or(true)
        });
        self.found.push(Step {
            at: clause
                .iter()
                .find(|it| it.is_someone())
                .map_or(at, |it| it.at),
            people,
            goes_over,
            standing,
        });
    }

    /// “The two slowest”, “the second fastest”.
    fn ranked(&self, clause: &[Token]) -> Option<Vec<u32>> {
        let at = clause
            .iter()
            .position(|it| it.has_any(&[Cue::Fastest, Cue::Slowest]))?;
        let beside = &clause[at.saturating_sub(2)..clause.len().min(at + 3)];
        let count = beside
            .iter()
            .filter(|it| it.has(Cue::Count))
            .find_map(Token::amount)
            .map_or(1, |it| it.thousandths() as usize / 1000);
        let skipped = usize::from(
            beside
                .iter()
                .any(|it| it.has(Cue::Ordinal) && it.has(Cue::Seconds)),
        );
        let mut order = self.roll.by_speed.iter().copied();
        let mut next = || {
            if clause[at].has(Cue::Fastest) {
                order.next()
            } else {
                order.next_back()
            }
        };
        Some(
            std::iter::from_fn(&mut next)
                .skip(skipped)
                .take(count.min(4))
                .collect(),
        )
    }
}

/// “Without the torch”, “the torch is left”, “not carrying the torch”.
fn loses_torch(clause: &[Token]) -> bool {
    let is_filler = |it: &&Token| {
        !it.has_any(&[Cue::Torch, Cue::Loses, Cue::Not])
            && it.has_any(&[
                Cue::Common,
                Cue::Article,
                Cue::Stay,
                Cue::Move,
                Cue::Pace,
                Cue::Unknown,
            ])
    };
    let words: Vec<&Token> = clause.iter().filter(|it| !is_filler(it)).collect();
    words.windows(2).any(|pair| {
        (pair[0].has_any(&[Cue::Loses, Cue::Not]) && pair[1].has(Cue::Torch))
            || (pair[0].has(Cue::Torch) && pair[1].has(Cue::Loses) && !pair[1].has(Cue::Target))
    })
}

/// Those who move: not those to whom they go, nor those on a bank.
fn movers(clause: &[Token], verb: usize) -> Vec<u32> {
    let (mut movers, mut is_excluded, mut list_start, mut is_past_bank) =
        (Vec::new(), false, 0, false);
    for (index, span) in clause.iter().enumerate() {
        if let Some(person) = span.person() {
            // A second mention is a remark, but someone who is listed twice is so written.
            movers.extend(
                (!is_excluded
                    && !movers[..list_start]
                        .iter()
                        .take(100)
                        .any(|&it| it == person))
                .then_some(person),
            );
        } else if !is_in_list(span) {
            list_start = movers.len();
            is_past_bank |=
                index > verb && span.has_any(&[Cue::Bank, Cue::Rejoin]) && !movers.is_empty();
            is_excluded = if span.has(Cue::With) {
                false
            } else if span.has_any(&[Cue::Target, Cue::Rejoin]) {
                !(movers.is_empty() && index < verb && span.has(Cue::For))
            } else {
                is_past_bank || (is_excluded && span.has(Cue::Common))
            };
        }
    }
    movers
}

fn is_in_list(span: &Token) -> bool {
    span.is_someone() || span.is_mark(",-") || span.has_any(&[Cue::And, Cue::Person])
}

/// Splits a sentence at its marks and its “and”s, except where they only list people.
fn clauses<'a, 'b>(sentence: &'b [Token<'a>]) -> Vec<&'b [Token<'a>]> {
    let (mut clauses, mut start) = (Vec::new(), 0);
    let (mut has_someone, mut has_verb, mut has_subject, mut is_list_closed) =
        (false, false, false, false);
    let is_article = |it: &Token| {
        it.has_any(&[Cue::And, Cue::Person])
            || (it.has(Cue::Common) && !it.has(Cue::Pronoun) && it.text.len() < 4)
    };
    for (index, span) in sentence.iter().enumerate() {
        let (so_far, rest) = (&sentence[start..index], &sentence[index + 1..]);
        let follows_someone = so_far
            .iter()
            .rev()
            .take(3)
            .find(|it| !it.is_mark(",-") && !it.has(Cue::Person))
            .is_some_and(Token::is_someone);
        let is_between = || {
            follows_someone
                && rest
                    .iter()
                    .take(4)
                    .find(|it| !is_article(it))
                    .is_some_and(Token::is_someone)
        };
        let is_break = if span.is_mark(",") || span.has(Cue::And) {
            // In “send A and B, A returns” the last of the list has a verb of its own.
            let list = &rest[..rest.iter().take(40).take_while(|it| is_in_list(it)).count()];
            let has_own_verb = has_verb
                && rest
                    .get(list.len())
                    .is_some_and(|it| it.has_any(&[Cue::Move, Cue::Stay]));
            let is_last_joint = has_subject && !list.iter().any(|it| it.is_mark(","));
            !is_between()
                || if span.is_mark(",") {
                    is_list_closed || has_own_verb
                } else {
                    has_own_verb && is_last_joint
                }
        } else if span.is_mark(":-–—=") {
            let is_label = || cues(so_far).has_any(&[Cue::Fastest, Cue::Slowest, Cue::Total]);
            (has_someone || span.is_mark(":") && is_label())
                && !is_between()
                && !rest.first().is_some_and(|it| it.has(Cue::And))
        } else {
            span.is_mark(";|()")
                || span.has_any(&[Cue::Then, Cue::Remark])
                || (span.has(Cue::Arrow) && has_someone && has_verb)
                || (span.has(Cue::Pronoun) && follows_someone)
        };
        if is_break {
            clauses.push(so_far);
            start = index
                + usize::from(
                    span.has_any(&[Cue::Arrow, Cue::And]) || matches!(span.kind, Kind::Mark(_)),
                );
            (has_someone, has_verb, has_subject, is_list_closed) = (false, false, false, false);
        } else {
            is_list_closed |= span.has(Cue::And) && span.text != "、";
        }
        has_someone |= span.is_someone();
        // A verb in a label, as in “First crossing:”, is not the clause's own.
        has_verb =
            (span.has_any(&VERBS) && !span.has(Cue::Arrow)) || (has_verb && !span.is_mark(":"));
        has_subject |= has_someone
            && (!has_verb
                || cues(&sentence[start.min(index)..index]).has(Cue::Back) && index < start + 3);
    }
    clauses.push(&sentence[start.min(sentence.len())..]);
    clauses.retain(|it| !it.is_empty());
    clauses
}
