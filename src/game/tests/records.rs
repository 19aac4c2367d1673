//! Storing a game, and opening what was stored.

use super::*;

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
fn a_record_with_moves_from_elsewhere_is_held_to_the_rules_too() {
    assert_eq!(read("resume:1:AB-A").unwrap().schedule(), schedule("AB A"));
    for damaged in ["resume:1:AB-C", "mishap:Q"] {
        assert_eq!(read(damaged), None, "{damaged}");
    }
}
