//! The front door, the address and Back.

use super::tab::StoredEntry;
use super::*;

fn is_posed_on_return(tab: &Tab) -> bool {
    let state = Tab::open("", &tab.storage).state;
    assert!(state.is_front_door());
    state.answer().is_none()
}

#[test]
fn the_riddle_is_posed_until_it_is_answered() {
    assert_eq!(
        after("", []).frame().animation.unwrap().timeline.total(),
        Time::whole(19)
    );
    let glance = Action::VisitDay(TODAY, TODAY.puzzle().unwrap());
    let first_lesson = after("#times=1,3,6&mode=play&torch=10", []).play("AB A AC");
    for tab in [
        after("", []),
        after("", [Action::Mode(Mode::Play)]),
        after("", [glance]),
        first_lesson,
    ] {
        assert!(is_posed_on_return(&tab));
    }
    for (answer, is_posed) in [(Action::ShowMe, false), (slide(3, 9), true)] {
        let tab = after("", [answer]);
        assert!(tab.state.answer().is_some());
        assert_eq!(is_posed_on_return(&tab), is_posed);
    }
    // Only the bare address poses the classic. A link that spells it out shows the answer.
    let spelled_out = after("#times=1,2,5,10&torch=17", []);
    assert!(spelled_out.state.answer().is_some());
}

#[test]
fn worksheets_and_a_reload_leave_the_riddle_unanswered() {
    let open = after(
        "",
        [Action::Open(Dialog::Worksheets(
            crate::generate::Pack::usual(1),
        ))],
    );
    for tab in [open.clone().then([Action::Close]), open] {
        let state = tab.reloaded().state;
        assert!(state.is_front_door() && state.answer().is_none());
        assert_eq!(state.route.dialog, tab.state.route.dialog);
    }
}

#[test]
fn every_press_of_a_key_is_in_the_address_without_a_drawing() {
    let presses = (3..=17).flat_map(|time| [slide(1, time), EditorAction::Release.into()]);
    assert_eq!(
        after("#times=1,2,5,30", presses)
            .reloaded()
            .state
            .puzzle()
            .to_link(),
        "#times=1,17,5,30"
    );
}

#[test]
fn back_closes_a_dialog_and_keeps_what_was_done_in_it() {
    let tab = after(
        "#times=1,2",
        [Action::Open(Dialog::Share), edit(Edit::Capacity(3))],
    )
    .back();
    assert_eq!((&tab.state.route.dialog, tab.can_go(-1)), (&None, false));
    assert_eq!(tab.address(), "#times=1,2&capacity=3");
}

#[test]
fn back_returns_to_the_mode_before_past_any_dialog_that_was_closed() {
    let tab = after(
        "#times=1,2",
        [
            Action::Mode(Mode::Why),
            Action::Open(Dialog::Share),
            Action::Close,
        ],
    );
    assert_eq!(tab.back().state.mode(), Mode::Watch);
    let asked = after(
        CLASSIC,
        [
            Action::Mode(Mode::Why),
            Action::Reveal(Spoiler::Mode(Mode::Why)),
        ],
    )
    .back();
    assert_eq!(
        (asked.state.mode(), asked.state.route.dialog),
        (Mode::Play, None)
    );
}

#[test]
fn an_embedded_page_adds_nothing_to_its_host_s_history() {
    let tab = after(
        "#embed=1",
        [
            Action::Mode(Mode::Why),
            Action::Open(Dialog::Paste),
            Action::Close,
        ],
    );
    assert_eq!(tab.history.len(), 1);
}

#[test]
fn a_page_in_any_iframe_adds_nothing_to_its_host_s_history() {
    let mut tab = after("#times=1,2", []);
    tab.state.route.is_framed = true;
    let visit = Action::Visit(Puzzle::classic(), Mode::Play);
    let tab = tab.then([
        Action::Mode(Mode::Why),
        Action::Open(Dialog::Puzzles),
        visit,
    ]);
    assert_eq!(
        (tab.history.len(), tab.address()),
        (1, "#mode=play&times=1,2,5,10&torch=17")
    );
}

#[test]
fn no_step_through_the_history_undoes_an_edit() {
    let start = || after("#times=1,2,5,10", []);
    let change = [slide(3, 12), FINISH];
    let share = Action::Open(Dialog::Share);
    let why = Action::Mode(Mode::Why);
    let elsewhere = Action::Visit(course::LESSONS[0].puzzle().unwrap(), Mode::Play);
    let journeys = [
        start()
            .then([share.clone(), Action::Close])
            .then(change.clone())
            .go(1),
        start().then([share]).reloaded().then(change.clone()).back(),
        start().then([why.clone()]).then(change.clone()).back(),
        start()
            .then([why.clone()])
            .then(change.clone())
            .reloaded()
            .back(),
        start()
            .then([why.clone()])
            .back()
            .then(change.clone())
            .go(1),
        start().then([why]).then(change).then([elsewhere]).go(-2),
    ];
    for (journey, tab) in journeys.into_iter().enumerate() {
        for tab in [tab.reloaded(), tab] {
            assert_eq!(tab.state.puzzle().to_link(), "#times=1,2,5,12", "{journey}");
        }
    }
}

#[test]
fn back_from_an_edit_in_play_does_not_show_the_new_puzzle_s_answer() {
    let tab = after(
        "#times=1,2,5,10",
        [Action::Mode(Mode::Play), slide(3, 12), FINISH],
    )
    .back();
    assert_eq!(tab.address(), "#mode=ask&times=1,2,5,12&torch=17");
}

#[test]
fn an_entry_that_holds_only_a_summary_still_gives_the_player_s_own_game() {
    let mut tab = after(CLASSIC, []);
    let summary = "moves=AB-A&made=2&shown=0&score=0,1,0,0";
    tab.history = vec![StoredEntry {
        address: format!("{CLASSIC}&moves=AB-A&hints=1"),
        mark: Some(summary.into()),
    }];
    let won = tab.reloaded().play("CD B AB");
    assert_eq!(
        won.session()
            .own()
            .win(Time::whole(17))
            .map(|score| score.hints),
        Some(1)
    );
}
