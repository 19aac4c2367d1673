//! The front door, the address and Back.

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
    assert_eq!(
        after("#times=1,2,5,10&torch=17", []).state.plan(),
        Plan::Best
    );
}

#[test]
fn worksheets_and_a_reload_leave_the_riddle_unanswered() {
    let open = after("", [Action::Open(Dialog::Worksheets(link::Pack::usual(1)))]);
    for tab in [open.clone().then([Action::Close]), open] {
        let state = tab.reloaded().state;
        assert!(state.is_front_door() && state.answer().is_none());
        assert_eq!(state.route.dialog, tab.state.route.dialog);
    }
}

#[test]
fn every_press_of_a_key_is_in_the_address_without_a_drawing() {
    let presses = (3..=17).flat_map(|time| [slide(1, time), editor::Action::Release.into()]);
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
    assert_eq!((&tab.state.route.dialog, tab.history.len()), (&None, 1));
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
