//! Sets of people, and where everyone stands.

use std::cmp::Ordering;

/// A set of up to 32 people, one bit each. Groups order as their lists of positions do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(bytemuck::Pod, bytemuck::Zeroable), repr(transparent))]
pub struct Group(pub(super) u32);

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

    pub fn contains(self, person: u32) -> bool {
        self.0 >> person & 1 == 1
    }

    pub fn toggled(self, person: u32) -> Self {
        Self(self.0 ^ 1 << person)
    }

    pub fn people(self) -> impl Iterator<Item = u32> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let person = rest.trailing_zeros();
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

/// Who is on the near bank, and in the lowest bit, whether the torch is there too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(pub(super) u32);

impl Position {
    pub const GOAL: Self = Self(0);

    pub fn start(people: usize) -> Self {
        Self(Group::everyone(people).0 << 1 | 1)
    }

    /// Every position, including those that leave the torch on an empty bank.
    pub fn all(people: usize) -> impl Iterator<Item = Self> {
        (0..=Self::start(people).0).map(Self)
    }

    pub fn near(self) -> Group {
        Group(self.0 >> 1)
    }

    pub fn far(self, people: usize) -> Group {
        self.mirrored(people).near()
    }

    pub fn torch_is_near(self) -> bool {
        self.0 & 1 == 1
    }

    /// Those who stand with the torch.
    pub fn with_torch(self, people: usize) -> Group {
        if self.torch_is_near() { self.near() } else { self.far(people) }
    }

    /// The position after a group that stands with the torch has crossed.
    pub fn after(self, group: Group) -> Self {
        Self(self.0 ^ (group.0 << 1 | 1))
    }

    /// The banks swapped. The time to go from there is the time it takes to get here.
    pub fn mirrored(self, people: usize) -> Self {
        Self(self.0 ^ Self::start(people).0)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}
