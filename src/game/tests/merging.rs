//! Merging two games of one puzzle.

use super::*;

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
fn a_merge_keeps_the_help_that_either_game_had_and_counts_no_shown_move() {
    let mut game = played("AB A");
    game.merge(
        &played("hint AC give-up undo AD give-up"),
        &Puzzle::classic(),
    );
    assert_eq!(game.schedule(), schedule("AB A"));
    assert_eq!((game.score().hints, game.has_looked()), (1, true));
}
