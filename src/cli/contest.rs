//! The input and output of programming contests that set this puzzle.

use std::error::Error;
use std::io::{self, Write};

use crate::printable::excerpt;
use crate::puzzle::{Amount, Puzzle, PuzzleError, Setup, Time, limits, parse_capacity};
use crate::solve::{best, best_total};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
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
    pub fn judge(self, input: &str, out: &mut dyn Write) -> Result<(), Box<dyn Error>> {
        let mut input = Input {
            text: input.trim_start_matches('\u{FEFF}'),
            read: 0,
        };
        let has_cases = matches!(self, Self::Uva10037 | Self::Poj1700);
        let cases = if has_cases {
            input.count("the number of cases")?
        } else {
            1
        };
        for case in 0..cases {
            let puzzle = input.puzzle(self)?;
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
        match input.word("") {
            Ok(extra) => Err(input
                .fault(format!("“{}” follows the last case", excerpt(extra)))
                .into()),
            Err(_) => Ok(()),
        }
    }
}

fn write_crossings(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    for people in best(puzzle).unwrap_or_default().crossings() {
        let mut times: Vec<Time> = people.iter().map(|&p| puzzle.times()[p as usize]).collect();
        times.sort_unstable();
        writeln!(
            out,
            "{}",
            times
                .iter()
                .map(Time::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        )?;
    }
    Ok(())
}

struct Input<'a> {
    text: &'a str,
    read: usize,
}

impl<'a> Input<'a> {
    /// The next case, or `None` if it has nobody in it.
    fn puzzle(&mut self, contest: Contest) -> Result<Option<Puzzle>, String> {
        let people = self.count("the number of people")?;
        if people > limits::PEOPLE as u64 {
            return Err(self.fault(PuzzleError::TooManyPeople));
        }
        let mut setup = Setup::new([]);
        if contest == Contest::Icpc2022s {
            setup.capacity =
                parse_capacity(self.word("the capacity")?).map_err(|e| self.fault(e))?;
        }
        for _ in 0..people {
            let time = self.word("a time")?.parse::<Amount>();
            setup.times.push(time.map_err(|error| self.fault(error))?);
        }
        (people > 0)
            .then(|| Puzzle::new(setup).map_err(|error| self.fault(error)))
            .transpose()
    }

    fn count(&mut self, what: &str) -> Result<u64, String> {
        let word = self.word(what)?;
        word.parse()
            .map_err(|_| self.fault(format!("“{}” is not {what}", excerpt(word))))
    }

    fn word(&mut self, what: &str) -> Result<&'a str, String> {
        let rest = self.text[self.read..].trim_ascii_start();
        let Some(word) = rest.split_ascii_whitespace().next() else {
            return Err(self.fault(format!("the input ends where {what} belongs")));
        };
        self.read = self.text.len() - rest.len() + word.len();
        Ok(word)
    }

    fn fault(&self, cause: impl std::fmt::Display) -> String {
        format!(
            "line {}: {cause}",
            self.text[..self.read].matches('\n').count() + 1
        )
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Contest::{self, Icpc2022s, Plain, Poj1700, Uva10037};
    use crate::testing::seeded;

    fn judged(contest: Contest, input: &str) -> Result<String, String> {
        let mut out = Vec::new();
        contest
            .judge(input, &mut out)
            .map_err(|error| error.to_string())?;
        Ok(String::from_utf8(out).unwrap())
    }

    #[test]
    fn answers_in_each_format() {
        assert_eq!(
            judged(Uva10037, "3\n\n2\n7\n3\n\n0\n\n1\n4").unwrap(),
            "7\n3 7\n\n0\n\n4\n4\n"
        );
        assert_eq!(
            judged(Poj1700, "2\r\n3\r\n1 3 6\r\n1\r\n9\r\n").unwrap(),
            "10\n9\n"
        );
        assert_eq!(judged(Plain, "4 5 10 20 25").unwrap(), "60\n");
        assert_eq!(judged(Icpc2022s, "5 3\n1 1 4 4 4").unwrap(), "8\n");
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
            assert_eq!(judged(Plain, input).unwrap_err(), message);
        }
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn any_input_is_answered_or_refused_by_line(input in "[0-4 \n.-]{0,30}|\\PC{0,20}") {
            for contest in [Uva10037, Poj1700, Plain, Icpc2022s] {
                match judged(contest, &input) {
                    Ok(out) => prop_assert!(out.chars().all(|c| "0123456789. \n".contains(c))),
                    Err(message) => prop_assert!(message.starts_with("line ")),
                }
            }
        }
    }
}
