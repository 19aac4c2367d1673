//! Holds generated puzzles to what was asked for.

use std::collections::HashMap;

use super::*;
use crate::schedule::{Schedule, replay};
use crate::solve::heuristics;
use crate::solve::positions::{schedules, ways};

fn batch(request: Request, count: usize) -> Vec<Puzzle> {
    let mut generator = Generator::new(request, 1).unwrap();
    (0..count)
        .map(|_| generator.find(&mut |_| ()).unwrap())
        .collect()
}

/// How many of the puzzles the best single schedule wins, when it is learnt by rank of speed.
fn won_by_rote(puzzles: &[Puzzle]) -> usize {
    let mut wins: HashMap<Vec<u32>, usize> = HashMap::new();
    for puzzle in puzzles {
        let order: Vec<u32> = people(&lineup(puzzle)).collect();
        let ranks = |group: &[u32]| {
            (0..)
                .zip(&order)
                .filter(|(_, person)| group.contains(person))
                .map(|(rank, _)| 1 << rank)
                .sum()
        };
        for (_, schedule) in schedules(puzzle).unwrap() {
            assert!(
                !schedule.crossings().all(|group| group.contains(&order[0])),
                "an escort wins"
            );
            *wins
                .entry(schedule.crossings().map(ranks).collect())
                .or_default() += 1;
        }
    }
    wins.into_values().max().unwrap()
}

#[test]
fn each_level_needs_new_thinking_and_is_harder_than_the_last() {
    let mut hardest_so_far = 1.0;
    for (level, most_by_rote) in Level::ALL.into_iter().zip([150, 50, 50]) {
        let request = Request {
            has_twists: true,
            level: Some(level),
            ..Request::default()
        };
        let puzzles = batch(request, 1000);
        assert_eq!(
            puzzles
                .iter()
                .map(Puzzle::to_link)
                .collect::<HashSet<_>>()
                .len(),
            1000
        );
        let by_rote = won_by_rote(&puzzles);
        println!("{level:?}: one schedule wins {by_rote} of 1000");
        assert!(by_rote <= most_by_rote);
        let easier = hardest_so_far;
        for puzzle in &puzzles {
            let rules = puzzle.rules().added();
            assert!((4..=7).contains(&puzzle.people()) && (1..=3).contains(&rules.len()));
            assert_eq!(best_total(puzzle), puzzle.torch());
            for rule in rules {
                assert!(best_total(&puzzle.without(&[rule])).unwrap() < puzzle.torch().unwrap());
            }
            let chance = difficulty::chance_to_win(&Table::new(puzzle, &mut |_| ()).unwrap());
            assert!(chance <= easier, "{}", puzzle.to_link());
            hardest_so_far = chance.min(hardest_so_far);
        }
    }
}

#[test]
fn a_request_is_met() {
    for (has_twists, people, capacity, total) in [
        (true, 5, 2, 60),
        (true, 7, 3, 30),
        (false, 4, 2, 17),
        (false, 6, 3, 1000),
    ] {
        let request = Request {
            has_twists,
            level: None,
            people: Some(people),
            capacity: Some(capacity),
            total: Some(total),
            has_one_solution: true,
            ..Request::default()
        };
        for puzzle in batch(request, 10) {
            assert_eq!((puzzle.people(), puzzle.capacity()), (people, capacity));
            assert_eq!(
                (best_total(&puzzle), ways(&puzzle)),
                (Some(Time::whole(total)), Ok(Ways::Exactly(1)))
            );
            assert_eq!(puzzle.rules().are_plain(), !has_twists);
        }
    }
}

#[test]
fn an_unsolvable_puzzle_has_a_torch_and_lets_everyone_on_the_bridge() {
    for level in Level::ALL {
        let request = Request {
            has_twists: true,
            level: Some(level),
            ..Request::default()
        };
        let mut generator = Generator::new(request, 1).unwrap();
        for _ in 0..40 {
            let puzzle = generator.find_unsolvable().unwrap();
            assert!(best_total(&puzzle).is_none() && puzzle.torch().is_some());
            let everyone = puzzle.people() as u32;
            let parties = (1..1_u32 << everyone).map(|bits| {
                (0..everyone)
                    .filter(|person| bits >> person & 1 == 1)
                    .collect::<Vec<_>>()
            });
            let crossers: HashSet<u32> = parties
                .filter(|party| puzzle.rules().allow_crossing(party))
                .flatten()
                .collect();
            assert_eq!(crossers.len(), puzzle.people(), "{}", puzzle.to_link());
        }
    }
}

#[test]
fn people_are_on_both_banks_just_when_that_is_asked_for() {
    for (level, has_twists) in Level::ALL
        .into_iter()
        .flat_map(|level| [(level, false), (level, true)])
    {
        let one_way = Request {
            has_twists,
            level: Some(level),
            ..Request::default()
        };
        assert!(batch(one_way, 20).iter().all(Puzzle::is_one_way));
        let both_banks = Request {
            has_both_banks: true,
            ..one_way
        };
        for puzzle in batch(both_banks, 20) {
            let table = Table::new(&puzzle, &mut |_| ()).unwrap();
            assert!(!puzzle.is_one_way(), "{}", puzzle.to_link());
            assert_eq!(puzzle.rules().restrictions().is_empty(), !has_twists);
            assert_eq!(best_total(&puzzle), puzzle.torch());
            assert_eq!(difficulty::level(&table), Some(level));
        }
    }
}

#[test]
fn a_bridge_for_nobody_is_refused() {
    let request = Request {
        capacity: Some(0),
        ..Request::default()
    };
    assert!(matches!(
        Generator::new(request, 1),
        Err(GenerateError::Capacity)
    ));
}

fn generate(level: Level, people: usize, seed: u64) -> Result<Puzzle, GenerateError> {
    let request = Request {
        level: Some(level),
        people: Some(people),
        ..Request::default()
    };
    Generator::new(request, seed)?.find(&mut |_| ())
}

/// The optimum by A*, which knows no formula. Some best schedule sends two over and one back.
fn searched(puzzle: &Puzzle) -> Time {
    let mut times: Vec<u64> = puzzle
        .times()
        .iter()
        .map(|time| time.thousandths())
        .collect();
    times.sort_unstable();
    let members = |set: u32| (0..times.len()).filter(move |person| set >> person & 1 == 1);
    let moves = |&(near, torch_is_near): &(u32, bool)| {
        let mut moves = Vec::new();
        for one in members(if torch_is_near { near } else { !near }) {
            let partners = if torch_is_near && near != 1 << one {
                near ^ 1 << one
            } else {
                1 << one
            };
            for other in members(partners).filter(|&other| other <= one) {
                let next = (near ^ (1 << one | 1 << other), !torch_is_near);
                moves.push((next, times[one].max(times[other])));
            }
        }
        moves
    };
    // The times rise, and every other one of those who wait must set a crossing's pace.
    let at_least = |&(near, _): &(u32, bool)| {
        members(near)
            .rev()
            .step_by(2)
            .map(|person| times[person])
            .sum()
    };
    let start = ((1 << times.len()) - 1, true);
    let found = pathfinding::prelude::astar(&start, moves, at_least, |&(near, _)| near == 0);
    Time::from_thousandths(found.unwrap().1)
}

fn assert_has_level(puzzle: &Puzzle, level: Level) {
    let torch = puzzle.torch().unwrap();
    assert_eq!(searched(puzzle), torch, "{}", puzzle.to_link());
    let fails = |plan: Option<Schedule>| replay(puzzle, &plan.unwrap()).unwrap().total > torch;
    let obvious_fails = fails(heuristics::obvious(puzzle));
    let pairing_fails = fails(heuristics::always_pairing(puzzle));
    assert_eq!(obvious_fails, level != Level::Easy);
    assert_eq!(obvious_fails && pairing_fails, level == Level::Hard);
}

#[test]
fn every_puzzle_has_its_level_s_properties() {
    for (level, fewest) in [(Level::Easy, 1), (Level::Medium, 4), (Level::Hard, 6)] {
        assert!(generate(level, fewest - 1, 0).is_err() && generate(level, 17, 0).is_err());
        for people in fewest..=16 {
            let seeds = if people <= 10 { 20 } else { 2 };
            for seed in 0..seeds {
                let puzzle = generate(level, people, seed).unwrap();
                assert_has_level(&puzzle, level);
                assert_eq!(puzzle.people(), people);
                assert!(puzzle.times().iter().all(|&time| time <= Time::whole(80)));
            }
        }
    }
}
