//! Numbers in digits or in words, each joined with its unit into one span.

use crate::printable::excerpt;
use crate::puzzle::{Amount, AmountError, Unit};
use crate::read::quantity::{Measure, Quantity, converted};
use crate::read::words::{Cue, Cues, Gap, Language, Token, TokenKind, Topic, is_ideograph, merged};
use crate::read::{DecimalMark, ReadFault};

const HALF: Amount = Amount::from_thousandths(500);

struct Found {
    /// `None` if it is badly written.
    amount: Option<Amount>,
    measure: Option<Measure>,
    /// In tokens.
    length: usize,
}

pub fn unit(span: &Token) -> Option<Unit> {
    Measure::of(span.cues)
        .filter(|_| span.has(Cue::Duration))?
        .unit()
}

/// A number's value, or what is wrong with it.
pub fn amount(span: &Token) -> Result<Amount, ReadFault> {
    span.amount()
        .ok_or_else(|| match Quantity::of_cell(span.text, None) {
            _ if span.has(Cue::ForeignUnit) => ReadFault::ForeignUnit,
            Ok(_) => AmountError::Ambiguous(excerpt(span.text)).into(),
            Err(fault) => fault,
        })
}

pub fn joined<'a>(
    text: &'a str,
    tokens: Vec<Token<'a>>,
    language: &Language,
    topic: Topic,
) -> Vec<Token<'a>> {
    let reader = Reader {
        text,
        language,
        topic,
    };
    merged(tokens, |before, rest| {
        let Some(Found {
            amount,
            measure,
            length,
        }) = reader.quantity(rest, before)
        else {
            return (1, rest[0]);
        };
        let is_spelled = !rest[..length].iter().take(2).any(Token::is_digits);
        let has = |cue| rest[..length].iter().any(|it| it.has(cue));
        let mut cues = Cues::default();
        let tags = match measure {
            Some(Measure::Time(unit)) => [
                Cue::Duration,
                [Cue::Seconds, Cue::Minutes, Cue::Hours][unit as usize],
            ],
            Some(_) => [Cue::Kilograms; 2],
            None if has(Cue::ForeignUnit) => [Cue::ForeignUnit; 2],
            None => [
                Cue::Count,
                if is_spelled {
                    Cue::Spelled
                } else {
                    Cue::Digits
                },
            ],
        };
        for tag in tags {
            cues.add(tag);
        }
        let kind = amount
            .filter(|_| is_spelled)
            .map_or(TokenKind::Digits(amount), TokenKind::Spelled);
        (
            length,
            Token {
                text: &text[rest[0].at..rest[length - 1].end()],
                kind,
                cues,
                ..rest[0]
            },
        )
    })
}

struct Reader<'a> {
    text: &'a str,
    language: &'a Language,
    topic: Topic,
}

impl Reader<'_> {
    /// A number with its unit and any smaller part: “1 minute and 30 seconds”.
    fn quantity(&self, tokens: &[Token], before: Option<&Token>) -> Option<Found> {
        let mut found = self.measured(tokens, before)?;
        let and = usize::from(tokens.get(found.length).is_some_and(|it| it.has(Cue::And)));
        // The last two of a list are two times: “30 s, 1 min and 45 s”.
        if let Some(unit) = found.measure.and_then(Measure::unit)
            && (and == 0 || before.is_none_or(|it| !it.is_mark(",")))
            && let Some(part) = self.measured(&tokens[found.length + and..], None)
            && let Some(smaller) = part.measure.and_then(Measure::unit).filter(|&it| it < unit)
        {
            let amount = found
                .amount
                .zip(part.amount)
                .map(|(whole, part)| converted(whole, unit, smaller) + part);
            found = Found {
                amount,
                measure: part.measure,
                length: found.length + and + part.length,
            };
        }
        // The point of “5 min. and” ends no sentence.
        if let (Some(_), [point, next, ..]) = (found.measure, &tokens[found.length..]) {
            found.length += usize::from(
                point.text == "."
                    && (next.text.starts_with(char::is_lowercase) || next.is_mark(",)")),
            );
        }
        Some(found)
    }

    fn measured(&self, tokens: &[Token], before: Option<&Token>) -> Option<Found> {
        let first = tokens.first()?;
        let needs_unit = first.amount().is_none() && first.has_any(&[Cue::Article, Cue::Half]);
        let mut found = match first.kind {
            TokenKind::Spelled(amount) => spelled(amount, tokens),
            _ if needs_unit => Found {
                amount: Some(if first.has(Cue::Half) {
                    HALF
                } else {
                    Amount::whole(1)
                }),
                measure: None,
                length: 1,
            },
            _ => self.in_digits(tokens, before)?,
        };
        // “21 (twenty-one) minutes” says it twice.
        if let [open, inside @ ..] = &tokens[found.length..]
            && open.is_mark("(")
            && let Some(word) = inside.first().filter(|it| !it.is_digits())
            && let again = spelled(word.amount().unwrap_or(Amount::whole(1)), inside)
            && again.amount == found.amount
            && (word.amount().is_some() || word.has(Cue::Article))
            && inside.get(again.length).is_some_and(|it| it.is_mark(")"))
        {
            found.length += again.length + 2;
        }
        add_half(&mut found, tokens);
        let hyphen = usize::from(
            tokens
                .get(found.length)
                .is_some_and(|it| it.is_mark("-") && it.gap == Gap::None),
        );
        // In “G 7 H 8” the H is a person, and in “a second walker” the second is no unit.
        let is_unit = |it: &&Token| {
            it.kind == TokenKind::Word
                && !(it.text.len() == 1 && it.is_capitalised()
                    || needs_unit && (it.has(Cue::Ordinal) || it.text.len() < 3))
        };
        let unit = tokens.get(found.length + hyphen).filter(is_unit);
        if let Some(measure) = unit.and_then(|it| Measure::of(it.cues)) {
            (found.measure, found.length) =
                (found.measure.or(Some(measure)), found.length + hyphen + 1);
            add_half(&mut found, tokens);
        } else if needs_unit {
            return None;
        } else if unit.is_some_and(|it| it.has(Cue::ForeignUnit)) {
            found.amount = None;
            found.length += hyphen + 1;
        }
        Some(found)
    }

    /// Digits, with the marks among them.
    fn in_digits(&self, tokens: &[Token], before: Option<&Token>) -> Option<Found> {
        let is_joined = |at: usize, marks: &str| {
            matches!(tokens.get(at..at + 2), Some([mark, next]) if mark.is_mark(marks) && next.is_digits() && next.gap == Gap::None)
                && (at == 0) == (tokens[at].gap != Gap::None)
        };
        // In an answer, `1,2` and `1-2` are people who are called by their times, unless a unit follows.
        let are_amounts = self.topic == Topic::Puzzles;
        let TokenKind::Digits(plain) = tokens[0].kind else {
            return (are_amounts && is_joined(0, "-−")).then_some(Found {
                amount: None,
                measure: None,
                length: 2,
            });
        };
        // `1,2,5` is a list in any language, and `1/2/5` too.
        let is_pair = |marks| {
            is_joined(1, marks)
                && !is_joined(3, marks)
                && !before.is_some_and(|it| it.is_mark(marks) && tokens[0].gap == Gap::None)
        };
        let has_unit = tokens
            .get(3)
            .is_some_and(|it| Measure::of(it.cues).is_some());
        let has_comma = is_pair(",")
            && tokens[1].text == ","
            && (self.language.has_decimal_comma || tokens[2].text.len() == 3);
        let is_clock = is_joined(1, ":")
            && tokens[2].text.len() == 2
            && !before.is_some_and(|it| it.has(Cue::Person));
        let length = if is_clock && are_amounts {
            if is_joined(3, ":") { 5 } else { 3 }
        } else if (has_comma && (are_amounts || has_unit)) || (are_amounts && is_pair("/-–")) {
            3
        } else {
            return Some(Found {
                amount: plain,
                measure: None,
                length: 1,
            });
        };
        let quantity =
            Quantity::of_cell(&self.text[tokens[0].at..tokens[length - 1].end()], None).ok();
        let quantity = quantity.filter(|it| it.mark != DecimalMark::DoubtfulComma);
        Some(Found {
            amount: quantity.map(|it| it.amount),
            measure: quantity.and_then(|it| it.measure),
            length,
        })
    }
}

fn add_half(found: &mut Found, tokens: &[Token]) {
    if tokens.get(found.length).is_some_and(|it| it.has(Cue::Half)) {
        (found.amount, found.length) = (found.amount.map(|it| it + HALF), found.length + 1);
    }
}

/// Number words that make one number: “twenty-five”, “三十五”. A phrase may hold its own unit.
fn spelled(first: Amount, tokens: &[Token]) -> Found {
    let (mut value, mut length) = (first.thousandths() / 1000, 1);
    loop {
        let hyphen = usize::from(tokens.get(length).is_some_and(|it| it.is_mark("-")));
        let Some(&Token {
            kind: TokenKind::Spelled(next),
            text,
            ..
        }) = tokens.get(length + hyphen)
        else {
            break;
        };
        value = match (value, next.thousandths() / 1000) {
            (1..10, 100) => value * 100,
            (2..10, 10) if text.starts_with(is_ideograph) => value * 10,
            (100.., next @ 1..100) if value.is_multiple_of(100) => value + next,
            (10.., next @ 1..10) if value.is_multiple_of(10) => value + next,
            _ => break,
        };
        length += hyphen + 1;
    }
    Found {
        amount: Some(Amount::whole(value as u32)),
        measure: Measure::of(tokens[0].cues),
        length,
    }
}
