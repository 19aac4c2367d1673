//! Small puzzles under every rule, against searches of every position.

use bridge_torch::{Amount, Puzzle, Setup, count, most_across, schedules};
use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;

use crate::search::{Rules, cross};
use crate::{replayed_best, seeded};

pub fn rules(most_people: usize, time: impl Strategy<Value = u64>) -> impl Strategy<Value = Rules> {
    let people = prop::collection::vec((time, 1..9_u64), 1..=most_people);
    (people, 1..6_usize, prop::option::weighted(0.3, 5..20_u64)).prop_map(
        |(people, capacity, load)| {
            let (times, weights) = people.into_iter().unzip();
            Rules {
                times,
                capacity,
                weights_and_load: load.map(|load| (weights, load)),
            }
        },
    )
}

pub fn puzzle(rules: &Rules, torch: Option<u64>) -> Puzzle {
    let amounts = |all: &[u64]| {
        all.iter()
            .copied()
            .map(Amount::from_thousandths)
            .collect::<Vec<_>>()
    };
    let mut setup = Setup::new(amounts(&rules.times));
    setup.capacity = rules.capacity;
    setup.torch = torch.map(Amount::from_thousandths);
    if let Some((weights, load)) = &rules.weights_and_load {
        setup.weights = Some(amounts(weights));
        setup.load = Some(Amount::from_thousandths(*load));
    }
    Puzzle::new(setup).unwrap()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn best_and_most_across_agree_with_dijkstra(
        rules in prop_oneof![rules(9, 0..4_u64), rules(9, 0..40_u64), rules(9, 10..20_u64)],
        torch in prop::option::of(0..100_u64),
    ) {
        let groups = rules.groups();
        let reached = dijkstra_all(&rules.start(), |&position| {
            groups.iter().filter_map(move |&(group, time)| Some((cross(position, group)?, time)))
        });
        let most = (reached.iter())
            .filter(|(_, (_, time))| torch.is_none_or(|torch| *time <= torch))
            .map(|((near, _), _)| rules.times.len() - near.count_ones() as usize);

        let puzzle = puzzle(&rules, torch);
        prop_assert_eq!(replayed_best(&puzzle), reached.get(&(0, false)).map(|goal| goal.1));
        prop_assert_eq!(most_across(&puzzle), most.max().unwrap_or(0));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn counts_and_lists_agree_with_plain_enumeration(rules in rules(5, 3..9_u64), torch in 0..30_u64) {
        let mut expected = rules.enumerate(torch);
        expected.sort_by_cached_key(|(total, crossings)| (*total, crossings.len(), crossings.clone()));

        let puzzle = puzzle(&rules, Some(torch));
        let listed: Vec<(u64, Vec<Vec<u32>>)> = (schedules(&puzzle).unwrap())
            .map(|(total, schedule)| (total.thousandths(), schedule.crossings().map(Vec::from).collect()))
            .collect();
        prop_assert_eq!(count(&puzzle).unwrap().to_string(), expected.len().to_string());
        prop_assert_eq!(listed, expected);
    }
}
