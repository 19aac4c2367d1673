//! The tries and the help that went into a result, and the medal that they earn.

use crate::puzzle::Time;

/// Past this many, a strip has one sign and a number.
const MOST_REPEATED_SIGNS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    /// How often the player went back, by one move or by many, and crossed again from there.
    pub retries: usize,
    pub hints: usize,
    /// Whether they had the answer shown: in a review, a replay, Watch or Why, or by giving up.
    pub has_looked: bool,
    /// Whether some moves came with a link.
    pub had_head_start: bool,
}

/// What a win is worth, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// After a look at the answer, or with a head start.
    Shown,
    Hinted,
    Clean,
    /// Clean, and at the first try.
    Perfect,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Shown, Self::Hinted, Self::Clean, Self::Perfect];

    pub fn key(self) -> &'static str {
        match self {
            Self::Shown => "shown",
            Self::Hinted => "hinted",
            Self::Clean => "clean",
            Self::Perfect => "perfect",
        }
    }
}

impl Score {
    pub fn medal(self) -> Medal {
        if self.has_looked || self.had_head_start {
            Medal::Shown
        } else if self.hints > 0 {
            Medal::Hinted
        } else if self.retries > 0 {
            Medal::Clean
        } else {
            Medal::Perfect
        }
    }

    /// A square for each try, a bulb for each hint, and eyes for a look at the answer.
    pub fn strip(self) -> String {
        let times = |sign: &str, count: usize| {
            if count > MOST_REPEATED_SIGNS {
                format!("{sign}×{count}")
            } else {
                sign.repeat(count)
            }
        };
        let looks = usize::from(self.medal() == Medal::Shown);
        [
            times("🟥", self.retries),
            times("💡", self.hints),
            times("👀", looks),
            "🟩".into(),
        ]
        .concat()
    }

    pub fn tries(self) -> usize {
        self.retries + 1
    }

    /// Joins two scores of one game, keeping the most tries and the most help that either has.
    pub fn merged(self, other: Self) -> Self {
        Self {
            retries: self.retries.max(other.retries),
            hints: self.hints.max(other.hints),
            has_looked: self.has_looked || other.has_looked,
            had_head_start: self.had_head_start || other.had_head_start,
        }
    }
}

/// The total with which everyone got across, and the score at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub total: Time,
    pub score: Score,
}
