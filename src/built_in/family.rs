//! The famous puzzles that come in many sizes, and on bridges of many widths.

use std::ops::RangeInclusive;

use crate::puzzle::{Amount, Group, Puzzle, Setup, Twist, TwistKind, limits};

/// The columns of the table of sizes.
pub const CAPACITIES: RangeInclusive<usize> = 2..=6;
/// The soldiers are ferried by two boys, who together weigh as much as one soldier.
const BOYS: usize = 2;
const BOY_S_WEIGHT: Amount = Amount::whole(40);

/// A family's size is how many there are on each side, or how many couples, or how many soldiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Family {
    Missionaries,
    Couples,
    Soldiers,
}

impl Family {
    pub fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Missionaries | Self::Couples => 2..=limits::TABLED_PEOPLE / 2,
            Self::Soldiers => 1..=limits::TABLED_PEOPLE - BOYS,
        }
    }

    /// How many there are of each of its two sorts of people.
    pub fn numbers(self, size: usize) -> [usize; 2] {
        match self {
            Self::Missionaries | Self::Couples => [size, size],
            Self::Soldiers => [size, BOYS],
        }
    }

    /// The size that has so many people.
    pub fn size_for(self, people: usize) -> Option<usize> {
        let has_them = |&size: &usize| self.numbers(size).iter().sum::<usize>() == people;
        self.sizes().find(has_them)
    }

    /// Who takes part, by their places in the cast of the largest size.
    pub fn roles(self, size: usize) -> Vec<usize> {
        let [first, second] = self.numbers(size);
        let start_of_second = match self {
            // Each wife follows her husband.
            Self::Couples => first,
            Self::Missionaries | Self::Soldiers => *self.sizes().end(),
        };
        (0..first).chain((start_of_second..).take(second)).collect()
    }

    /// The puzzle of one size on one bridge, without names, and with a torch that is just enough.
    pub fn puzzle(self, size: usize, capacity: usize) -> Option<Puzzle> {
        let people = self.roles(size).len();
        let mut setup = Setup::new(vec![Amount::whole(1); people]);
        setup.capacity = capacity;
        match self {
            Self::Missionaries => setup.twists.extend(never_outnumbered(size)),
            Self::Couples => setup.twists.extend(wives_guarded(size)),
            Self::Soldiers => {
                let weights = [vec![BOY_S_WEIGHT * BOYS; size], vec![BOY_S_WEIGHT; BOYS]];
                setup.weights = Some(weights.concat());
                setup.load = Some(BOY_S_WEIGHT * capacity);
            }
        }
        Puzzle::new(setup).ok()
    }

    /// Whether a puzzle is one of the family, whatever its names and its torch.
    pub fn has(self, puzzle: &Puzzle) -> bool {
        let size = self.size_for(puzzle.people());
        let own = size.and_then(|size| self.puzzle(size, puzzle.capacity()));
        own.is_some_and(|own| own == puzzle.bare())
    }
}

/// The first `size` people are never outnumbered by the next `size`.
fn never_outnumbered(size: usize) -> Option<Twist> {
    let monks = Group::everyone(size);
    let ogres = Group::everyone(2 * size) ^ monks;
    Twist::new(TwistKind::Outnumber, [monks, ogres, Group::default()])
}

/// No wife is with another husband unless her own is there. Each wife follows her husband.
fn wives_guarded(couples: usize) -> impl Iterator<Item = Twist> {
    let husbands: Vec<u32> = (0..2 * couples as u32).step_by(2).collect();
    let all_husbands = Group::of(&husbands);
    husbands.into_iter().filter_map(move |husband| {
        let wife = Group::of(&[husband + 1]);
        let other_husbands = all_husbands.toggled(husband);
        Twist::new(
            TwistKind::Guard,
            [wife, other_husbands, Group::of(&[husband])],
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::best_total;
    use crate::testing::puzzle;

    fn fewest(family: Family, capacity: usize) -> String {
        let total = |size| best_total(&family.puzzle(size, capacity).unwrap());
        let words = |size| total(size).map_or("none".into(), |total| total.to_string());
        family.sizes().map(words).collect::<Vec<_>>().join(" ")
    }

    /// Four a side need a bridge for three, and six need one for four, which takes 2n − 3 crossings.
    #[test]
    fn the_fewest_crossings_are_the_known_ones() {
        for family in [Family::Missionaries, Family::Couples] {
            assert_eq!(fewest(family, 2), "5 11 none none none none none");
            assert_eq!(fewest(family, 3), "3 5 9 11 none none none");
            assert_eq!(fewest(family, 4), "1 3 5 7 9 11 13");
        }
        assert!(fewest(Family::Soldiers, 2).starts_with("5 9 13 17 21 25"));
    }

    #[test]
    fn the_sizes_that_links_and_saved_games_have_are_in_their_families() {
        for (family, link) in [
            (
                Family::Missionaries,
                "times=1,1,1,1,1,1,1,1&outnumber=ABCD-EFGH&capacity=3&torch=9",
            ),
            (
                Family::Couples,
                "times=1,1,1,1,1,1,1,1&guard=B-CEG-A,D-AEG-C,F-ACG-E,H-ACE-G",
            ),
            (
                Family::Soldiers,
                "times=1,1,1,1,1&weights=80,80,80,40,40&load=80&torch=13",
            ),
        ] {
            assert!(family.has(&puzzle(link)), "{link}");
            assert!(!family.has(&puzzle(&format!("{link}&timid=A"))), "{link}");
        }
    }
}
