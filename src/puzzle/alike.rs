//! People who are alike: swapping them changes no time, weight, start, goal or rule.
//!
//! To take them as one is to keep them in line. Of each kind, those on the far bank are always the
//! first few, so only their number matters. Each position and schedule is then one that really
//! can be played, and stands for all the others that differ from it by such swaps.

use super::{Group, Position, Puzzle, Twist, limits};

/// A group for each *kind* of two or more alike people, in the order of their first members. The
/// default tells everyone apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Alike(Vec<Group>);

impl Alike {
    /// Finds who is alike. In a crowd it tells everyone apart.
    pub fn of(puzzle: &Puzzle) -> Self {
        if puzzle.people() > limits::DRAWN_PEOPLE {
            return Self::default();
        }
        let mut kinds: Vec<Group> = Vec::new();
        for person in 0..puzzle.people() as u32 {
            let is_theirs = |kind: &&mut Group| {
                let first = kind.people().next();
                first.is_some_and(|other| are_alike(puzzle, other, person))
            };
            match kinds.iter_mut().find(is_theirs) {
                Some(kind) => *kind = kind.toggled(person),
                None => kinds.push(Group::of(&[person])),
            }
        }
        kinds.retain(|kind| kind.len() > 1);
        Self(kinds)
    }

    /// Everyone who is alike, provided that one figure can stand for each kind. A wolf cannot stand
    /// for a cabbage.
    pub fn visibly(puzzle: &Puzzle) -> Self {
        let alike = Self::of(puzzle);
        let looks = puzzle.looks();
        let figure = |person: u32| {
            let look = looks[person as usize];
            (!look.is_plain()).then_some(look.figure)
        };
        let is_mixed = |kind: &Group| {
            let figures = || kind.people().map(figure);
            figures().min() != figures().max()
        };
        if alike.groups().iter().any(is_mixed) {
            Self::default()
        } else {
            alike
        }
    }

    pub fn if_wanted(puzzle: &Puzzle, is_wanted: bool) -> Self {
        if is_wanted {
            Self::of(puzzle)
        } else {
            Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn groups(&self) -> &[Group] {
        &self.0
    }

    /// Someone, with everyone who is like them.
    pub fn kind_of(&self, person: u32) -> Group {
        let kind = self.0.iter().copied().find(|kind| kind.contains(person));
        kind.unwrap_or(Group::of(&[person]))
    }

    /// Every kind, those of one person too, in the order of their first members.
    fn kinds(&self, people: usize) -> Vec<Group> {
        let kind_led_by = |person: u32| {
            let kind = self.kind_of(person);
            (kind.people().next() == Some(person)).then_some(kind)
        };
        (0..people as u32).filter_map(kind_led_by).collect()
    }

    /// The group with its members of each kind replaced by as many from the front of that kind.
    pub fn first_like(&self, mut group: Group) -> Group {
        for &kind in &self.0 {
            let members = group & kind;
            let front = kind.people().take(members.len());
            group = front.fold(group ^ members, Group::toggled);
        }
        group
    }

    /// Whether the people on the far bank have kept in line.
    pub fn are_in_line(&self, far: Group) -> bool {
        self.first_like(far) == far
    }

    /// For each kind, those who stand with the torch, in the order in which they would cross.
    pub(super) fn queues(&self, position: Position, people: usize) -> Vec<Vec<u32>> {
        let queue = |kind: Group| {
            let mut queue = (kind & position.with_torch(people)).to_vec();
            if !position.torch_is_near() {
                queue.reverse();
            }
            queue
        };
        self.kinds(people).into_iter().map(queue).collect()
    }
}

/// Starts and goals are twists, so they need no test of their own. A swap may turn one twist into
/// another, as it does for A and B in `apart=AC,BC`.
fn are_alike(puzzle: &Puzzle, one: u32, other: u32) -> bool {
    let agree = |amounts: &[_]| amounts[one as usize] == amounts[other as usize];
    let twists = puzzle.twists();
    let is_kept = |twist: &Twist| {
        let swapped = twist.with_swapped(one, other);
        swapped == *twist || twists.iter().any(|twist| twist.says_the_same_as(swapped))
    };
    agree(puzzle.times()) && puzzle.weights().is_none_or(agree) && twists.iter().all(is_kept)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::letter;
    use crate::testing::{puzzle, schedule};

    #[test]
    fn people_are_alike_only_if_nothing_tells_them_apart() {
        for (link, expected) in [
            ("times=1,2,5,10", ""),
            ("times=2,7,2,7,7&names=A,B,C,D,E", "AC BDE"),
            ("times=1,1,1,1&weights=80,40,40,80&load=80", "AD BC"),
            ("times=1,1,1,1&far=CD&stay=D", "AB"),
            ("times=1,1,1,1,1,1&outnumber=ABC-DEF", "ABC DEF"),
            ("times=1,1,1,1&apart=AC,BC", "AB"),
            ("times=1,1,1&guard=A-B-C", "AB"),
            ("times=1,1,1,1,1,1&guard=B-CE-A,D-AE-C,F-AC-E", ""),
        ] {
            let letters = |kind: &Group| kind.people().map(letter).collect();
            let kinds: Vec<String> = Alike::of(&puzzle(link)).0.iter().map(letters).collect();
            assert_eq!(kinds.join(" "), expected, "{link}");
        }
    }

    #[test]
    fn alike_people_go_over_in_order_and_the_last_to_go_comes_back_first() {
        let puzzle = puzzle("times=1,1,1,1");
        let alike = Alike::of(&puzzle);
        let start = puzzle.journeys().start();
        assert_eq!(alike.queues(start, 4), [[0, 1, 2, 3]]);
        assert_eq!(alike.queues(start.after(Group::of(&[0, 1])), 4), [[1, 0]]);
    }

    #[test]
    fn schedules_are_alike_if_they_only_swap_alike_people() {
        let alike = Alike::of(&puzzle("times=1,5,5"));
        assert!(schedule("AB A AC").is_like(&schedule("AC A AB"), &alike));
        assert!(!schedule("AB A AC").is_like(&schedule("AB B BC"), &alike));
    }
}
