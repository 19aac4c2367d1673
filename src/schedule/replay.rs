//! The replay, which holds a schedule to the rules.

use super::{Banks, Cause, Illegal, Schedule};
use crate::puzzle::{Amount, Puzzle, Time};

/// What a legal schedule comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outcome {
    /// How long it takes.
    pub total: Amount,
    /// Whether it ends with everyone on the bank where they must end.
    pub finished: bool,
}

impl Outcome {
    /// Whether everyone gets home before the torch ends.
    pub(crate) fn fits(self, torch: Option<Time>) -> bool {
        self.finished && torch.is_none_or(|torch| self.total <= torch)
    }
}

/// Walks through a schedule, or the start of one, under every rule but the torch's length.
///
/// # Errors
/// At the first crossing that breaks a rule.
pub fn replay(puzzle: &Puzzle, schedule: &Schedule) -> Result<Outcome, Illegal> {
    let mut banks = Banks::start(puzzle);
    let mut total = Time::ZERO;
    for (crossing, people) in schedule.crossings().enumerate() {
        let illegal = |cause| Illegal::new(puzzle, crossing, cause);
        banks.play(puzzle, people).map_err(illegal)?;
        let pace = puzzle.pace(people).thousandths();
        let Some(sum) = total.thousandths().checked_add(pace) else {
            return Err(illegal(Cause::TotalTooLarge));
        };
        total = Time::from_thousandths(sum);
    }
    // Where everyone stays, a twist may be broken although nobody has to move.
    let starts_soundly = puzzle.rules().check_start(puzzle.journeys()).is_ok();
    Ok(Outcome {
        total,
        finished: banks.is_everyone_home() && starts_soundly,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{puzzle, schedule};

    #[test]
    fn totals_a_schedule_or_the_start_of_one() {
        let outcome = |moves| replay(&Puzzle::classic(), &schedule(moves)).unwrap();
        assert_eq!(
            outcome("AB A CD B AB"),
            Outcome {
                total: Time::whole(17),
                finished: true
            }
        );
        assert_eq!(
            outcome("BC"),
            Outcome {
                total: Time::whole(5),
                finished: false
            }
        );
    }

    #[test]
    fn names_the_first_broken_rule() {
        let weighed = puzzle("times=1,2,5,10&weights=50,60,90,100&load=160");
        for (moves, crossing, reason) in [
            ("ABC", 0, "holds only 2"),
            ("AB C", 1, "C is on the near bank"),
            ("AB A B", 2, "B is on the far bank"),
            ("AA", 0, "twice"),
            ("AE", 0, "no person 5"),
            ("AB  A", 1, "carry the torch"),
            ("AB A CD", 2, "the weight of C and D is 190"),
            ("AB A AC A AD A", 5, "already across"),
        ] {
            let illegal = replay(&weighed, &schedule(moves)).unwrap_err();
            assert_eq!(illegal.crossing, crossing, "{moves}");
            assert!(illegal.to_string().contains(reason), "{moves}: {illegal}");
        }
    }
}
