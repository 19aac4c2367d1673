//! The parts of a puzzle that are typed, one to a field.

use super::{Amount, Edit, limits, names, parse_capacity};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Time(usize),
    Weight(usize),
    Name(usize),
    Torch,
    Capacity,
    Load,
}

impl Setting {
    /// The edit that some typed text asks for, or why it asks for none.
    pub fn read(self, text: &str) -> Result<Edit, String> {
        let amount = || Amount::from_typed(text).map_err(|error| error.to_string());
        let limited = || match amount()? {
            amount if amount > limits::AMOUNT => {
                Err(format!("{amount} is past the limit of 1,000,000,000"))
            }
            amount => Ok(amount),
        };
        Ok(match self {
            Self::Time(person) => Edit::Time(person, limited()?),
            Self::Weight(person) => Edit::Weight(person, limited()?),
            Self::Load => Edit::Load(Some(limited()?)),
            Self::Torch => Edit::Torch(Some(amount()?)),
            Self::Capacity => {
                Edit::Capacity(parse_capacity(text).map_err(|error| error.to_string())?)
            }
            Self::Name(person) => {
                Edit::Name(person, names::checked(text, person).map_err(|error| error.to_string())?)
            }
        })
    }

    /// A word that no other setting has.
    pub fn id(self) -> String {
        match self {
            Self::Time(person) => format!("time-{person}"),
            Self::Weight(person) => format!("weight-{person}"),
            Self::Name(person) => format!("name-{person}"),
            Self::Torch => "torch".into(),
            Self::Capacity => "capacity".into(),
            Self::Load => "load".into(),
        }
    }
}
