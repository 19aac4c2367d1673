//! A riddle's numbers, and what the words around each suggest.

use crate::puzzle::Amount;
use crate::read::prose::{self, cues};
use crate::read::words::{Cue, Token, TokenKind};

/// How many words away another may be, and still bear on a number.
const NEAR: usize = 5;

/// A number in its sentence.
#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub sentence: &'a [Token<'a>],
    pub index: usize,
}

pub fn all<'a>(sentences: &[&'a [Token<'a>]]) -> Vec<Number<'a>> {
    let of_sentence = |&sentence: &&'a [Token<'a>]| {
        let places = (0..sentence.len()).map(move |index| Number { sentence, index });
        places.filter(|it| {
            matches!(
                it.token().kind,
                TokenKind::Digits(_) | TokenKind::Spelled(_)
            )
        })
    };
    sentences.iter().flat_map(of_sentence).collect()
}

/// Tags the numbers of a list of times, and gives the last one's unit to those before it.
pub fn join_lists(tokens: &mut [Token]) {
    let is_item = |it: &Token| it.has_any(&[Cue::Count, Cue::Duration]);
    let is_of_list = |it: &Token| is_item(it) || it.is_mark(",;/[]") || it.has(Cue::And);
    for run in tokens.chunk_by_mut(|one, next| is_of_list(one) && is_of_list(next)) {
        let has_joint = run
            .windows(2)
            .all(|pair| !is_item(&pair[0]) || !is_item(&pair[1]));
        let mut items: Vec<&mut Token> = run.iter_mut().filter(|it| is_item(it)).collect();
        let unit = items
            .last()
            .filter(|it| it.has(Cue::Duration))
            .map(|it| it.cues);
        let shortest = if unit.is_some() && has_joint { 2 } else { 3 };
        if items.len() >= shortest {
            for item in &mut items {
                item.cues = unit.filter(|_| item.has(Cue::Count)).unwrap_or(item.cues);
                item.cues.add(Cue::Listed);
            }
        }
    }
}

fn ends_clause(token: &Token) -> bool {
    token.is_mark(",;.!?|()")
}

impl<'a> Number<'a> {
    pub fn token(&self) -> &'a Token<'a> {
        &self.sentence[self.index]
    }

    pub fn before(&self) -> &'a [Token<'a>] {
        &self.sentence[..self.index]
    }

    pub fn after(&self) -> &'a [Token<'a>] {
        &self.sentence[self.index + 1..]
    }

    pub fn shares_sentence(&self, other: &Self) -> bool {
        self.sentence[0].at == other.sentence[0].at
    }

    pub fn whole(&self) -> Option<usize> {
        self.token().amount()?.to_whole()
    }

    /// For comparing times. A number without a unit counts as minutes.
    pub fn seconds(&self) -> Amount {
        let unit = prose::unit(self.token()).unwrap_or_default();
        self.token()
            .amount()
            .unwrap_or_default()
            .saturating_mul(unit.seconds())
    }

    /// Whether one of these words comes shortly before it, in its clause.
    pub fn follows(&self, wanted: &[Cue]) -> bool {
        is_near(self.before().iter().rev(), wanted)
    }

    pub fn precedes(&self, wanted: &[Cue]) -> bool {
        is_near(self.after().iter(), wanted)
    }

    /// Whether its sentence has one of these words before it, not too far back.
    pub fn comes_after(&self, wanted: &[Cue]) -> bool {
        let before = self.before();
        cues(&before[before.len().saturating_sub(8 * NEAR)..]).has_any(wanted)
    }

    /// It has a unit of time, or stands where a person's time would: “Bo takes 2, Cy 5”.
    pub fn may_be_time(&self) -> bool {
        let is_subject =
            |it: &Token| it.has_any(&[Cue::Proper, Cue::Unknown]) || it.is_mark(":=|-–");
        let is_in_row = self.token().is_digits() && self.sentence.len() <= 2 * NEAR;
        let follows_subject =
            self.before().last().is_some_and(is_subject) || (is_in_row && self.index == 1);
        let is_among_times = is_in_row || self.comes_after(&[Cue::Pace]);
        let is_other_amount = self.follows(&[Cue::Trip, Cue::Holds, Cue::Weighs]);
        self.token().has_any(&[Cue::Duration, Cue::Listed])
            || self.is_taken()
            || (self.is_bare() && follows_subject && is_among_times && !is_other_amount)
    }

    /// Whether it has neither a unit nor a noun after it.
    fn is_bare(&self) -> bool {
        let is_last = self
            .after()
            .first()
            .is_none_or(|it| ends_clause(it) || it.has(Cue::And));
        self.token().has(Cue::Count) && is_last
    }

    /// “Takes 2”, “takes me 20”.
    fn is_taken(&self) -> bool {
        let follows_verb = self
            .before()
            .iter()
            .rev()
            .take(2)
            .any(|it| it.has(Cue::Pace));
        self.is_bare() && follows_verb && (self.token().is_digits() || !self.follows(&[Cue::Holds]))
    }

    /// Whether it sounds more like the time that there is than like someone's.
    pub fn may_be_limit(&self) -> bool {
        let is_question = self.sentence.last().is_some_and(|it| it.is_mark("?"));
        let is_labelled = self
            .before()
            .last()
            .is_some_and(|it| it.has(Cue::Proper) || it.is_mark(":=|-–("));
        let has_owner =
            is_labelled || self.comes_after(&[Cue::Pace]) || self.precedes(&[Cue::Pace]);
        let has_cue = self.follows(&[Cue::Deadline, Cue::Within, Cue::All, Cue::TorchLabel])
            || self.precedes(&[Cue::Deadline, Cue::Within]);
        !self.token().has(Cue::Listed)
            && (has_cue
                || is_question
                || !has_owner
                || self.comes_after(&[Cue::Deadline, Cue::All]))
    }

    pub fn may_be_capacity(&self) -> bool {
        let is_everyone = self.before().last().is_some_and(|it| it.has(Cue::All));
        let has_cue = self.follows(&[Cue::Holds, Cue::AtOnce, Cue::CapacityLabel])
            || self.precedes(&[Cue::AtOnce]);
        self.token().has(Cue::Count)
            && self.whole() > Some(1)
            && has_cue
            && !is_everyone
            && !self.is_taken()
    }

    /// How many people there are, if it says that: “four hikers”, “Ann and her three friends”.
    pub fn count_of_people(&self) -> Option<usize> {
        let counts = self.after().iter().take(2).any(|it| it.has(Cue::Person))
            || (self.index == 0 && self.precedes(&[Cue::Unknown]));
        let has_company = self
            .before()
            .iter()
            .rev()
            .take(2)
            .any(|it| it.has_any(&[Cue::And, Cue::With]));
        let count = self
            .whole()
            .filter(|&it| it > 2 && counts && self.token().has(Cue::Count))?;
        Some(count + usize::from(has_company))
    }
}

/// Another number takes the words beyond it for itself.
fn is_near<'a>(outward: impl Iterator<Item = &'a Token<'a>>, wanted: &[Cue]) -> bool {
    let is_barrier = |it: &Token| {
        ends_clause(it)
            || it.has(Cue::Duration)
            || (it.has(Cue::Count) && it.amount() > Some(Amount::whole(1)))
    };
    outward
        .take(NEAR)
        .take_while(|it| !is_barrier(it))
        .any(|it| it.has_any(wanted))
}
