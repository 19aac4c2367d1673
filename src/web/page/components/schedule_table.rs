//! The schedule as a table, in step with the scene. A long one draws only the rows in view.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use super::Dispatch;
use crate::schedule::{goes_over, way};
use crate::timeline::Timeline;
use crate::web::drawing::cast::{Cast, Person};
use crate::web::drawing::memo::{Part, memo_at};
use crate::web::drawing::parts::{Button, badge, boxed, party, table, text};
use crate::web::page::browser::scrolling;
use crate::web::page::state::{Action, Cue, Reel, State};
use crate::words::grouped;

const MOST_ROWS_AT_ONCE: usize = 40;
const ROWS_IN_VIEW: usize = 12;
/// Pixels of scrolling for each row, while that stays under the tallest element that Firefox allows.
const ROW_HEIGHT: usize = 37;
const TALLEST: usize = 15_000_000;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    cast: Cast,
    reel: Reel,
    current: usize,
    dispatch: Dispatch,
}

impl ScheduleTable {
    pub fn props(state: &State, reel: &Reel, dispatch: &Dispatch) -> Props {
        Props {
            cast: state.cast.clone(),
            reel: reel.clone(),
            current: state.playback.at().crossing,
            dispatch: dispatch.clone(),
        }
    }
}

impl Part for Props {
    fn view(&self) -> Html {
        html! { <ScheduleTable ..self.clone() /> }
    }
}

#[component]
pub fn ScheduleTable(props: &Props) -> Html {
    let (length, current) = (props.reel.timeline.len(), props.current);
    // How far it is scrolled, and the crossing that it last followed.
    let scrolled = use_mut_ref(|| (0.0, 0));
    let redraw = use_force_update();
    let last_top = length.saturating_sub(ROWS_IN_VIEW);
    let top_at = |share: f64| ((share * last_top as f64 + 0.5) as usize).min(last_top);
    let (mut share, followed) = *scrolled.borrow();
    let is_long = length > MOST_ROWS_AT_ONCE;
    let follows = is_long
        && followed != current
        && !(top_at(share)..top_at(share) + ROWS_IN_VIEW).contains(&current);
    if follows {
        share = current.saturating_sub(2).min(last_top) as f64 / last_top as f64;
    }
    *scrolled.borrow_mut() = (share, current);
    use_effect(move || {
        if follows {
            scrolling::scroll_to("#schedule", share);
        }
    });
    let onscroll = move |_| {
        scrolled.borrow_mut().0 = scrolling::share_scrolled("#schedule");
        redraw.force_update();
    };
    let rows = if is_long { top_at(share)..top_at(share) + ROWS_IN_VIEW } else { 0..length };
    let height =
        is_long.then(|| format!("--unseen-rows:{}px", (last_top * ROW_HEIGHT).min(TALLEST)));
    html! {
        <div id="schedule" class={if is_long { "long scrolls" } else { "short" }} style={height} {onscroll}>
            { props.table(rows, is_long) }
        </div>
    }
}

impl Props {
    fn table(&self, rows: Range<usize>, is_long: bool) -> Html {
        let (timeline, first) = (&self.reel.timeline, rows.start);
        let rows = rows.map(|index| memo_at(index - first, self.row(timeline, index, is_long)));
        table(&["Step", "Who crosses", "Takes", "Elapsed", "Near bank", "Far bank"], rows.collect())
    }

    fn row(&self, timeline: &Timeline, index: usize, is_long: bool) -> Row {
        let (cast, after) = (&self.cast, timeline.after(index + 1));
        let people = timeline.schedule().crossing(index);
        let is_counted = is_long || cast.is_crowd();
        Row {
            index,
            is_current: index == self.current,
            people: party(cast, people),
            times: [timeline.duration(index), after.elapsed].map(|time| cast.puzzle.lasting(time)),
            is_late: after.elapsed > self.reel.torch,
            counts: [cast.puzzle.people() - after.across, after.across],
            banks: (!is_counted).then(|| (cast.drawn().clone(), timeline.across_after(index + 1))),
            dispatch: self.dispatch.clone(),
        }
    }
}

#[derive(PartialEq)]
struct Row {
    index: usize,
    is_current: bool,
    people: Html,
    times: [String; 2],
    is_late: bool,
    counts: [usize; 2],
    /// Everyone, and whether each is across, where the banks are more than counts.
    banks: Option<(Rc<[Person]>, Vec<bool>)>,
    dispatch: Dispatch,
}

impl Part for Row {
    fn view(&self) -> Html {
        let index = self.index;
        let bank = |far: bool| match &self.banks {
            None => text("td", "number", grouped(self.counts[usize::from(far)])),
            Some((people, is_across)) => {
                let here = people.iter().zip(is_across).filter(|&(_, &across)| across == far);
                boxed(
                    "td",
                    "bank",
                    [boxed("div", "", here.map(|(person, _)| badge(person, &person.tag)))],
                )
            }
        };
        let step = Button::new(step_name(index)).class("step").icon(if goes_over(index) {
            "forward"
        } else {
            "back"
        });
        let cells = vec![
            boxed("td", "", [step.view(self.dispatch.on(Action::Cue(Cue::Run(index, index + 1))))]),
            boxed("td", "", [self.people.clone()]),
            text("td", "number", &self.times[0]),
            text("td", if self.is_late { "number late" } else { "number" }, &self.times[1]),
            bank(false),
            bank(true),
        ];
        html! { <tr aria-current={self.is_current.then_some("step")}>{ cells }</tr> }
    }
}

pub fn step_name(index: usize) -> String {
    format!("{} {}", grouped(index + 1), way(goes_over(index)))
}
