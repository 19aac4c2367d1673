//! Telling the lines that hold crossings from the titles, headings and totals around them.

use super::NotationError;
use super::groups::ways_in;
use super::tokens::{Gap, Roll, Token, Who};
use crate::printable::excerpt;
use crate::puzzle::Puzzle;

/// A line's number, and its tokens.
pub type Line = (usize, Vec<Token>);

fn is_who(token: &Token) -> bool {
    matches!(token, Token::Who(_))
}

fn is_named(token: &Token) -> bool {
    matches!(token, Token::Who(Who::Person(_)))
}

pub fn lines(roll: &Roll, text: &str) -> Result<Vec<Line>, NotationError> {
    let tokens = |line| without_asides(roll.tokens(line));
    let text = text.replace("\r\n", "\n");
    let mut lines: Vec<Line> = (1..).zip(text.split(['\n', '\r']).map(tokens)).collect();
    let is_row = |(_, tokens): &Line| !ways_in(tokens).is_empty() && tokens.iter().any(is_who);
    if let (Some(first), Some(last)) =
        (lines.iter().position(is_row), lines.iter().rposition(is_row))
    {
        lines.retain(|(line, tokens)| (first..=last).contains(&(line - 1)) || !is_heading(tokens));
    }
    let has_names = lines.iter().any(|(_, tokens)| tokens.iter().any(is_named));
    for (line, tokens) in &mut lines {
        // What comes before an opening bracket, as in Prolog's `Moves = [...]`, is a label.
        let start = tokens.iter().position(|token| is_who(token) || *token == Token::Open);
        let label = start.filter(|&start| tokens[start] == Token::Open).unwrap_or(0);
        if let Some(Token::Unknown(word)) =
            tokens[label..].iter().find(|token| matches!(token, Token::Unknown(_)))
        {
            return Err(NotationError::Stranger { line: *line, word: excerpt(word) });
        }
        if has_names {
            drop_loose_numbers(tokens);
        }
    }
    lines.retain(|(_, tokens)| tokens.iter().any(is_who));
    Ok(lines)
}

/// Words that name nobody, and do not look like mistyped letters.
fn is_heading(tokens: &[Token]) -> bool {
    let is_word = |token: &Token| matches!(token, Token::Unknown(word) if word.len() > 4 || *word != word.to_uppercase());
    tokens.iter().any(is_word) && !tokens.iter().any(is_named)
}

/// Drops a total or a duration at the end of a line, and the words that announce one.
fn without_asides(mut tokens: Vec<Token>) -> Vec<Token> {
    let announces = |token: &Token| matches!(token, Token::Unknown(word) if ["total", "time", "best"].contains(&&*word.to_lowercase()));
    if let Some(word) = tokens.iter().rposition(announces)
        && !tokens[word..].iter().any(is_named)
        && tokens[word..].iter().filter(|token| is_who(token)).count() <= 1
    {
        tokens.truncate(word);
    }
    if let [before @ .., Token::Open, Token::Who(Who::Timed(_)), Token::Close] = &tokens[..]
        && before.iter().any(is_who)
        && !before.contains(&Token::Open)
    {
        tokens.truncate(before.len());
    }
    tokens.retain(|token| !announces(token));
    tokens
}

/// Among names, a number is a step or a duration, unless it is joined to a name as in `A + 5`.
fn drop_loose_numbers(tokens: &mut Vec<Token>) {
    let joins_name = |beside: &mut dyn Iterator<Item = &Token>| {
        let mut beside = beside.filter(|token| **token != Token::Gap(Gap::Space));
        beside.next() == Some(&Token::Gap(Gap::Plus)) && beside.next().is_some_and(is_named)
    };
    let is_kept = |&(index, token): &(usize, &Token)| {
        !matches!(token, Token::Who(Who::Timed(_)))
            || joins_name(&mut tokens[..index].iter().rev())
            || joins_name(&mut tokens[index + 1..].iter())
    };
    *tokens = tokens.iter().enumerate().filter(is_kept).map(|(_, token)| token.clone()).collect();
}

/// Drops the total with which a contest's output starts. It is a number alone, and a first crossing
/// by one person could only be followed by that person's return.
pub fn without_total(mut lines: Vec<Line>, puzzle: &Puzzle) -> Vec<Line> {
    if let [(_, first), (_, second), ..] = &lines[..]
        && matches!(first[..], [Token::Who(Who::Timed(_))])
        && (first != second || puzzle.people() == 1)
    {
        lines.remove(0);
    }
    lines
}
