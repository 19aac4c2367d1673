//! The line that a text gives as its answer: `ANSWER: AB A CD B AB`, or `Answer: none`.

use super::names::Legend;
use super::passages::{self, Passage};
use super::statement::Style;
use super::written::Reader;
use super::{Answer, Attempt, counted, exports, grammar};
use crate::read::words::{Cue, Token, TokenKind};
use crate::schedule::replay;

type Tokens<'a> = &'a [Token<'a>];

/// `None` if no line has the word “answer” and a colon.
pub fn read(reader: &Reader, tokens: Tokens) -> Option<Answer> {
    let onward = after_last_label(tokens)?;
    Some(read_given(reader, onward).unwrap_or_else(|| read_without_labels(reader, tokens)))
}

fn lines(tokens: Tokens<'_>) -> impl DoubleEndedIterator<Item = Tokens<'_>> {
    tokens.split_inclusive(|it| it.kind == TokenKind::Newline)
}

fn first_line(tokens: Tokens) -> Tokens {
    tokens
        .split(|it| it.kind == TokenKind::Newline)
        .next()
        .unwrap_or_default()
}

/// What follows the colon, if a line has the word “answer” and a colon after it.
fn after_label(line: Tokens) -> Option<Tokens> {
    let last_colon = line.iter().rposition(|it| it.is_mark(":"))?;
    let word = line[..last_colon]
        .iter()
        .rposition(|it| it.has(Cue::Answer))?;
    let colon = word + line[word..].iter().position(|it| it.is_mark(":"))?;
    Some(&line[colon + 1..])
}

/// All the text from the first word after the last such colon, which may be on the next line.
fn after_last_label(tokens: Tokens) -> Option<Tokens> {
    let mut line_end = tokens.len();
    let start = lines(tokens).rev().find_map(|line| {
        let start = after_label(line).map(|rest| line_end - rest.len());
        line_end -= line.len();
        start
    })?;
    let is_filler = |it: &&Token| it.kind == TokenKind::Newline || it.text == "\\boxed";
    Some(&tokens[start + tokens[start..].iter().take_while(is_filler).count()..])
}

/// `None` unless the first line is `none`, or is parsed as a schedule.
fn read_given(reader: &Reader, onward: Tokens) -> Option<Answer> {
    let given = first_line(onward);
    if says_none(given) {
        return Some(Answer {
            says_none: true,
            ..Answer::sure(Attempt::default())
        });
    }
    let start = given.first()?.at;
    if let Some(attempt) = exports::read_json(
        reader.puzzle,
        reader.text,
        start..reader.text.line_around(start).end,
    ) {
        return Some(Answer::sure(attempt));
    }
    let in_tuples = counted::with_tuples(reader.puzzle, reader.text, given, Answer::default());
    if let Some(attempt) = in_tuples.attempt() {
        // The list may go on below.
        let is_whole = replay(reader.puzzle, &attempt.schedule).is_ok_and(|it| it.finished);
        return Some(if is_whole {
            in_tuples
        } else {
            reader.read(onward)
        });
    }
    let marked = reader.marked(given, &Legend::default());
    let passages = passages::read(&marked);
    if is_only_total(given) || !passages.iter().all(Passage::is_parsed) {
        return None;
    }
    let is_in_words = passages
        .iter()
        .flat_map(Passage::steps)
        .any(|it| it.style == Style::Sentence);
    let answer = reader.read_passages(passages);
    let attempt = answer.attempt().filter(|_| answer.doubt.is_none())?;
    let next_line = lines(&onward[given.len()..]).nth(1).unwrap_or_default();
    match replay(reader.puzzle, &attempt.schedule) {
        Ok(outcome) if outcome.finished => Some(answer),
        // Sentences that do not finish are likely a part of the text around them.
        _ if is_in_words => None,
        // A schedule with a crossing to each line goes on below.
        Ok(_) if reader.read(next_line).attempt().is_some() => Some(reader.read(onward)),
        _ => Some(answer),
    }
}

fn says_none(given: Tokens) -> bool {
    let mut words = given.iter().filter(|it| !it.is_mark(".!()[]{}'"));
    words
        .next()
        .is_some_and(|it| it.text.eq_ignore_ascii_case("none"))
        && words.next().is_none()
}

/// Whether the words after the colon are a time and nothing else.
fn is_only_total(given: Tokens) -> bool {
    let numbers = given.iter().filter(|it| it.is_digits());
    numbers.count() == 1 && grammar::time_cell(given).is_ok()
}

/// Reads the text without its answer lines. If nothing else has steps, they still give a draft.
fn read_without_labels(reader: &Reader, tokens: Tokens) -> Answer {
    let stays = |line: &Tokens| {
        after_label(line)
            .is_none_or(|given| is_only_total(first_line(given)) || tells_step(reader, line))
    };
    let rest: Vec<Token> = lines(tokens).filter(stays).flatten().copied().collect();
    let answer = reader.read(&rest);
    if answer.attempt().is_some() {
        return answer;
    }
    let mut draft = reader.read(tokens);
    if let (None, Some(word)) = (&draft.doubt, tokens.iter().rfind(|it| it.has(Cue::Answer))) {
        draft.doubt = Some(reader.text.unclear(reader.text.line_around(word.at)));
    }
    draft
}

/// Whether a line starts with someone, or has someone and a word of motion. To drop it would leave a gap.
fn tells_step(reader: &Reader, line: Tokens) -> bool {
    let line = reader.marked(line, &Legend::default());
    let is_motion = |it: &Token| {
        it.has_any(&[Cue::Move, Cue::Send, Cue::Across, Cue::Back]) && !it.has(Cue::Arrow)
    };
    let first_word = line
        .iter()
        .find(|it| it.kind == TokenKind::Word || it.is_someone());
    let has_someone = line.iter().any(|it| it.is_someone() || it.is_digits());
    first_word.is_some_and(|it| it.is_someone() && !it.has(Cue::Article))
        || (has_someone && line.iter().any(is_motion))
}
