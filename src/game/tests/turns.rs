//! What each turn does, and when it is refused.

use super::*;
use crate::puzzle::Rule;
use crate::testing::puzzle;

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
fn those_whom_a_hint_names_cross_whether_or_not_they_are_tapped() {
    for steps in ["AB A hint hint hint CD", "AB A hint hint hint cross cross"] {
        assert_eq!(played(steps).schedule(), schedule("AB A CD"));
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
