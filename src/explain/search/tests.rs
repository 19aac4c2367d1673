//! Holds the four searches and the estimate to the solver.

use proptest::prelude::*;

use super::*;
use crate::schedule::{Schedule, replay};
use crate::solve::best_total;
use crate::solve::positions::Table;
use crate::testing::{puzzle, puzzles, seeded};

fn schedule(search: &Search) -> Schedule {
    let path: Vec<Node> = search.path().collect();
    path.windows(2)
        .rev()
        .map(|pair| (pair[0].position.near() ^ pair[1].position.near()).people())
        .collect()
}

fn compare_apart(puzzle: &Puzzle, torch: Option<Time>) -> [(End, usize); 4] {
    compare(puzzle, &Alike::default(), torch)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn dijkstra_and_a_star_end_on_the_best_total_and_every_answer_replays(puzzle in puzzles(7), as_one: bool) {
        let best = best_total(&puzzle);
        let torch = puzzle.torch();
        for algorithm in Algorithm::ALL {
            let search = Search::new(&puzzle, &Alike::if_wanted(&puzzle, as_one), algorithm, torch, usize::MAX);
            match (search.end.unwrap(), algorithm) {
                (End::Found { total, crossings }, _) => {
                    let outcome = replay(&puzzle, &schedule(&search)).unwrap();
                    prop_assert!(outcome.finished && outcome.total == total && schedule(&search).len() == crossings);
                    prop_assert!(match algorithm {
                        Algorithm::Depth => outcome.fits(torch),
                        Algorithm::Breadth => crossings <= crate::solve::best(&puzzle).unwrap().len(),
                        _ => Some(total) == best,
                    }, "{:?}", algorithm);
                }
                (End::Exhausted, Algorithm::Depth) => prop_assert!(best.is_none() || torch.is_some() && torch < best),
                (End::Exhausted, _) => prop_assert_eq!(best, None),
                (End::Stopped, _) => prop_assert_eq!(algorithm, Algorithm::Depth),
            }
        }
    }

    #[test]
    fn the_estimate_never_overshoots(puzzle in puzzles(8)) {
        let table = Table::new(&puzzle, &mut |_| ()).unwrap();
        for position in Position::all(puzzle.people()) {
            prop_assert!(table.to_go(position).is_none_or(|to_go| estimate(&puzzle, position) <= to_go), "{:?}", position);
        }
    }
}

#[test]
fn the_first_answer_and_the_fewest_crossings_need_not_be_best() {
    let found = |total, crossings| End::Found {
        total: Time::whole(total),
        crossings,
    };
    let [
        (depth, _),
        _,
        (dijkstra, dijkstra_steps),
        (a_star, a_star_steps),
    ] = compare_apart(&puzzle("times=1,2,5,10"), Some(Time::whole(19)));
    assert_eq!(
        [depth, dijkstra, a_star],
        [found(19, 5), found(17, 5), found(17, 5)]
    );
    assert!(a_star_steps < dijkstra_steps);

    let [_, breadth, dijkstra, _] =
        compare_apart(&puzzle("times=1,1,4,4,4&capacity=3"), None).map(|(end, _)| end);
    assert_eq!(dijkstra, found(8, 5));
    assert!(matches!(breadth, End::Found { total, crossings: 3 } if total > Time::whole(8)));
}

#[test]
fn a_long_search_stops() {
    let [depth, ..] = compare_apart(
        &puzzle("times=1,2,3,4,5,6,7,8,9,10,11,12"),
        Some(Time::whole(60)),
    );
    assert_eq!(depth, (End::Stopped, MOST_STEPS));
}

#[test]
fn no_search_opens_a_position_twice_in_the_textbook_s_example() {
    let three = puzzle("times=1,1,1,1,1,1&outnumber=ABC-DEF");
    let [depth, breadth, ..] = compare(&three, &Alike::of(&three), Some(Time::whole(11)));
    let found = End::Found {
        total: Time::whole(11),
        crossings: 11,
    };
    assert_eq!([depth, breadth], [(found, 13), (found, 15)]);

    let four = puzzle("times=1,1,1,1,1,1,1,1&outnumber=ABCD-EFGH");
    assert_eq!(
        compare(&four, &Alike::of(&four), None),
        [(End::Exhausted, 11); 4]
    );
}
