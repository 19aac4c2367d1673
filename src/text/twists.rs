//! Twists in words: each rule, how it is broken, and what it changes.

use super::phrases::either;
use super::{Describe, Text, cause, goal, list, name, names, t, way};
use crate::explain::twists::{Effects, Remedy};
use crate::puzzle::{
    Breach, Edit, Group, Place, Puzzle, Rule, Time, Twist, TwistError, TwistFault, TwistKind,
    letter,
};
use crate::schedule::goes_over;

type Namer<'a> = &'a dyn Fn(u32) -> Text;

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
        .map(|each| rule(puzzle, each))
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
    let holds_on_banks = |twist: &Twist| twist.kind().spec().holds_on_banks;
    puzzle
        .twists()
        .iter()
        .any(holds_on_banks)
        .then(|| t!("twists-scope"))
}

/// A twist whose people are still being chosen, with a blank for each set that is empty.
pub fn draft(puzzle: &Puzzle, kind: TwistKind, sets: [Group; 3]) -> Text {
    if let (TwistKind::Apart, &[first]) = (kind, &sets[0].to_vec()[..]) {
        return t!("twist-apart-draft", name = name(puzzle, first));
    }
    t!(
        "sentence",
        clause = wording(kind, sets, &|person| name(puzzle, person))
    )
}

fn clause(puzzle: &Puzzle, rule: Rule) -> Text {
    match rule {
        Rule::WeightLimit => t!("twist-load", load = puzzle.load().unwrap_or_default()),
        Rule::Twist(twist) => wording(twist.kind(), twist.sets(), &|person| name(puzzle, person)),
    }
}

fn wording(kind: TwistKind, [first, second, third]: [Group; 3], name: Namer) -> Text {
    let named = |set: Group, join: fn(Vec<Text>) -> Text| {
        if set.is_empty() {
            t!("twist-blank")
        } else {
            join(set.people().map(name).collect())
        }
    };
    let (who, count) = (named(first, list), first.len());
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

pub(super) fn place_words(place: Place) -> Text {
    let key = match place {
        Place::NearBank => "near",
        Place::Bridge => "bridge",
        Place::FarBank => "far",
    };
    t!("place", place = key)
}

/// What would break a twist, and where.
pub(super) fn what_would_happen(twist: Twist, place: Place, people: &[u32], name: Namer) -> Text {
    let named = |set: Group| list(set.people().map(name));
    let [who, others, _] = twist.sets().map(|set| named(set & Group::of(people)));
    let place = place_words(place);
    match twist.kind() {
        TwistKind::Carriers => t!(
            "breach-carriers",
            who = named(Group::of(people)),
            place = place
        ),
        // No crossing breaks these.
        TwistKind::Far | TwistKind::Stay => Text::default(),
        TwistKind::Apart => t!("breach-apart", who = who, place = place),
        TwistKind::Timid => t!("breach-timid", who = who, place = place),
        TwistKind::Guard => t!("breach-guard", who = who, others = others, place = place),
        TwistKind::Outnumber => t!(
            "breach-outnumber",
            who = who,
            others = others,
            place = place
        ),
    }
}

/// What would happen, where, and the rule against it.
pub(super) fn breach(twist: Twist, place: Place, people: &[u32], name: Namer) -> Text {
    t!(
        "breach-twist",
        what = what_would_happen(twist, place, people, name),
        rule = wording(twist.kind(), twist.sets(), name)
    )
}

/// What stops a crossing, for a reader who has the rules in view.
pub fn why_not(puzzle: &Puzzle, breach: Breach) -> Text {
    let name = |person| name(puzzle, person);
    match breach {
        Breach::Twist {
            twist,
            place,
            people,
        } => what_would_happen(twist, place, &people, &name),
        other => cause(&other.into(), &name),
    }
    .sentence()
}

pub(super) fn broken_at_start(twist: Twist, bank: Place, name: Namer) -> Text {
    t!(
        "breach-at-start",
        place = place_words(bank),
        rule = wording(twist.kind(), twist.sets(), name)
    )
}

pub fn remedy(puzzle: &Puzzle, remedy: &Remedy) -> Text {
    let quoted = |rules: &[Rule]| -> Vec<Text> {
        rules
            .iter()
            .map(|&rule| t!("quoted", text = clause(puzzle, rule)))
            .collect()
    };
    match remedy {
        Remedy::AnyOf(rules) => {
            t!(
                "remedy-any",
                count = rules.len(),
                rules = either(quoted(rules))
            )
        }
        Remedy::Unknown => t!("remedy-unknown"),
        Remedy::AllOf(rules) => t!("remedy-all", rules = list(quoted(rules))),
    }
}

/// The best plan with nothing forbidden, and the crossing at which a twist forbids it.
pub fn plain_plan(puzzle: &Puzzle, effects: &Effects) -> Text {
    let reminder = (!puzzle.is_one_way()).then(|| t!("plain-keeps-homes"));
    reminder
        .unwrap_or_default()
        .then(fate_of_plain_plan(puzzle, effects))
}

fn fate_of_plain_plan(puzzle: &Puzzle, effects: &Effects) -> Text {
    let Effects {
        plain, forbidden, ..
    } = effects;
    let Some(plan) = plain else {
        return t!("plain-impossible");
    };
    let total = super::total(puzzle, plan.duration(puzzle));
    let Some(illegal) = forbidden else {
        return t!("plain-allowed", total = total);
    };
    t!(
        "plain-forbidden",
        total = total,
        crossing = illegal.crossing + 1,
        who = names(puzzle, plan.crossing(illegal.crossing)),
        way = way(goes_over(illegal.crossing)),
        cause = cause(&illegal.cause, &|person| name(puzzle, person)),
    )
}

/// What one twist costs, from the best totals with and without it.
pub fn cost(puzzle: &Puzzle, with: Option<Time>, without: Option<Time>) -> Text {
    let time = |time| super::total(puzzle, time);
    match (with, without) {
        (_, None) => t!("cost-still-impossible"),
        (None, Some(total)) => t!("cost-everything", goal = goal(puzzle), total = time(total)),
        _ if with == without => t!("cost-nothing"),
        (Some(best), Some(total)) => t!("cost", cost = time(best - total), total = time(total)),
    }
}

/// That some twists were left unweighed, if any were.
pub fn costs_left_out(puzzle: &Puzzle, effects: &Effects) -> Option<Text> {
    let count = puzzle.rules().restrictions().len() - effects.without.len();
    (count > 0).then(|| t!("costs-left-out", count = count))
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
    let fates = theirs.map(|&twist| match twist.without(leaver) {
        Some(changed) => t!("twist-changed", rule = clause(&after, Rule::Twist(changed))),
        None => t!("twist-dropped", rule = clause(before, Rule::Twist(twist))),
    });
    t!("twists-after-removal", name = name(before, leaver)).then(fates.collect::<Text>())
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
