//! Joins each number, in digits or in words, with its unit into one token.

use crate::printable::excerpt;
use crate::puzzle::{Amount, AmountError, Unit};
use crate::read::quantity::{Measure, Quantity, converted};
use crate::read::words::{
    Cue, Cues, Gap, Language, Merge, Token, TokenKind, Topic, is_ideograph, merged, span_of,
};
use crate::read::{DecimalMark, ReadFault};

const HALF: Amount = Amount::from_thousandths(500);
const ONE: Amount = Amount::whole(1);

/// The unit of time that a number has, if it has one.
pub fn unit(number: &Token) -> Option<Unit> {
    if !number.has(Cue::Duration) {
        return None;
    }
    Measure::of(number.cues)?.unit()
}

/// A number's value, or what is wrong with it.
pub fn amount(number: &Token) -> Result<Amount, ReadFault> {
    if let Some(amount) = number.amount() {
        return Ok(amount);
    }
    if number.has(Cue::ForeignUnit) {
        return Err(ReadFault::ForeignUnit);
    }
    match Quantity::of_cell(number.text, None) {
        Ok(_) => Err(AmountError::Ambiguous(excerpt(number.text)).into()),
        Err(fault) => Err(fault),
    }
}

/// The tokens, with one in the place of each number and its unit.
pub fn joined<'a>(
    text: &'a str,
    tokens: Vec<Token<'a>>,
    language: &Language,
    topic: Topic,
) -> Vec<Token<'a>> {
    let reader = QuantityReader {
        text,
        language,
        topic,
    };
    merged(tokens, |before, rest| match reader.quantity(rest, before) {
        Some(number) => number.merge(text, rest),
        None => Merge {
            token: rest[0],
            length: 1,
        },
    })
}

/// The number that some tokens start with, as far as it has been read. Each method is given those
/// same tokens, and each `take_` method lengthens the number if the next ones belong to it.
struct LeadingNumber {
    /// `None` if it is badly written.
    amount: Option<Amount>,
    measure: Option<Measure>,
    /// In tokens.
    length: usize,
}

impl LeadingNumber {
    fn without_unit(amount: Option<Amount>, length: usize) -> Self {
        Self {
            amount,
            measure: None,
            length,
        }
    }

    /// Number words that make one number: “twenty-five”, “三十五”. A phrase may hold its own unit.
    fn spelled(first: Amount, tokens: &[Token]) -> Self {
        let whole = |amount: Amount| amount.thousandths() / 1000;
        let mut value = whole(first);
        let mut length = 1;
        loop {
            let hyphens = usize::from(tokens.get(length).is_some_and(|token| token.is_mark("-")));
            let Some(word) = tokens.get(length + hyphens) else {
                break;
            };
            let TokenKind::Spelled(next) = word.kind else {
                break;
            };
            value = match (value, whole(next)) {
                (1..10, 100) => value * 100,
                (2..10, 10) if word.text.starts_with(is_ideograph) => value * 10,
                (100.., next @ 1..100) if value.is_multiple_of(100) => value + next,
                (10.., next @ 1..10) if value.is_multiple_of(10) => value + next,
                _ => break,
            };
            length += hyphens + 1;
        }
        Self {
            amount: Some(Amount::whole(value as u32)),
            measure: Measure::of(tokens[0].cues),
            length,
        }
    }

    fn unit(&self) -> Option<Unit> {
        self.measure?.unit()
    }

    /// Takes the brackets of “21 (twenty-one) minutes”.
    fn take_repeat_in_words(&mut self, tokens: &[Token]) {
        let [open, inside @ ..] = &tokens[self.length..] else {
            return;
        };
        if !open.is_mark("(") || inside.is_empty() {
            return;
        }
        let first = match inside[0].kind {
            TokenKind::Spelled(amount) => amount,
            TokenKind::Word if inside[0].has(Cue::Article) => ONE,
            _ => return,
        };
        let repeat = Self::spelled(first, inside);
        let is_closed = inside
            .get(repeat.length)
            .is_some_and(|token| token.is_mark(")"));
        if is_closed && repeat.amount == self.amount {
            self.length += repeat.length + "()".len();
        }
    }

    /// Takes “and a half”.
    fn take_half(&mut self, tokens: &[Token]) {
        if tokens
            .get(self.length)
            .is_some_and(|token| token.has(Cue::Half))
        {
            self.amount = self.amount.map(|amount| amount + HALF);
            self.length += 1;
        }
    }

    /// Takes the point of “5 min. and”, which ends no sentence.
    fn take_point_of_abbreviation(&mut self, tokens: &[Token]) {
        if self.measure.is_some()
            && let [point, next, ..] = &tokens[self.length..]
            && point.text == "."
            && (next.starts_in_lowercase() || next.is_mark(",)"))
        {
            self.length += 1;
        }
    }

    /// One token for the whole number, whose cues say what it measures or how it is written.
    fn merge<'a>(&self, text: &'a str, tokens: &[Token<'a>]) -> Merge<'a> {
        let parts = &tokens[..self.length];
        // A minus sign may stand before the digits.
        let is_spelled = !parts.iter().take(2).any(Token::is_digits);
        let cues: &[Cue] = match self.measure {
            Some(Measure::Time(Unit::Seconds)) => &[Cue::Duration, Cue::Seconds],
            Some(Measure::Time(Unit::Minutes)) => &[Cue::Duration, Cue::Minutes],
            Some(Measure::Time(Unit::Hours)) => &[Cue::Duration, Cue::Hours],
            Some(Measure::Kilograms | Measure::Pounds) => &[Cue::Kilograms],
            None if parts.iter().any(|part| part.has(Cue::ForeignUnit)) => &[Cue::ForeignUnit],
            None if is_spelled => &[Cue::Count, Cue::Spelled],
            None => &[Cue::Count, Cue::Digits],
        };
        let kind = match self.amount {
            Some(amount) if is_spelled => TokenKind::Spelled(amount),
            amount => TokenKind::Digits(amount),
        };
        Merge::of(text, parts, kind, Cues::of(cues))
    }
}

/// Each method reads the start of `tokens`, and `before` is the token that comes before them.
struct QuantityReader<'a> {
    text: &'a str,
    language: &'a Language,
    topic: Topic,
}

impl QuantityReader<'_> {
    /// A number with its unit and any smaller part: “1 minute and 30 seconds”.
    fn quantity(&self, tokens: &[Token], before: Option<&Token>) -> Option<LeadingNumber> {
        let first = self.number_with_unit(tokens, before)?;
        let mut number = self
            .with_smaller_part(&first, tokens, before)
            .unwrap_or(first);
        number.take_point_of_abbreviation(tokens);
        Some(number)
    }

    /// The sum of `first` and the time after it, if that is in a smaller unit.
    fn with_smaller_part(
        &self,
        first: &LeadingNumber,
        tokens: &[Token],
        before: Option<&Token>,
    ) -> Option<LeadingNumber> {
        let unit = first.unit()?;
        let has_and = tokens.get(first.length)?.has(Cue::And);
        // The last two of a list are two times: “30 s, 1 min and 45 s”.
        if has_and && before.is_some_and(|token| token.is_mark(",")) {
            return None;
        }
        let start = first.length + usize::from(has_and);
        let part = self.number_with_unit(&tokens[start..], None)?;
        let smaller_unit = part.unit().filter(|&own| own < unit)?;
        let amount = match (first.amount, part.amount) {
            (Some(larger), Some(smaller)) => Some(converted(larger, unit, smaller_unit) + smaller),
            _ => None,
        };
        Some(LeadingNumber {
            amount,
            measure: part.measure,
            length: start + part.length,
        })
    }

    fn number_with_unit(&self, tokens: &[Token], before: Option<&Token>) -> Option<LeadingNumber> {
        let first = tokens.first()?;
        // “A” and “half a” are numbers only before a unit.
        let needs_unit = first.amount().is_none() && first.has_any(&[Cue::Article, Cue::Half]);
        let mut number = match first.kind {
            TokenKind::Spelled(amount) => LeadingNumber::spelled(amount, tokens),
            _ if needs_unit => {
                let amount = if first.has(Cue::Half) { HALF } else { ONE };
                LeadingNumber::without_unit(Some(amount), 1)
            }
            _ => self.number_in_digits(tokens, before)?,
        };
        number.take_repeat_in_words(tokens);
        number.take_half(tokens);

        let is_hyphen = |token: &Token| token.is_mark("-") && token.gap == Gap::None;
        let has_hyphen = tokens.get(number.length).is_some_and(is_hyphen);
        let unit_index = number.length + usize::from(has_hyphen);
        let unit_cues = match tokens.get(unit_index) {
            Some(word) if could_be_unit(word, needs_unit) => word.cues,
            _ => Cues::default(),
        };
        if let Some(measure) = Measure::of(unit_cues) {
            number.measure.get_or_insert(measure);
            number.length = unit_index + 1;
            number.take_half(tokens);
        } else if needs_unit {
            return None;
        } else if unit_cues.has(Cue::ForeignUnit) {
            number.amount = None;
            number.length = unit_index + 1;
        }
        Some(number)
    }

    /// Digits, with the marks among them.
    fn number_in_digits(&self, tokens: &[Token], before: Option<&Token>) -> Option<LeadingNumber> {
        let TokenKind::Digits(plain) = tokens[0].kind else {
            // A negative number is kept as a bad one, so that a riddle can be refused for it.
            let is_negative = self.topic == Topic::Puzzles
                && tokens[0].gap != Gap::None
                && is_mark_before_digits(tokens, "-−");
            return is_negative.then_some(LeadingNumber::without_unit(None, 2));
        };
        let length = self.length_in_digits(tokens, before);
        if length == 1 {
            return Some(LeadingNumber::without_unit(plain, 1));
        }
        let written = &self.text[span_of(&tokens[..length])];
        Some(match Quantity::of_cell(written, None) {
            Ok(quantity) if quantity.mark != DecimalMark::DoubtfulComma => LeadingNumber {
                amount: Some(quantity.amount),
                measure: quantity.measure,
                length,
            },
            _ => LeadingNumber::without_unit(None, length),
        })
    }

    /// How many tokens a number in digits takes: one for `7`, three for `1,5` and five for `1:02:30`.
    fn length_in_digits(&self, tokens: &[Token], before: Option<&Token>) -> usize {
        let goes_on_at = |index: usize, marks: &str| {
            is_mark_before_digits(&tokens[index..], marks) && tokens[index].gap == Gap::None
        };
        // `1,2,5` is a list in any language, and `1/2/5` too.
        let is_pair = |marks| {
            let is_mid_list =
                tokens[0].gap == Gap::None && before.is_some_and(|token| token.is_mark(marks));
            goes_on_at(1, marks) && !goes_on_at(3, marks) && !is_mid_list
        };
        // An ASCII comma may set off decimals, or else thousands.
        let has_comma = is_pair(",")
            && tokens[1].text == ","
            && (self.language.has_decimal_comma || tokens[2].text.len() == 3);
        if self.topic == Topic::Answers {
            // Here `1,2` and `1-2` are people who are called by their times, unless a unit follows.
            let is_unit = |word: &Token| Measure::of(word.cues).is_some();
            let has_unit = tokens.get(3).is_some_and(is_unit);
            return if has_comma && has_unit { 3 } else { 1 };
        }
        // “Person 1:10” is no time on a clock.
        let is_clock = goes_on_at(1, ":")
            && tokens[2].text.len() == 2
            && !before.is_some_and(|token| token.has(Cue::Person));
        if is_clock && goes_on_at(3, ":") {
            5
        } else if is_clock || has_comma || is_pair("/-–") {
            3
        } else {
            1
        }
    }
}

/// Whether some tokens start with one of `marks`, and digits follow that without a space.
fn is_mark_before_digits(tokens: &[Token], marks: &str) -> bool {
    match tokens {
        [mark, digits, ..] => mark.is_mark(marks) && digits.is_digits() && digits.gap == Gap::None,
        _ => false,
    }
}

fn could_be_unit(word: &Token, follows_article: bool) -> bool {
    // In “G 7 H 8” the H is a person.
    let is_lone_capital = word.text.len() == 1 && word.is_capitalised();
    // In “a second walker” the second is no unit, and nobody writes “a h”.
    let is_unfit_for_article = word.has(Cue::Ordinal) || word.text.len() < 3;
    let is_something_else = is_lone_capital || (follows_article && is_unfit_for_article);
    word.is_word() && !is_something_else
}
