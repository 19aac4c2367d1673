//! Whose a game is, and what its result owns up to.

use super::*;
use crate::game::Score;
use crate::solve::best;
use crate::web::state::game_status::Ending;
use crate::web::state::progress::DayState;

const UNAIDED: Score = Score {
    retries: 0,
    hints: 0,
    has_looked: false,
    had_head_start: false,
};
const AT_SECOND_TRY: Score = Score {
    retries: 1,
    ..UNAIDED
};
const AFTER_A_LOOK: Score = Score {
    has_looked: true,
    ..UNAIDED
};

#[test]
fn a_game_survives_another_mode_and_a_reload_even_without_storage() {
    let tab = after("#times=1,2,5,10&mode=play", [])
        .play("AB A")
        .then([Action::Reveal(Spoiler::Mode(Mode::Why))]);
    for storage in [tab.storage.clone(), Storage::new()] {
        let mut tab = tab.clone();
        tab.storage = storage;
        let tab = tab.reloaded().then([Action::Mode(Mode::Play)]);
        assert_eq!((tab.made(), tab.state.puzzle().torch()), (2, None));
        assert_eq!(tab.address(), "#mode=play&times=1,2,5,10&moves=AB-A");
    }
    assert_eq!(Tab::open(CLASSIC, &tab.storage).made(), 2);
}

#[test]
fn back_returns_to_the_game_as_it_now_stands() {
    let renamed = format!("{CLASSIC}&names=W,X,Y,Z");
    let tab = after(CLASSIC, [])
        .play("AB")
        .follow(&renamed)
        .play("A CD")
        .back();
    assert_eq!(tab.session().shown().schedule(), schedule("AB A CD"));
}

#[test]
fn an_address_that_was_kept_opens_the_game_as_it_now_stands() {
    let early = after(CLASSIC, []).play("AB");
    let tab = Tab::open(early.address(), &early.clone().play("A CD B").storage);
    assert_eq!(tab.game().timeline.len(), 4);
    assert_eq!(tab.play("AB").ending(), Some(Ending::Won(UNAIDED)));
}

#[test]
fn a_friend_s_moves_replace_the_player_s_own_only_after_a_question() {
    let asked = after(CLASSIC, [])
        .play("AB A CD B")
        .follow(&format!("{CLASSIC}&moves=AD"));
    let asked = asked.then([Action::Turn(Turn::Toggle(0))]);
    assert_eq!(
        (&asked.state.route.dialog, asked.made()),
        (&Some(Dialog::WhoseGame), 4)
    );
    assert_eq!(
        asked.reloaded().session().shown().schedule(),
        schedule("AD")
    );
    assert_eq!(
        asked
            .clone()
            .then([Action::KeepOwnGame])
            .play("AB")
            .ending(),
        Some(Ending::Won(UNAIDED))
    );

    let undone = asked
        .then([Action::AdoptLinkedGame])
        .reloaded()
        .then([Action::Turn(Turn::Undo)]);
    assert_eq!(
        undone.play(SOLUTION).ending(),
        Some(Ending::Won(AT_SECOND_TRY))
    );
}

#[test]
fn a_friend_s_moves_that_are_put_aside_are_not_on_the_record() {
    let link = format!("{CLASSIC}&moves=AB-A-CD&hints=3");
    let restarted = after(&link, [Action::Turn(Turn::Restart)]);
    assert!(restarted.storage.is_empty());
    assert_eq!(
        restarted.play(SOLUTION).ending(),
        Some(Ending::Won(UNAIDED))
    );

    let kept = after(CLASSIC, [])
        .play("AC")
        .follow(&link)
        .then([Action::KeepOwnGame, Action::Turn(Turn::Undo)]);
    assert_eq!(
        kept.play(SOLUTION).ending(),
        Some(Ending::Won(AT_SECOND_TRY))
    );
}

#[test]
fn a_finished_game_from_elsewhere_counts_for_nothing_and_spares_the_player_s_own() {
    let own = after(CLASSIC, []).play("AB A");
    let asked = own
        .clone()
        .follow("#times=1,2,5,10&moves=AB-A-CD-B-AB&mode=play&torch=17");
    let Some(Dialog::Spoiler(spoiler)) = asked.state.route.dialog.clone() else {
        panic!("it was not asked")
    };
    assert_eq!(asked.game().timeline.len(), 2);
    let linked = asked.then([Action::Reveal(spoiler)]);
    for replay in [
        linked,
        own.then([Action::Reveal(Spoiler::Schedule(schedule(SOLUTION)))]),
    ] {
        let tab = replay
            .then([Action::Turn(Turn::Undo)])
            .reloaded()
            .play("AB");
        assert!(
            tab.ending() == Some(Ending::Replay) && !tab.state.progress.is_solved(CLASSIC_LESSON)
        );
        assert_eq!(
            tab.then([Action::Turn(Turn::Restart)])
                .play("CD B AB")
                .ending(),
            Some(Ending::Won(AFTER_A_LOOK))
        );
    }
}

#[test]
fn moves_that_came_with_a_link_are_a_head_start() {
    let tab = after("#moves=AB-A-CD-B&hints=2&mode=play", []).play("AB");
    assert_eq!(
        tab.ending(),
        Some(Ending::Won(Score {
            had_head_start: true,
            ..UNAIDED
        }))
    );
}

#[test]
fn a_look_at_the_answer_is_asked_about_and_counts_however_it_was_had() {
    for ask in [
        Action::Mode(Mode::Watch),
        Action::Mode(Mode::Why),
        Action::Ask(Spoiler::Review),
    ] {
        let tab = after(CLASSIC, [ask]);
        assert!(
            matches!(tab.state.route.dialog, Some(Dialog::Spoiler(_))) && tab.state.is_playing()
        );
        assert_eq!(tab.reloaded().state.route.dialog, None);
        assert_eq!(tab.play(SOLUTION).ending(), Some(Ending::Won(UNAIDED)));
    }
    let rename = EditorAction::Type(Setting::Name(0), "Zed".into()).into();
    let looks = [
        after(
            CLASSIC,
            [Action::Reveal(Spoiler::Review), Action::Turn(Turn::Restart)],
        ),
        after("#times=1,2,5,10&torch=17", [Action::Mode(Mode::Play)]),
        after(
            CLASSIC,
            [
                Action::Reveal(Spoiler::Mode(Mode::Why)),
                rename,
                Action::Mode(Mode::Play),
            ],
        ),
        after(CLASSIC, [Turn::GiveUp, Turn::Restart].map(Action::Turn)),
    ];
    for (way, tab) in looks.into_iter().map(|tab| tab.play(SOLUTION)).enumerate() {
        assert!(
            matches!(tab.ending(), Some(Ending::Won(score)) if score.has_looked),
            "{way}"
        );
        assert!(tab.state.progress.is_solved(CLASSIC_LESSON), "{way}");
    }
}

#[test]
fn what_is_noted_while_a_page_loads_is_stored() {
    let puzzle = TODAY.puzzle().unwrap();
    let first = after("", [Action::VisitDay(TODAY, puzzle.clone())]);
    let solution = first
        .state
        .shared_link(Sharing::Solution)
        .url(None, false)
        .unwrap();
    let other = Tab::open(&solution, &first.storage).then([Action::ShowMe]);
    let won = first
        .then([Action::StorageChanged(other.storage)])
        .make(&best(&puzzle).unwrap());
    assert_eq!(won.ending(), Some(Ending::Won(AFTER_A_LOOK)));

    // The same game, won from a link that did not name the day.
    let unnamed =
        after(&format!("{}&mode=play", puzzle.to_link()), []).make(&best(&puzzle).unwrap());
    assert_eq!(unnamed.storage.get("day355"), None);
    assert_eq!(
        Tab::open(won.address(), &unnamed.storage).storage["day355"],
        "solved"
    );
}

#[test]
fn a_page_that_comes_back_takes_up_the_date_and_what_other_tabs_have_saved() {
    let away = after(CLASSIC, []).play("AB");
    let other = Tab::open(CLASSIC, &away.storage).play("A CD");
    let back = away.then([
        Action::StorageChanged(other.storage),
        Action::Today(Day(356)),
    ]);
    assert_eq!((back.made(), back.state.today), (3, Day(356)));
}

#[test]
fn a_reload_keeps_the_hint_on_screen_and_does_not_count_it_again() {
    let tab = after(CLASSIC, [Turn::Hint; 3].map(Action::Turn));
    let reloaded = tab.reloaded();
    assert_eq!(reloaded.game().next_crossing.to_vec(), [0, 1]);
    assert_eq!(
        reloaded
            .then([Action::Turn(Turn::Hint)])
            .session()
            .own()
            .score()
            .hints,
        3
    );
}

#[test]
fn a_win_is_not_carried_to_the_next_puzzle_by_the_sliders() {
    let tab = after(CLASSIC, [])
        .play(SOLUTION)
        .then([slide(3, 9), FINISH]);
    assert_eq!(*tab.session().own(), crate::game::Game::default());
    assert_eq!(tab.then([UNDO]).ending(), Some(Ending::Won(UNAIDED)));
}

#[test]
fn a_loss_is_told_only_when_the_light_dies() {
    let last = [Turn::Toggle(0), Turn::Toggle(3), Turn::Cross, Turn::Cross].map(Action::Turn);
    let tab = after(CLASSIC, []).play("AB A AC A").then(last);
    assert_eq!((tab.ending(), tab.game().refusal), (None, None));
    let tab = tab.wait(99.0);
    assert_eq!(
        (tab.ending(), tab.frame().elapsed),
        (Some(Ending::Lost), Time::whole(17))
    );
}

#[test]
fn a_day_is_known_by_its_own_puzzle_alone() {
    let tab = after("", [Action::VisitDay(TODAY, TODAY.puzzle().unwrap())]);
    let tab = tab.then([Turn::Hint, Turn::Hint, Turn::Hint, Turn::Cross].map(Action::Turn));
    assert_eq!(tab.state.progress.day(TODAY), DayState::Begun);
    assert!(tab.address().contains("&day=355&"));
    let impostor = after(&format!("{CLASSIC}&day=355"), []).play(SOLUTION);
    assert_eq!(impostor.state.progress.day(TODAY), DayState::New);
}

#[test]
fn a_look_at_another_puzzle_s_answer_is_no_look_at_this_one_s() {
    let tab = after(
        CLASSIC,
        [
            slide(3, 11),
            FINISH,
            Action::Reveal(Spoiler::Mode(Mode::Watch)),
        ],
    );
    assert_eq!(
        tab.follow(CLASSIC).play(SOLUTION).ending(),
        Some(Ending::Won(UNAIDED))
    );
}

#[test]
fn a_head_start_earns_no_tick_and_a_game_from_the_start_then_does() {
    let tab = after(&format!("{CLASSIC}&moves=AB-A-CD-B"), []).play("AB");
    assert!(!tab.state.progress.is_solved(CLASSIC_LESSON));
    assert!(
        tab.then([Action::Turn(Turn::Restart)])
            .play(SOLUTION)
            .state
            .progress
            .is_solved(CLASSIC_LESSON)
    );
}

#[test]
fn an_edit_keeps_the_game_if_it_can_and_undo_brings_it_back_if_not() {
    let game = "#times=1,2,5,10&weights=50,60,90,100&load=200&mode=play&torch=17";
    let load = |load| edit(Edit::Load(Time::whole(load)));
    let moves = |actions: &[Action]| {
        after(game, [])
            .play("AB A CD")
            .then(actions.to_vec())
            .made()
    };
    assert_eq!(moves(&[load(2), load(21), load(210)]), 3);
    assert_eq!(moves(&[load(2)]), 0);
    assert_eq!(moves(&[load(2), UNDO]), 3);
    assert_eq!(moves(&[edit(Edit::Add), UNDO]), 3);
    assert_eq!(moves(&[load(300), Action::Turn(Turn::Undo), UNDO]), 2);
}

#[test]
fn one_puzzle_s_moves_never_win_another() {
    let tab = after("#mode=play", [])
        .follow("#times=1,3,6,9&moves=AB-A-CD-B-AB&mode=play&torch=30")
        .then([UNDO]);
    assert!(*tab.state.puzzle() == Puzzle::classic() && tab.ending().is_none());
}

#[test]
fn what_was_revealed_is_hidden_again_for_a_changed_puzzle() {
    for ask in [Action::Reveal(Spoiler::Review), Action::Turn(Turn::GiveUp)] {
        let tab = after("#mode=play&moves=AB", [ask]);
        assert!(tab.state.game_review(&tab.game()).unwrap().is_reviewing);
        let tab = tab.then([slide(1, 9)]);
        assert!(!tab.state.game_review(&tab.game()).unwrap().is_reviewing && tab.made() == 1);
    }
}

#[test]
fn a_loss_and_giving_up_are_one_try() {
    let tab = after(CLASSIC, [])
        .play("AB A AC A AD")
        .then([Action::Reveal(Spoiler::GiveUp), Action::Turn(Turn::Restart)]);
    assert_eq!(
        tab.play(SOLUTION).ending(),
        Some(Ending::Won(Score {
            retries: 1,
            ..AFTER_A_LOOK
        }))
    );
}

#[test]
fn a_link_that_is_opened_in_a_second_tab_is_no_look_at_the_answer() {
    for moves in ["AB-A-AC", "AB-A-CD", "AB-A-CD-B-AB"] {
        for mode in ["play", "watch", "why"] {
            for (begun, rest) in [("", SOLUTION), ("AB A", "CD B AB")] {
                let first = after(CLASSIC, []);
                let first = if begun.is_empty() {
                    first
                } else {
                    first.play(begun)
                };
                let link = format!("#mode={mode}&times=1,2,5,10&moves={moves}&torch=17");
                let second = Tab::open(&link, &first.storage).wait(99.0);
                assert!(
                    begun.is_empty() || second.state.answer().is_none(),
                    "{link}"
                );
                let won = first
                    .then([Action::StorageChanged(second.storage)])
                    .play(rest);
                assert_eq!(won.ending(), Some(Ending::Won(UNAIDED)), "{link}");
            }
        }
    }
}

#[test]
fn a_game_that_was_begun_in_an_embedded_page_is_the_player_s_own_in_the_whole_one() {
    let embedded = after(&format!("{CLASSIC}&embed=1"), [Action::Turn(Turn::Hint)]).play("AB A");
    let whole = after(&embedded.state.full_page_url().unwrap(), []);
    assert_eq!(
        whole.address(),
        "#mode=play&times=1,2,5,10&moves=AB-A&torch=17"
    );
    let won = whole.play("CD B AB");
    assert_eq!(
        won.ending(),
        Some(Ending::Won(Score {
            hints: 1,
            ..UNAIDED
        }))
    );
    assert!(won.state.progress.is_solved(CLASSIC_LESSON));
}
