//! A list as it is typed, or copied from code: `1 2 5`, `[1, 2, 5]`, `Ann: 1 min, Bo: 1:30`.

use super::heading::{Heading, Label, Role, is_placeholder, is_title, lists_weight_after_time};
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
use crate::read::quantity::{Measure, WrittenNumber};

/// Even blank items take time, so there is a limit on them.
const MOST_ITEMS: usize = 5 * limits::PEOPLE;

pub fn read(text: &str) -> Result<Reading, ReadError> {
    let mut list = List {
        text,
        ..List::default()
    };
    let body = without_declaration(list.without_titles(text.trim_start())?);
    let splits_numbers = commas_split_numbers(body);
    let (mut rest, mut follows_comma) = (body, false);
    for _ in 0..MOST_ITEMS {
        let (item, separator, mut after) = first_item(rest, splits_numbers);
        if follows_comma && separator == Some(b',') && item.trim().is_empty() {
            // Commas may pad the end of a line.
            after = after.trim_start_matches(',');
            if !after.starts_with(['\r', '\n']) {
                return Err(list.place(item).refuse(ReadFault::MissingBetweenCommas));
            }
        }
        list.take(item)?;
        follows_comma = separator == Some(b',');
        list.has_commas |= follows_comma && after.trim_start().starts_with(char::is_numeric);
        if matches!(separator, None | Some(b'\n' | b'\r')) {
            list.require_no_name()?;
        }
        if separator.is_none() {
            return list.finish();
        }
        rest = after;
    }
    Err(list.place(rest).refuse(ReadFault::TooManyItems))
}

#[derive(Default)]
struct List<'a> {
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
    /// The first bare number with a comma inside, and whether any other rules out two columns.
    first_with_comma: Option<&'a str>,
    is_not_two_columns: bool,
    /// Whether commas also stand between numbers.
    has_commas: bool,
}

impl<'a> List<'a> {
    fn place(&self, part: &str) -> Location<'a> {
        Location::of(part, self.text)
    }

    fn without_titles(&mut self, mut text: &'a str) -> Result<&'a str, ReadError> {
        const MOST_TITLES: usize = 20;
        for _ in 0..MOST_TITLES {
            let Some(end) = first_bytes(text, REACH).find(['\n', '\r']) else {
                break;
            };
            let (line, rest) = (text[..end].trim_end(), &text[end..]);
            let gap = &rest[..rest.len() - rest.trim_start().len()];
            let stands_apart = gap.matches('\n').nth(1).is_some();
            let is_wordy = !line
                .split([' ', ':', '=', ',', ';', '\t'])
                .any(|word| WrittenNumber::at_start(word.trim_start_matches(is_padding)).is_some());
            if line.contains(OPENERS) && Heading::new(line).measure.is_none()
                || !is_wordy
                || is_placeholder(line)
            {
                break;
            }
            let heading = Heading::new(line);
            if heading.has_foreign_unit && heading.role == Some(Role::Time) {
                return Err(self.place(line).refuse(ReadFault::ForeignUnit));
            }
            if heading.role == Some(Role::Speed) && line.contains('/') {
                return Err(self.place(line).refuse(ReadFault::Speeds(excerpt(line))));
            }
            self.measure = heading
                .measure
                .filter(|m| m.unit().is_some())
                .or(self.measure);
            self.has_weights = lists_weight_after_time(line);
            if !self.has_weights && line.contains(char::is_alphanumeric) && !line.starts_with("```")
            {
                let is_sure =
                    stands_apart || line.starts_with('#') || is_title(line.trim_end_matches(':'));
                self.doubtful_title = (!is_sure).then_some(line);
                self.roster.skip(line, Skipped::Title, self.place(line));
            }
            text = rest.trim_start();
        }
        Ok(text)
    }

    /// Reads the names and numbers between two separators.
    fn take(&mut self, item: &'a str) -> Result<(), ReadError> {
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
                Some((written, after)) => self.number(written, after, is_first)?,
                None => self.words(rest)?,
            };
            is_first = false;
        }
    }

    /// Takes a name from the start of `text`, and gives the rest.
    fn words(&mut self, text: &'a str) -> Result<&'a str, ReadError> {
        self.require_no_name()?;
        if let Some(rest) = text.strip_prefix("and ").or(text.strip_prefix("& ")) {
            return Ok(rest);
        }
        let near = first_bytes(text, REACH);
        let starts_number = |at: usize| WrittenNumber::at_start(&text[at..]).is_some();
        let is_clock = |at: usize| {
            near[..at]
                .rsplit([' ', '('])
                .next()
                .is_some_and(|word| WrittenNumber::at_start(word).is_some())
                && starts_number(at + 1)
        };
        let sign = near
            .find([':', '='])
            .filter(|&at| near[at..].starts_with('=') || !is_clock(at));
        let gap = || {
            let gaps = near
                .char_indices()
                .filter(|&(_, c)| c.is_whitespace() || c == '(');
            gaps.map(|(at, gap)| at + gap.len_utf8())
                .find(|&at| starts_number(at))
        };
        let end = sign.map(|at| at + 1).or_else(gap).unwrap_or(near.len());
        let name =
            text[..end].trim_end_matches(|c: char| c.is_whitespace() || ":=-–—(\"'”’".contains(c));
        let heading = (self.roster.len() == 0).then(|| Heading::new(name));
        match heading.filter(|heading| heading.is_exact && heading.role == Some(Role::Time)) {
            // `Times: 1 2 5` has a label, and `Min: 1` a name.
            Some(heading) if name.len() > 3 => self.measure = heading.measure.or(self.measure),
            _ => self.name = Some(name),
        }
        Ok(&text[end..])
    }

    /// Takes a time or a weight, and gives what follows it.
    fn number(
        &mut self,
        mut written: WrittenNumber<'a>,
        after: &'a str,
        is_first: bool,
    ) -> Result<&'a str, ReadError> {
        let (digits, place) = (written.digits, self.place(written.digits));
        written.digits = digits.strip_suffix('.').unwrap_or(digits);
        let is_weight =
            written.is_weight() || (self.has_weights && !is_first && self.name.is_none());
        let implied = self.measure.filter(|_| !is_weight);
        let quantity = written.read(implied).map_err(|cause| place.refuse(cause))?;
        let (quantity, rest) = quantity
            .with_smaller_parts(after)
            .map_err(|cause| place.refuse(cause))?;
        if rest.starts_with(|c| !is_padding(c)) && rest != "." {
            let word = first_bytes(&self.text[self.offset(digits)..], REACH)
                .split([' ', '\n', '\r'])
                .next();
            return Err(place.refuse(AmountError::NotANumber(excerpt(word.unwrap_or(digits)))));
        }
        if is_weight {
            return self.roster.weigh(quantity, place).map(|()| rest);
        }
        let name = self.name.take();
        let is_alone = is_first && rest.trim_matches(is_padding).is_empty();
        if name.is_none() && !is_alone && rest.len() < after.len() {
            return Err(place.refuse(ReadFault::OneTimeOrTwo));
        }
        if self.roster.len() > 0 && is_thousands_group(digits, &self.text[..self.offset(digits)]) {
            return Err(place.refuse(ReadFault::CouldBeThousands(digits.into())));
        }
        if let Some((name, label)) = name.zip(name.and_then(Label::of)) {
            return self
                .roster
                .take_labelled(label, name, Ok(quantity), place)
                .map(|()| rest);
        }
        if self.roster.len() > 0 && name.is_some() != self.roster.has_names() {
            return Err(place.refuse(ReadFault::SomeUnnamed));
        }
        let is_bare = name.is_none() && written.measure.is_none();
        if is_bare && quantity.mark == DecimalMark::Comma {
            self.first_with_comma.get_or_insert(digits);
        }
        self.is_not_two_columns |= !(is_bare && is_alone && digits.contains(','));
        self.roster.add(quantity, place)?;
        if let Some(name) = name {
            self.roster.name(name, self.place(name))?;
        }
        Ok(rest)
    }

    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn require_no_name(&self) -> Result<(), ReadError> {
        self.name
            .map_or(Ok(()), |name| Err(self.without_time(name)))
    }

    fn without_time(&self, name: &str) -> ReadError {
        self.place(name)
            .refuse(ReadFault::NameWithoutTime(excerpt(name)))
    }

    fn finish(self) -> Result<Reading, ReadError> {
        if let Some(line) = self.doubtful_title.filter(|_| self.roster.has_names()) {
            return Err(self.without_time(line));
        }
        if !self.roster.has_names() && is_nested(self.text) {
            return Err(self.place(self.text.trim_start()).refuse(ReadFault::Nested));
        }
        let is_settled = self.is_not_two_columns || self.text.contains([';', '\t']);
        if let Some(digits) = self
            .first_with_comma
            .filter(|_| self.has_commas || !is_settled)
        {
            return Err(self
                .place(digits)
                .refuse(ReadFault::OneNumberOrTwo(digits.into())));
        }
        self.roster.finish()
    }
}
