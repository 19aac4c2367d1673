//! Cuts tokens into blocks and sentences, and finds the bullet or the number that a block starts with.

use crate::read::words::{Cue, Gap, Token, TokenKind, is_ideograph};

/// One line, once wrapped lines are joined: a paragraph, an item of a list or a row of a table.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub start: BlockStart,
    pub tokens: &'a [Token<'a>],
    /// The tokens after its bullet or its number.
    pub content: &'a [Token<'a>],
    /// Its offset in the text.
    pub at: usize,
    pub follows_empty_line: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockStart {
    Number(usize),
    Bullet,
    Plain,
}

impl<'a> Block<'a> {
    /// `None` if the line is empty.
    fn new(line: &'a [Token<'a>], follows_empty_line: bool) -> Option<Self> {
        let at = line.first()?.at;
        let after_bullets = without_bullets(line);
        let (start, content) = match numbered(after_bullets) {
            Some(item) => (BlockStart::Number(item.number), item.without_repeat()),
            None if after_bullets.len() < line.len() => (BlockStart::Bullet, after_bullets),
            None => (BlockStart::Plain, line),
        };
        Some(Self {
            start,
            tokens: line,
            content,
            at,
            follows_empty_line,
        })
    }
}

pub fn blocks<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = Block<'a>> {
    let mut follows_empty_line = false;
    tokens.split(Token::is_newline).filter_map(move |line| {
        let block = Block::new(line, follows_empty_line);
        follows_empty_line = line.is_empty();
        block
    })
}

/// Cuts after each full stop. One inside brackets ends a sentence only if they close after it.
pub fn sentences<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    let mut depth = 0_usize;
    let mut follows_stop = false;
    tokens.split_inclusive(move |token| {
        let is_stop = token.is_mark(".!?");
        let ends_aside = follows_stop && token.is_mark(")");
        follows_stop = is_stop;
        if token.is_mark("(") {
            depth += 1;
        } else if token.is_mark(")") {
            depth = depth.saturating_sub(1);
        }
        depth == 0 && (is_stop || ends_aside)
    })
}

/// Some words without the number that counts them, as in `1. A and B cross`.
pub fn without_number<'t, 'a>(words: &'t [Token<'a>]) -> &'t [Token<'a>] {
    match numbered(words) {
        Some(item) if !item.content.is_empty() => item.content,
        _ => words,
    }
}

fn without_bullets<'t, 'a>(mut line: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let may_follow_bullet = |next: &Token| next.gap != Gap::None || next.is_mark("#-+/>");
    while let [bullet, rest @ ..] = line
        && bullet.is_mark("-•–#>·:/")
        && rest.first().is_none_or(may_follow_bullet)
    {
        line = rest;
    }
    line
}

/// A line that starts with its number in a list.
struct NumberedLine<'t, 'a> {
    number: usize,
    content: &'t [Token<'a>],
}

impl<'t, 'a> NumberedLine<'t, 'a> {
    /// The content, without the second number of “1. Step 1: …”.
    fn without_repeat(&self) -> &'t [Token<'a>] {
        match numbered(self.content) {
            Some(inner) if self.content[0].has(Cue::Trip) && inner.number == self.number => {
                inner.content
            }
            _ => self.content,
        }
    }
}

fn numbered<'t, 'a>(line: &'t [Token<'a>]) -> Option<NumberedLine<'t, 'a>> {
    let (number, rest) = split_at_number(line)?;
    if !number.has(Cue::Count) {
        return None;
    }
    // In “第1步” the word for a step follows the number.
    let ends_label = |token: &&Token| {
        token.is_mark(":.)-–—") || (token.has(Cue::Trip) && token.text.starts_with(is_ideograph))
    };
    Some(NumberedLine {
        number: (number.amount()?.thousandths() / 1000) as usize,
        content: &rest[rest.iter().take_while(ends_label).count()..],
    })
}

/// The token that stands where a line's number would, and the tokens after it.
fn split_at_number<'t, 'a>(line: &'t [Token<'a>]) -> Option<(&'t Token<'a>, &'t [Token<'a>])> {
    let is_word = |token: &Token| matches!(token.kind, TokenKind::Word | TokenKind::Name(_));
    match line {
        // `Step 1`. But “Move 1 and 2 across” is a step without a number.
        [word, number, rest @ ..] if word.has(Cue::Trip) => {
            let is_set_off = rest.first().is_none_or(|next| next.is_mark(":.)-–—("));
            (is_set_off || !word.has(Cue::Move)).then_some((number, rest))
        }
        // `1. A`
        [number, mark, _, ..] if mark.is_mark(".):、") && mark.gap == Gap::None => {
            Some((number, &line[2..]))
        }
        // `1 - A`
        [number, mark, next, ..] if mark.is_mark("-") && is_word(next) && next.is_capitalised() => {
            Some((number, &line[2..]))
        }
        // `| 1 | A`
        [open, number, close, _, ..] if open.is_mark("|") && close.is_mark("|") => {
            Some((number, &line[3..]))
        }
        // `(1) A`
        [open, number, close, next, ..]
            if open.is_mark("(") && close.is_mark(")") && is_word(next) =>
        {
            Some((number, &line[3..]))
        }
        _ => None,
    }
}
