//! Tells a text with sentences from a list.

use crate::note::{Note, Skipped};
use crate::read::people::Sheet;
use crate::read::quantity::Measure;
use crate::read::words::{Cue, KnownNames, Language, Token, TokenKind, Topic, is_ideograph};
use crate::read::{ReadError, Reading, reading};

/// How much of a text, or of a line, is enough to tell its kind.
pub const SAMPLE: usize = 4096;

/// Whether a text is sentences, from what the reader of lists made of it.
pub fn outweigh_list(text: &str, sheet: Option<&Sheet>, list: &Result<Reading, ReadError>) -> bool {
    let is_table = sheet.is_some_and(|sheet| sheet.is_sure);
    let error = match list {
        Ok(list) => {
            return !is_table && (has_sentence_for_name(list) || counts_its_numbering(text, list));
        }
        Err(error) => error,
    };
    let line = error.place.and_then(|(line, _)| text.lines().nth(line - 1));
    let sentences = reading::start(text, SAMPLE)
        .lines()
        .filter(|it| is_sentence(it));
    line.is_some_and(is_sentence)
        || sentences.count() > 2
        || (!is_table && is_prose(reading::start(text, SAMPLE)))
}

/// Whether a list has passed over a line that may state a rule: a sentence, or a limit.
pub fn were_passed_over(text: &str, list: &Reading) -> bool {
    let may_state_rule = |line: &str| {
        let tokens = Language::any().tokens(reading::start(line, SAMPLE), &KnownNames::default());
        let has = |cues: &[Cue]| tokens.iter().any(|it| it.has_any(cues));
        let is_about_limit = has(&[
            Cue::Deadline,
            Cue::TorchLabel,
            Cue::Torch,
            Cue::AtOnce,
            Cue::CapacityLabel,
        ]);
        is_sentence(line) || (is_about_limit && tokens.iter().any(|it| it.amount().is_some()))
    };
    list.notes.iter().any(|note| match *note {
        Note::Skipped {
            line,
            kind: Skipped::Title | Skipped::Comment,
            ..
        } => text.lines().nth(line - 1).is_some_and(may_state_rule),
        _ => false,
    })
}

/// Whether a line is several words and a stop, and not the cells of a row.
fn is_sentence(line: &str) -> bool {
    let line = reading::start(line, SAMPLE).trim_end();
    if !line.ends_with(['.', '!', '?', '。', '！', '？']) || line.contains(['\t', '|', ';']) {
        return false;
    }
    let tokens = Language::any().tokens(line, &KnownNames::default());
    let words = tokens.iter().filter(|it| {
        it.kind == TokenKind::Word && !it.is_capitalised() && Measure::of(it.cues).is_none()
    });
    words.count() > 1
}

/// A verb of a riddle, such as “takes” or “lasts”. With a capital it may be a name.
fn is_verb(token: &Token) -> bool {
    let is_verb = token
        .cues
        .has_any(&[Cue::Pace, Cue::Deadline, Cue::AtOnce, Cue::Holds]);
    is_verb && !token.is_capitalised() && !token.has(Cue::TimeHeading)
}

/// Whether a text that is no list has sentences, in a known language or not.
fn is_prose(text: &str) -> bool {
    const FEWEST_WORDS: usize = 6;
    let tokens = Language::of(text, Topic::Puzzles).tokens(text, &KnownNames::default());
    let is_word = |it: &&Token| {
        it.kind == TokenKind::Word
            && !it.is_capitalised()
            && (it.cues.is_empty() || it.has(Cue::Common))
    };
    let is_wordy = |line: &[Token]| line.iter().filter(is_word).count() >= FEWEST_WORDS;
    let has_spelled_time = tokens.windows(2).any(|pair| {
        matches!(pair[0].kind, TokenKind::Spelled(_)) && Measure::of(pair[1].cues).is_some()
    });
    tokens.iter().any(is_verb)
        || has_spelled_time
        || tokens
            .split(|it| it.kind == TokenKind::Newline)
            .any(is_wordy)
}

/// Whether the `1.`, `2.` and `3.` of a numbered list were taken for times.
fn counts_its_numbering(text: &str, list: &Reading) -> bool {
    let is_numbered = |(number, line): (usize, &str)| {
        let rest = line.trim_start().strip_prefix(&number.to_string());
        rest.is_some_and(|it| it.starts_with(". ") || it.starts_with(") "))
    };
    let numbered = (1..)
        .zip(text.lines())
        .take_while(|&line| is_numbered(line))
        .count();
    numbered > 1 && list.setup.times.len() >= 2 * numbered
}

/// “Ann takes 1, Bo takes 2” is also a list, of people called “Ann takes” and “Bo takes”.
fn has_sentence_for_name(list: &Reading) -> bool {
    let is_sentence = |name: &String| {
        let tokens = Language::any().tokens(name, &KnownNames::default());
        let words = tokens
            .iter()
            .filter(|it| it.kind == TokenKind::Word && !it.text.starts_with(is_ideograph));
        // “Cy and Di”, “all within”, “at a time”.
        let is_linking = |it: &Token| {
            it.text.len() > 1
                && it.has_any(&[Cue::And, Cue::Within, Cue::AtOnce, Cue::CapacityLabel])
        };
        let is_phrase = name.contains(' ') && tokens.iter().any(is_linking);
        is_phrase
            || words.count() > 4
            || tokens
                .iter()
                .any(|it| is_verb(it) && (tokens.len() > 1 || it.has(Cue::Pace)))
    };
    list.setup.names.iter().flatten().take(50).any(is_sentence)
}
