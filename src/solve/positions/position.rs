//! Where everyone stands.

use crate::puzzle::Group;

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
        if self.torch_is_near() {
            self.near()
        } else {
            self.far(people)
        }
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
