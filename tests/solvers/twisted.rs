//! The twists written afresh, with searches that know no table. A set of people has a bit for each.

use std::collections::{BTreeSet, HashMap};

use bridge_torch::Puzzle;
use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;

use crate::search::{Position, Rules, cross, members};
use crate::small;

/// The sets of people that a kind of twist names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    /// One set for the whole puzzle, to which a second twist of the kind would only add.
    Merged,
    /// So many sets, each with a role of its own.
    Ordered(usize),
    /// So many sets, of which the first two can change places and leave the rule as it is.
    Mutual(usize),
}

impl Shape {
    fn count(self) -> usize {
        match self {
            Self::Merged => 1,
            Self::Ordered(count) | Self::Mutual(count) => count,
        }
    }
}

const KINDS: &[(&str, Shape)] = &[
    ("carriers", Shape::Merged),
    ("apart", Shape::Ordered(1)),
    ("timid", Shape::Merged),
    ("guard", Shape::Mutual(3)),
    ("outnumber", Shape::Ordered(2)),
    ("far", Shape::Merged),
    ("stay", Shape::Merged),
];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Twist {
    kind: &'static str,
    shape: Shape,
    sets: Vec<u32>,
}

impl Twist {
    fn forbids(&self, company: u32, is_bridge: bool) -> bool {
        let there = |set: usize| (self.sets[set] & company).count_ones();
        match self.kind {
            "carriers" => is_bridge && there(0) == 0,
            "apart" => is_bridge && there(0) > 1,
            "timid" => company.is_power_of_two() && there(0) == 1,
            "guard" => there(0) > 0 && there(1) > 0 && there(2) == 0,
            "outnumber" => there(0) > 0 && there(1) > there(0),
            "far" | "stay" => false,
            other => panic!("{other} has no rule here"),
        }
    }

    /// Its people as a link writes them.
    fn item(&self) -> String {
        let sets: Vec<String> = self.sets.iter().copied().map(letters).collect();
        sets.join("-")
    }
}

pub fn letters(set: u32) -> String {
    let letter = |person| char::from(b'A' + person as u8);
    members(set).into_iter().map(letter).collect()
}

#[derive(Clone, Debug)]
pub struct Twisted {
    plain: Rules,
    twists: Vec<Twist>,
}

#[derive(Clone, Copy)]
pub struct Move {
    pub group: u32,
    pub to: Position,
    pub time: u64,
}

/// A schedule as its total and its groups.
pub type Found = (u64, Vec<u32>);

pub fn twisted(
    most_people: usize,
    time: impl Strategy<Value = u64>,
) -> impl Strategy<Value = Twisted> {
    // A role is the index of a set. Someone whose role the kind lacks is left out.
    let roles = prop::collection::vec(0..4_usize, most_people);
    let drawn = prop::collection::vec((prop::sample::select(KINDS), roles), 1..5);
    (small::rules(most_people, time), drawn).prop_map(|(mut plain, drawn)| {
        let mut twists: Vec<Twist> = Vec::new();
        for ((kind, shape), roles) in drawn {
            let set_of = |role| {
                let people = (0..plain.times.len()).filter(|&person| roles[person] == role);
                people.map(|person| 1 << person).sum()
            };
            let sets: Vec<u32> = (0..shape.count()).map(set_of).collect();
            if sets.contains(&0) {
                continue;
            }
            match twists.iter_mut().find(|twist| twist.kind == kind) {
                Some(earlier) if shape == Shape::Merged => earlier.sets[0] |= sets[0],
                _ => twists.push(Twist { kind, shape, sets }),
            }
        }
        // Unless someone can come the other way, a bridge for one leaves nothing to test.
        if twists.iter().all(|twist| twist.kind != "far") {
            plain.capacity = plain.capacity.max(2);
        }
        Twisted { plain, twists }
    })
}

impl Twisted {
    pub fn puzzle(&self, torch: Option<u64>) -> Puzzle {
        let mut link = small::puzzle(&self.plain, torch).to_link();
        for &(kind, _) in KINDS {
            let items: Vec<String> = self.twists_of(kind).map(Twist::item).collect();
            if !items.is_empty() {
                link = format!("{link}&{kind}={}", items.join(","));
            }
        }
        Puzzle::from_link(&link).unwrap()
    }

    fn twists_of(&self, kind: &str) -> impl Iterator<Item = &Twist> {
        self.twists.iter().filter(move |twist| twist.kind == kind)
    }

    /// Everyone in the first sets of one kind's twists.
    fn named(&self, kind: &str) -> u32 {
        self.twists_of(kind)
            .fold(0, |all, twist| all | twist.sets[0])
    }

    fn forbids(&self, company: u32, is_bridge: bool) -> bool {
        self.twists
            .iter()
            .any(|twist| twist.forbids(company, is_bridge))
    }

    pub fn everyone(&self) -> u32 {
        let (near, _) = self.plain.start();
        near
    }

    pub fn start(&self) -> Position {
        (self.everyone() - self.named("far"), true)
    }

    fn allows(&self, (near, _): Position) -> bool {
        !self.forbids(near, false) && !self.forbids(self.everyone() ^ near, false)
    }

    /// How many are where they must end.
    pub fn home(&self, (near, _): Position) -> usize {
        let (near_at_start, _) = self.start();
        let have_moved = near ^ near_at_start;
        (have_moved ^ self.named("stay")).count_ones() as usize
    }

    fn is_goal(&self, at: Position) -> bool {
        self.home(at) == self.plain.times.len() && self.allows(at)
    }

    /// For each person, the first who can be swapped with them and leave the puzzle as it is.
    pub fn first_alike(&self) -> Vec<usize> {
        let first_like = |person| (0..=person).find(|&other| self.are_alike(other, person));
        (0..self.plain.times.len()).filter_map(first_like).collect()
    }

    fn are_alike(&self, one: usize, other: usize) -> bool {
        let agree = |amounts: &[u64]| amounts[one] == amounts[other];
        let both = (1 << one) | (1 << other);
        let swapped = |set: u32| {
            let has_just_one = (set >> one) & 1 != (set >> other) & 1;
            if has_just_one { set ^ both } else { set }
        };
        let weight_limit = self.plain.weights_and_load.as_ref();
        agree(&self.plain.times)
            && weight_limit.is_none_or(|(weights, _)| agree(weights))
            && self.in_one_form(swapped) == self.in_one_form(|set| set)
    }

    /// The twists with each set changed, in a form in which equal rules are equal.
    fn in_one_form(&self, changed: impl Fn(u32) -> u32) -> BTreeSet<Twist> {
        let mut twists = self.twists.clone();
        for twist in &mut twists {
            for set in &mut twist.sets {
                *set = changed(*set);
            }
            if let Shape::Mutual(_) = twist.shape {
                twist.sets[..2].sort_unstable();
            }
        }
        twists.into_iter().collect()
    }

    /// Each legal crossing. None leaves the goal.
    pub fn moves(&self, from: Position) -> Vec<Move> {
        if self.is_goal(from) || !self.allows(from) {
            return Vec::new();
        }
        let mut moves = Vec::new();
        for (group, time) in self.plain.groups() {
            if let Some(to) = cross(from, group)
                && self.allows(to)
                && !self.forbids(group, true)
            {
                moves.push(Move { group, to, time });
            }
        }
        moves
    }

    /// The least time to each position that can be reached.
    pub fn reached(&self, from: Position) -> HashMap<Position, u64> {
        let found = dijkstra_all(&from, |&at| {
            self.moves(at).into_iter().map(|next| (next.to, next.time))
        });
        found
            .into_iter()
            .map(|(at, (_, time))| (at, time))
            .chain([(from, 0)])
            .collect()
    }

    pub fn to_go(&self, from: Position) -> Option<u64> {
        let reached = self.reached(from).into_iter();
        let goals = reached.filter(|&(at, _)| self.is_goal(at));
        goals.map(|(_, time)| time).min()
    }

    /// Every schedule that fits. `None` if there is no end to them.
    pub fn enumerate(&self, torch: u64) -> Option<Vec<Found>> {
        let to_go: HashMap<_, _> = self
            .reached(self.start())
            .into_keys()
            .map(|at| (at, self.to_go(at)))
            .collect();
        let mut found = Vec::new();
        // Each begun schedule, as its positions with their times of arrival, and as its groups.
        let mut pending = vec![(vec![(self.start(), 0)], Vec::new())];
        while let Some((path, groups)) = pending.pop() {
            let (at, elapsed) = path[path.len() - 1];
            if self.is_goal(at) {
                found.push((elapsed, groups.clone()));
            }
            for Move { group, to, time } in self.moves(at) {
                if to_go[&to].is_none_or(|rest| elapsed + time + rest > torch) {
                    continue;
                }
                let arrival = (to, elapsed + time);
                if path.contains(&arrival) {
                    return None;
                }
                pending.push((
                    [&path[..], &[arrival]].concat(),
                    [&groups[..], &[group]].concat(),
                ));
            }
        }
        Some(found)
    }
}
