//! Where each person starts, and where they must end. Someone who is there is *home*.

use super::{Group, Position, Puzzle, TwistKind, limits};

/// Everyone goes from the near bank to the far one, apart from those in the two groups. The groups
/// come from twists, so in a crowd they are empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Journeys {
    pub people: usize,
    pub start_far: Group,
    pub end_near: Group,
}

impl Puzzle {
    pub(crate) fn journeys(&self) -> Journeys {
        let start_far = self.rules.named_by(TwistKind::Far);
        Journeys {
            people: self.people(),
            start_far,
            end_near: start_far ^ self.rules.named_by(TwistKind::Stay),
        }
    }

    /// Whether everyone starts on the near bank, and must end on the far one.
    pub(crate) fn is_one_way(&self) -> bool {
        self.journeys().is_one_way()
    }
}

impl Journeys {
    pub fn is_one_way(self) -> bool {
        self.start_far.is_empty() && self.end_near.is_empty()
    }

    /// Those who must end on the bank where they start.
    pub fn staying(self) -> Group {
        self.start_far ^ self.end_near
    }

    pub fn is_done_at_start(self) -> bool {
        self.staying().len() == self.people
    }

    pub fn is_home(self, person: u32, is_on_far_bank: bool) -> bool {
        self.end_near.contains(person) != is_on_far_bank
    }

    /// How many more are home after a crossing by some people, who are listed in order.
    pub fn gain(self, people: &[u32], goes_over: bool) -> isize {
        // Only the first few can be named by a twist, and a crossing may hold a million.
        let first_few = people.iter().take(limits::TABLED_PEOPLE);
        let bound_near = first_few
            .filter(|&&person| self.end_near.contains(person))
            .count();
        let bound_far = people.len() - bound_near;
        let gain_going_over = bound_far.cast_signed() - bound_near.cast_signed();
        if goes_over {
            gain_going_over
        } else {
            -gain_going_over
        }
    }

    /// The torch starts on the near bank.
    pub fn start(self) -> Position {
        Position::new(Group::everyone(self.people) ^ self.start_far, true)
    }

    /// The torch may end on either bank.
    pub fn goals(self) -> [Position; 2] {
        [false, true].map(|torch_is_near| Position::new(self.end_near, torch_is_near))
    }

    pub fn is_goal(self, position: Position) -> bool {
        position.near() == self.end_near
    }

    /// Those who are home in a position.
    pub fn home(self, position: Position) -> Group {
        position.far(self.people) ^ self.end_near
    }
}
