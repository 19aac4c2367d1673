//! Tells a text with sentences from a list.

use crate::note::{Note, Skipped};
use crate::read::people::Sheet;
use crate::read::quantity::Measure;
use crate::read::reading::first_bytes;
use crate::read::words::{Cue, KnownNames, Language, Token, TokenKind, Topic, is_ideograph};
use crate::read::{ReadError, Reading};

/// How much of a text, or of a line, is enough to tell its kind.
pub const SAMPLE: usize = 4096;
/// A list may have this many sentences around it.
const MOST_SENTENCES_BESIDE_LIST: usize = 2;
/// A line with this many plain words is prose.
const FEWEST_WORDS_OF_PROSE: usize = 6;
const MOST_WORDS_IN_NAME: usize = 4;
/// How many of a list's names are tested for being sentences.
const NAMES_SAMPLED: usize = 50;

/// Whether a text is sentences, from what the reader of lists made of it.
pub fn outweigh_list(text: &str, sheet: Option<&Sheet>, list: &Result<Reading, ReadError>) -> bool {
    let is_table = sheet.is_some_and(|sheet| sheet.is_sure);
    match list {
        Ok(list) => !is_table && (has_sentence_for_name(list) || counts_its_numbering(text, list)),
        Err(error) => {
            let line_at_fault = error.place.and_then(|(line, _)| text.lines().nth(line - 1));
            let sample = first_bytes(text, SAMPLE);
            let sentences = sample.lines().filter(|line| is_sentence(line));
            line_at_fault.is_some_and(is_sentence)
                || sentences.count() > MOST_SENTENCES_BESIDE_LIST
                || (!is_table && is_prose(sample))
        }
    }
}

/// Whether a list has passed over a line that may state a rule: a sentence, or a limit.
pub fn were_passed_over(text: &str, list: &Reading) -> bool {
    let may_state_rule = |line: &str| is_sentence(line) || states_limit(line);
    list.notes.iter().any(|note| match *note {
        Note::Skipped {
            line,
            kind: Skipped::Title | Skipped::Comment,
            ..
        } => text.lines().nth(line - 1).is_some_and(may_state_rule),
        _ => false,
    })
}

fn tokens_in_any_language(text: &str) -> Vec<Token<'_>> {
    Language::any().tokens(text, &KnownNames::default())
}

/// Whether a line has a number, and a word about the torch or the capacity.
fn states_limit(line: &str) -> bool {
    const ABOUT_LIMITS: [Cue; 5] = [
        Cue::Deadline,
        Cue::TorchLabel,
        Cue::Torch,
        Cue::AtOnce,
        Cue::CapacityLabel,
    ];
    let tokens = tokens_in_any_language(first_bytes(line, SAMPLE));
    tokens.iter().any(|token| token.has_any(&ABOUT_LIMITS))
        && tokens.iter().any(|token| token.amount().is_some())
}

/// Whether a line is several words and a stop, and not the cells of a row.
fn is_sentence(line: &str) -> bool {
    let line = first_bytes(line, SAMPLE).trim_end();
    if !line.ends_with(['.', '!', '?', '。', '！', '？']) || line.contains(['\t', '|', ';']) {
        return false;
    }
    let tokens = tokens_in_any_language(line);
    let words = tokens
        .iter()
        .filter(|token| is_lowercase_word(token) && !is_unit(token));
    words.count() > 1
}

fn is_lowercase_word(token: &Token) -> bool {
    token.kind == TokenKind::Word && !token.is_capitalised()
}

fn is_unit(token: &Token) -> bool {
    Measure::of(token.cues).is_some()
}

/// A verb of a riddle, such as “takes” or “lasts”. With a capital it may be a name.
fn is_verb(token: &Token) -> bool {
    token.has_any(&[Cue::Pace, Cue::Deadline, Cue::AtOnce, Cue::Holds])
        && !token.is_capitalised()
        && !token.has(Cue::TimeHeading)
}

/// Whether a text that is no list has sentences, in a known language or not.
fn is_prose(text: &str) -> bool {
    let tokens = Language::of(text, Topic::Puzzles).tokens(text, &KnownNames::default());
    let is_plain_word = |token: &&Token| {
        is_lowercase_word(token) && (token.cues.is_empty() || token.has(Cue::Common))
    };
    let is_wordy =
        |line: &[Token]| line.iter().filter(is_plain_word).count() >= FEWEST_WORDS_OF_PROSE;
    let has_spelled_time = tokens
        .array_windows()
        .any(|[number, unit]| matches!(number.kind, TokenKind::Spelled(_)) && is_unit(unit));
    let mut lines = tokens.split(|token| token.kind == TokenKind::Newline);
    tokens.iter().any(is_verb) || has_spelled_time || lines.any(is_wordy)
}

/// Whether the `1.`, `2.` and `3.` of a numbered list were taken for times.
fn counts_its_numbering(text: &str, list: &Reading) -> bool {
    let starts_with_number = |line: &str, number: usize| {
        let rest = line.trim_start().strip_prefix(&number.to_string());
        rest.is_some_and(|rest| rest.starts_with(". ") || rest.starts_with(") "))
    };
    let numbered_lines = text
        .lines()
        .zip(1..)
        .take_while(|&(line, number)| starts_with_number(line, number))
        .count();
    numbered_lines > 1 && list.setup.times.len() >= 2 * numbered_lines
}

/// “Ann takes 1, Bo takes 2” is also a list, of people called “Ann takes” and “Bo takes”.
fn has_sentence_for_name(list: &Reading) -> bool {
    let names = list.setup.names.iter().flatten();
    names
        .take(NAMES_SAMPLED)
        .any(|name| is_part_of_sentence(name))
}

fn is_part_of_sentence(name: &str) -> bool {
    let tokens = tokens_in_any_language(name);
    // “Cy and Di”, “all within”, “at a time”.
    let is_linking = |token: &Token| {
        token.text.len() > 1
            && token.has_any(&[Cue::And, Cue::Within, Cue::AtOnce, Cue::CapacityLabel])
    };
    let is_phrase = name.contains(' ') && tokens.iter().any(is_linking);
    let words = tokens
        .iter()
        .filter(|token| token.kind == TokenKind::Word && !token.text.starts_with(is_ideograph));
    let has_verb = tokens
        .iter()
        .any(|token| is_verb(token) && (tokens.len() > 1 || token.has(Cue::Pace)));
    is_phrase || words.count() > MOST_WORDS_IN_NAME || has_verb
}
