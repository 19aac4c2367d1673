//! Where everyone stands in a puzzle of a few people.

use super::Group;

/// Who is on the near bank, and in the lowest bit, whether the torch is there too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(u32);

impl Position {
    pub fn new(near: Group, torch_is_near: bool) -> Self {
        Self(near.0 << 1 | u32::from(torch_is_near))
    }

    /// Every position, including those that leave the torch on an empty bank.
    pub fn all(people: usize) -> impl Iterator<Item = Self> {
        (0..2 << people).map(Self)
    }

    pub fn near(self) -> Group {
        Group(self.0 >> 1)
    }

    pub fn far(self, people: usize) -> Group {
        Group::everyone(people) ^ self.near()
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

    /// The position after a group that stands with the torch has crossed, legally or not.
    pub fn after(self, group: Group) -> Self {
        Self(self.0 ^ (group.0 << 1 | 1))
    }

    /// Its place in a table that has a cell for each of [`Self::all`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}
