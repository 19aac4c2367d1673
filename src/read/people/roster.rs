//! The people found so far, and what can be settled only once all are known: units and marks.

use super::heading::Label;
use super::{ReadError, ReadFault, Reading};
use crate::note::{Note, Skipped};
use crate::printable::{excerpt, is_control};
use crate::puzzle::{
    Amount, AmountError, PuzzleError, Setup, Time, Unit, Weight, limits, parse_capacity,
};
use crate::read::DecimalMark;
use crate::read::error::Location;
use crate::read::quantity::{Measure, Quantity, converted};

#[derive(Default)]
pub struct Roster<'a> {
    pub notes: Vec<Note>,
    times: Vec<(Time, Option<Unit>)>,
    names: Vec<String>,
    weights: Vec<Weight>,
    weight_measure: Option<Measure>,
    has_clock: bool,
    torch: Option<Quantity>,
    capacity: Option<usize>,
    first_without_unit: Option<Location<'a>>,
    first_without_weight: Option<Location<'a>>,
    /// The longest time in seconds, which is the first to pass the limit when units are converted.
    longest: Option<(Time, Location<'a>)>,
    /// The first number with each kind of mark.
    marks: Vec<(DecimalMark, Amount, Location<'a>)>,
}

impl<'a> Roster<'a> {
    pub fn len(&self) -> usize {
        self.times.len()
    }

    pub fn has_names(&self) -> bool {
        !self.names.is_empty()
    }

    /// Adds a person, whose name and weight may follow.
    pub fn add(&mut self, time: Quantity, place: Location<'a>) -> Result<(), ReadError> {
        if self.len() == limits::PEOPLE {
            return Err(place.refuse(PuzzleError::TooManyPeople));
        }
        let unit = time.measure.map(|measure| {
            measure
                .unit()
                .ok_or_else(|| place.refuse(ReadFault::WeightForTime))
        });
        let unit = unit.transpose()?;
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
        self.times.push((time.amount, unit));
        Ok(())
    }

    /// Names the last person.
    pub fn name(&mut self, name: &str, place: Location) -> Result<(), ReadError> {
        // A cell may wrap its text over lines.
        let name = name.replace("\r\n", " ").replace(['\n', '\r', '\t'], " ");
        let fault = if name.chars().nth(limits::NAME_CHARS).is_some() {
            ReadFault::NameTooLong
        } else if name.chars().any(is_control) {
            ReadFault::NameUnprintable
        } else {
            self.names.resize(self.len() - 1, String::new());
            self.names.push(name);
            return Ok(());
        };
        Err(place.refuse(fault(excerpt(&name))))
    }

    /// Gives the last person a weight.
    pub fn weigh(&mut self, weight: Quantity, place: Location<'a>) -> Result<(), ReadError> {
        if weight
            .measure
            .is_some_and(|measure| measure.unit().is_some())
        {
            return Err(place.refuse(ReadFault::TimeForWeight));
        }
        if self.weights.len() >= self.len() {
            return Err(place.refuse(ReadFault::WeightWithoutTime));
        }
        if self.weights.len() + 1 < self.len() {
            return Err(self
                .first_without_weight
                .unwrap_or(place)
                .refuse(ReadFault::NoWeight));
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
        label: Label,
        name: &str,
        value: Result<Quantity, ReadFault>,
        place: Location<'a>,
    ) -> Result<(), ReadError> {
        let value = value.map_err(|fault| place.refuse(fault));
        let kind = match label {
            Label::Summary => Skipped::Summary,
            Label::Torch => {
                self.admit(value.clone()?, place)?;
                self.torch = value.ok();
                Skipped::Torch
            }
            Label::Capacity => {
                self.capacity = Some(
                    parse_capacity(&value?.amount.to_string()).map_err(|it| place.refuse(it))?,
                );
                Skipped::Capacity
            }
        };
        self.skip(name, kind, place);
        Ok(())
    }

    /// Notes a line that holds no person.
    pub fn skip(&mut self, text: &str, kind: Skipped, place: Location) {
        const MOST_NOTES: usize = 8;
        if self.notes.len() < MOST_NOTES {
            let (line, text) = (place.line(), excerpt(text));
            self.notes.push(Note::Skipped { line, text, kind });
        } else if self.notes.len() == MOST_NOTES {
            self.notes.push(Note::MoreSkipped);
        }
    }

    pub fn finish(mut self) -> Result<Reading, ReadError> {
        if self.times.is_empty() {
            return Err(ReadError::new(PuzzleError::Nobody));
        }
        if let Some(place) = self.first_without_weight
            && (1..self.len()).contains(&self.weights.len())
        {
            return Err(place.refuse(ReadFault::NoWeight));
        }
        self.settle_marks()?;
        let stated = self.settle_unit()?;
        let unit = stated.unwrap_or_default();
        let times = self
            .times
            .iter()
            .map(|&(time, own)| converted(time, own.unwrap_or(unit), unit));
        let torch = self.torch.map(|it| {
            converted(
                it.amount,
                it.measure.and_then(Measure::unit).unwrap_or(unit),
                unit,
            )
        });
        let mut setup = Setup {
            unit,
            torch,
            capacity: self.capacity.unwrap_or(2),
            ..Setup::new(times)
        };
        if let Some((_, place)) = self.longest
            && setup.times.iter().any(|&time| time > limits::AMOUNT)
        {
            return Err(place.refuse(ReadFault::PastLimitConverted));
        }
        let others = self.len() - 1;
        let is_bare = !self.has_names() && self.weights.is_empty() && stated.is_none();
        let first_may_be_count =
            is_bare && others > 0 && setup.times[0] == Time::whole(others as u32);
        if self.has_names() {
            self.names.resize(others + 1, String::new());
            setup.names = Some(self.names);
        }
        setup.weights = Some(self.weights).filter(|weights| !weights.is_empty());
        let (states_unit, notes, capacity) = (stated.is_some(), self.notes, self.capacity);
        Ok(Reading {
            states_unit,
            notes,
            first_may_be_count,
            capacity,
            ..Reading::of_times(setup)
        })
    }

    fn admit(&mut self, quantity: Quantity, place: Location<'a>) -> Result<(), ReadError> {
        let Quantity { amount, mark, .. } = quantity;
        if amount > limits::AMOUNT {
            return Err(place.refuse(ReadFault::PastLimit(amount)));
        }
        if self.first_with(mark).is_none() {
            self.marks.push((mark, amount, place));
        }
        Ok(())
    }

    fn first_with(&self, mark: DecimalMark) -> Option<(Amount, Location<'a>)> {
        self.marks
            .iter()
            .find(|first| first.0 == mark)
            .map(|&(_, amount, place)| (amount, place))
    }

    /// `1,250` has decimals only where another number shows that commas are decimal marks, and
    /// `1.250` has them unless one does.
    fn settle_marks(&mut self) -> Result<(), ReadError> {
        let has = |mark| self.first_with(mark).is_some();
        let (has_commas, has_points) = (has(DecimalMark::Comma), has(DecimalMark::Point));
        for (doubt, mark, is_decimal) in [
            (DecimalMark::DoubtfulComma, ',', has_commas && !has_points),
            (DecimalMark::DoubtfulPoint, '.', !has_commas),
        ] {
            if let Some((amount, place)) = self.first_with(doubt).filter(|_| !is_decimal) {
                return Err(place.refuse(AmountError::Ambiguous(as_written(amount, mark))));
            }
        }
        if let Some((amount, _)) = self
            .first_with(DecimalMark::DoubtfulPoint)
            .filter(|_| !has_points)
        {
            let number = as_written(amount, '.');
            self.notes.push(Note::DecimalPoint(number));
        }
        if has_commas {
            self.notes.push(Note::DecimalCommas);
        }
        Ok(())
    }

    /// The smallest unit present.
    fn settle_unit(&mut self) -> Result<Option<Unit>, ReadError> {
        let units = || {
            self.times
                .iter()
                .filter_map(|&(_, unit)| unit)
                .chain(self.torch.and_then(|it| it.measure?.unit()))
        };
        let Some(smallest) = units().min() else {
            return Ok(None);
        };
        let is_mixed = self.has_clock || units().any(|unit| unit != smallest);
        self.notes
            .extend(match (self.first_without_unit, is_mixed) {
                (Some(place), true) => {
                    return Err(place.refuse(ReadFault::AnyUnit));
                }
                (Some(_), false) => Some(Note::UnitAssumed(smallest)),
                (None, true) => Some(Note::Converted(smallest)),
                (None, false) => None,
            });
        Ok(Some(smallest))
    }
}

/// A number with all three of its decimals.
fn as_written(amount: Amount, mark: char) -> String {
    format!(
        "{}{mark}{:03}",
        amount.thousandths() / 1000,
        amount.thousandths() % 1000
    )
}
