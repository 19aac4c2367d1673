//! Taking a set's hand-ins out of a text, such as a pile of mails.

use std::collections::HashSet;

use super::packing::{self, FoundLink};
use super::{HandIn, SetId};
use crate::link::HAND_IN;
use crate::printable::excerpt;

/// What came of looking through a text for a set's hand-ins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    /// The new hand-ins, as lines to keep.
    pub added: Vec<String>,
    /// The names on the new hand-ins of those who had handed in before.
    pub second_from: Vec<String>,
    /// How many were kept already. One that the text only repeats, as a reply does, is not counted.
    pub already_kept: usize,
    /// The names on the hand-ins that are for another set.
    pub for_other_set: Vec<String>,
    pub damaged: Vec<Damage>,
}

/// Where a hand-in is that does not open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    /// From 1.
    pub line: usize,
    /// The start of the nearest line, from this one back, with words before any link. It may say whose it is.
    pub near: String,
}

impl Damage {
    /// Far enough to reach the start of a short mail, without going through a long one again.
    const MOST_LINES_BACK: usize = 5;

    fn on(line: usize, lines: &[&str]) -> Self {
        let earlier = lines[..line].iter().rev().take(Self::MOST_LINES_BACK);
        let near = earlier
            .map(|line| before_link(packing::unquoted(line)))
            .find(|words| !words.is_empty());
        Self {
            line,
            near: excerpt(near.unwrap_or_default()),
        }
    }
}

fn before_link(line: &str) -> &str {
    let end = line.find("http").unwrap_or(line.len());
    line[..end].trim_end()
}

impl Intake {
    /// Whether the text had nothing like a hand-in.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// `kept` has the lines of the hand-ins that were taken before.
    pub fn new(text: &str, set: SetId, kept: &str) -> Self {
        let earlier = kept.lines().filter_map(HandIn::from_line);
        let mut names: HashSet<String> = earlier.map(|hand_in| hand_in.name_key()).collect();
        let kept: HashSet<&str> = kept.lines().collect();
        let (hand_ins, damaged) = open_hand_ins(text);
        let mut intake = Self {
            damaged,
            ..Self::default()
        };
        let mut seen = HashSet::new();
        for hand_in in hand_ins {
            let line = hand_in.to_line();
            if !seen.insert(line.clone()) {
                continue;
            }
            if hand_in.set != set {
                intake.for_other_set.push(hand_in.name);
            } else if kept.contains(line.as_str()) {
                intake.already_kept += 1;
            } else {
                if !names.insert(hand_in.name_key()) {
                    intake.second_from.push(hand_in.name);
                }
                intake.added.push(line);
            }
        }
        intake
    }
}

/// The hand-ins in a text that open, and where the others are.
fn open_hand_ins(text: &str) -> (Vec<HandIn>, Vec<Damage>) {
    let lines: Vec<&str> = text.lines().collect();
    let found = packing::find(text, HAND_IN);
    let mut hand_ins = Vec::new();
    let mut damaged = Vec::new();
    let mut previous: Option<&FoundLink> = None;
    for link in &found {
        match link.bytes.as_deref().and_then(HandIn::from_bytes) {
            Some(hand_in) => hand_ins.push(hand_in),
            // In HTML a whole link is often followed by a shortened copy, as its text.
            None if previous.is_some_and(|whole| link.abridges(whole)) => {}
            None => damaged.push(Damage::on(link.line, &lines)),
        }
        previous = Some(link);
    }
    damaged.dedup();
    (hand_ins, damaged)
}
