//! Twists: rules about who crosses, who keeps whose company, and who goes which way. docs/using.md
//! defines them.
//!
//! Each `match` here names every kind, so that the compiler asks what a new kind does.

use super::{Group, TwistKind};

/// Where people can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Place {
    /// Where the torch starts.
    NearBank,
    /// In a crossing.
    Bridge,
    /// Across the bridge from where the torch starts.
    FarBank,
}

/// A further rule of a puzzle. It is written as in a link, where a letter is a position.
///
/// ```
/// use bridge_torch::{Amount, Puzzle, Setup, best_total};
///
/// let mut setup = Setup::new([1, 2, 5, 10].map(Amount::whole));
/// setup.twists.push("apart=CD".parse()?);
/// let puzzle = Puzzle::new(setup)?;
/// assert_eq!(best_total(&puzzle), Some(Amount::whole(19)));
/// assert_eq!(puzzle.twists()[0].people(), [[2, 3]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Twist {
    kind: TwistKind,
    /// Those past the kind's number of sets are empty.
    sets: [Group; 3],
}

impl Twist {
    /// The sets must share nobody. `None` if one that the kind needs is empty.
    pub(crate) fn new(kind: TwistKind, sets: [Group; 3]) -> Option<Self> {
        let is_complete = sets[..kind.sets()].iter().all(|set| !set.is_empty());
        is_complete.then_some(Self { kind, sets })
    }

    /// Which rule it is.
    pub fn kind(self) -> TwistKind {
        self.kind
    }

    /// The sets of people that it names, by position from 0.
    pub fn people(self) -> Vec<Vec<u32>> {
        self.sets[..self.kind.sets()]
            .iter()
            .map(|set| set.to_vec())
            .collect()
    }

    pub(crate) fn sets(self) -> [Group; 3] {
        self.sets
    }

    /// Everyone whom it names.
    pub(crate) fn everyone(self) -> Group {
        let [first, second, third] = self.sets;
        first | second | third
    }

    /// The rule itself: whether `company`, with nobody else, may be in a place.
    ///
    /// It must treat the two banks alike, since the solvers rely on that.
    pub(crate) fn allows(self, company: Group, place: Place) -> bool {
        // How many of each set are in the company.
        let [first, second, third] = self.sets.map(|set| (set & company).len());
        let is_bank = place != Place::Bridge;
        match self.kind {
            TwistKind::Carriers => is_bank || first > 0,
            TwistKind::Apart => is_bank || first < 2,
            TwistKind::Timid => first == 0 || company.len() > 1,
            TwistKind::Guard => first == 0 || second == 0 || third > 0,
            TwistKind::Outnumber => first == 0 || second <= first,
            // These forbid nothing. `Journeys` reads them.
            TwistKind::Far | TwistKind::Stay => true,
        }
    }

    /// The twist after two people have changed places.
    pub(super) fn with_swapped(self, one: u32, other: u32) -> Self {
        Self {
            sets: self.sets.map(|set| set.with_swapped(one, other)),
            ..self
        }
    }

    /// Whether two twists are one rule, though perhaps written in two ways. Who counts as alike
    /// depends on this, so a kind whose sets can change places must say so here.
    pub(super) fn says_the_same_as(self, other: Self) -> bool {
        let [first, second, third] = self.sets;
        let is_reworded = match self.kind {
            // "A is never with B" is also "B is never with A".
            TwistKind::Guard => other.sets == [second, first, third],
            TwistKind::Carriers
            | TwistKind::Apart
            | TwistKind::Timid
            | TwistKind::Outnumber
            | TwistKind::Far
            | TwistKind::Stay => false,
        };
        self.kind == other.kind && (self.sets == other.sets || is_reworded)
    }

    /// The twist after someone has left the puzzle. `None` if their leaving makes it pointless,
    /// as it always does by emptying a set.
    pub(crate) fn without(self, leaver: u32) -> Option<Self> {
        let rest = Self::new(self.kind, self.sets.map(|set| set.after_removing(leaver)))?;
        let has_become_pointless = match self.kind {
            // It takes two to be kept apart.
            TwistKind::Apart => self.everyone().len() >= 2 && rest.everyone().len() < 2,
            TwistKind::Carriers
            | TwistKind::Timid
            | TwistKind::Guard
            | TwistKind::Outnumber
            | TwistKind::Far
            | TwistKind::Stay => false,
        };
        (!has_become_pointless).then_some(rest)
    }

    /// Takes in the people of another twist of the same kind, which must have only one set.
    pub(super) fn merge(&mut self, other: Self) {
        self.sets[0] = self.sets[0] | other.sets[0];
    }
}

#[cfg(test)]
mod tests {
    use crate::puzzle::Edit;
    use crate::testing::puzzle;

    #[test]
    fn removing_someone_mends_or_drops_their_twists() {
        let before = puzzle("times=1,2,3,4&carriers=AB&apart=BC,BCD&timid=D&guard=A-C-B,A-BC-D");
        let after = before.edited(&Edit::Remove(1)).unwrap();
        assert_eq!(
            after.to_link(),
            "#names=A,C,D&times=1,3,4&looks=cap-red&carriers=A&apart=BC&timid=C&guard=A-B-C"
        );
    }
}
