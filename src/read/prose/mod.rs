//! What the readers of riddles and of answers both start from: a text as blocks of tagged spans.

mod quantities;

pub use quantities::{amount, unit};

use super::words::{Cue, Cues, Gap, KnownNames, Language, Token, TokenKind, Topic, is_ideograph};

/// A line of at least this many bytes may have been wrapped in the middle of a sentence.
const WRAPPED_LINE: usize = 50;

pub struct Prose<'a> {
    pub text: &'a str,
    pub language: &'static Language,
    /// Without the line breaks that only wrap a sentence or lay out a list in brackets.
    pub tokens: Vec<Token<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Numbered(usize),
    Bullet,
    Plain,
}

/// A paragraph, an item of a list or a row of a table.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub form: Form,
    pub tokens: &'a [Token<'a>],
    /// Those after its bullet or its number.
    pub content: &'a [Token<'a>],
    /// Its offset in the text.
    pub at: usize,
    pub follows_gap: bool,
}

impl<'a> Prose<'a> {
    pub fn new(text: &'a str, names: &KnownNames, topic: Topic) -> Self {
        let language = Language::of(text, topic);
        let mut tokens = language.tokens(text, names);
        unwrap(&mut tokens, topic);
        let mut spans = quantities::joined(text, tokens, language, topic);
        let mut follows_digits = false;
        for span in &mut spans {
            tag(span, follows_digits);
            follows_digits = span.has(Cue::Digits);
        }
        Self {
            text,
            language,
            tokens: spans,
        }
    }

    pub fn text_of(&self, spans: &[Token]) -> &'a str {
        spans
            .first()
            .zip(spans.last())
            .map_or("", |(first, last)| &self.text[first.at..last.end()])
    }
}

pub fn blocks<'a>(spans: &'a [Token<'a>]) -> impl Iterator<Item = Block<'a>> {
    let mut follows_gap = false;
    let lines = spans.split(|it| it.kind == TokenKind::Newline);
    lines.filter_map(move |line| {
        let follows_gap = std::mem::replace(&mut follows_gap, line.is_empty());
        let (form, spans) = form(line);
        Some(Block {
            form,
            tokens: line,
            content: spans,
            at: line.first()?.at,
            follows_gap,
        })
    })
}

/// Some words without the number that counts them, as in `1. A and B cross`.
pub fn without_number<'t, 'a>(words: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let rest = numbered(words).map(|it| it.1);
    rest.filter(|it| !it.is_empty()).unwrap_or(words)
}

pub fn cues(spans: &[Token]) -> Cues {
    spans.iter().map(|span| span.cues).collect()
}

/// A full stop inside brackets ends no sentence.
pub fn sentences<'t, 'a>(spans: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    let mut depth = 0_usize;
    let mut follows_stop = false;
    spans.split_inclusive(move |token| {
        let ends_aside = follows_stop && token.is_mark(")");
        follows_stop = token.is_mark(".!?");
        if token.is_mark("(") {
            depth += 1;
        } else if token.is_mark(")") {
            depth = depth.saturating_sub(1);
        }
        depth == 0 && (follows_stop || ends_aside)
    })
}

fn tag(span: &mut Token, follows_digits: bool) {
    if span.kind != TokenKind::Word {
        return;
    }
    let is_unknown = span.cues.is_empty();
    let tags = [
        (Cue::Unknown, is_unknown),
        (
            Cue::Proper,
            span.is_capitalised() && (is_unknown || span.text.len() == 1),
        ),
        (
            Cue::Suffix,
            follows_digits && span.gap == Gap::None && !span.text.starts_with(is_ideograph),
        ),
    ];
    tags.into_iter()
        .filter(|tag| tag.1)
        .for_each(|tag| span.cues.add(tag.0));
}

/// Drops the line breaks that only wrap a sentence, or lay out a list in brackets.
fn unwrap(tokens: &mut Vec<Token>, topic: Topic) {
    let (mut ends, mut opened, mut line_start) = (Vec::new(), Vec::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            TokenKind::Newline => {
                let length = token.at - std::mem::replace(&mut line_start, token.end());
                let last = tokens[..index]
                    .last()
                    .filter(|it| !it.is_mark(":|.!?") && it.kind != TokenKind::Newline);
                if !last.is_some_and(|last| is_wrapped(last, &tokens[index + 1..], length, topic)) {
                    ends.push(token.at);
                }
            }
            TokenKind::Mark('[') => opened.push(ends.len()),
            TokenKind::Mark(']') => ends.truncate(opened.pop().unwrap_or(ends.len())),
            _ => {}
        }
    }
    let mut follows_wrap = false;
    tokens.retain_mut(|token| {
        token.gap = if follows_wrap { Gap::Space } else { token.gap };
        follows_wrap = token.kind == TokenKind::Newline && ends.binary_search(&token.at).is_err();
        !follows_wrap
    });
}

/// Whether a line that ends with `last` goes on in `next`.
fn is_wrapped(last: &Token, next: &[Token], length: usize, topic: Topic) -> bool {
    let is_small = |it: &Token| it.text.starts_with(char::is_lowercase) && it.text.len() > 1;
    let leads_on = is_small(last) && last.has_any(&[Cue::And, Cue::With, Cue::To, Cue::AtOnce]);
    match next {
        [_, mark, ..] if mark.is_mark(":)=") => false,
        [number, dot, ..] if number.is_digits() && dot.is_mark(".") => false,
        [first, ..] if !matches!(first.kind, TokenKind::Mark(_) | TokenKind::Newline) => {
            let is_mid_sentence = first.text.starts_with(char::is_lowercase)
                || (first.text.starts_with(is_ideograph) && length >= WRAPPED_LINE);
            // A riddle may be set out like verse, and in an answer each short line is likely a step.
            let may_wrap = length >= WRAPPED_LINE || (topic == Topic::Puzzles && !last.is_digits());
            let is_mid_list =
                length >= WRAPPED_LINE && last.is_mark(",") && topic == Topic::Puzzles;
            leads_on || is_mid_list || (may_wrap && is_mid_sentence && !first.is_someone())
        }
        _ => false,
    }
}

/// A line's form, and what follows its bullet or its number.
fn form<'a>(line: &'a [Token<'a>]) -> (Form, &'a [Token<'a>]) {
    let is_bullet = |&index: &usize| {
        line[index].is_mark("-•–#>·:/")
            && line
                .get(index + 1)
                .is_none_or(|it| it.gap != Gap::None || it.is_mark("#-+/>"))
    };
    let rest = &line[(0..line.len()).take_while(is_bullet).count()..];
    match numbered(rest) {
        // “1. Step 1: …” has its number twice.
        Some((number, rest)) => {
            let inner = numbered(rest).filter(|inner| rest[0].has(Cue::Trip) && inner.0 == number);
            (Form::Numbered(number), inner.map_or(rest, |inner| inner.1))
        }
        None => (
            if rest.len() < line.len() {
                Form::Bullet
            } else {
                Form::Plain
            },
            rest,
        ),
    }
}

fn numbered<'t, 'a>(line: &'t [Token<'a>]) -> Option<(usize, &'t [Token<'a>])> {
    let is_word = |it: &Token| matches!(it.kind, TokenKind::Word | TokenKind::Name(_));
    let (number, rest) = match line {
        [word, number, rest @ ..] if word.has(Cue::Trip) => {
            // “Move 1 and 2 across” is a step without a number.
            let is_label = rest
                .first()
                .is_none_or(|it| it.is_mark(":.)-–—(") || !word.has(Cue::Move));
            is_label.then_some((number, rest))?
        }
        [number, mark, rest @ ..]
            if mark.is_mark(".):、") && mark.gap == Gap::None && !rest.is_empty() =>
        {
            (number, rest)
        }
        [number, mark, next, ..] if mark.is_mark("-") && is_word(next) && next.is_capitalised() => {
            (number, &line[2..])
        }
        [open, number, close, _, ..] if open.is_mark("|") && close.is_mark("|") => {
            (number, &line[3..])
        }
        [open, number, close, next, ..]
            if open.is_mark("(") && close.is_mark(")") && is_word(next) =>
        {
            (number, &line[3..])
        }
        _ => return None,
    };
    let number = number
        .amount()
        .filter(|_| number.has(Cue::Count))?
        .thousandths()
        / 1000;
    let is_trim = |it: &&Token| {
        it.is_mark(":.)-–—") || (it.has(Cue::Trip) && it.text.starts_with(is_ideograph))
    };
    Some((
        number as usize,
        &rest[rest.iter().take_while(is_trim).count()..],
    ))
}
