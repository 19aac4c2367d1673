//! Taking a set's hand-ins out of a text, such as a pile of mails.

use std::collections::HashSet;

use super::{HandIn, SetId, packing};
use crate::link::HAND_IN;
use crate::printable::excerpt;

/// What came of looking through a text for a set's hand-ins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    /// The new ones, as lines to keep.
    pub added: Vec<String>,
    /// Those among the new ones whose name had handed in before.
    pub second_from: Vec<String>,
    /// How many were kept already. One that the text only repeats, as a reply does, is not counted.
    pub already_kept: usize,
    /// The names on those that are for another set.
    pub for_other_set: Vec<String>,
    pub damaged: Vec<Damage>,
}

/// Where a hand-in is that does not open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub line: usize,
    /// The start of the nearest line, from this one back, that starts with no link. It may say whose it is.
    pub near: String,
}

impl Damage {
    /// Far enough to reach the start of a short mail, without going through a long one again.
    const MOST_LINES_BACK: usize = 5;

    fn on(line: usize, lines: &[&str]) -> Self {
        let earlier = lines[..line].iter().rev().take(Self::MOST_LINES_BACK);
        let mut starts = earlier.map(|it| packing::unquoted(it));
        let near = starts.find(|it| !it.is_empty() && !it.starts_with("http"));
        Self {
            line,
            near: excerpt(near.unwrap_or_default()),
        }
    }
}

impl Intake {
    /// Whether the text had nothing like a hand-in.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// `kept` has the lines of those that were taken before.
    pub fn new(text: &str, set: SetId, kept: &str) -> Self {
        let earlier = kept.lines().filter_map(HandIn::from_line);
        let mut names: HashSet<String> = earlier.map(|it| it.name_key()).collect();
        let kept: HashSet<&str> = kept.lines().collect();
        let mut seen = HashSet::new();
        let mut intake = Self::default();
        let lines: Vec<&str> = text.lines().collect();
        let all = packing::find(text, HAND_IN);
        for (place, found) in all.iter().enumerate() {
            let Some(hand_in) = found.bytes.as_deref().and_then(HandIn::from_bytes) else {
                // In HTML a whole link is often followed by a shortened copy, as its text.
                let is_copy = place
                    .checked_sub(1)
                    .is_some_and(|it| found.abridges(&all[it]));
                if !is_copy {
                    intake.damaged.push(Damage::on(found.line, &lines));
                }
                continue;
            };
            let line = hand_in.to_line();
            if !seen.insert(line.clone()) {
                continue;
            }
            if hand_in.set != set {
                intake.for_other_set.push(hand_in.name);
            } else if kept.contains(&*line) {
                intake.already_kept += 1;
            } else {
                if !names.insert(hand_in.name_key()) {
                    intake.second_from.push(hand_in.name);
                }
                intake.added.push(line);
            }
        }
        intake.damaged.dedup();
        intake
    }
}
