//! One puzzle for each day, the same for everyone. What a day gives must never change.

use std::cell::RefCell;

use super::difficulty::quickest_can_always_return;
use super::names::with_names;
use super::themes::{self, Theme};
use super::{Generator, Level, Request};
use crate::explain::idea::{
    Surprise, SurpriseKind, lazy_player_wins, most_striking, surprises, tricks,
};
use crate::puzzle::{Puzzle, Rule};
use crate::solve::positions::Table;

/// What is asked of the puzzles of one day of the week.
#[derive(Clone, Copy)]
struct Weekday {
    level: Level,
    people: usize,
    /// Whether it may be enough always to send the quickest back.
    may_return_quickest: bool,
}

/// From Monday to Sunday.
#[rustfmt::skip]
const WEEK: [Weekday; 7] = [
    Weekday { level: Level::Easy, people: 4, may_return_quickest: true },
    Weekday { level: Level::Easy, people: 5, may_return_quickest: true },
    Weekday { level: Level::Medium, people: 5, may_return_quickest: false },
    Weekday { level: Level::Medium, people: 5, may_return_quickest: false },
    Weekday { level: Level::Medium, people: 6, may_return_quickest: true },
    Weekday { level: Level::Hard, people: 6, may_return_quickest: false },
    Weekday { level: Level::Hard, people: 7, may_return_quickest: false },
];
/// The day before the first puzzle was a Wednesday.
const WEEKDAY_BEFORE: usize = 2;
/// From 1 January 1970 to the day before the first puzzle.
const DAYS_BEFORE: i64 = 20_453;
/// Earlier days have the generator's first puzzle, and no theme.
const FIRST_CHOSEN: Day = Day(383);
/// One day in so many uses both banks. It is prime to the week, so no weekday keeps them.
const BOTH_BANKS_EVERY: usize = 5;
/// With fewer people, a day on both banks has too few choices to have an idea.
const FEWEST_ON_BOTH_BANKS: usize = 5;
/// More rules would not fit a phone beside the story.
const MOST_RULES: usize = 3;
/// The days take turns at these. Their number is prime to the week's, so no weekday keeps one.
const IDEAS: [SurpriseKind; 4] = [
    SurpriseKind::SlowTogether,
    SurpriseKind::SlowReturns,
    SurpriseKind::RoomToSpare,
    SurpriseKind::SeveralReturn,
];
/// The catalogue has so many titles for each kind of rule.
const TITLES_OF_A_RULE: usize = 4;

thread_local! {
    /// Opening a day asks for its puzzle several times, and choosing one takes a few frames.
    static LATEST: RefCell<Option<(Day, Puzzle)>> = const { RefCell::new(None) };
}

/// A day by its puzzle's number. Number 1 was Thursday 1 January 2026.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u16);

/// What counts against a candidate, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    /// Ideas about going over and about coming back take turns, so a near miss repeats neither neighbour.
    goes_other_way: bool,
    has_other_idea: bool,
    surprises: usize,
    crossings: usize,
}

impl Day {
    /// From the days since 1 January 1970. `None` before the first puzzle.
    pub fn since_1970(days: i64) -> Option<Self> {
        let number = u16::try_from(days - DAYS_BEFORE).ok()?;
        (number > 0).then_some(Self(number))
    }

    pub fn days_since_1970(self) -> i64 {
        DAYS_BEFORE + i64::from(self.0)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        (self.number() + WEEKDAY_BEFORE) % WEEK.len()
    }

    pub fn level(self) -> Level {
        WEEK[self.weekday()].level
    }

    fn has_both_banks(self) -> bool {
        self >= FIRST_CHOSEN && self.number().is_multiple_of(BOTH_BANKS_EVERY)
    }

    pub fn theme(self) -> Option<&'static Theme> {
        if self < FIRST_CHOSEN {
            return None;
        }
        let days_on_both_banks = self.number() / BOTH_BANKS_EVERY;
        let (themes, turn) = if self.has_both_banks() {
            (&themes::BOTH_BANKS[..], days_on_both_banks)
        } else {
            (&themes::ONE_WAY[..], self.number() - days_on_both_banks)
        };
        Some(&themes[turn % themes.len()])
    }

    /// The day's puzzle without the cast of its theme, which `text::day_puzzle` adds.
    pub fn puzzle(self) -> Option<Puzzle> {
        let puzzle = match LATEST.take() {
            Some((day, puzzle)) if day == self => puzzle,
            _ => self.generate()?,
        };
        LATEST.set(Some((self, puzzle.clone())));
        Some(puzzle)
    }

    fn generate(self) -> Option<Puzzle> {
        let mut generator = Generator::new(self.request(), self.0.into()).ok()?;
        let mut candidates = std::iter::from_fn(|| generator.find(&mut |_| ()).ok());
        if self < FIRST_CHOSEN {
            return Some(with_names(&candidates.next()?, self.number()));
        }
        let (_, least_flawed) = candidates
            .filter_map(|puzzle| Some((self.flaws(&puzzle)?, puzzle)))
            .take(self.candidate_count())
            .min_by_key(|(flaws, _)| *flaws)?;
        Some(least_flawed)
    }

    fn request(self) -> Request {
        let mut people = WEEK[self.weekday()].people;
        if self.has_both_banks() {
            people = people.max(FEWEST_ON_BOTH_BANKS);
        }
        Request {
            has_twists: true,
            has_both_banks: self.has_both_banks(),
            level: Some(self.level()),
            people: Some(people),
            ..Request::default()
        }
    }

    /// How many puzzles the day's is chosen from. Harder ones take longer to find.
    fn candidate_count(self) -> usize {
        if self.has_both_banks() {
            return 3;
        }
        match self.level() {
            Level::Easy => 16,
            Level::Medium => 12,
            Level::Hard => 6,
        }
    }

    /// `None` for a puzzle that will not do for this day.
    fn flaws(self, puzzle: &Puzzle) -> Option<Flaws> {
        // A theme's story has everyone change sides.
        if !puzzle.journeys().staying().is_empty() || puzzle.rules().added().len() > MOST_RULES {
            return None;
        }
        let table = Table::new(puzzle, &mut |_| ()).ok()?;
        let is_too_plain =
            !WEEK[self.weekday()].may_return_quickest && quickest_can_always_return(&table);
        if is_too_plain || lazy_player_wins(&table) {
            return None;
        }
        let surprises = self.surprises(puzzle, &table);
        let wanted = IDEAS[self.number() % IDEAS.len()];
        let kind = most_striking(&surprises)?.kind;
        let (_, crossings) = table.shortest(table.start())?;
        Some(Flaws {
            goes_other_way: kind.is_return() != wanted.is_return(),
            has_other_idea: kind != wanted,
            surprises: surprises.len(),
            crossings,
        })
    }

    fn surprises(self, puzzle: &Puzzle, table: &Table) -> Vec<Surprise> {
        if self.has_both_banks() {
            tricks(puzzle, table, table.start(), [])
        } else {
            surprises(table)
        }
    }

    /// The key of its title, which hints at one of its puzzle's twists. A theme has a title of its own.
    pub fn title_key(self, puzzle: &Puzzle) -> String {
        let rules = puzzle.rules().added();
        let turn = self.number() / TITLES_OF_A_RULE;
        let kind = match rules.get(turn % rules.len().max(1)) {
            Some(Rule::Twist(twist)) => twist.kind().key(),
            Some(Rule::WeightLimit) | None => "load",
        };
        format!("{kind}-{}", self.number() % TITLES_OF_A_RULE + 1)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use pathfinding::prelude::dijkstra;

    use super::*;
    use crate::puzzle::{Alike, Group, Position, Time};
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
            assert!(!puzzle.rules().are_plain(), "{day:?}");
            assert!(seen.insert(puzzle.bare().to_link()), "{day:?} comes again");
        }
    }

    /// By the rules alone, without the table: the best total when each return is by the quickest
    /// person who may go alone.
    fn total_with_quickest_returns(puzzle: &Puzzle) -> Option<Time> {
        let successors = |&from: &Position| {
            let mut parties: Vec<Group> = from.legal_moves(puzzle, &Alike::default()).collect();
            let pace = |party: &Group| puzzle.pace(&party.to_vec()).thousandths();
            if !from.torch_is_near() {
                let alone = parties.iter().copied().filter(|party| party.len() == 1);
                parties = alone.min_by_key(pace).into_iter().collect();
            }
            let steps = parties
                .iter()
                .map(|party| (from.after(*party), pace(party)));
            steps.collect::<Vec<_>>()
        };
        let journeys = puzzle.journeys();
        let found = dijkstra(&journeys.start(), successors, |&at| journeys.is_goal(at));
        found.map(|(_, total)| Time::from_thousandths(total))
    }

    #[test]
    fn sending_the_quickest_back_wins_on_three_days_a_week_at_most() {
        let days: Vec<Puzzle> = (383..523).map(|day| Day(day).puzzle().unwrap()).collect();
        let is_won = |puzzle: &&Puzzle| total_with_quickest_returns(puzzle) == puzzle.torch();
        println!(
            "it wins on {} of 140 days",
            days.iter().filter(is_won).count()
        );
        for week in days.chunks(7) {
            assert!(week.iter().filter(is_won).count() <= 3);
            assert!(week.iter().any(|puzzle| !puzzle.is_one_way()));
        }
        assert!(is_won(
            &&Puzzle::classic().with_torch(Some(Time::whole(17)))
        ));
        for puzzle in &days {
            let table = Table::new(puzzle, &mut |_| ()).unwrap();
            assert!(!lazy_player_wins(&table), "{}", puzzle.to_link());
        }
    }

    #[test]
    fn every_theme_comes_round_and_none_twice_in_a_month() {
        let keys: Vec<&str> = (383..523)
            .map(|day| Day(day).theme().unwrap().key)
            .collect();
        let different = |keys: &[&str]| keys.iter().collect::<HashSet<_>>().len();
        assert_eq!(different(&keys), 36);
        assert!(keys.windows(31).all(|month| different(month) == 31));
        assert_eq!(Day(382).theme(), None);
    }

    #[test]
    fn a_day_s_idea_is_seldom_yesterday_s() {
        let kind = |day| {
            let puzzle = Day(day).puzzle().unwrap();
            let table = Table::new(&puzzle, &mut |_| ()).unwrap();
            most_striking(&Day(day).surprises(&puzzle, &table))
                .unwrap()
                .kind
        };
        let kinds: Vec<SurpriseKind> = (383..523).map(kind).collect();
        let repeats = kinds.windows(2).filter(|pair| pair[0] == pair[1]).count();
        println!("{repeats} of {} days repeat the day before", kinds.len());
        assert!(repeats * 5 < kinds.len());
    }

    #[test]
    fn the_week_starts_easy_and_never_gets_easier() {
        // Monday 21 December 2026.
        let monday = Day::since_1970(20_808).unwrap();
        assert_eq!(
            (monday, monday.weekday(), monday.level()),
            (Day(355), 0, Level::Easy)
        );
        assert!(WEEK.is_sorted_by_key(|day| (day.level, day.people)));
        assert_eq!(Day::since_1970(DAYS_BEFORE), None);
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
    fn the_days_that_are_chosen_for_their_idea_never_change() {
        let frozen: Vec<&str> = include_str!("../../tests/data/chosen-days.txt")
            .lines()
            .collect();
        let days: Vec<String> = (383..=522)
            .map(Day)
            .map(|day| {
                format!(
                    "{} {}",
                    day.theme().unwrap().key,
                    day.puzzle().unwrap().to_link()
                )
            })
            .collect();
        assert_eq!(days, frozen);
    }
}
