//! Holds the facts behind Why to a search of every position.

use proptest::prelude::*;

use super::comparison::Comparison;
use super::map::{Map, MapCrossing, RouteGrade};
use super::*;
use crate::puzzle::{Alike, Group, Position, Setup, Time, limits};
use crate::schedule::{Schedule, replay};
use crate::solve::lineup::lineup;
use crate::solve::positions::{Table, schedules};
use crate::solve::{Plan, best, pairs};
use crate::testing::{puzzle, puzzles, seeded};

/// The optimum by a search of every position, which shares nothing with the formulas.
fn searched(puzzle: &Puzzle) -> Option<Time> {
    let table = Table::new(puzzle, &mut |_| ()).unwrap();
    table.to_go(table.start())
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_rounds_and_the_lower_bound_both_come_to_the_optimum(any in puzzles(9)) {
        let puzzle = Puzzle::new(Setup::new(any.times().to_vec())).unwrap();
        let walkers = lineup(&puzzle);
        let optimum = searched(&puzzle).unwrap();
        let best = best(&puzzle).unwrap();
        for (index, step) in rounds::steps(&walkers).enumerate() {
            let so_far = replay(&puzzle, &best.start((index + 1) * rounds::CROSSINGS)).unwrap();
            prop_assert_eq!(step.elapsed, so_far.total);
            prop_assert_eq!(rounds::total(&step.paces()), step.time);
            if let Some(round) = step.round {
                let [together, escorted] = rounds::balance(round).map(|pan| rounds::total(&pan));
                prop_assert_eq!(together.cmp(&escorted), round.together().cmp(&round.escorted()));
            }
        }
        prop_assert_eq!(rounds::steps(&walkers).map(|step| step.time).sum::<Time>(), optimum);
        if walkers.len() >= 2 {
            let bounds: Vec<Time> = (0..walkers.len()).map(|pairs| bound::lower_bound(&walkers, pairs)).collect();
            prop_assert!(bounds.starts_with(&pairs::totals_by_pairs(&walkers)));
            prop_assert_eq!(bounds.into_iter().min(), Some(optimum));
        }
    }

    #[test]
    fn a_curve_agrees_with_solving_afresh_at_and_between_its_points(puzzle in puzzles(6), person in 0..6_usize) {
        let person = person % puzzle.people();
        let end = Time::whole(30);
        let afresh = |time| searched(&puzzle.with_time(person, time));
        let Some(curve) = what_if::curve(&puzzle, person, end, &mut |_| ()) else {
            prop_assert_eq!(afresh(end), None);
            return Ok(());
        };
        prop_assert_eq!((curve[0].0, curve[curve.len() - 1].0), (Time::ZERO, end));
        for pair in curve.windows(2) {
            let [(x0, y0), (x1, y1)] = [pair[0], pair[1]].map(|(time, total)| (time.thousandths(), total.thousandths()));
            for x in [x0, x0 + 1, x0.midpoint(x1), x1 - 1, x1] {
                let y = afresh(Time::from_thousandths(x)).unwrap().thousandths();
                prop_assert_eq!((y - y0) * (x1 - x0), (y1 - y0) * (x - x0));
            }
        }
    }

    #[test]
    fn a_range_ends_at_the_last_thousandth_that_fits(puzzle in puzzles(7), person in 0..7_usize, torch in 0..120_u32) {
        let person = person % puzzle.people();
        let torch = Time::whole(torch);
        let fits = |time| searched(&puzzle.with_time(person, time)).is_some_and(|total| total <= torch);
        match what_if::slowest_allowed(&puzzle, person, torch) {
            // Someone who stays may never have to cross.
            Some(limits::AMOUNT) => prop_assert!(fits(limits::AMOUNT)),
            Some(slowest) => prop_assert!(fits(slowest) && !fits(slowest + Time::TICK)),
            None => prop_assert!(!fits(Time::ZERO)),
        }
    }

    #[test]
    fn each_capacity_s_total_agrees_with_a_search(puzzle in puzzles(6)) {
        for (capacity, total) in what_if::by_capacity(&puzzle) {
            prop_assert_eq!(total, searched(&Puzzle::new(Setup { capacity, ..puzzle.to_setup() }).unwrap()));
        }
    }
}

#[test]
fn a_range_stops_at_the_limit_on_times() {
    assert_eq!(
        what_if::slowest_allowed(&Puzzle::classic(), 0, limits::TORCH),
        Some(limits::AMOUNT)
    );
}

#[test]
fn a_range_is_exact_where_many_schedules_take_over_in_turn() {
    let crowd = Puzzle::new(Setup {
        capacity: 10,
        ..Setup::new((1..=400).map(Time::whole))
    })
    .unwrap();
    let total = |time| crate::solve::best_total(&crowd.with_time(20, time)).unwrap();
    let torch = total(Time::whole(21)) + Time::whole(25);
    let slowest = what_if::slowest_allowed(&crowd, 20, torch).unwrap();
    assert!(
        slowest > Time::whole(200)
            && total(slowest) <= torch
            && total(slowest + Time::TICK) > torch
    );
}

#[test]
fn a_crowd_s_curve_is_sampled() {
    let crowd = Puzzle::new(Setup::new([Time::whole(1); 50])).unwrap();
    let curve = what_if::curve(&crowd, 0, Time::whole(10), &mut |_| ()).unwrap();
    assert_eq!(
        (curve.len(), curve[1].1, curve[10].1),
        (11, Time::whole(97), Time::whole(106))
    );
}

#[test]
fn the_map_marks_exactly_the_crossings_of_the_listed_schedules() {
    for (link, positions) in [
        ("times=1,2,5,10&torch=21", 26),
        ("times=1,1,4,4,4&capacity=3&torch=12", 57),
        ("times=3&torch=9", 2),
        ("times=1,2,5,10&far=D&torch=19", 30),
        ("times=1,2,5,10&stay=A&torch=15", 30),
    ] {
        let puzzle = puzzle(link);
        let map = Map::new(&puzzle, &Alike::default()).unwrap();
        assert_eq!(map.rows.concat().len(), positions);
        let uses = |schedule: &Schedule, crossing: [Position; 2]| {
            let mut here = puzzle.journeys().start();
            schedule.crossings().any(|people| {
                let from = here;
                here = here.after(Group::of(people));
                crossing.contains(&from) && crossing.contains(&here)
            })
        };
        for MapCrossing { from, to, route } in map.crossings {
            let quickest = schedules(&puzzle)
                .unwrap()
                .find(|(_, schedule)| uses(schedule, [from, to]));
            let expected = match quickest {
                Some((total, _)) if Some(total) == searched(&puzzle) => RouteGrade::Best,
                Some(_) => RouteGrade::Fits,
                None => RouteGrade::TooSlow,
            };
            assert_eq!(route, expected, "{link}");
        }
    }
}

#[test]
fn the_map_has_each_position_once_with_alike_people_as_one() {
    let ones = |people| format!("times={}", vec!["1"; people].join(","));
    for (times, rules, positions) in [
        (ones(6), "outnumber=ABC-DEF", Some(15)),
        (ones(8), "outnumber=ABCD-EFGH", Some(11)),
        (ones(10), "outnumber=ABCDE-FGHIJ&capacity=3", Some(27)),
        (
            ones(8),
            "carriers=ABG&guard=CD-B-A,EF-A-B,H-ABCDEF-G",
            Some(51),
        ),
        (ones(5), "weights=80,80,80,40,40&load=80&stay=DE", Some(19)),
        (ones(4), "far=CD&outnumber=AB-CD", Some(12)),
        (ones(20), "capacity=2", Some(39)),
        ("times=2,2,7,7".into(), "capacity=2", Some(14)),
        ("times=1,4,5,10".into(), "far=A&stay=A", Some(26)),
        ("times=1,2,5".into(), "far=C&carriers=C", Some(1)),
        ("times=1,5,10,2,6,11".into(), "far=DEF", None),
    ] {
        let puzzle = puzzle(&format!("{times}&{rules}"));
        let map = Map::new(&puzzle, &Alike::of(&puzzle));
        assert_eq!(
            map.as_ref().map(|map| map.nodes().count()),
            positions,
            "{times}&{rules}"
        );
        if let Some(map) = map {
            assert_eq!(
                map.rows[0][0].to_go,
                crate::best_total(&puzzle),
                "{times}&{rules}"
            );
        }
    }
}

#[test]
fn the_classic_spends_12_minutes_carrying_and_5_ferrying() {
    let comparison = Comparison::new(&Puzzle::classic(), &mut |_| ());
    let best = comparison.of(Plan::Best).unwrap();
    let roles = comparison.roles;
    assert_eq!(
        (best.carrying, best.ferrying),
        (Time::whole(12), Time::whole(5))
    );
    assert_eq!(
        (roles.shuttlers, roles.passengers),
        (vec![(0, 3), (1, 3)], vec![2, 3])
    );
}

#[test]
fn only_an_argument_that_applies_is_given() {
    for (link, method) in [
        ("times=1,2,5,10", Method::Pairs),
        ("times=1,2", Method::AllAtOnce),
        ("times=1,2,5,10&capacity=3", Method::Recurrence),
        (
            "times=1,2,5&weights=1,1,1&load=2&capacity=3",
            Method::EveryPosition,
        ),
        (
            "times=1,2&capacity=1",
            Method::Impossible(Obstacle::BridgeForOne),
        ),
    ] {
        assert_eq!(Method::of(&puzzle(link)), method, "{link}");
    }
}
