//! Tries, hints and medals, and the account of a game.

use super::*;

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
