//! A setter's own words for a puzzle. They never change an answer, and are only ever shown as text.

use std::sync::Arc;

use super::PuzzleError;
use crate::printable::is_control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WordsPart {
    Title,
    Story,
    /// What is shown after a win.
    Remark,
}

impl WordsPart {
    pub const ALL: [Self; 3] = [Self::Title, Self::Story, Self::Remark];

    /// Its key in links and files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Story => "story",
            Self::Remark => "remark",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|part| part.key() == key)
    }

    pub fn most_chars(self) -> usize {
        match self {
            Self::Title => 60,
            Self::Story => 600,
            Self::Remark => 300,
        }
    }

    /// The text trimmed, and with one kind of line ending. A title is a single line.
    pub fn checked(self, text: &str) -> Result<String, PuzzleError> {
        let text = text.trim().replace("\r\n", "\n");
        let is_unprintable = |character| match character {
            '\t' => false,
            '\n' if self != Self::Title => false,
            _ => is_control(character),
        };
        let length = text.chars().count();
        if length > self.most_chars() {
            Err(PuzzleError::WordsTooLong(self.key().into(), length))
        } else if text.chars().any(is_unprintable) {
            Err(PuzzleError::WordsUnprintable(self.key().into()))
        } else {
            Ok(text)
        }
    }
}

/// A puzzle's title, story and remark. Any of them may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Words {
    pub title: String,
    pub story: String,
    pub remark: String,
}

impl Words {
    pub const NONE: Self = Self {
        title: String::new(),
        story: String::new(),
        remark: String::new(),
    };

    pub fn get(&self, part: WordsPart) -> &str {
        match part {
            WordsPart::Title => &self.title,
            WordsPart::Story => &self.story,
            WordsPart::Remark => &self.remark,
        }
    }

    pub fn set(&mut self, part: WordsPart, text: &str) -> Result<(), PuzzleError> {
        let text = part.checked(text)?;
        match part {
            WordsPart::Title => self.title = text,
            WordsPart::Story => self.story = text,
            WordsPart::Remark => self.remark = text,
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    /// The words as a puzzle keeps them, which is not at all if they are empty.
    pub(super) fn shared(self) -> Option<Arc<Self>> {
        (!self.is_empty()).then(|| Arc::new(self))
    }

    /// The parts that are not empty.
    pub fn given(&self) -> impl Iterator<Item = (WordsPart, &str)> {
        let parts = WordsPart::ALL
            .into_iter()
            .map(|part| (part, self.get(part)));
        parts.filter(|(_, text)| !text.is_empty())
    }

    /// These words, with others for the parts that are empty.
    pub fn or(&self, others: Self) -> Self {
        let either = |own: &str, other| if own.is_empty() { other } else { own.into() };
        Self {
            title: either(&self.title, others.title),
            story: either(&self.story, others.story),
            remark: either(&self.remark, others.remark),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::export;
    use crate::puzzle::Puzzle;
    use crate::read::paste;
    use crate::testing::puzzle;

    const TOLD: &str = "#title=Gran%E2%80%99s%20%3Cb%3Eway%3C%2Fb%3E%3F&story=One%2C%20%22two%22%0A%26%20three%2E\
                        &remark=e5a5bd21&times=1,2";

    #[test]
    fn words_travel_whole_in_the_link_and_the_file() {
        let told = puzzle(TOLD);
        assert_eq!(told.words().title, "Gran’s <b>way</b>?");
        assert_eq!(told.words().story, "One, \"two\"\n& three.");
        assert_eq!(told.words().remark, "好!");
        assert_eq!(told.to_link(), TOLD);
        assert_eq!(told.bare(), puzzle("times=1,2"));

        let longest = puzzle(&format!("story={}&times=1", "%E2%80%8B".repeat(600)));
        for puzzle in [told, longest] {
            let mut file = Vec::new();
            export::puzzle_file(&mut file, &puzzle).unwrap();
            assert_eq!(Puzzle::new(paste::read(&file).unwrap().setup), Ok(puzzle));
        }
    }

    #[test]
    fn words_past_a_limit_are_refused_and_never_cut() {
        let refusal = |fields: &str| {
            let error = Puzzle::from_link(&format!("#{fields}&times=1")).err();
            error.map(|error| error.to_string()).unwrap_or_default()
        };
        assert_eq!(refusal(&format!("title={}", "é".repeat(60))), "");
        assert_eq!(
            refusal(&format!("title={}", "é".repeat(61))),
            "the title has 61 characters, and the limit is 60"
        );
        assert!(refusal(&format!("story={}", "a".repeat(601))).contains("limit is 600"));
        assert!(refusal("remark=e5a").contains("not UTF-8 in hexadecimal"));
        for fields in ["title=a%0Ab", "story=a%1B%5B2J", "remark=e280ae61"] {
            assert!(refusal(fields).contains("control character"), "{fields}");
        }
    }

    #[test]
    fn another_site_s_title_in_the_query_is_not_the_puzzle_s() {
        let title = |link| puzzle(link).words().title.clone();
        assert_eq!(title("https://a.example/?title=News#times=1,2"), "");
        assert_eq!(title("https://a.example/?title=Mine&times=1,2"), "Mine");
    }

    #[test]
    fn words_can_be_replaced_and_may_hold_a_tab() {
        let told = puzzle("story=One%09two&times=1,2");
        assert_eq!(told.words().story, "One\ttwo");
        assert_eq!(puzzle(TOLD).with_words(told.words().clone()), told);
    }
}
