//! Cues: the classes of words. A cue is what a word can tell a reader, and a word may have several.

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
                let all = [$((stringify!($cue), Self::$cue)),*];
                all.into_iter().find(|&(known, _)| known == name).map(|(_, cue)| cue)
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

    // What a token is. The readers give these by its form.
    /// A word that the language's file does not have.
    Unknown,
    /// An unknown word with a capital, or a capital alone.
    Proper,
    /// A word that is stuck to a number: the “nd” of “2nd”.
    Suffix,
    /// A number with a unit of time.
    Duration,
    /// A number without a unit.
    Count,
    /// A count in digits.
    Digits,
    /// A count in words.
    Spelled,
    /// Someone who is written as a letter, or as the legend has them.
    Letter,
    /// A number that is written like `P3`.
    Position,
    /// One of a list of times.
    Listed,

    // Any sentence.
    /// Is nobody's name, and says nothing else.
    Common,
    And,
    With,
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
    /// Comes before or after a capacity: at a time.
    AtOnce,
    Weighs,
    Example,
    Solution,
    /// What the reader is given time for: to think.
    Thinking,

    // The grammar of answers.
    /// Stands before a noun: the.
    Determiner,
    /// A verb of motion: crosses.
    Move,
    /// A verb of motion with an object: brings.
    Lead,
    /// An order to move: send.
    Send,
    /// An order that needs a verb after it: have.
    Let,
    /// Suits either direction: across.
    Across,
    /// To the far bank: forward.
    Over,
    /// To the near bank: back.
    Back,
    Arrow,
    /// Adds nothing to a step: together.
    Manner,
    /// Opens a step: next.
    Then,
    /// A noun for a step: trip.
    Trip,
    /// Heads the whole list of steps: solution.
    Heading,
    /// Comes before a bank: on.
    To,
    Bank,
    /// Comes before where people are: stands.
    Stay,
    /// Says by itself that people do not move: waits.
    Waits,
    /// Comes before those who do not move: leaving.
    Leaving,
    /// Comes before those who are met: to fetch.
    Fetch,
    /// Passes the torch on: hands.
    Give,
    /// Stands beside a time: elapsed.
    Timing,
    Total,
    Everyone,
    /// What everyone is at the end: safe.
    Arrived,
    Nobody,
    /// The word of an answer line.
    Answer,
    /// Heads a table's column of directions.
    WayHeading,

    // The drafter of answers.
    /// Stands for those who were last named: they.
    Pronoun,
    /// Stands for the last subject: she.
    He,
    Fastest,
    Slowest,
    /// Nobody in the rest of the clause moves: because.
    Remark,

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
    /// Labels a row that sums the others up: average.
    Summary,
    /// The first word of “grand total”.
    Grand,
    TorchLabel,
    CapacityLabel,
}

/// A set of cues, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cues(u128);

impl Cues {
    pub fn of(cues: &[Cue]) -> Self {
        let mut set = Self::default();
        for &cue in cues {
            set.add(cue);
        }
        set
    }

    pub fn has(self, cue: Cue) -> bool {
        self.0 & (1 << cue as u32) != 0
    }

    pub fn has_any(self, cues: &[Cue]) -> bool {
        cues.iter().any(|&cue| self.has(cue))
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn add(&mut self, cue: Cue) {
        self.0 |= 1 << cue as u32;
    }
}

impl BitOr for Cues {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Self> for Cues {
    fn from_iter<I: IntoIterator<Item = Self>>(all: I) -> Self {
        all.into_iter().fold(Self::default(), BitOr::bitor)
    }
}
