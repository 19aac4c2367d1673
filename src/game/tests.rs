use proptest::prelude::*;

use super::*;
use crate::puzzle::limits;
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
            game.cross(puzzle, game.chosen)
        };
    }
    game
}

/// The least time from a position, by a search that knows only the rules.
fn searched(puzzle: &Puzzle, from: Position) -> Option<Time> {
    let people = puzzle.people() as u32;
    let is_allowed = |it: Position| {
        puzzle
            .rules()
            .check_banks(it.near(), it.far(people as usize))
            .is_ok()
    };
    let moves = |&position: &Position| {
        let groups = (1..1_u32 << people).map(|bits| {
            (0..people)
                .filter(|person| bits >> person & 1 == 1)
                .collect::<Vec<_>>()
        });
        groups
            .filter(|group| {
                group
                    .iter()
                    .all(|&person| position.with_torch(people as usize).contains(person))
            })
            .filter(|group| puzzle.rules().allow_crossing(group))
            .map(|group| {
                (
                    position.after(Group::of(&group)),
                    puzzle.pace(&group).thousandths(),
                )
            })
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
        let review = Review::new(&Game::resume(&schedule(moves), 0), &table_of(&tie)).unwrap();
        assert_eq!(wasted(&review), Time::ZERO, "{moves}");
    }
}

#[test]
fn the_obvious_plan_goes_wrong_at_its_third_crossing() {
    let (classic, torch) = (Puzzle::classic(), Time::whole(17));
    let table = table_of(&classic);
    let mut game = Game::resume(&schedule("AB A AC A AD"), 0);
    assert_eq!(game.standing(&classic, torch), Standing::Lost);
    let mistake = Review::new(&game, &table)
        .unwrap()
        .first_mistake(&classic, &table)
        .unwrap();
    let mistake = crate::text::mistake(&classic, &mistake).plain();
    assert!(
        mistake.contains("crossing 3, A and C over, which wastes 2 min. Better is C and D over"),
        "{mistake}"
    );
    game.undo();
    game.take_hint(&table, torch);
    assert_eq!(game.advice(&classic, &table, torch), Some(Advice::Undo(2)));
    assert_eq!(game.last_chance(&table, Time::whole(16)), None);
}

/// The classic after these steps: letters are tapped and then cross.
fn played(steps: &str) -> Game {
    let (classic, torch) = (Puzzle::classic(), Time::whole(17));
    let mut game = Game::default();
    for step in steps.split(' ') {
        let turns = match step {
            "undo" => vec![Turn::Undo],
            "redo" => vec![Turn::Redo],
            "restart" => vec![Turn::Restart],
            "hint" => vec![Turn::Hint],
            "cross" => vec![Turn::Cross],
            "give-up" => vec![Turn::GiveUp],
            _ => step
                .bytes()
                .map(|it| Turn::Toggle((it - b'A').into()))
                .chain([Turn::Cross])
                .collect(),
        };
        for turn in turns {
            game.take_turn(turn, &classic, torch, Some(&table_of(&classic)))
                .unwrap();
        }
        game.note_win(&classic, torch);
    }
    game
}

#[test]
fn giving_up_undoes_and_redoes_as_one_and_is_no_win() {
    let game = played("AB B give-up");
    assert_eq!(
        (game.schedule(), game.shown(), game.win),
        (schedule("AB B CD A AB"), 3, None)
    );
    assert_eq!(played("AB B give-up undo").schedule(), schedule("AB B"));
    assert_eq!(played("AB B give-up undo redo"), game);
    assert!(
        played("AB B give-up undo CD A AB")
            .win
            .unwrap()
            .score
            .has_seen_answer
    );
}

#[test]
fn after_a_loss_a_hint_names_no_move_and_giving_up_shows_a_finish_in_time() {
    let (classic, game) = (Puzzle::classic(), played("AB A AD A AC hint hint hint"));
    assert_eq!(
        game.advice(&classic, &table_of(&classic), Time::whole(17)),
        Some(Advice::Undo(3))
    );
    assert_eq!(game.score.hints, 1);
    assert_eq!(
        played("AB A AD A AC give-up").schedule(),
        schedule("AB A CD B AB")
    );
}

#[test]
fn those_whom_a_hint_names_cross_whether_or_not_they_are_tapped() {
    for steps in ["AB A hint hint hint CD", "AB A hint hint hint cross cross"] {
        assert_eq!(played(steps).schedule(), schedule("AB A CD"));
    }
}

#[test]
fn a_win_keeps_its_own_tries_and_hints() {
    for (steps, tries, hints) in [
        ("AB A CD B AB", 1, 0),
        ("AB A undo redo CD B AB", 1, 0),
        ("AB A AC A undo undo hint CD B AB", 2, 1),
        ("AD restart AC undo AB A CD B AB", 3, 0),
        ("AB A CD B AB restart hint AB B CD A AB", 1, 0),
    ] {
        let score = played(steps).win.unwrap().score;
        assert_eq!(
            (score.tries(), score.hints, score.has_seen_answer),
            (tries, hints, false),
            "{steps}"
        );
    }
}

#[test]
fn a_damaged_record_is_no_game() {
    let whole = played("AB A CD B AB undo").to_record();
    assert_eq!(
        whole,
        "moves=AB-A-CD-B-AB&made=4&shown=0&score=1,0,1,0&won=17&with=0,0,0,0"
    );
    for (sound, damaged) in [
        ("CD", "CZ"),
        ("made=4", "made=6"),
        ("score=1,0,", "score="),
        ("moves", ""),
    ] {
        assert_eq!(
            Game::from_record(&whole.replace(sound, damaged), &Puzzle::classic()),
            None
        );
    }
}
