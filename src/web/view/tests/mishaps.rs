//! Crossings that a rule refuses: what is said of them, and what they cost.

use super::*;
use crate::built_in::famous::{self, FAMOUS};
use crate::game::Medal;
use crate::text;
use crate::web::state::animation::Motion;

fn famous(key: &str) -> Tab {
    let place = famous::place_of(key).unwrap();
    let puzzle = text::built_in_puzzle(&FAMOUS[place]).unwrap();
    after("", [Action::VisitFamous(place, puzzle, Mode::Play)])
}

fn send(tab: Tab, party: &[u32]) -> Tab {
    let turns = party.iter().map(|&person| Turn::Toggle(person));
    tab.then(turns.chain([Turn::Cross]).map(Action::Turn))
}

#[test]
fn a_mishap_is_told_by_the_story_or_else_by_the_rule() {
    let plain = after("#mode=play&times=1,2,3&apart=BC", []);
    for (tab, party, words) in [
        (
            famous("wolf"),
            [0, 3],
            "The wolf would eat the goat. That costs a try.",
        ),
        (
            famous("wolf"),
            [0, 1],
            "The goat would eat the cabbage. That costs a try.",
        ),
        (
            famous("missionaries"),
            [0, 1],
            "The ogres would outnumber the monks on the near bank, and eat them. That costs a try.",
        ),
        (
            famous("soldiers"),
            [0, 2],
            "The bridge would give way under Abe and Kit: the weight is 120, and it bears 80.",
        ),
        (
            plain,
            [1, 2],
            "B and C would be together on the bridge, against the rule “B and C will not cross together”.",
        ),
    ] {
        let tab = send(tab, &party);
        assert_eq!(tab.remark(), words);
        assert_eq!((tab.state.motion, tab.made()), (Motion::Reacting, 0));
        assert_eq!(tab.wait(9.0).frame().act, None);
    }
}

#[test]
fn only_an_unsafe_bank_costs_a_try_and_a_reload_does_not_forget_it() {
    const WIN: &str = "AC A AB AC AD A AC";
    let medal = |tab: Tab| tab.play(WIN).play_view().stage.medal;
    let eaten = send(famous("wolf"), &[0, 3]);
    assert_eq!(medal(send(famous("wolf"), &[1])), Some(Medal::Perfect));
    assert_eq!(medal(eaten.clone().reloaded()), Some(Medal::Clean));

    // Cross has nobody to send a second time, and to start again is no further try.
    let twice = eaten.then([Action::Turn(Turn::Cross)]);
    assert_says(&twice.play(WIN).remark(), &["in 2 tries"]);
    let midway = send(famous("wolf").play("AC A AB"), &[0]);
    let again = midway.then([Action::Turn(Turn::Restart)]);
    assert_says(&again.play(WIN).remark(), &["in 2 tries"]);
}

#[test]
fn another_cast_is_not_told_of_wolves_and_goats() {
    let link = "#mode=play&names=Farmer,Fox,Goose,Beans&times=1,1,1,1&carriers=A&guard=C-BD-A";
    let remark = send(after(link, []), &[0, 1]).remark();
    assert_eq!(
        remark,
        "Goose would be left with Beans on the near bank. That costs a try."
    );
}

#[test]
fn undo_during_an_act_takes_back_only_the_mishap() {
    let undo = || [Action::Turn(Turn::Undo)];
    let acting = send(famous("wolf").play("AC A AB"), &[0]);
    let undone = acting.clone().then(undo());
    assert_eq!((undone.made(), undone.frame().act), (3, None));
    assert_eq!(acting.wait(9.0).then(undo()).made(), 2);
}

#[test]
fn choosing_someone_ends_the_act() {
    let tab = send(famous("wolf"), &[0, 3]).then([Action::Turn(Turn::Toggle(0))]);
    assert_eq!((tab.frame().act, tab.remark()), (None, String::new()));
}
