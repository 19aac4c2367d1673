//! The line that a text gives as its answer: `ANSWER: AB A CD B AB`, or `Answer: none`. Its *label* is
//! the word “answer” and the colon after that.

use super::legend::Legend;
use super::passages::{self, Passage};
use super::statement::WrittenStep;
use super::written::WrittenReader;
use super::{Answer, Attempt, counted, exports, grammar};
use crate::read::words::{Cue, Token};
use crate::schedule::replay;

type Tokens<'a> = &'a [Token<'a>];

/// `None` if no line has a label.
pub fn read(reader: &WrittenReader, tokens: Tokens) -> Option<Answer> {
    let onward = after_last_label(tokens)?;
    Some(read_after_label(reader, onward).unwrap_or_else(|| read_without_labels(reader, tokens)))
}

/// Each line with its line break.
fn lines(tokens: Tokens<'_>) -> impl DoubleEndedIterator<Item = Tokens<'_>> {
    tokens.split_inclusive(Token::is_newline)
}

/// The tokens up to the first line break.
fn first_line(tokens: Tokens) -> Tokens {
    tokens.split(Token::is_newline).next().unwrap_or_default()
}

/// The rest of a line after its last label.
fn after_label(line: Tokens) -> Option<Tokens> {
    let is_colon = |token: &Token| token.is_mark(":");
    let last_colon = line.iter().rposition(is_colon)?;
    let word = line[..last_colon]
        .iter()
        .rposition(|token| token.has(Cue::Answer))?;
    let colon = word + line[word..].iter().position(is_colon)?;
    Some(&line[colon + 1..])
}

/// The rest of the text from the first word after its last label, which may be on a later line.
fn after_last_label(tokens: Tokens) -> Option<Tokens> {
    let is_filler = |token: &&Token| token.is_newline() || token.text == "\\boxed";
    let mut line_end = tokens.len();
    for line in lines(tokens).rev() {
        if let Some(rest_of_line) = after_label(line) {
            let onward = &tokens[line_end - rest_of_line.len()..];
            return Some(&onward[onward.iter().take_while(is_filler).count()..]);
        }
        line_end -= line.len();
    }
    None
}

/// `None` unless the first line of `onward` is `none`, or is parsed as a schedule.
fn read_after_label(reader: &WrittenReader, onward: Tokens) -> Option<Answer> {
    let line = first_line(onward);
    if says_none(line) {
        return Some(Answer::sure(Attempt {
            says_none: true,
            ..Attempt::default()
        }));
    }
    let start = line.first()?.at;
    let span = start..reader.text.line_around(start).end;
    if let Some(attempt) = exports::read_json(reader.puzzle, reader.text, span) {
        return Some(Answer::sure(attempt));
    }
    read_tuples(reader, onward).or_else(|| read_steps(reader, onward))
}

/// `None` unless the first line has a list of tuples.
fn read_tuples(reader: &WrittenReader, onward: Tokens) -> Option<Answer> {
    let answer = counted::read_tuples(reader.puzzle, reader.text, first_line(onward), None)?;
    let replayed = replay(reader.puzzle, &answer.attempt()?.schedule);
    if replayed.is_ok_and(|outcome| outcome.finished) {
        Some(answer)
    } else {
        // The list may go on below.
        Some(reader.read(onward))
    }
}

/// `None` unless the first line is parsed as steps.
fn read_steps(reader: &WrittenReader, onward: Tokens) -> Option<Answer> {
    let line = first_line(onward);
    let marked = reader.with_people_marked(line, &Legend::default());
    let passages = passages::read(&marked);
    if is_only_total(line) || !passages.iter().all(Passage::is_parsed) {
        return None;
    }
    let is_in_words = passages
        .iter()
        .flat_map(Passage::steps)
        .any(WrittenStep::is_sentence);
    let answer = reader.read_passages(passages);
    if answer.doubt.is_some() {
        return None;
    }
    let next_line = lines(onward).nth(1).unwrap_or_default();
    match replay(reader.puzzle, &answer.attempt()?.schedule) {
        Ok(outcome) if outcome.finished => Some(answer),
        // Sentences that do not finish are likely a part of the text around them.
        _ if is_in_words => None,
        // A schedule with a crossing to each line goes on below.
        Ok(_) if reader.read(next_line).attempt().is_some() => Some(reader.read(onward)),
        _ => Some(answer),
    }
}

fn says_none(line: Tokens) -> bool {
    let mut words = line.iter().filter(|token| !token.is_mark(".!()[]{}'"));
    match (words.next(), words.next()) {
        (Some(only), None) => only.text.eq_ignore_ascii_case("none"),
        _ => false,
    }
}

/// Whether the words after a label are a time and nothing else.
fn is_only_total(words: Tokens) -> bool {
    let numbers = words.iter().filter(|token| token.is_digits());
    numbers.count() == 1 && grammar::time_cell(words).is_ok()
}

/// Reads the text without its answer lines. If nothing else has steps, those lines still give a draft.
fn read_without_labels(reader: &WrittenReader, tokens: Tokens) -> Answer {
    let is_kept = |line: &Tokens| match after_label(line) {
        // To drop a step would leave a gap in the schedule.
        Some(rest) => is_only_total(first_line(rest)) || may_tell_step(reader, line),
        None => true,
    };
    let kept: Vec<Token> = lines(tokens).filter(is_kept).flatten().copied().collect();
    let answer = reader.read(&kept);
    if answer.attempt().is_some() {
        return answer;
    }
    let mut draft = reader.read(tokens);
    if draft.doubt.is_none()
        && let Some(label) = tokens.iter().rfind(|token| token.has(Cue::Answer))
    {
        draft.doubt = Some(reader.text.unclear(reader.text.line_around(label.at)));
    }
    draft
}

/// Whether a line starts with someone, or has someone and a word of motion.
fn may_tell_step(reader: &WrittenReader, line: Tokens) -> bool {
    let line = reader.with_people_marked(line, &Legend::default());
    let first_word = line
        .iter()
        .find(|token| token.is_word() || token.is_someone());
    let starts_with_someone =
        first_word.is_some_and(|token| token.is_someone() && !token.has(Cue::Article));
    let has_someone = line
        .iter()
        .any(|token| token.is_someone() || token.is_digits());
    let has_motion = line.iter().any(|token| {
        token.has_any(&[Cue::Move, Cue::Send, Cue::Across, Cue::Back]) && !token.has(Cue::Arrow)
    });
    starts_with_someone || (has_someone && has_motion)
}
