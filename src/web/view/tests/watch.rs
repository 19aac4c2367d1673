//! Watch's verdict, its plans and its notices.

use super::*;
use crate::solve::Plan;
use crate::web::view::workbench::Controls;

/// Each row's plan and total.
fn rows(link: &str) -> Vec<(Plan, String)> {
    let Controls::Plans(plans) = &after(link, []).workbench().controls else {
        panic!("there are no plans")
    };
    plans
        .rows
        .iter()
        .map(|(plan, timeline)| (*plan, timeline.total().to_string()))
        .collect()
}

#[test]
fn the_verdict_says_what_fits_what_falls_short_and_what_cannot_be() {
    for (link, parts) in [
        (
            "#times=1,2,5,8&torch=16.5",
            &["15 min, with 1.5 min to spare"][..],
        ),
        (
            "#times=1,2,5,10&torch=12",
            &["17 min: short by 5 min. Only 3 of the 4"],
        ),
        ("#times=1,2&capacity=1", &["impossible", "holds only one"]),
        ("#times=1,1,4,4,4&capacity=3&unit=s", &["across in 8 s"]),
    ] {
        assert_says(&after(link, []).verdict(), parts);
    }
}

#[test]
fn no_plan_s_row_repeats_another_and_none_stands_for_a_plan_that_cannot_be_followed() {
    for (times, plans) in [
        ("1,2,5,10", &[Plan::Best, Plan::Obvious][..]),
        ("1,3,6", &[Plan::Best]),
        ("1,3,4,6,8,9", &[Plan::Best, Plan::Obvious]),
        ("1,2,5,10&timid=A", &[Plan::Best]),
    ] {
        let shown: Vec<Plan> = rows(&format!("#times={times}"))
            .into_iter()
            .map(|(plan, _)| plan)
            .collect();
        assert_eq!(shown, plans, "{times}");
    }
}

#[test]
fn under_a_weight_limit_a_rule_of_thumb_takes_as_many_as_the_bridge_bears() {
    assert_eq!(
        rows("#times=1,2,5,10&weights=70,70,70,70&load=140&capacity=3"),
        [(Plan::Best, "17".into()), (Plan::Obvious, "19".into())]
    );
}

#[test]
fn moves_that_stop_early_are_not_called_a_solution() {
    assert_eq!(
        after("#times=1,2,5,10&moves=AB-A", []).verdict(),
        "These moves stop after 3 min, with 1 of 4 across. The best takes 17 min."
    );
}

#[test]
fn long_times_have_their_digits_grouped() {
    assert_says(
        &after("#times=1,2,1234567.5", []).verdict(),
        &["1,234,570.5 min"],
    );
}

#[test]
fn a_posed_puzzle_states_every_twist() {
    let tab = after(
        "#mode=ask&times=1,2,5,10,12&apart=CD,DE&timid=B&carriers=AB",
        [],
    );
    let twists = [
        "C and D will not",
        "D and E will not",
        "B is never alone",
        "Only A and B",
    ];
    assert_says(&plain(&tab.workbench().intro), &twists);
}

#[test]
fn a_word_on_a_link_stays_through_a_drag_and_goes_with_its_end() {
    let dragging = after("#times=1,x", [slide(3, 9)]);
    assert_says(
        &plain(&dragging.view().notice.unwrap().message),
        &["“x” is not a number"],
    );
    assert_eq!(dragging.then([FINISH]).view().notice, None);
}
