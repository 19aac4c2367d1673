//! What a pasted text says, and what the user is shown of how it was read.

use crate::read::people::Sheet;
use crate::read::riddle::Highlight;
use crate::read::{ReadError, Reading};

/// How a text was read, for the user to see.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Preview {
    #[default]
    Nothing,
    /// A riddle that was parsed.
    Riddle,
    /// The text of a draft, and the parts of it that were used.
    Draft(String, Vec<Highlight>),
    Sheet(Sheet),
}

/// What a text says, and how it was read.
pub struct Examined {
    pub preview: Preview,
    pub reading: Result<Reading, ReadError>,
}

impl Examined {
    pub fn without_preview(reading: Result<Reading, ReadError>) -> Self {
        Self {
            preview: Preview::Nothing,
            reading,
        }
    }

    pub(super) fn draft(
        text: &str,
        highlights: Vec<Highlight>,
        reading: Result<Reading, ReadError>,
    ) -> Self {
        Self {
            preview: Preview::Draft(text.into(), highlights),
            reading,
        }
    }
}
