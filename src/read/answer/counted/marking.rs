//! Marks people who are counted by kind: “two cannibals”, `1M 1C`, `m0c2`, `CC`.
//!
//! Each party becomes one token a person, with no gaps between them, just as the letters of `AB` do.
//! What could be counted in two ways is left as it is, and so does not parse.

use super::nouns::Nouns;
use super::parties::{CountedParty, PartyFinder, PartyForm, repeats_a_kind};
use crate::puzzle::{Puzzle, letter};
use crate::read::words::{Cue, Cues, Gap, Token, TokenKind};

/// What letters such as `C` stand for in a text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LetterMeaning {
    People,
    Kinds,
    Either,
}

pub fn marked<'a>(
    puzzle: &Puzzle,
    nouns: &Nouns,
    whole: &'a str,
    tokens: &[Token<'a>],
) -> Vec<Token<'a>> {
    let finder = PartyFinder {
        nouns,
        whole,
        tokens,
    };
    let mut parties = finder.find_all();
    if !parties.iter().any(shows_counts_after_letters) {
        parties.retain(|party| party.form != PartyForm::NumberAfterLetter);
    }
    let meaning = meaning_of_letters(puzzle, &finder, &parties);
    if meaning == LetterMeaning::People {
        parties.retain(|party| party.form != PartyForm::OnlyLetters);
    }

    let mut marked = Vec::new();
    let mut used = 0;
    for party in joined(&parties, tokens, puzzle.capacity()) {
        marked.extend(&tokens[used..party.tokens.start]);
        marked.extend(tokens_for(&party, &finder, meaning));
        used = party.tokens.end;
    }
    marked.extend(&tokens[used..]);
    marked
}

/// `m1c1` and `c0` cannot be one numbered person, and so show that such numbers are counts.
fn shows_counts_after_letters(party: &CountedParty) -> bool {
    party.form == PartyForm::NumberAfterLetter
        && (party.counts.len() > 1 || party.counts[0].people == 0)
}

/// Letters stand for people, unless the text has only the letters of kinds, and shows that it counts.
fn meaning_of_letters(
    puzzle: &Puzzle,
    finder: &PartyFinder,
    parties: &[CountedParty],
) -> LetterMeaning {
    let own_letters = letters_of_people(puzzle);
    let spells_people = |word: &str| {
        let is_someone_new =
            |(at, letter)| own_letters.contains(&letter) && !word[..at].contains(letter);
        word.char_indices().all(is_someone_new)
    };
    let has_people_elsewhere = finder.tokens.iter().enumerate().any(|(index, token)| {
        let is_plain_word = token.is_word() && !token.has(Cue::Article);
        is_plain_word && spells_people(token.text) && !is_in_party(parties, index)
    });
    let could_be_people = |party: &CountedParty| {
        party.form == PartyForm::OnlyLetters
            && spells_people(&finder.text_of(party.tokens.clone()).to_uppercase())
    };
    let mut kinds = parties
        .iter()
        .flat_map(|party| &party.counts)
        .map(|count| count.kind);
    let first_kind = kinds.next();
    let has_several_kinds = kinds.any(|kind| Some(kind) != first_kind);
    if has_people_elsewhere {
        LetterMeaning::People
    } else if !parties.iter().all(could_be_people) {
        LetterMeaning::Kinds
    } else if has_several_kinds {
        LetterMeaning::Either
    } else {
        LetterMeaning::People
    }
}

/// The letter of each person's position, and their initial.
fn letters_of_people(puzzle: &Puzzle) -> Vec<char> {
    let mut letters = Vec::new();
    for person in 0..puzzle.people() {
        letters.push(letter(person as u32));
        letters.extend(puzzle.label(person).chars().next());
    }
    letters
}

fn is_in_party(parties: &[CountedParty], token: usize) -> bool {
    let next = parties.partition_point(|party| party.tokens.end <= token);
    parties
        .get(next)
        .is_some_and(|party| party.tokens.contains(&token))
}

/// Makes one party of `1M 1C`, and of “0 missionaries and 2 cannibals”.
fn joined(parties: &[CountedParty], tokens: &[Token], capacity: usize) -> Vec<CountedParty> {
    let is_one_count =
        |it: &CountedParty| it.form != PartyForm::OnlyLetters && it.counts.len() == 1;
    let are_joined = |one: &CountedParty, next: &CountedParty, commas_join: bool| {
        let is_joint = |token: &Token| token.has(Cue::And) || (commas_join && token.is_mark(","));
        let between = &tokens[one.tokens.end..next.tokens.start];
        is_one_count(one) && is_one_count(next) && between.iter().all(is_joint)
    };
    let mut joined = Vec::new();
    for list in parties.chunk_by(|one, next| are_joined(one, next, true)) {
        // A kind comes once in a party, so a list that repeats one has a step between each two commas.
        let commas_join = !repeats_a_kind(list);
        for row in list.chunk_by(|one, next| are_joined(one, next, commas_join)) {
            // Where a kind still repeats, each count is a step. But in `2C 1C 1M`, two neighbours could
            // be one step, and so the whole row is left unmarked.
            if !repeats_a_kind(row) {
                joined.push(as_one(row));
            } else if !row
                .windows(2)
                .any(|pair| could_cross_together(pair, capacity))
            {
                joined.extend_from_slice(row);
            }
        }
    }
    joined
}

fn could_cross_together(parties: &[CountedParty], capacity: usize) -> bool {
    let counts = parties.iter().flat_map(|party| &party.counts);
    let people: usize = counts.map(|count| count.people).sum();
    !repeats_a_kind(parties) && people <= capacity
}

fn as_one(parties: &[CountedParty]) -> CountedParty {
    let mut whole = parties[0].clone();
    for party in &parties[1..] {
        whole.counts.extend(&party.counts);
        whole.tokens.end = party.tokens.end;
    }
    whole
}

/// A token for each person of a party, or the word for nobody.
fn tokens_for<'a>(
    party: &CountedParty,
    finder: &PartyFinder<'_, 'a>,
    meaning: LetterMeaning,
) -> Vec<Token<'a>> {
    let first = finder.tokens[party.tokens.start];
    let token = |kind, cues| Token {
        text: finder.text_of(party.tokens.clone()),
        at: first.at,
        kind,
        cues: Cues::of(cues),
        gap: Gap::None,
    };
    // The cue of a letter tells `walk` that these could be particular people instead.
    let cues: &[Cue] = match meaning {
        LetterMeaning::Either => &[Cue::Letter],
        LetterMeaning::People | LetterMeaning::Kinds => &[],
    };
    let mut tokens = Vec::new();
    for count in &party.counts {
        let someone = token(TokenKind::OneOf(count.kind), cues);
        tokens.extend(std::iter::repeat_n(someone, count.people));
    }
    if tokens.is_empty() {
        tokens.push(token(TokenKind::Word, &[Cue::Nobody]));
    }
    tokens[0].gap = first.gap;
    tokens
}
