//! The input and output of programming contests that set this puzzle.

use std::error::Error;
use std::io::{self, Write};

use super::scanner::Scanner;
use crate::printable::excerpt;
use crate::puzzle::{Amount, Puzzle, PuzzleError, Setup, Time, limits, parse_capacity};
use crate::solve::{best, best_total};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Contest {
    /// Cases of n and n times; gives totals and crossings.
    Uva10037,
    /// Cases of n and n times; gives a total a line.
    Poj1700,
    /// n, then n times; gives the total.
    Plain,
    /// n and the capacity, then n times; gives the total.
    Icpc2022s,
}

impl Contest {
    /// Answers each case as it is read.
    pub fn answer(self, input: &str, out: &mut dyn Write) -> Result<(), Box<dyn Error>> {
        let mut input = Scanner::new(input);
        let has_cases = matches!(self, Self::Uva10037 | Self::Poj1700);
        let cases = if has_cases {
            input.count("the number of cases")?
        } else {
            1
        };
        for case in 0..cases {
            let puzzle = self.read_case(&mut input)?;
            if self == Self::Uva10037 && case > 0 {
                writeln!(out)?;
            }
            let Some(puzzle) = puzzle else {
                writeln!(out, "0")?;
                continue;
            };
            let total = best_total(&puzzle)
                .ok_or_else(|| input.fault("a bridge for one has no schedule"))?;
            writeln!(out, "{total}")?;
            if self == Self::Uva10037 {
                write_crossings(out, &puzzle)?;
            }
        }
        if let Some(extra) = input.next_word() {
            let cause = format!("“{}” follows the last case", excerpt(extra));
            return Err(input.fault(cause).into());
        }
        Ok(())
    }

    /// The next case, or `None` if it has nobody in it.
    fn read_case(self, input: &mut Scanner) -> Result<Option<Puzzle>, String> {
        let people = input.count("the number of people")?;
        if people > limits::PEOPLE as u64 {
            return Err(input.fault(PuzzleError::TooManyPeople));
        }
        let mut setup = Setup::new([]);
        if self == Self::Icpc2022s {
            let capacity = parse_capacity(input.word("the capacity")?);
            setup.capacity = capacity.map_err(|error| input.fault(error))?;
        }
        if people == 0 {
            return Ok(None);
        }
        for _ in 0..people {
            let time = input.word("a time")?.parse::<Amount>();
            setup.times.push(time.map_err(|error| input.fault(error))?);
        }
        let puzzle = Puzzle::new(setup).map_err(|error| input.fault(error))?;
        Ok(Some(puzzle))
    }
}

/// Writes a best schedule, each crossing as a line of its people's times.
fn write_crossings(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    for people in best(puzzle).unwrap_or_default().crossings() {
        let mut times: Vec<Time> = people
            .iter()
            .map(|&person| puzzle.times()[person as usize])
            .collect();
        times.sort_unstable();
        let times: Vec<String> = times.iter().map(Time::to_string).collect();
        writeln!(out, "{}", times.join(" "))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Contest::{self, Icpc2022s, Plain, Poj1700, Uva10037};
    use crate::testing::seeded;

    fn answered(contest: Contest, input: &str) -> Result<String, String> {
        let mut out = Vec::new();
        contest
            .answer(input, &mut out)
            .map_err(|error| error.to_string())?;
        Ok(String::from_utf8(out).unwrap())
    }

    #[test]
    fn answers_in_each_format() {
        assert_eq!(
            answered(Uva10037, "3\n\n2\n7\n3\n\n0\n\n1\n4").unwrap(),
            "7\n3 7\n\n0\n\n4\n4\n"
        );
        assert_eq!(
            answered(Poj1700, "2\r\n3\r\n1 3 6\r\n1\r\n9\r\n").unwrap(),
            "10\n9\n"
        );
        assert_eq!(answered(Plain, "4 5 10 20 25").unwrap(), "60\n");
        assert_eq!(answered(Icpc2022s, "5 3\n1 1 4 4 4").unwrap(), "8\n");
    }

    #[test]
    fn names_the_line_at_fault() {
        for (input, message) in [
            ("3\n1 2", "line 2: the input ends where a time belongs"),
            ("1\n1\n2", "line 3: “2” follows the last case"),
            ("2\n1 x", "line 2: “x” is not a number"),
            (
                "1000001",
                "line 1: there are too many people: the limit is 1,000,000",
            ),
        ] {
            assert_eq!(answered(Plain, input).unwrap_err(), message);
        }
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn any_input_is_answered_or_refused_by_line(input in "[0-4 \n.-]{0,30}|\\PC{0,20}") {
            for contest in [Uva10037, Poj1700, Plain, Icpc2022s] {
                match answered(contest, &input) {
                    Ok(out) => prop_assert!(out.chars().all(|c| "0123456789. \n".contains(c))),
                    Err(message) => prop_assert!(message.starts_with("line ")),
                }
            }
        }
    }
}
