//! The people found so far, and what can be settled only once all are known: units and marks.

use super::decimal_marks::DecimalMarks;
use super::heading::RowLabel;
use super::{ReadError, ReadFault, Reading};
use crate::note::{Note, Skipped};
use crate::printable::{excerpt, is_control};
use crate::puzzle::{PuzzleError, Setup, Time, Unit, Weight, limits, parse_capacity};
use crate::read::error::Location;
use crate::read::quantity::{Measure, Quantity, converted};

/// How many notes there may be before further skipped lines are only said to exist.
const MOST_NOTES: usize = 8;

/// A time as the list gives it, before units are converted.
#[derive(Clone, Copy)]
struct ListedTime {
    amount: Time,
    unit: Option<Unit>,
}

impl ListedTime {
    fn of(quantity: Quantity) -> Self {
        Self {
            amount: quantity.amount,
            unit: quantity.unit(),
        }
    }

    /// A time without a unit is taken to be in `unit` already.
    fn in_unit(self, unit: Unit) -> Time {
        converted(self.amount, self.unit.unwrap_or(unit), unit)
    }
}

#[derive(Default)]
pub struct Roster<'a> {
    pub notes: Vec<Note>,
    times: Vec<ListedTime>,
    names: Vec<String>,
    weights: Vec<Weight>,
    weight_measure: Option<Measure>,
    /// Whether any person's time is written in several units.
    has_clock: bool,
    torch: Option<ListedTime>,
    capacity: Option<usize>,
    first_without_unit: Option<Location<'a>>,
    first_without_weight: Option<Location<'a>>,
    /// The longest time in seconds, which is the first to pass the limit when units are converted.
    longest: Option<(Time, Location<'a>)>,
    marks: DecimalMarks<'a>,
}

impl<'a> Roster<'a> {
    fn len(&self) -> usize {
        self.times.len()
    }

    pub fn is_empty(&self) -> bool {
        self.times.is_empty()
    }

    pub fn has_names(&self) -> bool {
        !self.names.is_empty()
    }

    /// Adds a person, whose name and weight may follow.
    pub fn add(&mut self, time: Quantity, place: Location<'a>) -> Result<(), ReadError> {
        if self.len() == limits::PEOPLE {
            return Err(place.refuse(PuzzleError::TooManyPeople));
        }
        if time.measure.is_some_and(Measure::is_weight) {
            return Err(place.refuse(ReadFault::WeightForTime));
        }
        let unit = time.unit();
        self.admit(time, place)?;
        if unit.is_none() {
            self.first_without_unit.get_or_insert(place);
        }
        if self.weights.len() == self.len() {
            self.first_without_weight = Some(place);
        }
        let seconds = converted(time.amount, unit.unwrap_or_default(), Unit::Seconds);
        if self.longest.is_none_or(|(longest, _)| seconds > longest) {
            self.longest = Some((seconds, place));
        }
        self.has_clock |= time.is_clock;
        self.times.push(ListedTime::of(time));
        Ok(())
    }

    /// Names the last person.
    pub fn name(&mut self, name: &str, place: Location) -> Result<(), ReadError> {
        // A cell may wrap its text over lines.
        let name = name.replace("\r\n", " ").replace(['\n', '\r', '\t'], " ");
        if name.chars().nth(limits::NAME_CHARS).is_some() {
            return Err(place.refuse(ReadFault::NameTooLong(excerpt(&name))));
        }
        if name.chars().any(is_control) {
            return Err(place.refuse(ReadFault::NameUnprintable(excerpt(&name))));
        }
        self.names.resize(self.len() - 1, String::new());
        self.names.push(name);
        Ok(())
    }

    /// Gives the last person a weight.
    pub fn weigh(&mut self, weight: Quantity, place: Location<'a>) -> Result<(), ReadError> {
        if weight.measure.is_some_and(Measure::is_time) {
            return Err(place.refuse(ReadFault::TimeForWeight));
        }
        if self.weights.len() >= self.len() {
            return Err(place.refuse(ReadFault::WeightWithoutTime));
        }
        if self.weights.len() + 1 < self.len() {
            let place = self.first_without_weight.unwrap_or(place);
            return Err(place.refuse(ReadFault::NoWeight));
        }
        self.weight_measure = self.weight_measure.or(weight.measure);
        if weight.measure.is_some() && weight.measure != self.weight_measure {
            return Err(place.refuse(ReadFault::MixedWeights));
        }
        self.admit(weight, place)?;
        self.weights.push(weight.amount);
        Ok(())
    }

    /// Takes a line whose label shows that it is about something other than a person.
    pub fn take_labelled(
        &mut self,
        label: RowLabel,
        name: &str,
        value: Result<Quantity, ReadFault>,
        place: Location<'a>,
    ) -> Result<(), ReadError> {
        let value = value.map_err(|fault| place.refuse(fault));
        let kind = match label {
            RowLabel::Summary => Skipped::Summary,
            RowLabel::Torch => {
                let torch = value?;
                self.admit(torch, place)?;
                self.torch = Some(ListedTime::of(torch));
                Skipped::Torch
            }
            RowLabel::Capacity => {
                let capacity = parse_capacity(&value?.amount.to_string());
                self.capacity = Some(capacity.map_err(|error| place.refuse(error))?);
                Skipped::Capacity
            }
        };
        self.skip(name, kind, place);
        Ok(())
    }

    /// Notes a line that holds no person.
    pub fn skip(&mut self, text: &str, kind: Skipped, place: Location) {
        if self.notes.len() < MOST_NOTES {
            self.notes.push(Note::Skipped {
                line: place.line(),
                text: excerpt(text),
                kind,
            });
        } else if self.notes.len() == MOST_NOTES {
            self.notes.push(Note::MoreSkipped);
        }
    }

    pub fn finish(mut self) -> Result<Reading, ReadError> {
        if self.is_empty() {
            return Err(ReadError::new(PuzzleError::Nobody));
        }
        let people = self.len();
        let only_some_are_weighed = (1..people).contains(&self.weights.len());
        if only_some_are_weighed && let Some(place) = self.first_without_weight {
            return Err(place.refuse(ReadFault::NoWeight));
        }
        self.marks.settle(&mut self.notes)?;
        let stated_unit = self.settle_unit()?;
        let mut setup = self.setup_in(stated_unit.unwrap_or_default())?;

        let is_only_numbers = !self.has_names() && self.weights.is_empty() && stated_unit.is_none();
        let first_counts_the_rest = people > 1 && setup.times[0] == Time::whole(people as u32 - 1);
        if self.has_names() {
            self.names.resize(people, String::new());
            setup.names = Some(self.names);
        }
        if !self.weights.is_empty() {
            setup.weights = Some(self.weights);
        }
        Ok(Reading {
            states_unit: stated_unit.is_some(),
            notes: self.notes,
            first_may_be_count: is_only_numbers && first_counts_the_rest,
            capacity: self.capacity,
            ..Reading::of_times(setup)
        })
    }

    /// The times, the torch and the capacity, with every time converted to one unit.
    fn setup_in(&self, unit: Unit) -> Result<Setup, ReadError> {
        let mut setup = Setup::new(self.times.iter().map(|time| time.in_unit(unit)));
        if let Some((_, place)) = self.longest
            && setup.times.iter().any(|&time| time > limits::AMOUNT)
        {
            return Err(place.refuse(ReadFault::PastLimitConverted));
        }
        setup.unit = unit;
        setup.torch = self.torch.map(|torch| torch.in_unit(unit));
        setup.capacity = self.capacity.unwrap_or(setup.capacity);
        Ok(setup)
    }

    /// Holds a number to the limit, and records its decimal mark.
    fn admit(&mut self, quantity: Quantity, place: Location<'a>) -> Result<(), ReadError> {
        let Quantity { amount, mark, .. } = quantity;
        if amount > limits::AMOUNT {
            return Err(place.refuse(ReadFault::PastLimit(amount)));
        }
        self.marks.add(mark, amount, place);
        Ok(())
    }

    /// The smallest unit that the list has. Among several units, a time without one is refused.
    fn settle_unit(&mut self) -> Result<Option<Unit>, ReadError> {
        let units = || {
            self.times
                .iter()
                .chain(&self.torch)
                .filter_map(|time| time.unit)
        };
        let Some(smallest) = units().min() else {
            return Ok(None);
        };
        let is_mixed = self.has_clock || units().any(|unit| unit != smallest);
        match self.first_without_unit {
            Some(place) if is_mixed => return Err(place.refuse(ReadFault::AnyUnit)),
            Some(_) => self.notes.push(Note::UnitAssumed(smallest)),
            None if is_mixed => self.notes.push(Note::Converted(smallest)),
            None => {}
        }
        Ok(Some(smallest))
    }
}
