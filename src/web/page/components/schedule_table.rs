//! The schedule as a table, in step with the scene.

use yew::prelude::*;

use super::Dispatch;
use crate::puzzle::Time;
use crate::schedule::goes_over;
use crate::timeline::Timeline;
use crate::web::drawing::cast::Cast;
use crate::web::drawing::memo::Part;
use crate::web::drawing::parts::{Button, badge, boxed, party, text};
use crate::web::page::state::{Action, Cue, Reel, State};
use crate::words::grouped;

#[derive(PartialEq)]
pub struct ScheduleTable {
    cast: Cast,
    reel: Reel,
    current: usize,
    dispatch: Dispatch,
}

impl ScheduleTable {
    pub fn new(state: &State, reel: &Reel, dispatch: &Dispatch) -> Self {
        Self {
            cast: state.cast.clone(),
            reel: reel.clone(),
            current: state.playback.at().crossing,
            dispatch: dispatch.clone(),
        }
    }
}

impl Part for ScheduleTable {
    fn view(&self) -> Html {
        let Reel { timeline, torch, .. } = &self.reel;
        let rows = (0..timeline.len()).map(|index| row(self, timeline, *torch, index));
        let headings = ["Step", "Who crosses", "Takes", "Elapsed", "Near bank", "Far bank"];
        html! {
            <table id="schedule">
                <thead>{ boxed("tr", "", headings.map(|heading| text("th", "", heading))) }</thead>
                <tbody>{ rows.collect::<Html>() }</tbody>
            </table>
        }
    }
}

fn row(props: &ScheduleTable, timeline: &Timeline, torch: Time, index: usize) -> Html {
    let ScheduleTable { cast, dispatch, .. } = props;
    let elapsed = timeline.after(index + 1).elapsed;
    let is_across = timeline.across_after(index + 1);
    let bank = |far: bool| {
        let here = (0..).zip(&is_across).filter(|&(_, &across)| across == far);
        boxed(
            "td",
            "bank",
            here.map(|(position, _)| {
                let person = cast.person(position);
                badge(&person, &person.tag)
            }),
        )
    };
    let step = Button::new(step_name(index)).class("step").icon(if goes_over(index) {
        "forward"
    } else {
        "back"
    });
    html! {
        <tr aria-current={(index == props.current).then_some("step")}>
            { boxed("td", "", [step.view(dispatch.on(Action::Cue(Cue::Run(index, index + 1))))]) }
            { boxed("td", "", [party(cast, timeline.schedule().crossing(index))]) }
            { text("td", "number", cast.puzzle.lasting(timeline.duration(index))) }
            { text("td", if elapsed > torch { "number late" } else { "number" }, cast.puzzle.lasting(elapsed)) }
            { bank(false) }
            { bank(true) }
        </tr>
    }
}

pub fn step_name(index: usize) -> String {
    format!("{} {}", grouped(index + 1), if goes_over(index) { "over" } else { "back" })
}
