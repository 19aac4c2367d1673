//! What a number in a riddle can stand for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Role {
    Time,
    /// The time of each of two people.
    Shared,
    Torch,
    Capacity,
    /// How many people there are, which is a check on the times.
    People,
    Weight,
    Load,
    Nothing,
}

impl Role {
    pub const ALL: [Self; 8] = [
        Self::Time,
        Self::Shared,
        Self::Torch,
        Self::Capacity,
        Self::People,
        Self::Weight,
        Self::Load,
        Self::Nothing,
    ];

    /// As the catalogues and the languages' patterns know it.
    pub fn key(self) -> &'static str {
        [
            "time", "shared", "torch", "capacity", "people", "weight", "load", "nothing",
        ][self as usize]
    }

    /// How many people have it for their time.
    pub fn people(self) -> usize {
        match self {
            Self::Time => 1,
            Self::Shared => 2,
            _ => 0,
        }
    }
}
