//! One puzzle for each day, the same for everyone. What a day gives must never change.

use std::cell::RefCell;

use super::{Generator, Level, Request, with_names};
use crate::explain::idea::{Kind, lazy_player_wins, most_striking, surprises};
use crate::puzzle::{Puzzle, Rule};
use crate::solve::positions::Table;

/// The level and the number of people, from Monday to Sunday.
const WEEK: [(Level, usize); 7] = [
    (Level::Easy, 4),
    (Level::Easy, 5),
    (Level::Medium, 5),
    (Level::Medium, 5),
    (Level::Medium, 6),
    (Level::Hard, 6),
    (Level::Hard, 7),
];
/// From 1 January 1970 to the day before the first puzzle.
const DAYS_BEFORE: i64 = 20_453;
/// Earlier days have the generator's first puzzle.
const FIRST_WITH_AN_IDEA: Day = Day(383);
/// The days take turns at these. Their number is prime to the week's, so no weekday keeps one.
const IDEAS: [Kind; 4] = [
    Kind::SlowTogether,
    Kind::SlowReturns,
    Kind::RoomToSpare,
    Kind::SeveralReturn,
];
/// By level. Harder ones take longer to find.
const CANDIDATES: [usize; 3] = [16, 12, 6];
const TITLES_OF_A_RULE: usize = 4;

thread_local! {
    /// Opening a day asks for its puzzle several times, and choosing one takes a few frames.
    static LATEST: RefCell<Option<(Day, Puzzle)>> = const { RefCell::new(None) };
}

/// A day by its puzzle's number. Number 1 was Thursday 1 January 2026.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u16);

impl Day {
    /// From the days since 1 January 1970. `None` before the first puzzle.
    pub fn since_1970(days: i64) -> Option<Self> {
        u16::try_from(days - DAYS_BEFORE)
            .ok()
            .filter(|&number| number > 0)
            .map(Self)
    }

    pub fn days_since_1970(self) -> i64 {
        DAYS_BEFORE + i64::from(self.0)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        (self.number() + 2) % WEEK.len()
    }

    pub fn level(self) -> Level {
        WEEK[self.weekday()].0
    }

    pub fn puzzle(self) -> Option<Puzzle> {
        let known = LATEST.take().filter(|(day, _)| *day == self);
        let puzzle = known
            .map(|(_, puzzle)| puzzle)
            .or_else(|| self.generate())?;
        LATEST.set(Some((self, puzzle.clone())));
        Some(puzzle)
    }

    fn generate(self) -> Option<Puzzle> {
        let (level, people) = WEEK[self.weekday()];
        let request = Request {
            has_twists: true,
            level: Some(level),
            people: Some(people),
            ..Request::default()
        };
        let mut generator = Generator::new(request, self.0.into()).ok()?;
        let mut candidates = std::iter::from_fn(|| generator.find(&mut |_| ()).ok());
        let puzzle = if self < FIRST_WITH_AN_IDEA {
            candidates.next()
        } else {
            self.choose(candidates)
        }?;
        Some(with_names(&puzzle, self.number()))
    }

    /// Of a few candidates that have an idea, one with this day's kind, few surprises and a short schedule.
    fn choose(self, candidates: impl Iterator<Item = Puzzle>) -> Option<Puzzle> {
        let wanted = IDEAS[self.number() % IDEAS.len()];
        let with_flaws = |puzzle: Puzzle| {
            let table = Table::new(&puzzle, &mut |_| ())
                .ok()
                .filter(|it| !lazy_player_wins(it))?;
            let (surprises, (_, crossings)) = (surprises(&table), table.shortest(table.start())?);
            // Ideas about going over and about coming back take turns, so a near miss repeats neither neighbour.
            let kind = most_striking(&surprises)?.kind;
            let misses = (kind.is_return() != wanted.is_return(), kind != wanted);
            Some(((misses, surprises.len(), crossings), puzzle))
        };
        let few = candidates
            .filter_map(with_flaws)
            .take(CANDIDATES[self.level() as usize]);
        few.min_by_key(|(flaws, _)| *flaws)
            .map(|(_, puzzle)| puzzle)
    }

    /// The key of its title, which hints at one of its puzzle's twists.
    pub fn title(self, puzzle: &Puzzle) -> String {
        let rules = puzzle.rules().added();
        let kind = match rules.get(self.number() / TITLES_OF_A_RULE % rules.len().max(1)) {
            Some(Rule::Twist(twist)) => twist.kind().key(),
            _ => "load",
        };
        format!("{kind}-{}", self.number() % TITLES_OF_A_RULE + 1)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::schedule::replay;
    use crate::solve::best;

    #[test]
    fn every_day_of_three_years_has_a_puzzle_of_its_own_that_can_be_won() {
        let mut seen = HashSet::new();
        for day in (1..=1096).map(Day) {
            let puzzle = day.puzzle().unwrap();
            let outcome = replay(&puzzle, &best(&puzzle).unwrap()).unwrap();
            assert!(
                outcome.finished && Some(outcome.total) == puzzle.torch(),
                "{day:?}"
            );
            assert!(
                !puzzle.rules().are_plain() && puzzle.given_names().is_some(),
                "{day:?}"
            );
            assert!(seen.insert(puzzle.bare().to_link()), "{day:?} comes again");
        }
    }

    #[test]
    fn a_new_day_has_an_idea_that_is_seldom_yesterday_s() {
        let kind = |day| {
            let table = Table::new(&Day(day).puzzle().unwrap(), &mut |_| ()).unwrap();
            assert!(!lazy_player_wins(&table), "{day}");
            most_striking(&surprises(&table)).unwrap().kind
        };
        let kinds: Vec<Kind> = (383..523).map(kind).collect();
        let repeats = kinds.windows(2).filter(|pair| pair[0] == pair[1]).count();
        println!("{repeats} of {} days repeat the day before", kinds.len());
        assert!(repeats * 10 < kinds.len());
    }

    #[test]
    fn the_week_starts_easy_and_never_gets_easier() {
        // Monday 21 December 2026.
        let monday = Day::since_1970(20_808).unwrap();
        assert_eq!(
            (monday, monday.weekday(), monday.level()),
            (Day(355), 0, Level::Easy)
        );
        assert!(WEEK.is_sorted() && Day::since_1970(DAYS_BEFORE).is_none());
    }

    #[test]
    fn the_days_of_release_5341eb2_never_change() {
        let released: Vec<&str> = include_str!("../../tests/data/released-days.txt")
            .lines()
            .collect();
        let days: Vec<String> = (1..=382)
            .map(|day| Day(day).puzzle().unwrap().to_link())
            .collect();
        assert_eq!(days, released);
    }

    #[test]
    fn nor_do_the_days_that_are_chosen_for_their_idea() {
        let frozen: Vec<&str> = include_str!("../../tests/data/chosen-days.txt")
            .lines()
            .collect();
        let days: Vec<String> = (383..=522)
            .map(|day| Day(day).puzzle().unwrap().to_link())
            .collect();
        assert_eq!(days, frozen);
    }
}
