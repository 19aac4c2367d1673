//! What Play says of a game that has ended.

use super::*;
use crate::built_in::famous::{self, FAMOUS};
use crate::game::Medal;
use crate::puzzle::Time;
use crate::text;

const HOW_QUICKLY: &str = "#mode=play&target=hidden&times=1,2,5,10";

#[test]
fn a_result_says_what_the_player_did() {
    let give_up = [Action::Reveal(Spoiler::GiveUp), Action::Turn(Turn::Restart)];
    let friend_s = format!("{CLASSIC}&moves=AB-A&hints=3");
    for (tab, words, strip) in [
        (after(CLASSIC, []), "at the first try, with no help", "🟩"),
        (
            after(&friend_s, [Action::Turn(Turn::Restart)]),
            "at the first try, with no help",
            "🟩",
        ),
        (
            after(CLASSIC, [Action::Turn(Turn::Hint)]),
            "at the first try, with 1 hint",
            "💡🟩",
        ),
        (
            after(CLASSIC, []).play("AB A AC A AD").then(give_up),
            "in 2 tries, with a look at the answer",
            "🟥👀🟩",
        ),
    ] {
        let won = tab.play(SOLUTION);
        assert_eq!(won.remark(), format!("Solved {words}."));
        assert_eq!(
            plain(won.share().result.as_ref().unwrap()),
            format!("Bridge & Torch, “The classic”: solved {words}. Can you?\n{strip}")
        );
    }
}

#[test]
fn a_finish_that_misses_a_hidden_target_is_no_win_and_gives_nothing_away() {
    for link in [HOW_QUICKLY.into(), format!("{HOW_QUICKLY}&torch=30")] {
        let tab = after(&link, []).play("AC A AB B BD");
        assert_eq!(
            tab.verdict(),
            "You did it, in 20 min! It can be done more quickly."
        );
        let play = tab.play_view();
        let moves = play.moves.as_ref().unwrap();
        assert_eq!(
            (&moves.grades, moves.torch, play.stage.medal),
            (&None, None, None)
        );
        assert_eq!((moves.bars.len(), moves.scale), (1, Time::whole(20)));
        assert_eq!(
            plain(tab.share().result.as_ref().unwrap()),
            "Bridge & Torch: everyone across in 20 min, at the first try, with no help. Can you do it more quickly?"
        );
        assert!(!tab.state.progress.is_solved(CLASSIC_LESSON));

        let best = tab.then([Action::Turn(Turn::Restart)]).play(SOLUTION);
        assert_eq!(best.play_view().stage.medal, Some(Medal::Clean));
    }
}

#[test]
fn a_slower_win_tells_the_best_total_and_leaves_the_best_schedule_to_be_found() {
    let tab = after("#mode=play&times=1,2,5,10&torch=20", []).play("AB A AC A AD");
    assert_eq!(
        tab.verdict(),
        "You did it, in 19 min! Quicker is possible: the best takes 17 min."
    );
    let moves = tab.play_view().moves.clone().unwrap();
    assert_eq!(
        (moves.bars.len(), &moves.summary, moves.review_switch),
        (1, &None, Some(false))
    );

    let classic = tab
        .follow(CLASSIC)
        .then([Action::Turn(Turn::Restart)])
        .play(SOLUTION);
    assert_eq!(classic.remark(), "Solved in 2 tries, with no help.");
}

#[test]
fn a_game_that_was_won_under_another_title_says_so() {
    let place = famous::place_of("zombies").unwrap();
    let puzzle = text::built_in_puzzle(&FAMOUS[place]).unwrap();
    let won = after(CLASSIC, []).play(SOLUTION);
    assert_says(&won.reloaded().wait(99.0).verdict(), &["You did it"]);

    let zombies = won.then([Action::VisitFamous(place, puzzle, Mode::Play)]);
    assert_says(
        &zombies.verdict(),
        &["You have already solved this, in 17 min."],
    );
    let note = zombies.console().note.clone().unwrap();
    assert_says(
        &plain(&note),
        &["The same times and rules make the same game"],
    );
    let again = zombies.then([Action::Turn(Turn::Restart)]).play(SOLUTION);
    assert_says(&again.verdict(), &["You did it"]);
}

#[test]
fn a_friend_s_finished_game_is_a_replay_and_ticks_nothing() {
    let tab = after(&format!("{CLASSIC}&moves=AB-A-CD-B-AB"), []).reloaded();
    assert_says(&tab.verdict(), &["A replay"]);
    let tab = tab.then([Action::Turn(Turn::Restart)]);
    assert_says(&tab.verdict(), &["Get everyone across"]);
    assert!(!tab.state.progress.is_solved(CLASSIC_LESSON));
}

#[test]
fn a_win_that_storage_has_refused_offers_the_file() {
    for is_full in [false, true] {
        let mut tab = after(CLASSIC, []);
        tab.is_full = is_full;
        let play = tab.play(SOLUTION).play_view();
        assert_eq!(play.console.as_ref().unwrap().not_kept.is_some(), is_full);
    }
}
