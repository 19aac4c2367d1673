//! Crowds with random times.

use super::GenerateError;
use super::draw::Rng;
use crate::puzzle::{Setup, Time, could_be_thousands, limits};

const THOUSANDS_MARKS: [char; 3] = [',', '.', ' '];
const SLOWEST: usize = 1000;

/// Reads a crowd's size as it is typed.
pub fn crowd_size(typed: &str) -> Result<usize, GenerateError> {
    let typed = typed.trim();
    let is_grouped = THOUSANDS_MARKS
        .into_iter()
        .any(|mark| could_be_thousands(typed, mark));
    let digits = if is_grouped {
        typed.replace(THOUSANDS_MARKS, "")
    } else {
        typed.into()
    };
    match digits.parse() {
        Ok(people @ 1..=limits::PEOPLE) => Ok(people),
        _ => Err(GenerateError::CrowdSize),
    }
}

/// A crowd with whole times from 1 to [`SLOWEST`].
pub fn crowd(people: usize, seed: u64) -> Setup {
    let mut rng = Rng::new(seed);
    Setup::new((0..people).map(|_| Time::whole(rng.roll(1..=SLOWEST) as u32)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_has_the_size_that_was_typed() {
        let sizes = ["25", " 10,000 ", "1 000", "2.5", "0", "1000001"].map(|size| {
            crowd_size(size)
                .ok()
                .map(|people| crowd(people, 1).times.len())
        });
        assert_eq!(
            sizes,
            [Some(25), Some(10_000), Some(1000), None, None, None]
        );
    }
}
