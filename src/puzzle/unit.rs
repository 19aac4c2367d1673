//! The unit that a puzzle's times are labelled with.

/// A label for times. Changing it converts nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Unit {
    /// `s`
    Seconds,
    /// `min`
    #[default]
    Minutes,
    /// `h`
    Hours,
}

impl Unit {
    pub(crate) const ALL: [Self; 3] = [Self::Seconds, Self::Minutes, Self::Hours];

    /// How it is written in links and files.
    ///
    /// ```
    /// assert_eq!(bridge_torch::Unit::Minutes.symbol(), "min");
    /// ```
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Seconds => "s",
            Self::Minutes => "min",
            Self::Hours => "h",
        }
    }

    pub(crate) fn from_symbol(symbol: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|unit| unit.symbol() == symbol)
    }

    pub(crate) fn seconds(self) -> u64 {
        match self {
            Self::Seconds => 1,
            Self::Minutes => 60,
            Self::Hours => 3600,
        }
    }
}
