//! Hints, and the review of a game.

use proptest::prelude::*;

use super::*;
use crate::puzzle::{Obstacle, limits};
use crate::schedule::replay;
use crate::solve::best_total;
use crate::testing::{puzzle, puzzles, seeded};

fn wasted(review: &Review) -> Time {
    review.grades.iter().map(|grade| grade.wasted).sum()
}

/// Plays as someone would who taps at random, illegal choices and all. A tap past the people crosses.
fn wander(puzzle: &Puzzle, taps: &[u32]) -> Game {
    let mut game = Game::default();
    for &tap in taps {
        if game.is_finished(puzzle) {
            break;
        }
        _ = if (tap as usize) < puzzle.people() {
            game.toggle(puzzle, tap)
        } else {
            game.cross(puzzle, game.chosen)
        };
    }
    game
}

/// The least time from a position, by a search that knows only the rules.
fn searched(puzzle: &Puzzle, from: Position) -> Option<Time> {
    let rules = puzzle.rules();
    let people = puzzle.people();
    let is_allowed = |at: Position| rules.check_banks(at.near(), at.far(people)).is_ok();
    let moves = |&position: &Position| {
        let mut moves = Vec::new();
        for group in (1..1 << people).map(Group) {
            let party = group.to_vec();
            let next = position.after(group);
            let can_cross =
                group & position.with_torch(people) == group && rules.allow_crossing(&party);
            if can_cross && is_allowed(position) && is_allowed(next) {
                moves.push((next, puzzle.pace(&party).thousandths()));
            }
        }
        moves
    };
    let is_goal = |&position: &Position| puzzle.journeys().is_goal(position);
    let (_, time) = pathfinding::prelude::dijkstra(&from, moves, is_goal)?;
    Some(Time::from_thousandths(time))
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
        let Some(least) = searched(&puzzle, game.position(puzzle.journeys())) else {
            prop_assert_eq!(Review::new(&game, &table), None);
            return Ok(());
        };
        while !game.is_finished(&puzzle) {
            for turn in [Turn::Hint, Turn::Hint, Turn::Hint, Turn::Cross] {
                game.take_turn(turn, &puzzle, limits::TORCH, Some(&table)).unwrap();
            }
            prop_assert_eq!(Game::from_record(&game.to_record(), &puzzle), Some(game.clone()));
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
        let review = Review::new(&Game::of_friend(&schedule(moves), 0), &table_of(&tie)).unwrap();
        assert_eq!(wasted(&review), Time::ZERO, "{moves}");
    }
}

#[test]
fn the_obvious_plan_goes_wrong_at_its_third_crossing() {
    let classic = Puzzle::classic();
    let table = table_of(&classic);
    let mut game = Game::of_friend(&schedule("AB A AC A AD"), 0);
    assert_eq!(game.standing(&classic, TORCH), Standing::Lost);
    let mistake = Review::new(&game, &table)
        .unwrap()
        .first_mistake(&classic, &table)
        .unwrap();
    let mistake = crate::text::mistake(&classic, &mistake).plain();
    assert!(
        mistake.contains("crossing 3, A and C over, which wastes 2 min. Better is C and D over"),
        "{mistake}"
    );
    for turn in [Turn::Undo, Turn::Hint] {
        game.take_turn(turn, &classic, TORCH, Some(&table)).unwrap();
    }
    assert_eq!(game.advice(&classic, &table, TORCH), Some(Advice::Undo(2)));
    assert_eq!(game.last_chance(&table, Time::whole(16)), None);
}

#[test]
fn after_a_loss_a_hint_names_no_move_and_giving_up_shows_a_finish_in_time() {
    let classic = Puzzle::classic();
    let game = played("AB A AD A AC hint hint hint");
    assert_eq!(
        game.advice(&classic, &table_of(&classic), TORCH),
        Some(Advice::Undo(3))
    );
    assert_eq!(game.score().hints, 1);
    assert_eq!(
        played("AB A AD A AC give-up").schedule(),
        schedule("AB A CD B AB")
    );
}

#[test]
fn a_hint_tells_a_short_torch_from_a_puzzle_that_cannot_be_done() {
    let advice = |link| {
        let puzzle = puzzle(link);
        let table = table_of(&puzzle);
        let mut game = Game::default();
        game.take_turn(Turn::Hint, &puzzle, TORCH, Some(&table))
            .unwrap();
        game.advice(&puzzle, &table, TORCH).unwrap()
    };
    assert_eq!(advice("times=1,2,5,11"), Advice::TorchTooShort);
    assert_eq!(
        advice("times=1,2&capacity=1"),
        Advice::Impossible(Obstacle::BridgeForOne)
    );
}
