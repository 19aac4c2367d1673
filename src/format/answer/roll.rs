//! Finding the people in a block: by name, letter, legend, time or position.

use std::collections::{BTreeMap, HashMap};

use crate::format::prose::{Prose, cues};
use crate::format::words::{Cue, Cues, Gap, Kind, Language, Names, Token};
use crate::puzzle::{Amount, Puzzle, Time};

/// How a text refers to people.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Calling {
    Names,
    Numbers,
}

/// Someone who is not yet known by position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Alias {
    /// A time or a position.
    Number(Amount),
    /// As in “person 2”, which is more likely a position.
    Numbered(Amount),
    Stranger(String),
}

pub struct Roll {
    pub people: usize,
    pub calling: Calling,
    pub aliases: Vec<Alias>,
    /// Of everyone, or as many as a rank can mean, from the fastest to the slowest.
    pub by_speed: Vec<u32>,
    places: HashMap<Alias, u32>,
    /// What the user or the text's legend says that a word stands for.
    words: HashMap<String, u32>,
    letters: HashMap<char, u32>,
}

/// Each name, and the last word of one that has several.
pub fn names(puzzle: &Puzzle) -> Names {
    let mut names = Names::default();
    let all = || {
        (0..)
            .zip(puzzle.given_names().unwrap_or_default())
            .map(|(person, _)| (puzzle.label(person as usize), person))
    };
    let is_name = |name: &str| name.len() > 1 && name.contains(|it: char| !it.is_ascii_digit());
    all()
        .filter(|it| is_name(&it.0))
        .for_each(|it| names.entry(&it.0).push(it.clone()));
    for (name, person) in all().take(26) {
        let last = name
            .rsplit_once(' ')
            .map(|it| it.1)
            .filter(|it| it.len() > 2 && Language::any().cues(it).is_empty());
        if let Some(last) = last.filter(|last| all().filter(|it| it.0.ends_with(last)).count() == 1)
        {
            names.entry(last).push((last.into(), person));
        }
    }
    names
}

impl Roll {
    pub fn new(
        puzzle: &Puzzle,
        prose: &Prose,
        matched: &BTreeMap<String, u32>,
        calling: Calling,
    ) -> Self {
        let people = puzzle.people();
        let mut by_speed: Vec<u32> = (0..people as u32).collect();
        by_speed.sort_by_key(|&person| puzzle.pace(&[person]));
        let mut words = legend(puzzle, prose).unwrap_or_default();
        words.extend(
            matched
                .clone()
                .into_iter()
                .filter(|it| (it.1 as usize) < people),
        );
        let mut letters = letters(puzzle, prose);
        letters.extend(
            words
                .iter()
                .filter_map(|(word, &person)| Some((word.parse::<char>().ok()?, person))),
        );
        Self {
            people,
            calling,
            aliases: Vec::new(),
            by_speed,
            places: HashMap::new(),
            words,
            letters,
        }
    }

    /// The spans, with a name in the place of each mention of someone.
    pub fn mark<'a>(&mut self, spans: &[Token<'a>]) -> Vec<Token<'a>> {
        let mut marked = Vec::with_capacity(spans.len());
        let mut clause = Clause::default();
        for (index, span) in spans.iter().enumerate().filter(|it| !it.1.is_mark("'")) {
            let (before, after) = (&spans[..index], &spans[index + 1..]);
            let people = match self.calling {
                _ if matches!(after, [of, noun, ..] if of.has(Cue::Possessive) && noun.kind == Kind::Word) => {
                    Vec::new()
                }
                Calling::Names => self.named(span, before, after),
                Calling::Numbers => {
                    Vec::from_iter(clause.take(span, before, after).map(|it| self.alias(it)))
                }
            };
            if people.is_empty() {
                let kind = if span.is_someone() {
                    Kind::Word
                } else {
                    span.kind
                };
                marked.push(Token { kind, ..*span });
            } else if describes(before) && span.has(Cue::Duration) {
                marked.truncate(marked.len().saturating_sub(2));
            }
            for (place, person) in people.into_iter().enumerate() {
                let gap = if place == 0 { span.gap } else { Gap::None };
                marked.push(Token {
                    kind: Kind::Name(person),
                    cues: Cues::default(),
                    gap,
                    ..*span
                });
            }
        }
        marked
    }

    fn alias(&mut self, alias: Alias) -> u32 {
        *self.places.entry(alias).or_insert_with_key(|alias| {
            self.aliases.push(alias.clone());
            (self.people + self.aliases.len() - 1) as u32
        })
    }

    fn known(&self, span: &Token) -> Option<Vec<u32>> {
        let one = self.words.get(span.text).copied().or(span.person());
        one.map(|it| vec![it])
            .or_else(|| spelled(span, &self.letters))
    }

    fn named(&mut self, span: &Token, before: &[Token], after: &[Token]) -> Vec<u32> {
        if let Some(people) = self.known(span) {
            let is_noun = |it: &Token| {
                it.text.starts_with(char::is_lowercase)
                    && it.has_any(&[
                        Cue::Unknown,
                        Cue::Torch,
                        Cue::Total,
                        Cue::Retry,
                        Cue::Contrast,
                        Cue::Hedge,
                    ])
            };
            let is_mover = cues(&after[..after.len().min(2)]).has_any(&[Cue::Back, Cue::Over]);
            let is_article =
                span.has(Cue::Article) && after.first().is_some_and(is_noun) && !is_mover;
            let is_joined = before
                .last()
                .is_some_and(|it| it.kind == Kind::Word && span.is_capitalised());
            return if is_article && !is_joined {
                Vec::new()
            } else {
                people
            };
        }
        // Whoever is joined to someone is someone too: a time in `A + 5`, a stranger in “A and Zed”.
        let is_someone =
            |it: &Token| self.known(it).is_some() || (it.has(Cue::Proper) && span.has(Cue::Proper));
        let is_joined = |is_link: fn(&Token) -> bool| {
            matches!(before, [.., other, link] if is_link(link) && is_someone(other))
                || matches!(after, [link, other, ..] if is_link(link) && is_someone(other))
        };
        let is_short = span.text.len() <= 3 && !span.text.contains(char::is_lowercase);
        let is_listed = matches!(before, [.., other, link] if link.is_mark(",-") && self.known(other).is_some());
        let is_mistyped = (is_short || is_listed)
            && before
                .iter()
                .chain(after)
                .take(40)
                .all(|it| !it.text.starts_with(char::is_lowercase));
        let is_subject = matches!(after, [verb, rest @ ..] if verb.has(Cue::Move) && !verb.has(Cue::Step) && rest.iter().take(2).all(|it| self.known(it).is_none()));
        match span.kind {
            Kind::Digits(Some(time)) if is_joined(|it| it.is_mark("+")) => {
                vec![self.alias(Alias::Number(time))]
            }
            _ if span.has(Cue::Proper)
                && span.has(Cue::Unknown)
                && (is_joined(|it| it.has(Cue::And)) || is_subject || is_mistyped) =>
            {
                vec![self.alias(Alias::Stranger(span.text.into()))]
            }
            _ => Vec::new(),
        }
    }
}

fn spelled(word: &Token, letters: &HashMap<char, u32>) -> Option<Vec<u32>> {
    let is_small = word.text.starts_with(char::is_lowercase);
    let could_be = word.kind == Kind::Word
        && !word.has(Cue::Suffix)
        && word.text.len() <= 26
        && (!is_small || word.text.len() == 1 || word.has(Cue::Unknown));
    word.text
        .chars()
        .map(|letter| letters.get(&letter).copied().filter(|_| could_be))
        .collect()
}

/// Initials or positions, whichever the text uses more. Small letters count only if it has several.
fn letters(puzzle: &Puzzle, prose: &Prose) -> HashMap<char, u32> {
    let people = || {
        (0..puzzle.people().min(26) as u32).map(|person| (puzzle.label(person as usize), person))
    };
    let initials: HashMap<char, u32> = people()
        .filter_map(|(name, person)| Some((name.chars().next()?.to_ascii_uppercase(), person)))
        .collect();
    let mut positions: HashMap<char, u32> = ('A'..='Z').zip(0..puzzle.people() as u32).collect();
    positions.extend(people().filter_map(|(name, person)| {
        Some((name.parse::<char>().ok()?.to_ascii_uppercase(), person))
    }));
    let capitals = [
        Some(positions),
        (initials.len() == puzzle.people()).then_some(initials),
    ]
    .into_iter()
    .flatten();
    let small = |letters: &HashMap<char, u32>| {
        letters
            .iter()
            .map(|(letter, &person)| (letter.to_ascii_lowercase(), person))
            .collect()
    };
    let uses = |letters: &HashMap<char, u32>| {
        let is_use = |it: &&Token| {
            !it.has_any(&[Cue::Article, Cue::Common, Cue::And]) && spelled(it, letters).is_some()
        };
        prose.spans.iter().take(10_000).filter(is_use).count()
    };
    let mut letters = capitals
        .max_by_key(|it| uses(it) + uses(&small(it)))
        .unwrap_or_default();
    let small = small(&letters);
    if uses(&small) > uses(&letters).min(3) {
        letters.extend(small);
    }
    letters
}

/// The text's own names for everyone, where it gives each one's time: “A = 10 min, B = 5 min”.
fn legend(puzzle: &Puzzle, prose: &Prose) -> Option<HashMap<String, u32>> {
    let is_name = |it: &Token| it.has(Cue::Proper) || it.is_someone();
    let is_link = |it: &Token| {
        it.is_mark("=:(-–") || it.has_any(&[Cue::Pace, Cue::Stay]) && !it.has(Cue::Move)
    };
    let mut free: Vec<(Time, u32)> = puzzle.times().iter().copied().zip(0..).take(26).collect();
    let mut legend = HashMap::new();
    for (index, entry) in prose
        .spans
        .windows(3)
        .enumerate()
        .filter(|(_, it)| is_name(&it[0]) && is_link(&it[1]))
    {
        let is_last_of_two = prose.spans[..index]
            .last()
            .is_some_and(|it| it.has(Cue::And))
            && legend.is_empty();
        if let Some(time) = entry[2]
            .amount()
            .filter(|_| !legend.contains_key(entry[0].text))
        {
            // Of equal times, a known name keeps its own.
            let own = free
                .iter()
                .position(|it| it.0 == time && entry[0].text == puzzle.label(it.1 as usize));
            let place = own
                .or(free.iter().position(|it| it.0 == time))
                .filter(|_| !is_last_of_two)?;
            legend.insert(entry[0].text.into(), free.remove(place).1);
        }
        if legend.len() == puzzle.people() {
            return Some(legend);
        }
    }
    None
}

/// Whether a time comes after words like “who needs”.
fn describes(before: &[Token]) -> bool {
    matches!(before, [.., noun, who, verb] if noun.has(Cue::Person) && who.has(Cue::Pronoun) && verb.has(Cue::Pace))
}

/// How far a clause has come, which tells people who are called by numbers from durations.
#[derive(Default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is seen or not, whatever the others are"
)]
struct Clause {
    has_someone: bool,
    has_verb: bool,
    is_at_duration: bool,
    depth: usize,
    /// Whether the brackets that are open hold a remark: “5 and 10 cross (10)”.
    is_aside: bool,
}

impl Clause {
    fn take(&mut self, span: &Token, before: &[Token], after: &[Token]) -> Option<Alias> {
        let position = span
            .text
            .strip_prefix(['P', 'p'])
            .and_then(|it| it.parse().ok());
        let alias = position
            .map(Alias::Numbered)
            .or_else(|| self.number(span.amount()?, span, before, after));
        if alias.is_some() && !self.is_aside {
            self.has_someone = true;
            return alias;
        }
        if span.is_mark("([{") {
            self.is_aside |= self.depth == 0 && (self.has_someone || self.is_at_duration);
            self.depth += 1;
        } else if span.is_mark(")]}") {
            self.depth = self.depth.saturating_sub(1);
            let goes_on =
                matches!(after, [comma, open, ..] if comma.is_mark(",") && open.is_mark("("));
            self.has_someone &= self.is_aside;
            self.is_aside &= self.depth > 0 || goes_on;
        } else if self.is_aside {
            // The remark goes on.
        } else if span.is_mark(",;.|") || span.has(Cue::Then) || span.gap == Gap::Wide {
            *self = Self {
                depth: self.depth,
                ..Self::default()
            };
        } else {
            let ends_step = span.is_mark(":=")
                || (self.has_verb
                    && (span.is_mark("-–—")
                        || span.has_any(&[Cue::Arrow, Cue::Padding])
                            && !span.has_any(&[Cue::Move, Cue::Target])
                            && !after.first().is_some_and(|it| it.has(Cue::Person))
                            && span.text.len() < 3));
            let is_pace = span.has_any(&[Cue::Pace, Cue::For]) && !span.has(Cue::Move);
            self.is_at_duration |= span.has_any(&[Cue::Total, Cue::TimeHeading])
                || (self.has_someone && (ends_step || is_pace));
            self.has_verb |= span.has_any(&[Cue::Move, Cue::Over, Cue::Back]);
        }
        None
    }

    fn number(
        &self,
        number: Amount,
        span: &Token,
        before: &[Token],
        after: &[Token],
    ) -> Option<Alias> {
        let (follows, precedes) = (
            |cues| before.last().is_some_and(|it: &Token| it.has_any(cues)),
            |cues| after.first().is_some_and(|it: &Token| it.has_any(cues)),
        );
        let has_unit = span.has(Cue::Duration);
        if span.has(Cue::Digits) && follows(&[Cue::Person]) {
            return Some(Alias::Numbered(number));
        }
        let is_described = has_unit && (precedes(&[Cue::Person]) || describes(before));
        let is_moved = !has_unit && precedes(&[Cue::Over, Cue::Back]) && !precedes(&[Cue::Arrow]);
        let counts = !has_unit
            && precedes(&[
                Cue::Person,
                Cue::Suffix,
                Cue::Fastest,
                Cue::Slowest,
                Cue::Step,
            ])
            && !precedes(&[Cue::Move]);
        let mut ahead = after.iter().take(12).take_while(|it| !it.is_mark(".:;=("));
        let is_subject = !self.has_verb && ahead.any(|it| it.has_any(&[Cue::Move, Cue::Arrow]));
        let is_object = follows(&[Cue::With, Cue::And]) && (self.has_verb || self.has_someone);
        let is_amount = self.is_at_duration
            || counts
            || span.has(Cue::Spelled)
            || (has_unit && !is_subject && !is_object);
        (is_described || (is_moved && !counts) || !is_amount).then_some(Alias::Number(number))
    }
}
