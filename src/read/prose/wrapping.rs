//! Drops the line breaks that only wrap a sentence, or lay out a list in square brackets.

use crate::read::words::{Cue, Gap, Token, TokenKind, Topic, is_ideograph};

/// A line of at least this many bytes may have been wrapped in the middle of a sentence.
const LONG_LINE: usize = 50;

pub fn join_wrapped_lines(tokens: &mut Vec<Token>, topic: Topic) {
    let true_breaks = true_breaks(tokens, topic);
    let mut follows_dropped_break = false;
    tokens.retain_mut(|token| {
        if follows_dropped_break {
            token.gap = Gap::Space;
        }
        let is_dropped = token.is_newline() && true_breaks.binary_search(&token.at).is_err();
        follows_dropped_break = is_dropped;
        !is_dropped
    });
}

/// The offsets of the line breaks that end something, in order.
fn true_breaks(tokens: &[Token], topic: Topic) -> Vec<usize> {
    let mut breaks = Vec::new();
    // For each open square bracket, how many breaks came before it.
    let mut open_brackets = Vec::new();
    let mut line_start = 0;
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            TokenKind::Newline => {
                let is_long = token.at - line_start >= LONG_LINE;
                line_start = token.end();
                if !is_wrapped(&tokens[..index], &tokens[index + 1..], is_long, topic) {
                    breaks.push(token.at);
                }
            }
            TokenKind::Mark('[') => open_brackets.push(breaks.len()),
            TokenKind::Mark(']') => {
                if let Some(breaks_before) = open_brackets.pop() {
                    breaks.truncate(breaks_before);
                }
            }
            _ => {}
        }
    }
    breaks
}

/// Whether the line `before` a break goes on `after` it.
fn is_wrapped(before: &[Token], after: &[Token], is_long: bool, topic: Topic) -> bool {
    let (Some(last), Some(first)) = (before.last(), after.first()) else {
        return false;
    };
    let is_closed = last.is_mark(":|.!?") || last.is_newline();
    if is_closed || starts_afresh(after) {
        return false;
    }
    let is_riddle = topic == Topic::Puzzles;
    let ends_in_linking_word = last.starts_in_lowercase()
        && last.text.len() > 1
        && last.has_any(&[Cue::And, Cue::With, Cue::To, Cue::AtOnce]);
    let is_mid_list = is_riddle && is_long && last.is_mark(",");
    let is_mid_sentence =
        first.starts_in_lowercase() || (is_long && first.text.starts_with(is_ideograph));
    // A riddle may be set out like verse, and in an answer each short line is likely a step.
    let may_wrap = is_long || (is_riddle && !last.is_digits());
    ends_in_linking_word || is_mid_list || (may_wrap && is_mid_sentence && !first.is_someone())
}

/// Whether a line is empty, or starts with a label, an item's number or a mark.
fn starts_afresh(line: &[Token]) -> bool {
    match line {
        [_, mark, ..] if mark.is_mark(":)=") => true,
        [number, point, ..] if number.is_digits() && point.is_mark(".") => true,
        [first, ..] => matches!(first.kind, TokenKind::Mark(_) | TokenKind::Newline),
        [] => true,
    }
}
