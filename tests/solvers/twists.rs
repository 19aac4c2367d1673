//! Puzzles with twists, against known answers and the searches in `twisted.rs`.

use std::collections::BTreeSet;

use bridge_torch::{
    Amount, Puzzle, Schedule, Ways, count, count_alike, most_across, replay, schedules, ways,
};
use proptest::prelude::*;
use serde_json::Value;

use crate::search::members;
use crate::twisted::{Found, twisted};
use crate::{replayed_best, seeded};

fn schedule(groups: &[u32]) -> Schedule {
    groups.iter().copied().map(members).collect()
}

/// The schedules in the order in which they should be listed.
fn in_order(all: &[Found]) -> Vec<(Amount, Schedule)> {
    let mut list: Vec<_> = all
        .iter()
        .map(|(total, groups)| (Amount::from_thousandths(*total), schedule(groups)))
        .collect();
    list.sort_by_cached_key(|(total, schedule)| {
        let crossings: Vec<_> = schedule.crossings().map(Vec::from).collect();
        (*total, crossings.len(), crossings)
    });
    list
}

/// How many schedules still differ once each person stands for the first who is like them.
fn count_as_one(all: &[Found], first_alike: &[usize]) -> u128 {
    let kinds_in = |&group: &u32| {
        let people = members(group).into_iter();
        let mut kinds: Vec<usize> = people.map(|person| first_alike[person as usize]).collect();
        kinds.sort_unstable();
        kinds
    };
    let different: BTreeSet<Vec<_>> = all
        .iter()
        .map(|(_, groups)| groups.iter().map(kinds_in).collect())
        .collect();
    different.len() as u128
}

/// How many schedules still differ once the order of their crossings is ignored.
fn count_ways(all: &[Found]) -> usize {
    let way = |(_, groups): &Found| {
        let goes_over = [true, false].into_iter().cycle();
        let mut crossings: Vec<_> = groups.iter().copied().zip(goes_over).collect();
        crossings.sort_unstable();
        crossings
    };
    all.iter().map(way).collect::<BTreeSet<_>>().len()
}

/// One of the items, unless there are none.
fn picked<T>(items: &[T], pick: usize) -> Option<&T> {
    items.get(pick.checked_rem(items.len())?)
}

#[test]
fn known_puzzles_with_twists() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/twists.json")).unwrap();
    assert_eq!(cases.len(), 15);
    for case in cases {
        let puzzle = Puzzle::from_link(case["link"].as_str().unwrap()).unwrap();
        assert_eq!(
            replayed_best(&puzzle),
            case["optimum"].as_u64().map(|whole| whole * 1000),
            "{case}"
        );
        assert_eq!(
            count(&puzzle).unwrap().to_string(),
            case["optimal_schedules"].to_string(),
            "{case}"
        );
        if let Some(known) = case["ways"].as_u64() {
            assert_eq!(ways(&puzzle), Ok(Ways::Exactly(known as usize)), "{case}");
        }
    }
}

#[test]
fn known_puzzles_on_both_banks_or_with_alike_people() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/family.json")).unwrap();
    assert_eq!(cases.len(), 13);
    for case in cases {
        let puzzle = Puzzle::from_link(case["link"].as_str().unwrap()).unwrap();
        let total = case["total"].as_u64().map(|whole| whole * 1000);
        assert_eq!(replayed_best(&puzzle), total, "{case}");
        let as_one = count_alike(&puzzle).unwrap().to_string();
        assert_eq!(as_one, case["best_alike"].to_string(), "{case}");
    }
}

#[test]
fn a_time_of_0_is_no_loop_by_itself() {
    let counted = |link| {
        count(&Puzzle::from_link(link).unwrap())
            .unwrap()
            .to_string()
    };
    assert_eq!(
        [counted("#times=0,3"), counted("#times=0,3&timid=A")],
        ["infinite", "1"]
    );
}

#[test]
fn ways_stop_being_counted_past_a_thousand() {
    let tied = Puzzle::from_link(&format!("#times={}", ["1"; 16].join(","))).unwrap();
    assert_eq!(ways(&tied), Ok(Ways::MoreThan(1000)));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn totals_and_the_most_across_agree_with_dijkstra(
        rules in prop_oneof![twisted(7, 0..3_u64), twisted(7, 0..30_u64)],
        torch in prop::option::of(0..80_u64),
    ) {
        let puzzle = rules.puzzle(torch);
        prop_assert_eq!(replayed_best(&puzzle), rules.to_go(rules.start()));

        let mut reached = rules.reached(rules.start());
        reached.retain(|_, time| torch.is_none_or(|torch| *time <= torch));
        let most_home = reached.into_keys().map(|at| rules.home(at)).max();
        prop_assert_eq!(Some(most_across(&puzzle)), most_home);
    }

    #[test]
    fn the_replay_allows_just_the_legal_crossings(rules in twisted(6, 0..9_u64), picks: [usize; 6]) {
        let puzzle = rules.puzzle(None);
        let mut at = rules.start();
        let mut groups = Vec::new();
        for pick in picks {
            let moves = rules.moves(at);
            for group in 1..=rules.everyone() {
                let tried = schedule(&[&groups[..], &[group]].concat());
                let is_legal = moves.iter().any(|legal| legal.group == group);
                prop_assert_eq!(replay(&puzzle, &tried).is_ok(), is_legal);
            }
            let Some(next) = picked(&moves, pick) else { break };
            groups.push(next.group);
            at = next.to;
        }
    }

    #[test]
    fn counts_lists_and_ways_agree_with_plain_enumeration(
        rules in prop_oneof![twisted(5, 2..7_u64), twisted(4, 0..4_u64)],
        spare in 0..4_u64,
    ) {
        let best = rules.to_go(rules.start());
        let torch = best.unwrap_or(30) + spare;
        let puzzle = rules.puzzle(Some(torch));
        let counted = count(&puzzle).unwrap().to_u128();
        let counted_as_one = count_alike(&puzzle).unwrap().to_u128();
        if let Some(all) = rules.enumerate(torch) {
            prop_assert_eq!(counted, Some(all.len() as u128));
            prop_assert_eq!(counted_as_one, Some(count_as_one(&all, &rules.first_alike())));
            prop_assert_eq!(schedules(&puzzle).unwrap().collect::<Vec<_>>(), in_order(&all));
        } else {
            prop_assert_eq!([counted, counted_as_one], [None, None]);
        }

        let expected = match rules.enumerate(best.unwrap_or(0)).as_deref().map(count_ways) {
            Some(different @ ..=1000) => Ways::Exactly(different),
            _ => Ways::MoreThan(1000),
        };
        prop_assert_eq!(ways(&puzzle), Ok(expected));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The review and the hints share one table, and the command line shows the review.
    #[cfg(feature = "cli")]
    #[test]
    fn the_advice_after_a_first_crossing_agrees_with_dijkstra(
        rules in twisted(6, 1..9_u64),
        pick: usize,
    ) {
        let moves = rules.moves(rules.start());
        if let Some(best) = rules.to_go(rules.start())
            && let Some(first) = picked(&moves, pick)
        {
            let output = std::process::Command::new(env!("CARGO_BIN_EXE_bridge-torch"))
                .args(["check", &rules.puzzle(None).to_link()])
                .args(["--schedule", &crate::twisted::letters(first.group)])
                .output()
                .unwrap();
            let expected = match first.time + rules.to_go(first.to).unwrap() - best {
                0 => "No crossing wastes time".into(),
                wasted => format!("wastes {} min", Amount::from_thousandths(wasted)),
            };
            prop_assert!(String::from_utf8(output.stdout).unwrap().contains(&expected));
        }
    }
}
