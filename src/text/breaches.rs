//! Why a crossing is not allowed.

use super::phrases::{Namer, names_by};
use super::twists::wording;
use super::{Text, list, name, t};
use crate::puzzle::{Breach, Group, Place, Puzzle, Twist, TwistKind};
use crate::schedule::Cause;

/// What is wrong with a crossing, as a clause.
pub fn cause(cause: &Cause, name: Namer) -> Text {
    match cause {
        Cause::Nobody => t!("cause-nobody"),
        Cause::Stranger(person) => {
            t!(
                "cause-stranger",
                person = (u64::from(*person) + 1).to_string()
            )
        }
        Cause::Twice(person) => t!("cause-twice", name = name(*person)),
        Cause::OnNearBank(person) => t!("cause-on-near-bank", name = name(*person)),
        Cause::OnFarBank(person) => t!("cause-on-far-bank", name = name(*person)),
        Cause::WronglyOver => t!("cause-wrongly-over"),
        Cause::WronglyBack => t!("cause-wrongly-back"),
        Cause::AlreadyAcross => t!("cause-already-across"),
        Cause::AlreadyHome => t!("cause-already-home"),
        Cause::TotalTooLarge => t!("cause-total-too-large"),
        Cause::Breach(breach) => broken_rule(breach, name),
    }
}

/// What would happen, and the rule against it, as a clause.
pub(super) fn broken_rule(breach: &Breach, name: Namer) -> Text {
    match breach {
        Breach::Capacity { capacity } => t!("breach-capacity", capacity = capacity),
        Breach::Load {
            people,
            weight,
            load,
        } => {
            let who = names_by(name, people);
            t!("breach-load", who = who, weight = weight, load = load)
        }
        Breach::Twist {
            twist,
            place,
            people,
        } => t!(
            "breach-twist",
            what = what_would_happen(*twist, *place, people, name),
            rule = wording(twist.kind(), twist.sets(), name)
        ),
        Breach::FromTheStart(twist) => broken_at_start(*twist, Place::NearBank, name),
        Breach::FromTheStartOnFarBank(twist) => broken_at_start(*twist, Place::FarBank, name),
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

/// What would break a twist, and where. `people` are those in that place, and only they are named.
pub(super) fn what_would_happen(twist: Twist, place: Place, people: &[u32], name: Namer) -> Text {
    let named = |set: Group| list(set.people().map(name));
    let present = Group::of(people);
    let [who, others, _] = twist.sets().map(|set| named(set & present));
    let place = place_words(place);
    match twist.kind() {
        TwistKind::Carriers => t!("breach-carriers", who = named(present), place = place),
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

/// What stops a crossing, for a reader who has the rules in view.
pub fn why_not(puzzle: &Puzzle, breach: Breach) -> Text {
    let name = |person| name(puzzle, person);
    let clause = match breach {
        Breach::Twist {
            twist,
            place,
            people,
        } => what_would_happen(twist, place, &people, &name),
        Breach::Capacity { .. }
        | Breach::Load { .. }
        | Breach::FromTheStart(_)
        | Breach::FromTheStartOnFarBank(_) => broken_rule(&breach, &name),
    };
    clause.sentence()
}

pub(super) fn broken_at_start(twist: Twist, bank: Place, name: Namer) -> Text {
    t!(
        "breach-at-start",
        place = place_words(bank),
        rule = wording(twist.kind(), twist.sets(), name)
    )
}
