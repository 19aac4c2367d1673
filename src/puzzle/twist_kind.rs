//! The table of the kinds of twist. Links, files, the command line and the page all read it.

/// What there is to know about a kind, apart from its rule and its sentences.
pub(crate) struct KindSpec {
    /// What links, files, flags and the catalogues call it.
    pub key: &'static str,
    /// How many sets of people it names.
    pub sets: usize,
    /// Whether a puzzle has at most one twist of this kind, which names everyone that it is about.
    pub is_single: bool,
    /// Whether nobody could put a party right by joining it, so that it is refused at once.
    pub forbids_joining: bool,
    /// Whether it is about company, and so holds on the banks as well as on the bridge.
    pub holds_on_banks: bool,
    /// The first version of the puzzle file that has it.
    pub file_version: u64,
    /// One as it is written, for error messages and the command line's help.
    pub example: &'static str,
    /// What `example` means, for the command line's help.
    pub example_meaning: &'static str,
}

/// Defines [`TwistKind`], so that no kind can lack its row or its place in `ALL`.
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
        holds_on_banks: false,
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
        holds_on_banks: false,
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
        holds_on_banks: true,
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
        holds_on_banks: true,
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
        holds_on_banks: true,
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
        holds_on_banks: false,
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
        holds_on_banks: false,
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

    /// Whether it says where people start or end. The other kinds only forbid, so that a puzzle
    /// is never slower without one of them.
    pub(crate) fn sets_journeys(self) -> bool {
        matches!(self, Self::Far | Self::Stay)
    }

    /// How many sets of people it names.
    pub(crate) fn sets(self) -> usize {
        self.spec().sets
    }
}
