//! Tests of playing, scoring, storing and merging games.

use proptest::prelude::*;

use super::*;
use crate::puzzle::{Obstacle, Rule, limits};
use crate::schedule::replay;
use crate::solve::best_total;
use crate::solve::positions::Table;
use crate::testing::{puzzle, puzzles, schedule, seeded};

const TORCH: Time = Time::whole(17);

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

/// The classic after these steps: letters are tapped and then cross.
fn played(steps: &str) -> Game {
    let classic = Puzzle::classic();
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
                .map(|letter| Turn::Toggle((letter - b'A').into()))
                .chain([Turn::Cross])
                .collect(),
        };
        for turn in turns {
            game.take_turn(turn, &classic, TORCH, Some(&table_of(&classic)))
                .unwrap();
        }
    }
    game
}

#[test]
fn giving_up_undoes_and_redoes_as_one_and_is_no_win() {
    let game = played("AB B give-up");
    assert_eq!(
        (game.schedule(), game.shown(), game.win(TORCH)),
        (schedule("AB B CD A AB"), 3, None)
    );
    assert_eq!(played("AB B give-up undo").schedule(), schedule("AB B"));
    assert_eq!(played("AB B give-up undo redo").moves, game.moves);
    assert_eq!(played("AB B give-up undo redo").made(), 5);
    assert!(
        played("AB B give-up undo CD A AB")
            .win(TORCH)
            .unwrap()
            .has_looked
    );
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
        let score = played(steps).win(TORCH).unwrap();
        assert_eq!(
            (score.tries(), score.hints, score.has_looked),
            (tries, hints, false),
            "{steps}"
        );
    }
}

#[test]
fn a_try_ends_only_once_however_the_player_goes_back() {
    for (steps, tries) in [
        ("AB A AC A AD give-up restart AB A CD B AB", 2),
        ("AB A AC A AD give-up undo CD B AB", 2),
        ("AB A give-up undo CD B AB", 1),
        ("give-up restart AB A CD B AB", 1),
        ("AB A AC undo undo restart redo restart AB A CD B AB", 2),
    ] {
        assert_eq!(played(steps).win(TORCH).unwrap().tries(), tries, "{steps}");
    }
}

fn read(record: &str) -> Option<Game> {
    Game::from_record(record, &Puzzle::classic())
}

#[test]
fn a_record_is_what_the_player_did_and_a_damaged_one_is_no_game() {
    let game = played("undo AD hint restart AB A give-up undo redo");
    let whole = game.to_record();
    assert_eq!(whole, "AD,hint:0,restart,AB,A,give-up:2:CD-B-AB,undo,redo");
    assert_eq!(read(&whole), Some(game));
    for (sound, damaged) in [
        ("AD", "AZ"),
        ("AD", "AE"),
        ("AD", "ABC"),
        ("t:0", "t:3"),
        (":2:", ":3:"),
        ("undo", "und"),
        (",A,", ",,"),
    ] {
        assert_eq!(read(&whole.replace(sound, damaged)), None, "{damaged}");
    }
}

#[test]
fn a_stored_summary_opens_as_the_same_game() {
    let unaided = Score::default();
    let won = read("moves=AB-A-CD-B-AB&made=4&shown=0&score=1,0,1,0&won=17&with=0,0,0,0").unwrap();
    assert_eq!(
        (won.made(), won.can_redo(), won.win(TORCH)),
        (4, true, Some(unaided))
    );

    let mut hinted = read("moves=AB-A-AC&made=2&shown=0&score=3,2,0,0&hint=1").unwrap();
    assert_eq!(
        (hinted.schedule(), hinted.hint),
        (schedule("AB A"), Some(Hint::Idea))
    );
    for group in schedule("CD B AB").crossings() {
        hinted.cross(&Puzzle::classic(), Group::of(group)).unwrap();
    }
    assert_eq!(
        hinted.win(TORCH),
        Some(Score {
            retries: 3,
            hints: 2,
            ..unaided
        })
    );

    let given_up = read("moves=AB-A-CD-B-AB&made=5&shown=3&score=0,0,1,0").unwrap();
    assert_eq!(
        (given_up.shown(), given_up.has_looked(), given_up.win(TORCH)),
        (3, true, None)
    );
    let undone = read("moves=AB-A-CD-B-AB&made=1&shown=3&score=1,0,1,0").unwrap();
    assert_eq!(undone.schedule(), schedule("AB"));
    let helped = read("moves=AB-A&made=2&shown=0&score=0,0,0,1&harmless=1").unwrap();
    assert!(helped.score().had_head_start);
    let looked = read("moves=&made=0&shown=0&score=0,0,1,0").unwrap();
    assert_eq!(
        looked.score(),
        Score {
            has_looked: true,
            ..unaided
        }
    );
    for game in [won, hinted, given_up, undone, helped, looked] {
        assert_eq!(read(&game.to_record()), Some(game));
    }
}

#[test]
fn a_damaged_summary_is_no_game() {
    let whole = "moves=AB-A-CD-B-AB&made=4&shown=0&score=1,0,1,0&won=17&with=0,0,0,0";
    for (sound, damaged) in [
        ("CD", "CZ"),
        ("made=4", "made=6"),
        ("score=1,0,", "score="),
        ("moves", ""),
    ] {
        assert_eq!(read(&whole.replace(sound, damaged)), None);
    }
}

#[test]
fn a_merge_keeps_the_further_game_and_the_better_win_and_can_be_repeated() {
    let classic = Puzzle::classic();
    for (one, other, made, win) in [
        ("AB", "AB A CD", 3, None),
        ("AC", "hint AB A CD", 3, None),
        ("AB A AC A", "AB A CD B AB", 5, Some(Medal::Perfect)),
        (
            "hint AB A CD B AB restart AD",
            "AB B CD A AB restart",
            1,
            Some(Medal::Perfect),
        ),
    ] {
        for (here, there) in [(one, other), (other, one)] {
            let mut game = played(here);
            game.merge(&played(there), &classic);
            assert_eq!(
                (game.made(), game.win(TORCH).map(Score::medal)),
                (made, win),
                "{here}"
            );
            let once = game.clone();
            game.merge(&played(there), &classic);
            assert_eq!(game, once);
        }
    }
}

#[test]
fn a_turn_that_makes_no_sense_now_leaves_no_trace() {
    for (steps, senseless) in [
        ("AB A CD B AB", ["A", "hint", "give-up", "redo"]),
        ("AB A AD A AC", ["A", "cross", "redo", "AC"]),
        ("AB undo", ["undo", "restart", "cross", "E"]),
    ] {
        for step in senseless {
            assert_eq!(played(&format!("{steps} {step}")), played(steps), "{step}");
        }
    }
    let mut lost = played("AB A AD A AC");
    lost.chosen = Group::of(&[0]);
    let taken = lost.take_turn(Turn::Cross, &Puzzle::classic(), TORCH, None);
    assert_eq!((taken, lost.made()), (Ok(()), 5));
}

#[test]
fn redo_brings_back_one_move_of_the_players_own() {
    assert_eq!(played("AB A CD restart redo").schedule(), schedule("AB"));
    assert!(played("AB undo").can_redo() && !played("AB undo redo").can_redo());
}

#[test]
fn a_torch_that_is_just_spent_loses_unless_someone_takes_no_time() {
    for (link, moves, torch, standing) in [
        ("times=1,2,5", "AB", 2, Standing::Lost),
        ("times=0,2,5", "AB", 2, Standing::Playing),
        ("times=0,2,5", "BC", 5, Standing::Lost),
    ] {
        let game = Game::of_friend(&schedule(moves), 0);
        assert_eq!(
            game.standing(&puzzle(link), Time::whole(torch)),
            standing,
            "{link} {moves}"
        );
    }
    let unbegun = Game::default().standing(&Puzzle::classic(), Time::ZERO);
    assert_eq!(unbegun, Standing::Playing);
}

#[test]
fn a_friends_game_says_how_many_moves_were_shown() {
    for shown in 0..=5 {
        assert_eq!(
            Game::of_friend(&schedule("AB A CD B AB"), shown).shown(),
            shown
        );
    }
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

#[test]
fn a_refusal_names_who_objects_and_the_rule() {
    let puzzle = puzzle("times=1,1,1,1&capacity=3&apart=AB&weights=1,1,5,5&load=9");
    let refusal_of = |party: &[u32]| {
        Game::default()
            .cross(&puzzle, Group::of(party))
            .unwrap_err()
    };
    let everyone = Group::everyone(4);

    let quarrel = refusal_of(&[0, 1, 2]);
    assert_eq!(quarrel.objectors(everyone), Group::of(&[0, 1]));
    assert_eq!(quarrel.rule(), Some(Rule::Twist(puzzle.twists()[0])));

    let overload = refusal_of(&[2, 3]);
    assert_eq!(overload.objectors(everyone), Group::of(&[2, 3]));
    assert_eq!(overload.rule(), Some(Rule::WeightLimit));

    let stranded = played("AB").toggle(&Puzzle::classic(), 3).unwrap_err();
    assert_eq!(stranded.objectors(everyone), Group::of(&[3]));
    assert_eq!(stranded.rule(), None);
}

#[test]
fn a_score_has_its_medal_and_its_strip() {
    for (score, medal, strip) in [
        ("0:0:0:0", Medal::Perfect, "🟩"),
        ("2:0:0:0", Medal::Clean, "🟥🟥🟩"),
        ("1:1:0:0", Medal::Hinted, "🟥💡🟩"),
        ("9:8:0:0", Medal::Hinted, "🟥×9💡💡💡💡💡💡💡💡🟩"),
        ("0:0:1:0", Medal::Shown, "👀🟩"),
        ("0:0:0:1", Medal::Shown, "👀🟩"),
    ] {
        let score = read(&format!("finish:17:{score}"))
            .unwrap()
            .win(TORCH)
            .unwrap();
        assert_eq!((score.medal(), score.strip().as_str()), (medal, strip));
        assert_eq!(score.merged(Score::default()), score);
    }
}

#[test]
fn a_merge_keeps_the_help_that_either_game_had_and_counts_no_shown_move() {
    let mut game = played("AB A");
    game.merge(
        &played("hint AC give-up undo AD give-up"),
        &Puzzle::classic(),
    );
    assert_eq!(game.schedule(), schedule("AB A"));
    assert_eq!((game.score().hints, game.has_looked()), (1, true));
}

#[test]
fn an_account_of_a_late_finish_has_all_the_tries() {
    let classic = Puzzle::classic();
    let account = |record| read(record).unwrap().account(&classic, &table_of(&classic));
    let late = account("AB,A,AC,A,AD,restart,AC");
    assert_eq!(Schedule::of(late.moves), schedule("AB A AC A AD"));
    assert_eq!(Schedule::of(late.first_mistake), schedule("AB A AC"));
    assert_eq!(late.score.tries(), 2);
    // A record that leaves out who was in a mishap cannot say what the first mistake was.
    assert_eq!(account("AB,mishap,A,AC").first_mistake, []);
}

#[test]
fn a_record_with_moves_from_elsewhere_is_held_to_the_rules_too() {
    assert_eq!(read("resume:1:AB-A").unwrap().schedule(), schedule("AB A"));
    for damaged in ["resume:1:AB-C", "mishap:Q"] {
        assert_eq!(read(damaged), None, "{damaged}");
    }
}
