//! Finding the crossings among a line's tokens.

use super::tokens::{Gap, Token, Who};

/// A crossing as it is written.
#[derive(Debug)]
pub struct Written {
    pub people: Vec<Who>,
    pub goes_over: Option<bool>,
}

fn people_in(tokens: &[Token]) -> Vec<Who> {
    tokens
        .iter()
        .filter_map(|token| if let Token::Who(who) = token { Some(*who) } else { None })
        .collect()
}

pub fn ways_in(tokens: &[Token]) -> Vec<bool> {
    tokens
        .iter()
        .filter_map(|token| if let Token::Way(over) = token { Some(*over) } else { None })
        .collect()
}

fn groups<'a>(parts: impl Iterator<Item = &'a [Token]>) -> Vec<Vec<Who>> {
    parts.map(people_in).filter(|people| !people.is_empty()).collect()
}

/// The readings of a line that is one crossing, likeliest first. In a table's row, it is the cell
/// on either side of the arrow: the others hold times, and who is on each bank.
pub fn row(tokens: &[Token]) -> Vec<Written> {
    let Some(arrow) = tokens.iter().position(|token| matches!(token, Token::Way(_))) else {
        return vec![Written { people: people_in(tokens), goes_over: None }];
    };
    let is_edge =
        |token: &Token| matches!(token, Token::Gap(Gap::Cell) | Token::Open | Token::Close);
    let nearest = |cells: &mut dyn Iterator<Item = &[Token]>| {
        cells.map(people_in).enumerate().find(|(_, people)| !people.is_empty())
    };
    let sides = [
        nearest(&mut tokens[..arrow].rsplit(is_edge)),
        nearest(&mut tokens[arrow..].split(is_edge)),
    ];
    let mut sides: Vec<_> = sides.into_iter().flatten().collect();
    // People in the arrow's own cell leave no doubt.
    if sides.iter().any(|&(cells_away, _)| cells_away == 0) {
        sides.retain(|&(cells_away, _)| cells_away == 0);
    }
    sides
        .into_iter()
        .map(|(_, people)| Written { people, goes_over: ways_in(tokens).first().copied() })
        .collect()
}

/// The crossings of a line that holds several.
pub fn series(tokens: &[Token]) -> Vec<Written> {
    let ways = ways_in(tokens);
    let found = if tokens.contains(&Token::Open) && bracketed(tokens).concat() == people_in(tokens)
    {
        bracketed(tokens)
    } else if ways.len() > 1 {
        groups(
            tokens
                .split(|token| matches!(token, Token::Way(_) | Token::Gap(Gap::Stop)))
                .flat_map(|part| by_clause(part, &ways)),
        )
    } else {
        split_at_strongest_gap(tokens)
    };
    // Fewer arrows that all point one way mean "then", or mark only the ways back.
    let has_ways = ways.len() == found.len() || (ways.contains(&true) && ways.contains(&false));
    let goes_over = |index: usize| ways.get(index).copied().filter(|_| has_ways);
    found
        .into_iter()
        .enumerate()
        .map(|(index, people)| Written { people, goes_over: goes_over(index) })
        .collect()
}

/// Where only the ways back are marked, as in "A and B cross, A returns", commas part the rest.
fn by_clause<'a>(part: &'a [Token], ways: &[bool]) -> impl Iterator<Item = &'a [Token]> + use<'a> {
    let marks_both_ways = ways.contains(&true);
    part.split(move |token| !marks_both_ways && *token == Token::Gap(Gap::CommaSpace))
}

fn bracketed(tokens: &[Token]) -> Vec<Vec<Who>> {
    let opened = tokens.split(|token| *token == Token::Open).skip(1);
    groups(opened.filter_map(|part| part.split(|token| *token == Token::Close).next()))
}

fn split_at_strongest_gap(tokens: &[Token]) -> Vec<Vec<Who>> {
    // Between two people, spaces count only when there is nothing else: `A + B` is joined by a plus.
    let mut people: Vec<(Option<Gap>, Who)> = Vec::new();
    let mut gaps: Vec<Gap> = Vec::new();
    for token in tokens {
        match *token {
            Token::Gap(gap) => gaps.push(gap),
            Token::Way(_) | Token::Open | Token::Close => gaps.push(Gap::Stop),
            Token::Who(who) => {
                let marked = gaps.iter().filter(|&&gap| gap != Gap::Space).min();
                people.push((marked.or(gaps.first()).copied().filter(|_| !people.is_empty()), who));
                gaps.clear();
            }
            _ => {}
        }
    }
    let strongest = people.iter().filter_map(|&(gap, _)| gap).min();
    let crossings = people.chunk_by(|_, &(gap, _)| gap.is_none() || gap != strongest);
    crossings.map(|crossing| crossing.iter().map(|&(_, who)| who).collect()).collect()
}
