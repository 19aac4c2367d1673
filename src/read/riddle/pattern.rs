//! Matches the start of a text against a language's patterns, such as `{name} takes {time}`.
//!
//! `(a|b)` is a choice of words. Case, width and the amount of space make no difference. Nothing
//! stands for “any words”:
//!
//! | blank | is |
//! |---|---|
//! | `{name}` | a new person's name |
//! | `{number}` | digits, or a word for a number |
//! | `{time}`, `{times}` | a number and its unit, or several numbers and then their unit |
//! | `{who}`, `{pair}` | a twist's first set: people who have been named, listed with “and”; a pair is two |
//! | `{second_and}`, `{second_or}` | its second set, listed with “and” or with “or” |
//! | `{third_or}` | its third set, listed with “or” |

use crate::puzzle::{Amount, Group, Unit, limits};
use crate::read::DecimalMark;
use crate::read::quantity::{Measure, Quantity};
use crate::read::reading::first_bytes;
use crate::read::words::{KnownNames, Language, TokenKind, is_ideograph, narrow};

/// More than any number or unit takes.
const LONGEST_WORD: usize = 40;
/// How many names may be tried in the lists of one pattern. Names that repeat, or that start with
/// one another, could otherwise be tried in every order.
const MOST_TRIES: usize = 8 * limits::TABLED_PEOPLE;

/// What stood for the blanks, and the text after the clause and its end.
#[derive(Clone, Default)]
pub struct Match<'t> {
    pub name: &'t str,
    pub number: Option<Amount>,
    pub times: Vec<Amount>,
    pub unit: Unit,
    /// The sets of people that a twist names.
    pub groups: [Group; 3],
    pub rest: &'t str,
}

/// A blank that stands for a list of people.
#[derive(Clone, Copy)]
struct GroupBlank {
    /// Which of a twist's groups it gives.
    group: usize,
    /// The key of the words that join it.
    joint: &'static str,
}

impl GroupBlank {
    fn with_and(group: usize) -> Self {
        Self {
            group,
            joint: "and",
        }
    }

    fn with_or(group: usize) -> Self {
        Self { group, joint: "or" }
    }
}

#[derive(Clone, Copy)]
pub struct Matcher<'a> {
    pub language: &'a Language,
    /// Whom a twist may name.
    pub people: &'a [String],
    /// Whether the text opens as `tell` does. Then a name may be any words, and a number is written
    /// in the language's own way.
    pub is_told: bool,
}

impl Matcher<'_> {
    /// The longest clause at the start of a text that fits a pattern with this key.
    pub fn find<'t>(&self, key: &str, text: &'t str) -> Option<Match<'t>> {
        let patterns = self.language.patterns(key);
        let matches = patterns.filter_map(|pattern| {
            let mut tries_left = MOST_TRIES;
            self.fit(pattern, text, &Match::default(), &mut tries_left)
        });
        matches.min_by_key(|found| found.rest.len())
    }

    /// Matches the rest of a pattern. `found` has what stood for its earlier blanks.
    fn fit<'t>(
        &self,
        pattern: &str,
        text: &'t str,
        found: &Match<'t>,
        tries_left: &mut usize,
    ) -> Option<Match<'t>> {
        let Some((words, blank)) = pattern.split_once('{') else {
            let rest = self.after_clause(after_words(pattern, text)?)?;
            return Some(Match {
                rest,
                ..found.clone()
            });
        };
        let text = after_words(words, text)?;
        let (blank, pattern) = blank.split_once('}')?;
        let mut found = found.clone();
        match blank {
            "name" => self.names(text).find_map(|name| {
                found.name = name;
                self.fit(pattern, &text[name.len()..], &found, tries_left)
            }),
            "number" => {
                let (number, rest) = self.number(text)?;
                found.number = Some(number);
                self.fit(pattern, rest, &found, tries_left)
            }
            "time" | "times" => {
                let rest = self.times(text, &mut found)?;
                let is_list = found.times.len() > 1;
                let wants_list = blank == "times";
                if is_list != wants_list {
                    return None;
                }
                self.fit(pattern, rest, &found, tries_left)
            }
            "who" => self.fit_group(GroupBlank::with_and(0), pattern, text, &found, tries_left),
            "pair" => self
                .fit_group(GroupBlank::with_and(0), pattern, text, &found, tries_left)
                .filter(|found| found.groups[0].len() == 2),
            "second_and" => {
                self.fit_group(GroupBlank::with_and(1), pattern, text, &found, tries_left)
            }
            "second_or" => {
                self.fit_group(GroupBlank::with_or(1), pattern, text, &found, tries_left)
            }
            "third_or" => self.fit_group(GroupBlank::with_or(2), pattern, text, &found, tries_left),
            _ => None,
        }
    }

    /// What follows the end of a clause: the end of its sentence or its line, or an “and”.
    fn after_clause<'t>(&self, text: &'t str) -> Option<&'t str> {
        let is_stop = |c: char| ".!?;\n\r".contains(narrow(c));
        let rest = text.trim_start_matches(|c: char| c.is_whitespace() && !is_stop(c));
        let is_end = rest.is_empty() || rest.starts_with(is_stop);
        let rest = if is_end {
            rest.trim_start_matches(is_stop)
        } else {
            self.after_joints("and", text).next()?
        };
        Some(rest.trim_start())
    }

    /// What follows each of the joining words with this key that a text starts with.
    fn after_joints<'t>(&self, key: &'static str, text: &'t str) -> impl Iterator<Item = &'t str> {
        let joints = self.language.patterns(key);
        joints.filter_map(move |joint| after_words(joint.trim_matches('"'), text))
    }

    /// Each start of a text that could be a name, from the shortest.
    fn names<'t>(&self, text: &'t str) -> impl Iterator<Item = &'t str> {
        let ends = text
            .char_indices()
            .skip(1)
            .map(|(end, _)| end)
            .take(limits::NAME_CHARS);
        let starts = ends.map(move |end| &text[..end]);
        starts
            .take_while(|name| !spans_sentences(name))
            .filter(|name| self.is_told || self.is_proper(name))
    }

    /// Whether a name is one word with a capital, which is a letter or no word of the language.
    fn is_proper(&self, name: &str) -> bool {
        let is_word = name.starts_with(char::is_uppercase)
            && name.chars().all(char::is_alphabetic)
            && !name.contains(is_ideograph);
        is_word && (name.len() == 1 || self.language.cues(name).is_empty())
    }

    /// The number that a text starts with, and what follows it.
    fn number<'t>(&self, text: &'t str) -> Option<(Amount, &'t str)> {
        if text.starts_with(|c: char| c.is_ascii_digit()) {
            self.number_in_digits(text)
        } else {
            self.spelled_number(text)
        }
    }

    fn spelled_number<'t>(&self, text: &'t str) -> Option<(Amount, &'t str)> {
        let start = first_bytes(text, LONGEST_WORD);
        let tokens = self.language.tokens(start, &KnownNames::default());
        let word = tokens.first()?;
        let TokenKind::Spelled(number) = word.kind else {
            return None;
        };
        let is_unit = Measure::of(word.cues).is_some();
        (word.at == 0 && !is_unit).then(|| (number, &text[word.end()..]))
    }

    fn number_in_digits<'t>(&self, text: &'t str) -> Option<(Amount, &'t str)> {
        let is_of_number = |c: char| c.is_ascii_digit() || ".,\u{A0}\u{202F}".contains(c);
        let run = first_bytes(text, LONGEST_WORD)
            .split(|c| !is_of_number(c))
            .next()?;
        let digits = run.trim_end_matches(|c: char| !c.is_ascii_digit());
        let quantity = Quantity::of_cell(digits, None).ok()?;
        let doubtful_mark = match quantity.mark {
            DecimalMark::DoubtfulPoint => Some("."),
            DecimalMark::DoubtfulComma => Some(","),
            _ => None,
        };
        let sets_off_thousands = |mark| {
            self.language
                .patterns("thousands")
                .any(|pattern| pattern == mark)
        };
        let number = match doubtful_mark {
            Some(_) if !self.is_told => return None,
            Some(mark) if sets_off_thousands(mark) => quantity.amount.saturating_mul(1000),
            // Where a comma is no decimal mark, `1,2` is a list.
            None if quantity.mark == DecimalMark::Comma && !self.language.has_decimal_comma => {
                return None;
            }
            _ => quantity.amount,
        };
        Some((number, &text[digits.len()..]))
    }

    /// Reads one number or a list of them, and their unit, and gives what follows.
    fn times<'t>(&self, text: &'t str, found: &mut Match) -> Option<&'t str> {
        let mut next = self.number(text);
        let mut rest = text;
        while let Some((time, after_time)) = next {
            found.times.push(time);
            rest = after_time;
            next = self
                .after_joints("and", rest)
                .find_map(|after_joint| self.number(after_joint));
        }
        if found.times.is_empty() {
            return None;
        }
        let rest = rest.trim_start();
        let letters = rest.split(|c: char| !c.is_alphabetic()).next()?;
        found.unit = Measure::named(first_bytes(letters, LONGEST_WORD))?.unit()?;
        Some(&rest[letters.len()..])
    }

    /// Matches the rest of a list of people, and then the rest of the pattern.
    fn fit_group<'t>(
        &self,
        blank: GroupBlank,
        pattern: &str,
        text: &'t str,
        found: &Match<'t>,
        tries_left: &mut usize,
    ) -> Option<Match<'t>> {
        let is_listed = |person: u32| found.groups.iter().any(|group| group.contains(person));
        let mut others = (0..)
            .zip(self.people)
            .filter(|&(person, _)| !is_listed(person));
        others.find_map(|(person, name)| {
            let rest = text.strip_prefix(name.as_str())?;
            *tries_left = tries_left.checked_sub(1)?;
            let mut found = found.clone();
            found.groups[blank.group] = found.groups[blank.group].toggled(person);
            let mut joints = self.after_joints(blank.joint, rest);
            let longer =
                joints.find_map(|rest| self.fit_group(blank, pattern, rest, &found, tries_left));
            longer.or_else(|| self.fit(pattern, rest, &found, tries_left))
        })
    }
}

/// What follows some words at the start of a text.
fn after_words<'t>(words: &str, mut text: &'t str) -> Option<&'t str> {
    let plain = |c: char| narrow(c).to_lowercase().next();
    for wanted in words.chars() {
        text = if wanted.is_whitespace() {
            text.strip_prefix(char::is_whitespace)?.trim_start()
        } else {
            text.strip_prefix(|given| plain(given) == plain(wanted))?
        };
    }
    Some(text)
}

/// Whether words go on past the end of a line or a sentence. The stop of “Dr. No” or “Mary J. Lee”
/// ends none, since no small word comes before it.
fn spans_sentences(words: &str) -> bool {
    let stops = [". ", "! ", "? "]
        .into_iter()
        .filter_map(|stop| words.rfind(stop));
    let mut before_stop = words[..stops.max().unwrap_or(0)].split(' ').skip(1);
    words.contains(['\n', '\r', '。'])
        || before_stop.any(|word| word.starts_with(char::is_lowercase))
}
