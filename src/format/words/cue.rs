//! What a word can tell a reader.

use std::ops::BitOr;

/// Defines [`Cue`], which the languages' files refer to by name.
macro_rules! cues {
    ($($(#[$comment:meta])* $cue:ident),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cue {
            $($(#[$comment])* $cue),*
        }

        impl Cue {
            pub(super) fn named(name: &str) -> Option<Self> {
                [$((stringify!($cue), Self::$cue)),*].into_iter().find(|it| it.0 == name).map(|it| it.1)
            }
        }
    };
}

cues! {
    // Quantities.
    Seconds,
    Minutes,
    Hours,
    Kilograms,
    Pounds,
    /// A unit of time that no puzzle has: days.
    ForeignUnit,
    /// Means one, before a unit.
    Article,
    Half,
    Ordinal,
    /// A number that multiplies another time: twice.
    Multiple,

    // What a span is. These come from its form, and no file lists them.
    /// A word that the language's file does not have.
    Unknown,
    /// Such a word with a capital, or a capital alone.
    Proper,
    /// A word that is stuck to a number: the “nd” of “2nd”.
    Suffix,
    /// A number with a unit of time.
    Duration,
    /// Any other number, and also whether that is in digits or in words.
    Count,
    Digits,
    Spelled,
    /// One of a list of times.
    Listed,

    // Any sentence.
    /// Is nobody's name, and says nothing else.
    Common,
    And,
    Or,
    With,
    For,
    Not,
    Possessive,
    /// Whoever is spoken to, who may be one of the people.
    You,
    /// Is a name when it has a capital: Max.
    AlsoName,
    /// A noun for people in general: walker.
    Person,
    Torch,
    /// Everyone, or the whole task.
    All,

    // A riddle.
    /// Ties someone to a time: takes.
    Pace,
    /// Says that time runs out: lasts.
    Deadline,
    /// May bound the whole crossing, or one person's: within.
    Within,
    /// Comes before a capacity: holds.
    Holds,
    /// Comes before or after one: at a time.
    AtOnce,
    MoreThan,
    FewerThan,
    Weighs,
    Example,
    Solution,
    /// A time beside it may be several people's, or nobody's: each.
    Complication,
    /// The time before it is a difference: longer than.
    Comparison,
    /// What the reader is given time for: to think.
    Thinking,
    /// Is in the usual rules too: cannot.
    Rule,
    /// Is in none of the usual rules: refuses.
    Twist,

    // An answer.
    Move,
    Over,
    Back,
    Arrow,
    Then,
    Step,
    Bank,
    Stay,
    /// The rest of the clause is a remark: because.
    Remark,
    /// The person who follows does not move: to.
    Target,
    /// The sentence is about steps, and is not one: if.
    Hedge,
    /// The clause may be a step, or only say that one is to come: must.
    Modal,
    /// Parts someone from the torch: without.
    Loses,
    /// “Back” may then mean either way: to join.
    Rejoin,
    Fastest,
    Slowest,
    /// A move that the puzzle does not have: throws.
    Trick,
    Pronoun,
    Retry,
    /// What follows is not the answer: for comparison.
    Contrast,
    Total,

    // Headings, and the labels of rows.
    NameHeading,
    GivenName,
    Surname,
    TimeHeading,
    WeightHeading,
    /// Heads what is neither names nor times: age.
    OtherHeading,
    /// Heads a time of day: start.
    Clock,
    Speed,
    MoverHeading,
    /// Adds nothing to a heading.
    Padding,
    Summary,
    Grand,
    TorchLabel,
    CapacityLabel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cues([u32; 3]);

impl Cues {
    pub fn has(self, cue: Cue) -> bool {
        self.0[cue as usize / 32] >> (cue as u32 % 32) & 1 == 1
    }

    pub fn has_any(self, cues: &[Cue]) -> bool {
        cues.iter().any(|&cue| self.has(cue))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0
            .iter()
            .zip(other.0)
            .any(|(own, others)| own & others != 0)
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn add(&mut self, cue: Cue) {
        self.0[cue as usize / 32] |= 1 << (cue as u32 % 32);
    }
}

impl BitOr for Cues {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl FromIterator<Self> for Cues {
    fn from_iter<I: IntoIterator<Item = Self>>(all: I) -> Self {
        all.into_iter().fold(Self::default(), BitOr::bitor)
    }
}
