//! When the sliders' shading is found, kept and dropped.

use super::*;

const ELEVEN: &str = "#times=1,2,3,4,5,6,7,8,9,10,11&torch=70";

fn slowest(tab: &Tab, person: usize) -> Option<Time> {
    tab.state.ranges()?[person]
}

#[test]
fn it_follows_an_edit_and_needs_a_torch_of_its_own_and_the_answer() {
    // The classic takes A + 3B + D.
    let tab = after("#times=1,2,5,10&torch=20", []);
    assert_eq!(slowest(&tab, 3), Some(Time::whole(13)));
    let tab = tab.then([slide(1, 3)]);
    assert_eq!(slowest(&tab, 3), Some(Time::whole(10)));

    for link in ["#times=1,2,5,10", "#mode=ask&torch=20", CLASSIC] {
        assert_eq!(after(link, []).state.ranges(), None, "{link}");
    }
}

#[test]
fn opening_why_does_not_start_it_again() {
    let tab = after("#times=1,2,5,10&torch=20", []);
    let (why, effects) = tab.state.reduce(&Action::Mode(Mode::Why));
    assert_eq!(why.mode(), Mode::Why);
    assert!(
        !effects
            .iter()
            .any(|effect| matches!(effect, Effect::Shade(_)))
    );
    assert!(why.ranges().is_some());
}

#[test]
fn with_many_people_it_waits_for_a_drag_to_rest() {
    let before = after(ELEVEN, []);
    let moving = before.clone().then([slide(0, 2)]);
    assert_eq!(moving.state.shading.job, before.state.shading.job);
    let resting = moving.then([EditorAction::Rest.into()]);
    assert!(resting.state.shading.job.is_some());
    assert_ne!(resting.state.shading.job, before.state.shading.job);
}

#[test]
fn ranges_that_come_after_an_edit_are_dropped() {
    let tab = after("#times=1,2,5,10&torch=20", []);
    let job = tab.state.shading.job.clone().unwrap();
    let late = Action::Shaded(job, tab.state.ranges().unwrap());
    let tab = tab.then([slide(1, 3), late]);
    assert_eq!(slowest(&tab, 3), Some(Time::whole(10)));
}
