//! Each rule in words, and what is wrong with a twist that is refused.

use super::phrases::{Namer, either};
use super::{Describe, Text, list, name, t};
use crate::puzzle::{Edit, Group, Puzzle, Rule, Twist, TwistError, TwistFault, TwistKind, letter};

/// A rule as a sentence.
pub fn rule(puzzle: &Puzzle, rule: Rule) -> Text {
    t!("sentence", clause = clause(puzzle, rule))
}

/// Every rule that the puzzle adds to the plain ones.
pub fn rules(puzzle: &Puzzle) -> Text {
    puzzle
        .rules()
        .added()
        .into_iter()
        .map(|added| rule(puzzle, added))
        .chain(homes(puzzle))
        .chain(scope(puzzle))
        .collect()
}

/// Where people on both banks are going, unless a twist on who stays has said so.
pub fn homes(puzzle: &Puzzle) -> Option<Text> {
    let is_unsaid = !puzzle.is_one_way() && puzzle.journeys().staying().is_empty();
    is_unsaid.then(|| t!("twists-home"))
}

/// Where the rules about company hold, if there are any.
pub fn scope(puzzle: &Puzzle) -> Option<Text> {
    let holds_on_banks = |twist: &Twist| twist.kind().holds_on_banks();
    puzzle
        .twists()
        .iter()
        .any(holds_on_banks)
        .then(|| t!("twists-scope"))
}

/// A twist whose people are still being chosen, with a blank for each set that is empty.
pub fn draft(puzzle: &Puzzle, kind: TwistKind, sets: [Group; 3]) -> Text {
    let [first_set, ..] = sets;
    // It takes two to be apart, so with one chosen the sentence needs a blank for the other.
    if kind == TwistKind::Apart
        && let [only] = first_set.to_vec()[..]
    {
        return t!("twist-apart-draft", name = name(puzzle, only));
    }
    t!(
        "sentence",
        clause = wording(kind, sets, &|person| name(puzzle, person))
    )
}

/// A rule as a clause, which a sentence can quote.
pub(super) fn clause(puzzle: &Puzzle, rule: Rule) -> Text {
    match rule {
        Rule::WeightLimit => t!("twist-load", load = puzzle.load().unwrap_or_default()),
        Rule::Twist(twist) => wording(twist.kind(), twist.sets(), &|person| name(puzzle, person)),
    }
}

/// A twist as a clause, with a blank for each set that is empty. While its people are being chosen
/// `count` may be 0, for which a message says whether the blank is singular or plural.
pub(super) fn wording(kind: TwistKind, [first, second, third]: [Group; 3], name: Namer) -> Text {
    let named = |set: Group, join: fn(Vec<Text>) -> Text| {
        if set.is_empty() {
            t!("twist-blank")
        } else {
            join(set.people().map(name).collect())
        }
    };
    let who = named(first, list);
    let count = first.len();
    match kind {
        TwistKind::Carriers => t!("twist-carriers", who = who),
        TwistKind::Apart => t!("twist-apart", who = who, count = count),
        TwistKind::Timid => t!("twist-timid", who = who, count = count),
        TwistKind::Far => t!("twist-far", who = who, count = count),
        TwistKind::Stay => t!("twist-stay", who = who, count = count),
        TwistKind::Guard => t!(
            "twist-guard",
            who = who,
            count = count,
            others = named(second, either),
            guards = named(third, either)
        ),
        TwistKind::Outnumber => {
            t!(
                "twist-outnumber",
                who = who,
                count = count,
                others = named(second, list)
            )
        }
    }
}

/// What becomes of the twists that name someone, when they are removed.
pub fn after_removal(before: &Puzzle, leaver: u32) -> Text {
    let Ok(after) = before.edited(&Edit::Remove(leaver as usize)) else {
        return Text::default();
    };
    let theirs = before
        .twists()
        .iter()
        .filter(|twist| twist.everyone().contains(leaver));
    let changes = theirs.map(|&twist| match twist.without(leaver) {
        Some(changed) => t!("twist-changed", rule = clause(&after, Rule::Twist(changed))),
        None => t!("twist-dropped", rule = clause(before, Rule::Twist(twist))),
    });
    t!("twists-after-removal", name = name(before, leaver)).then(changes.collect::<Text>())
}

impl Describe for TwistError {
    fn describe(&self) -> Text {
        let rule = t!("twist-kind", kind = self.kind.key());
        match self.fault {
            TwistFault::Nobody => t!("twist-names-nobody", rule = rule),
            TwistFault::Shape => {
                t!(
                    "twist-shape",
                    rule = rule,
                    item = self.item,
                    example = self.kind.spec().example
                )
            }
            TwistFault::Twice(person) => {
                t!(
                    "twist-twice",
                    rule = rule,
                    letter = letter(person).to_string()
                )
            }
            TwistFault::Stranger(person) => {
                t!(
                    "twist-stranger",
                    rule = rule,
                    letter = letter(person).to_string()
                )
            }
            TwistFault::TooManyPeople(people) => {
                t!("twist-too-many-people", people = people)
            }
        }
    }
}
