//! The table of the kinds of twist. Links, files, the command line and the page all read it.
//!
//! docs/architecture.md has the steps for adding a kind.

/// What a kind of twist has a say in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Governs {
    /// Who may cross together.
    Bridge,
    /// Who may be together, on a bank as well as on the bridge.
    BridgeAndBanks,
    /// Where people start or end, which `journeys.rs` must then read. The other kinds only forbid,
    /// so a puzzle is never slower without one of them.
    Journeys,
}

/// What there is to know about a kind, apart from its rule and its sentences.
pub(crate) struct KindSpec {
    /// What links, files, flags and the catalogues call it.
    pub key: &'static str,
    /// How many sets of people it names, from 1 to 3.
    pub sets: usize,
    /// Whether all of a puzzle's twists of this kind are merged into one. Such a kind has one set.
    pub is_single: bool,
    /// Whether a crossing that breaks it still does so whoever else joins. Part of a crossing can
    /// then be refused before the rest is known.
    pub forbids_joining: bool,
    pub governs: Governs,
    /// The first version of the puzzle file that has it. A new kind takes a new version.
    pub file_version: u64,
    /// A twist of this kind as it is written, for error messages and the command line's help.
    pub example: &'static str,
    /// What `example` means, for the command line's help.
    pub example_meaning: &'static str,
}

/// Makes the enum [`TwistKind`], the list `TwistKind::ALL` and the `match` in `TwistKind::spec` from
/// one table, so that no kind can be missing from any of them.
macro_rules! twist_kinds {
    ($($(#[$doc:meta])* $kind:ident $spec:tt)*) => {
        /// The kinds of [`Twist`](super::Twist). Those with “never” hold on both banks and on the bridge.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum TwistKind {
            $($(#[$doc])* $kind),*
        }

        impl TwistKind {
            pub(crate) const ALL: [Self; [$(Self::$kind),*].len()] = [$(Self::$kind),*];

            pub(crate) fn spec(self) -> KindSpec {
                match self {
                    $(Self::$kind => KindSpec $spec),*
                }
            }
        }
    };
}

twist_kinds! {
    /// Every crossing has one of these people to carry the torch.
    Carriers {
        key: "carriers",
        sets: 1,
        is_single: true,
        forbids_joining: false,
        governs: Governs::Bridge,
        file_version: 2,
        example: "ABD",
        example_meaning: "Only these can carry the torch",
    }
    /// No two of these people cross together.
    Apart {
        key: "apart",
        sets: 1,
        is_single: false,
        forbids_joining: true,
        governs: Governs::Bridge,
        file_version: 2,
        example: "CD,ABE",
        example_meaning: "No two of one item will cross together",
    }
    /// None of these people is ever alone.
    Timid {
        key: "timid",
        sets: 1,
        is_single: true,
        forbids_joining: false,
        governs: Governs::BridgeAndBanks,
        file_version: 2,
        example: "BE",
        example_meaning: "These are never alone",
    }
    /// Nobody of the first set is with anybody of the second, unless one of the third is there.
    Guard {
        key: "guard",
        sets: 3,
        is_single: false,
        forbids_joining: false,
        governs: Governs::BridgeAndBanks,
        file_version: 2,
        example: "B-C-A",
        example_meaning: "B is never with C unless A is there",
    }
    /// Where there is anybody of the first set, there are no more of the second than of the first.
    Outnumber {
        key: "outnumber",
        sets: 2,
        is_single: false,
        forbids_joining: false,
        governs: Governs::BridgeAndBanks,
        file_version: 2,
        example: "ABC-DEF",
        example_meaning: "A, B and C are never outnumbered by D, E and F",
    }
    /// These people start on the far bank. The torch starts on the near one.
    Far {
        key: "far",
        sets: 1,
        is_single: true,
        forbids_joining: false,
        governs: Governs::Journeys,
        file_version: 3,
        example: "DE",
        example_meaning: "These start on the far bank",
    }
    /// These people must end on the bank where they start, and may cross in between. Everyone else
    /// must end on the other bank.
    Stay {
        key: "stay",
        sets: 1,
        is_single: true,
        forbids_joining: false,
        governs: Governs::Journeys,
        file_version: 3,
        example: "A",
        example_meaning: "These must end on the bank where they start",
    }
}

impl TwistKind {
    pub(crate) fn key(self) -> &'static str {
        self.spec().key
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.key() == key)
    }

    pub(crate) fn sets_journeys(self) -> bool {
        self.spec().governs == Governs::Journeys
    }

    pub(crate) fn holds_on_banks(self) -> bool {
        self.spec().governs == Governs::BridgeAndBanks
    }

    /// How many sets of people it names.
    pub(crate) fn sets(self) -> usize {
        self.spec().sets
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Group, Place};
    use crate::testing::puzzle;

    /// Enough for every example, with someone to spare.
    const PEOPLE: usize = 7;

    #[test]
    fn each_row_is_true_of_its_example() {
        let companies = || (1..1 << PEOPLE).map(Group);
        for kind in TwistKind::ALL {
            let spec = kind.spec();
            let key = spec.key;
            let twist = kind.read(spec.example).unwrap()[0];
            let is_broken_on = |place| companies().any(|company| !twist.allows(company, place));
            let is_mended_by_joining = |party: Group| {
                !twist.allows(party, Place::Bridge)
                    && companies().any(|others| twist.allows(party | others, Place::Bridge))
            };
            let forbids_joining =
                is_broken_on(Place::Bridge) && !companies().any(is_mended_by_joining);
            let times = ["1"; PEOPLE].join(",");
            let is_one_way = puzzle(&format!("times={times}&{twist}")).is_one_way();

            assert_eq!(TwistKind::from_key(key), Some(kind));
            assert!(!spec.is_single || spec.sets == 1, "{key}");
            assert_eq!(spec.forbids_joining, forbids_joining, "{key}");
            assert_eq!(
                kind.holds_on_banks(),
                is_broken_on(Place::NearBank),
                "{key}"
            );
            assert_eq!(kind.sets_journeys(), !is_one_way, "{key}");
            for company in companies() {
                assert_eq!(
                    twist.allows(company, Place::NearBank),
                    twist.allows(company, Place::FarBank),
                    "{key}"
                );
            }
        }
    }
}
