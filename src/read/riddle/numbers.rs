//! A riddle's numbers, and what the words around each suggest.

use crate::puzzle::{Amount, Unit};
use crate::read::prose::{self, cues};
use crate::read::words::{Cue, Token, TokenKind};

/// How many words away another may be, and still bear on a number.
const NEAR: usize = 5;
/// How far back a number's sentence is searched, which keeps the work linear.
const FAR: usize = 40;
/// A sentence with no more tokens than this may be a row of a table.
const LONGEST_ROW: usize = 10;

/// A number in its sentence.
#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub sentence: &'a [Token<'a>],
    pub index: usize,
}

/// Every number of the sentences, in order.
pub fn all<'a>(sentences: &[&'a [Token<'a>]]) -> Vec<Number<'a>> {
    let mut numbers = Vec::new();
    for &sentence in sentences {
        for (index, token) in sentence.iter().enumerate() {
            if matches!(token.kind, TokenKind::Digits(_) | TokenKind::Spelled(_)) {
                numbers.push(Number { sentence, index });
            }
        }
    }
    numbers
}

/// Tags the numbers of a list of times, and gives the last one's unit to those before it.
pub fn join_lists(tokens: &mut [Token]) {
    let is_of_list =
        |token: &Token| is_list_item(token) || token.is_mark(",;/[]") || token.has(Cue::And);
    for run in tokens.chunk_by_mut(|one, next| is_of_list(one) && is_of_list(next)) {
        tag_if_list(run);
    }
}

fn is_list_item(token: &Token) -> bool {
    token.has_any(&[Cue::Count, Cue::Duration])
}

/// Three numbers make a list. Two do if something joins them and the second has a unit.
fn tag_if_list(run: &mut [Token]) {
    let is_joined = run
        .array_windows()
        .all(|[one, next]| !is_list_item(one) || !is_list_item(next));
    let items: Vec<&mut Token> = run.iter_mut().filter(|token| is_list_item(token)).collect();
    let Some(last_cues) = items.last().map(|last| last.cues) else {
        return;
    };
    let has_unit = last_cues.has(Cue::Duration);
    let fewest_items = if has_unit && is_joined { 2 } else { 3 };
    if items.len() < fewest_items {
        return;
    }
    for item in items {
        if has_unit && item.has(Cue::Count) {
            item.cues = last_cues;
        }
        item.cues.add(Cue::Listed);
    }
}

fn ends_clause(token: &Token) -> bool {
    token.is_mark(",;.!?|()")
}

impl<'a> Number<'a> {
    pub fn token(&self) -> &'a Token<'a> {
        &self.sentence[self.index]
    }

    /// Where it is in the text.
    pub fn offset(&self) -> usize {
        self.token().at
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.token().has(cue)
    }

    pub fn unit(&self) -> Option<Unit> {
        prose::unit(self.token())
    }

    pub fn before(&self) -> &'a [Token<'a>] {
        &self.sentence[..self.index]
    }

    fn after(&self) -> &'a [Token<'a>] {
        &self.sentence[self.index + 1..]
    }

    pub fn shares_sentence(&self, other: &Self) -> bool {
        self.sentence[0].at == other.sentence[0].at
    }

    pub fn whole(&self) -> Option<usize> {
        self.token().amount()?.to_whole()
    }

    /// Its length in seconds, for comparing times. A number without a unit counts as minutes.
    pub fn seconds(&self) -> Amount {
        let amount = self.token().amount().unwrap_or_default();
        amount.saturating_mul(self.unit().unwrap_or_default().seconds())
    }

    /// Whether one of these words comes shortly before it, in its clause.
    fn follows(&self, wanted: &[Cue]) -> bool {
        is_near(self.before().iter().rev(), wanted)
    }

    /// Whether one of these words comes shortly after it, in its clause.
    pub fn precedes(&self, wanted: &[Cue]) -> bool {
        is_near(self.after().iter(), wanted)
    }

    /// Whether one of these words is among the last `tokens` before it.
    fn has_before(&self, tokens: usize, wanted: &[Cue]) -> bool {
        let before = self.before();
        cues(&before[before.len().saturating_sub(tokens)..]).has_any(wanted)
    }

    /// Whether its sentence has one of these words before it, not too far back.
    pub fn sentence_has_before(&self, wanted: &[Cue]) -> bool {
        self.has_before(FAR, wanted)
    }

    /// Whether it has a unit of time, is in a list, or stands where a person's time would.
    pub fn may_be_time(&self) -> bool {
        self.token().has_any(&[Cue::Duration, Cue::Listed])
            || self.follows_verb_of_pace()
            || self.follows_person()
    }

    /// Whether it has neither a unit nor a noun after it.
    fn is_bare(&self) -> bool {
        let is_last = self
            .after()
            .first()
            .is_none_or(|next| ends_clause(next) || next.has(Cue::And));
        self.has(Cue::Count) && is_last
    }

    /// Whether it is the bare number of “takes 2” or “takes me 20”.
    fn follows_verb_of_pace(&self) -> bool {
        let may_count_people = !self.token().is_digits() && self.follows(&[Cue::Holds]);
        self.is_bare() && self.has_before(2, &[Cue::Pace]) && !may_count_people
    }

    /// Whether it is a bare number after someone, among other times or in a row: “Bo takes 2, Cy 5”.
    fn follows_person(&self) -> bool {
        let is_subject =
            |token: &Token| token.has_any(&[Cue::Proper, Cue::Unknown]) || token.is_mark(":=|-–");
        let is_in_row = self.token().is_digits() && self.sentence.len() <= LONGEST_ROW;
        let follows_subject =
            self.before().last().is_some_and(is_subject) || (is_in_row && self.index == 1);
        let is_among_times = is_in_row || self.sentence_has_before(&[Cue::Pace]);
        let is_other_amount = self.follows(&[Cue::Trip, Cue::Holds, Cue::Weighs]);
        self.is_bare() && follows_subject && is_among_times && !is_other_amount
    }

    /// Whether it sounds more like a limit on the whole crossing than like someone's time.
    pub fn may_be_limit(&self) -> bool {
        if self.has(Cue::Listed) {
            return false;
        }
        let is_question = self.sentence.last().is_some_and(|last| last.is_mark("?"));
        let is_label = |token: &Token| token.has(Cue::Proper) || token.is_mark(":=|-–(");
        let has_owner = self.before().last().is_some_and(is_label)
            || self.sentence_has_before(&[Cue::Pace])
            || self.precedes(&[Cue::Pace]);
        let has_cue = self.follows(&[Cue::Deadline, Cue::Within, Cue::All, Cue::TorchLabel])
            || self.precedes(&[Cue::Deadline, Cue::Within])
            || self.sentence_has_before(&[Cue::Deadline, Cue::All]);
        has_cue || is_question || !has_owner
    }

    pub fn may_be_capacity(&self) -> bool {
        let is_count = self.has(Cue::Count) && self.whole().is_some_and(|count| count > 1);
        // “All four”.
        let is_everyone = self.has_before(1, &[Cue::All]);
        let has_cue = self.follows(&[Cue::Holds, Cue::AtOnce, Cue::CapacityLabel])
            || self.precedes(&[Cue::AtOnce]);
        is_count && has_cue && !is_everyone && !self.follows_verb_of_pace()
    }

    pub fn is_weight(&self) -> bool {
        self.has(Cue::Kilograms) || (self.has(Cue::Count) && self.follows(&[Cue::Weighs]))
    }

    /// How many people there are, if it says that: “four hikers”, “Ann and her three friends”.
    pub fn count_of_people(&self) -> Option<usize> {
        let count = self.whole()?;
        let precedes_people = self
            .after()
            .iter()
            .take(2)
            .any(|token| token.has(Cue::Person));
        let is_subject = self.index == 0 && self.precedes(&[Cue::Unknown]);
        let counts_people = self.has(Cue::Count) && (precedes_people || is_subject);
        if count <= 2 || !counts_people {
            return None;
        }
        let leaves_one_out = self.has_before(2, &[Cue::And, Cue::With]);
        Some(if leaves_one_out { count + 1 } else { count })
    }
}

/// Whether one of these words is among the first that lead away from a number. The search stops
/// with the clause, or at another number, to which the words beyond it belong.
fn is_near<'a>(outward: impl Iterator<Item = &'a Token<'a>>, wanted: &[Cue]) -> bool {
    let is_barrier = |token: &Token| {
        ends_clause(token)
            || token.has(Cue::Duration)
            || (token.has(Cue::Count) && token.amount() > Some(Amount::whole(1)))
    };
    outward
        .take(NEAR)
        .take_while(|token| !is_barrier(token))
        .any(|token| token.has_any(wanted))
}
