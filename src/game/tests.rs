use proptest::prelude::*;

use super::*;
use crate::solve::best_total;
use crate::solve::positions::Table;
use crate::testing::{puzzle, puzzles, schedule, seeded};

fn table_of(puzzle: &Puzzle) -> Table {
    Table::new(puzzle, &mut |_| ()).unwrap()
}

fn wasted(review: &Review) -> Time {
    review.grades.iter().map(|grade| grade.wasted).sum()
}

/// Plays as someone would who taps at random, illegal choices and all. A tap past the people crosses.
fn wander(puzzle: &Puzzle, taps: &[u32]) -> Game {
    let mut game = Game::default();
    for &tap in taps {
        if game.position(puzzle.people()) == Position::GOAL {
            break;
        }
        _ = if (tap as usize) < puzzle.people() {
            game.toggle(puzzle, tap)
        } else {
            game.cross(puzzle)
        };
    }
    game
}

/// The least time from a position, by a search that knows only the rules.
fn searched(puzzle: &Puzzle, from: Position) -> Option<Time> {
    let people = puzzle.people() as u32;
    let is_allowed =
        |it: Position| puzzle.rules().check_banks(it.near(), it.far(people as usize)).is_ok();
    let moves = |&position: &Position| {
        let groups = (1..1_u32 << people)
            .map(|bits| (0..people).filter(|person| bits >> person & 1 == 1).collect::<Vec<_>>());
        groups
            .filter(|group| {
                group.iter().all(|&person| position.with_torch(people as usize).contains(person))
            })
            .filter(|group| puzzle.rules().allow_crossing(group))
            .map(|group| (position.after(Group::of(&group)), puzzle.pace(&group).thousandths()))
            .filter(|&(next, _)| is_allowed(position) && is_allowed(next))
            .collect::<Vec<_>>()
    };
    let found =
        pathfinding::prelude::dijkstra(&from, moves, |&position| position == Position::GOAL);
    found.map(|(_, time)| Time::from_thousandths(time))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn hints_finish_in_the_least_time_and_the_waste_adds_up(
        puzzle in puzzles(6),
        taps in prop::collection::vec(0..9_u32, 0..60),
    ) {
        let table = table_of(&puzzle);
        let mut game = wander(&puzzle, &taps);
        let before = game.elapsed(&puzzle);
        let Some(least) = searched(&puzzle, game.position(puzzle.people())) else {
            prop_assert_eq!(Review::new(&game, &table), None);
            return Ok(());
        };
        while game.position(puzzle.people()) != Position::GOAL {
            (0..3).for_each(|_| game.take_hint(&table));
            game.cross(&puzzle).unwrap();
        }
        let total = replay(&puzzle, &game.schedule()).unwrap().total;
        prop_assert_eq!(total, before + least);
        let review = Review::new(&game, &table).unwrap();
        prop_assert_eq!(wasted(&review), total - best_total(&puzzle).unwrap());
        prop_assert_eq!(review.first_mistake(&puzzle, &table).is_some(), wasted(&review) > Time::ZERO);
    }
}

#[test]
fn every_equally_good_move_counts_as_best() {
    let tie = puzzle("times=1,3,5,9");
    for moves in ["AB A CD B AB", "AB B CD A AB", "AD A AC A AB"] {
        let review = Review::new(&Game::resume(&schedule(moves), 0, 0), &table_of(&tie)).unwrap();
        assert_eq!(wasted(&review), Time::ZERO, "{moves}");
    }
}

#[test]
fn the_obvious_plan_goes_wrong_at_its_third_crossing() {
    let (classic, torch) = (Puzzle::classic(), Time::whole(17));
    let table = table_of(&classic);
    let mut game = Game::resume(&schedule("AB A AC A AD"), 0, 0);
    assert_eq!(game.standing(&classic, torch), Standing::Lost);
    let mistake = Review::new(&game, &table).unwrap().first_mistake(&classic, &table).unwrap();
    let mistake = crate::text::mistake(&classic, &mistake).plain();
    assert!(
        mistake.contains("crossing 3, A and C over, which wastes 2 min. Better is C and D over"),
        "{mistake}"
    );
    game.undo();
    game.take_hint(&table);
    assert_eq!(game.advice(&classic, &table, torch), Some(Advice::Undo(2)));
    assert_eq!(game.last_chance(&table, Time::whole(16)), None);
}

#[test]
fn giving_up_undoes_and_redoes_as_one() {
    let classic = Puzzle::classic();
    let mut game = Game::resume(&schedule("AB B"), 0, 0);
    game.give_up(&table_of(&classic));
    assert_eq!((game.schedule(), game.shown()), (schedule("AB B CD A AB"), 3));
    assert_eq!(game, Game::resume(&game.schedule(), 3, 1));
    game.undo();
    assert_eq!(game.schedule(), schedule("AB B"));
    game.redo();
    assert_eq!(game.standing(&classic, Time::whole(17)), Standing::Won);
}
