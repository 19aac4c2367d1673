//! A list as it is typed, or copied from code: `1 2 5`, `[1, 2, 5]`, `Ann: 1 min, Bo: 1:30`.

use super::heading::{
    ColumnHeading, ColumnRole, RowLabel, is_placeholder, is_title, lists_weight_after_time,
};
use super::punctuation::{
    OPENERS, REACH, commas_split_numbers, first_item, is_nested, is_padding, is_thousands_group,
    without_bullet, without_declaration,
};
use super::roster::Roster;
use super::{ReadError, ReadFault, Reading, first_bytes};
use crate::note::Skipped;
use crate::printable::excerpt;
use crate::puzzle::{AmountError, limits};
use crate::read::DecimalMark;
use crate::read::error::Location;
use crate::read::quantity::{Measure, Quantity, WrittenNumber};

/// Even blank items take time, so there is a limit on them.
const MOST_ITEMS: usize = 5 * limits::PEOPLE;
const MOST_TITLES: usize = 20;
/// Before a list's first time, a word for time that is this short is a name, as in `Min: 1`.
const LONGEST_NAME_LIKE_LABEL: usize = 3;

pub fn read(text: &str) -> Result<Reading, ReadError> {
    let mut list = TypedList {
        text,
        ..TypedList::default()
    };
    let body = list.take_titles(text.trim_start())?;
    list.take_items(without_declaration(body))?;
    list.finish()
}

/// A list as far as it has been read. Every `&str` that it is given is a slice of `text`.
#[derive(Default)]
struct TypedList<'a> {
    text: &'a str,
    roster: Roster<'a>,
    /// The unit that a title gives.
    measure: Option<Measure>,
    /// Whether a title says that a weight follows each time.
    has_weights: bool,
    /// A name that waits for its time.
    name: Option<&'a str>,
    /// A skipped line that may be a person without a time.
    doubtful_title: Option<&'a str>,
    /// The first number like `3,5` that has neither a name nor a unit. It could be two numbers.
    first_with_comma: Option<&'a str>,
    /// Whether some time is not like `3,5` and alone, which rules out a table of two columns.
    is_not_two_columns: bool,
    /// Whether a comma also separates a number from the item before it.
    has_separating_commas: bool,
}

impl<'a> TypedList<'a> {
    fn place(&self, part: &str) -> Location<'a> {
        Location::of(part, self.text)
    }

    /// Takes the lines above the first number, and gives the rest.
    fn take_titles(&mut self, mut text: &'a str) -> Result<&'a str, ReadError> {
        for _ in 0..MOST_TITLES {
            let Some(end) = first_bytes(text, REACH).find(['\n', '\r']) else {
                break;
            };
            let line = text[..end].trim_end();
            if !may_be_title(line) {
                break;
            }
            let rest = text[end..].trim_start();
            let gap = &text[end..text.len() - rest.len()];
            let has_blank_line_below = gap.matches('\n').nth(1).is_some();
            self.take_title(line, has_blank_line_below)?;
            text = rest;
        }
        Ok(text)
    }

    fn take_title(&mut self, line: &'a str, has_blank_line_below: bool) -> Result<(), ReadError> {
        let place = self.place(line);
        let heading = ColumnHeading::new(line);
        if heading.has_foreign_unit && heading.role == Some(ColumnRole::Time) {
            return Err(place.refuse(ReadFault::ForeignUnit));
        }
        if heading.role == Some(ColumnRole::Speed) && line.contains('/') {
            return Err(place.refuse(ReadFault::Speeds(excerpt(line))));
        }
        if heading.measure.is_some_and(Measure::is_time) {
            self.measure = heading.measure;
        }
        self.has_weights = lists_weight_after_time(line);
        let is_rule_or_fence = !line.contains(char::is_alphanumeric) || line.starts_with("```");
        if !self.has_weights && !is_rule_or_fence {
            let is_sure = has_blank_line_below
                || line.starts_with('#')
                || is_title(line.trim_end_matches(':'));
            self.doubtful_title = if is_sure { None } else { Some(line) };
            self.roster.skip(line, Skipped::Title, place);
        }
        Ok(())
    }

    /// Takes every item between the separators.
    fn take_items(&mut self, mut rest: &'a str) -> Result<(), ReadError> {
        let commas_split_numbers = commas_split_numbers(rest);
        let mut follows_comma = false;
        for _ in 0..MOST_ITEMS {
            let item = first_item(rest, commas_split_numbers);
            let ends_with_comma = item.separator == Some(b',');
            rest = item.rest;
            if follows_comma && ends_with_comma && item.text.trim().is_empty() {
                // Commas may pad the end of a line.
                rest = rest.trim_start_matches(',');
                if !rest.starts_with(['\r', '\n']) {
                    return Err(self
                        .place(item.text)
                        .refuse(ReadFault::MissingBetweenCommas));
                }
            }
            self.take_item(item.text)?;
            if ends_with_comma && rest.trim_start().starts_with(char::is_numeric) {
                self.has_separating_commas = true;
            }
            match item.separator {
                None => return self.require_no_name(),
                Some(b'\n' | b'\r') => self.require_no_name()?,
                Some(_) => {}
            }
            follows_comma = ends_with_comma;
        }
        Err(self.place(rest).refuse(ReadFault::TooManyItems))
    }

    /// Takes the names and numbers between two separators.
    fn take_item(&mut self, item: &'a str) -> Result<(), ReadError> {
        let mut rest = without_bullet(item.trim_start());
        if rest.starts_with("# ") || rest.starts_with("//") {
            self.roster.skip(rest, Skipped::Comment, self.place(rest));
            return Ok(());
        }
        let mut is_first = true;
        loop {
            rest = rest.trim_start_matches(is_padding);
            if rest.is_empty() || rest == "." {
                return Ok(());
            }
            rest = match WrittenNumber::at_start(rest) {
                Some((written, after)) => self.take_number(written, after, is_first)?,
                None => self.take_words(rest)?,
            };
            is_first = false;
        }
    }

    /// Takes a name, a label or an “and” from the start of `text`, and gives the rest.
    fn take_words(&mut self, text: &'a str) -> Result<&'a str, ReadError> {
        self.require_no_name()?;
        if let Some(rest) = text.strip_prefix("and ").or(text.strip_prefix("& ")) {
            return Ok(rest);
        }
        let (words, rest) = text.split_at(end_of_name(text));
        let name = words.trim_end_matches(|c: char| c.is_whitespace() || ":=-–—(\"'”’".contains(c));
        // `Times: 1 2 5` starts with a label.
        if self.roster.is_empty() && name.len() > LONGEST_NAME_LIKE_LABEL {
            let heading = ColumnHeading::new(name);
            if heading.is_exactly_time() {
                self.measure = heading.measure.or(self.measure);
                return Ok(rest);
            }
        }
        self.name = Some(name);
        Ok(rest)
    }

    /// Takes a time or a weight, and gives what follows it. `is_first` says that it starts its item.
    fn take_number(
        &mut self,
        written: WrittenNumber<'a>,
        after: &'a str,
        is_first: bool,
    ) -> Result<&'a str, ReadError> {
        let digits = written.digits;
        let place = self.place(digits);
        let follows_time = !is_first && self.name.is_none();
        let is_weight = written.is_weight() || (self.has_weights && follows_time);
        let implied = if is_weight { None } else { self.measure };
        let (quantity, rest) = self
            .quantity(written, implied, after)
            .map_err(|fault| place.refuse(fault))?;
        if is_weight {
            self.roster.weigh(quantity, place)?;
            return Ok(rest);
        }

        let name = self.name.take();
        let is_alone = is_first && rest.trim_matches(is_padding).is_empty();
        let has_smaller_parts = rest.len() < after.len();
        if has_smaller_parts && name.is_none() && !is_alone {
            return Err(place.refuse(ReadFault::OneTimeOrTwo));
        }
        if !self.roster.is_empty() && is_thousands_group(digits, &self.text[..place.offset()]) {
            return Err(place.refuse(ReadFault::CouldBeThousands(digits.into())));
        }
        if let Some(name) = name
            && let Some(label) = RowLabel::of(name)
        {
            self.roster
                .take_labelled(label, name, Ok(quantity), place)?;
            return Ok(rest);
        }

        let is_bare = name.is_none() && written.measure.is_none();
        if is_bare && quantity.mark == DecimalMark::Comma {
            self.first_with_comma.get_or_insert(digits);
        }
        let may_be_two_cells = is_bare && is_alone && digits.contains(',');
        self.is_not_two_columns |= !may_be_two_cells;
        self.add_person(name, quantity, place)?;
        Ok(rest)
    }

    /// A number's value with any smaller parts in `after`, and what follows those.
    fn quantity(
        &self,
        mut written: WrittenNumber<'a>,
        implied: Option<Measure>,
        after: &'a str,
    ) -> Result<(Quantity, &'a str), ReadFault> {
        // A full stop may end the list.
        written.digits = written.digits.strip_suffix('.').unwrap_or(written.digits);
        let (quantity, rest) = written.read(implied)?.with_smaller_parts(after)?;
        let runs_on = rest.starts_with(|c| !is_padding(c)) && rest != ".";
        if runs_on {
            let from_number = first_bytes(&self.text[self.place(written.digits).offset()..], REACH);
            let end = from_number
                .find([' ', '\n', '\r'])
                .unwrap_or(from_number.len());
            return Err(AmountError::NotANumber(excerpt(&from_number[..end])).into());
        }
        Ok((quantity, rest))
    }

    fn add_person(
        &mut self,
        name: Option<&str>,
        time: Quantity,
        place: Location<'a>,
    ) -> Result<(), ReadError> {
        if !self.roster.is_empty() && name.is_some() != self.roster.has_names() {
            return Err(place.refuse(ReadFault::SomeUnnamed));
        }
        self.roster.add(time, place)?;
        if let Some(name) = name {
            self.roster.name(name, self.place(name))?;
        }
        Ok(())
    }

    /// Refuses a name that is still waiting for its time.
    fn require_no_name(&self) -> Result<(), ReadError> {
        match self.name {
            Some(name) => Err(self.without_time(name)),
            None => Ok(()),
        }
    }

    fn without_time(&self, name: &str) -> ReadError {
        self.place(name)
            .refuse(ReadFault::NameWithoutTime(excerpt(name)))
    }

    fn finish(self) -> Result<Reading, ReadError> {
        if let Some(line) = self.doubtful_title
            && self.roster.has_names()
        {
            return Err(self.without_time(line));
        }
        if !self.roster.has_names() && is_nested(self.text) {
            return Err(self.place(self.text.trim_start()).refuse(ReadFault::Nested));
        }
        let may_be_two_columns = !self.is_not_two_columns && !self.text.contains([';', '\t']);
        if let Some(digits) = self.first_with_comma
            && (self.has_separating_commas || may_be_two_columns)
        {
            let fault = ReadFault::OneNumberOrTwo(digits.into());
            return Err(self.place(digits).refuse(fault));
        }
        self.roster.finish()
    }
}

fn starts_with_number(text: &str) -> bool {
    WrittenNumber::at_start(text).is_some()
}

/// Whether a line has no number, nothing that stands for one, and no bracket that opens the list.
fn may_be_title(line: &str) -> bool {
    let has_number = line
        .split([' ', ':', '=', ',', ';', '\t'])
        .any(|word| starts_with_number(word.trim_start_matches(is_padding)));
    // The bracket of `Time (min)` holds a unit.
    let opens_list = line.contains(OPENERS) && ColumnHeading::new(line).measure.is_none();
    !has_number && !opens_list && !is_placeholder(line)
}

/// Where the name at the start of a text ends: after a colon or an equals sign, or else where a
/// number starts.
fn end_of_name(text: &str) -> usize {
    let near = first_bytes(text, REACH);
    if let Some(at) = near.find([':', '=']) {
        let word_before = near[..at].rsplit([' ', '(']).next().unwrap_or_default();
        let is_inside_clock = near[at..].starts_with(':')
            && starts_with_number(word_before)
            && starts_with_number(&text[at + 1..]);
        if !is_inside_clock {
            return at + 1;
        }
    }
    near.char_indices()
        .filter(|&(_, c)| c.is_whitespace() || c == '(')
        .map(|(at, gap)| at + gap.len_utf8())
        .find(|&at| starts_with_number(&text[at..]))
        .unwrap_or(near.len())
}
