//! Why a link, a list or a riddle is refused, and what is worth a look in one that is read.

use super::{Describe, Text, list, t};
use crate::export::VERSION;
use crate::link::{LinkError, LinkFault};
use crate::note::{Note, Skipped};
use crate::read::{ReadError, ReadFault};

fn quoted(items: &[String]) -> Text {
    list(items.iter().map(|item| t!("quoted", text = item)))
}

impl Describe for LinkError {
    fn describe(&self) -> Text {
        match &self.key {
            Some(key) => t!("link-in-key", key = key, fault = self.fault.describe()),
            None => self.fault.describe(),
        }
    }
}

impl Describe for LinkFault {
    fn describe(&self) -> Text {
        match self {
            Self::Puzzle(error) => error.describe(),
            Self::Amount(error) => error.describe(),
            Self::Illegal(illegal) => illegal.describe(),
            Self::Item(index, error) => t!("link-item", item = index + 1, fault = error.describe()),
            Self::OnlyUnknownKeys(keys) => {
                t!(
                    "link-only-unknown-keys",
                    keys = quoted(keys),
                    count = keys.len()
                )
            }
            Self::Twice(key) => t!("read-key-twice", text = key),
            Self::NobodysLetter(letter) => t!("link-nobodys-letter", letter = letter.to_string()),
            Self::NoTimes => t!("link-no-times"),
            Self::Unlinked => t!("link-unlinked"),
            Self::IsSet => t!("link-is-set"),
            Self::IsHandIn => t!("link-is-hand-in"),
            Self::DamagedSet => t!("link-damaged-set"),
            Self::DamagedHandIn => t!("link-damaged-hand-in"),
            Self::NotLoaded => t!("link-not-loaded"),
            Self::BrokenEscape(text) => t!("link-broken-escape", text = text),
            Self::NotHexadecimal(text) => t!("link-not-hexadecimal", text = text),
            Self::NotACapacity(text) => t!("link-not-a-capacity", text = text),
            Self::NotAUnit(text) => t!("link-not-a-unit", text = text),
            Self::NotAMode(text) => t!("link-not-a-mode", text = text),
            Self::NotAChapter(text) => t!("link-not-a-chapter", text = text),
            Self::NotASearch(text) => t!("link-not-a-search", text = text),
            Self::NotAPack(text) => t!("link-not-a-pack", text = text),
            Self::NotMoves(text) => t!("link-not-moves", text = text),
            Self::NotACount(text) => t!("link-not-a-count", text = text),
            Self::NotAFlag(text) => t!("link-not-a-flag", text = text),
            Self::MovesTooLong => t!("link-moves-too-long"),
            Self::TooManyForAGame => t!("link-too-many-for-a-game"),
            Self::ShownButUnfinished => t!("link-shown-but-unfinished"),
            Self::MoreShownThanMade => t!("link-more-shown-than-made"),
        }
    }
}

impl Describe for ReadError {
    fn describe(&self) -> Text {
        let fault = self.fault.describe();
        match self.place {
            Some((line, column)) => t!(
                "read-at",
                line = line.to_string(),
                column = column.to_string(),
                fault = fault
            ),
            None => fault,
        }
    }
}

impl Describe for ReadFault {
    fn describe(&self) -> Text {
        match self {
            Self::Amount(error) => error.describe(),
            Self::Puzzle(error) => error.describe(),
            Self::Link(error) => error.describe(),
            Self::NoTime(Some(name)) => t!("read-no-time", name = name),
            Self::NoTime(None) => t!("read-row-without-time"),
            Self::OneNumberOrTwo(text) => {
                let one = text.replace(',', ".");
                let two = text.replace(',', " ");
                t!("read-one-number-or-two", text = text, one = one, two = two)
            }
            Self::LaterVersion(version) => {
                t!(
                    "read-later-version",
                    version = version.to_string(),
                    known = VERSION.to_string()
                )
            }
            Self::NoPuzzle => t!("read-no-puzzle"),
            Self::RiddleTooLong => t!("read-riddle-too-long"),
            Self::Structured => t!("read-structured"),
            Self::SeveralCases => t!("read-several-cases"),
            Self::Speeds(text) => t!("read-speeds", text = text),
            Self::Unreadable => t!("read-unreadable"),
            Self::TooLarge => t!("read-too-large"),
            Self::Workbook => t!("read-workbook"),
            Self::Binary => t!("read-binary"),
            Self::CutShort => t!("read-cut-short"),
            Self::TooManyKeys => t!("read-too-many-keys"),
            Self::TooManyRows => t!("read-too-many-rows"),
            Self::TooManyItems => t!("read-too-many-items"),
            Self::NotAClock(text) => t!("read-not-a-clock", text = text),
            Self::PastLimit(amount) => t!("read-past-limit", amount = amount),
            Self::PastLimitConverted => t!("read-past-limit-converted"),
            Self::Inexact(text) => t!("read-inexact", text = text),
            Self::CouldBeThousands(text) => t!("read-could-be-thousands", text = text),
            Self::DoubtfulPoint(text) => t!("read-doubtful-point", text = text),
            Self::OneTimeOrTwo => t!("read-one-time-or-two"),
            Self::AnyUnit => t!("read-any-unit"),
            Self::WeightForTime => t!("read-weight-for-time"),
            Self::TimeForWeight => t!("read-time-for-weight"),
            Self::WeightWithoutTime => t!("read-weight-without-time"),
            Self::MixedWeights => t!("read-mixed-weights"),
            Self::NoWeight => t!("read-no-weight"),
            Self::NameTooLong(text) => t!("read-name-too-long", text = text),
            Self::NameUnprintable(text) => t!("read-name-unprintable", text = text),
            Self::MissingBetweenCommas => t!("read-missing-between-commas"),
            Self::ForeignUnit => t!("read-foreign-unit"),
            Self::SomeUnnamed => t!("read-some-unnamed"),
            Self::NameWithoutTime(text) => t!("read-name-without-time", text = text),
            Self::Nested => t!("read-nested"),
            Self::TwoTimeColumns(one, other) => {
                t!("read-two-time-columns", one = one, other = other)
            }
            Self::TwoWeightColumns(one, other) => {
                t!("read-two-weight-columns", one = one, other = other)
            }
            Self::TimesUnclear => t!("read-times-unclear"),
            Self::NoTimeColumn => t!("read-no-time-column"),
            Self::ForeignHeading(text) => t!("read-foreign-heading", text = text),
            Self::TooManyCells => t!("read-too-many-cells"),
            Self::RowTooLong => t!("read-row-too-long"),
            Self::TooWide => t!("read-too-wide"),
            Self::OpenQuote => t!("read-open-quote"),
            Self::NotAPuzzleFile => t!("read-not-a-puzzle-file"),
            Self::NoVersion => t!("read-no-version"),
            Self::Damaged => t!("read-damaged"),
            Self::KeyTwice(text) => t!("read-key-twice", text = text),
            Self::TooManyUnknownKeys => t!("read-too-many-unknown-keys"),
            Self::NotAUnit => t!("read-not-a-unit"),
            Self::NotText(text) => t!("read-not-text", text = text),
            Self::NotAName(text) => t!("read-not-a-name", text = text),
            Self::NotAList => t!("read-not-a-list"),
        }
    }
}

impl Describe for Note {
    fn describe(&self) -> Text {
        match self {
            Self::UnknownLinkKeys(keys) => {
                t!(
                    "note-unknown-link-keys",
                    keys = quoted(keys),
                    count = keys.len()
                )
            }
            Self::Skipped { line, text, kind } => {
                let kind = match kind {
                    Skipped::Title => "title",
                    Skipped::Summary => "summary",
                    Skipped::Header => "header",
                    Skipped::Comment => "comment",
                    Skipped::Torch => "torch",
                    Skipped::Capacity => "capacity",
                };
                t!(
                    "note-skipped",
                    line = line.to_string(),
                    text = text,
                    kind = kind
                )
            }
            Self::UnitAssumed(unit) => t!("note-unit-assumed", unit = unit.symbol()),
            Self::Converted(unit) => t!("note-converted", unit = unit.symbol()),
            Self::UnusedColumns(headings) => t!("note-unused-columns", columns = quoted(headings)),
            Self::CapacityAssumed => t!("note-capacity-assumed"),
            Self::Rounded => t!("note-rounded"),
            Self::UnknownLook(text) => t!("note-unknown-look", text = text),
            Self::UnknownLanguage(text) => t!("note-unknown-language", text = text),
            Self::LinkLacksTimes => t!("note-link-lacks-times"),
            Self::UnknownFileKey(text) => t!("note-unknown-file-key", text = text),
            Self::TwistLaterThanFile(kind) => t!(
                "note-twist-later-than-file",
                text = kind.key(),
                version = kind.spec().file_version.to_string()
            ),
            Self::Encoding(name) => t!("note-encoding", encoding = name),
            Self::MoreSkipped => t!("note-more-skipped"),
            Self::DecimalPoint(text) => t!("note-decimal-point", text = text),
            Self::DecimalCommas => t!("note-decimal-commas"),
            Self::TimesHeading(text) => t!("note-times-heading", text = text),
            Self::FirstIsCount => t!("note-first-is-count"),
            Self::TwistsLifted => t!("note-twists-lifted"),
            Self::WeightLimitLifted => t!("note-weight-limit-lifted"),
            Self::TooManyToWeigh => t!("note-too-many-to-weigh"),
            Self::LoadBearsEveryone => t!("note-load-bears-everyone"),
        }
    }
}
