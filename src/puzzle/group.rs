//! Sets of people.

use std::cmp::Ordering;
use std::ops::{BitAnd, BitOr, BitXor};

/// A set of up to 32 people, one bit each. Groups order as their lists of positions do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "browser",
    derive(bytemuck::Pod, bytemuck::Zeroable),
    repr(transparent)
)]
pub struct Group(pub u32);

impl Group {
    pub fn of(people: &[u32]) -> Self {
        Self(people.iter().fold(0, |bits, person| bits | 1 << person))
    }

    pub fn everyone(people: usize) -> Self {
        Self((1 << people) - 1)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, person: u32) -> bool {
        self.0.unbounded_shr(person) & 1 == 1
    }

    pub fn toggled(self, person: u32) -> Self {
        Self(self.0 ^ 1 << person)
    }

    /// The same people after two have changed places.
    pub fn with_swapped(self, one: u32, other: u32) -> Self {
        if self.contains(one) == self.contains(other) {
            self
        } else {
            self.toggled(one).toggled(other)
        }
    }

    /// The same people after someone has left the puzzle, and those behind have moved up.
    pub fn after_removing(self, leaver: u32) -> Self {
        let ahead = (1 << leaver) - 1;
        Self((self.0 & ahead) | ((self.0 >> 1) & !ahead))
    }

    /// Its people, in ascending order.
    pub fn people(self) -> impl Iterator<Item = u32> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let person = rest.trailing_zeros();
            // Clears the lowest bit, or ends the list if none is left.
            rest &= rest.checked_sub(1)?;
            Some(person)
        })
    }

    pub fn to_vec(self) -> Vec<u32> {
        self.people().collect()
    }
}

impl Ord for Group {
    fn cmp(&self, other: &Self) -> Ordering {
        self.people().cmp(other.people())
    }
}

impl PartialOrd for Group {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl BitAnd for Group {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Group {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Group {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}
