//! The schedule as a table, in step with the scene. A long one draws only the rows in view.

use yew::prelude::*;

use crate::schedule::goes_over;
use crate::solve::Plan;
use crate::text::{self, Text, t};
use crate::timeline::Timeline;
use crate::web::browser::scrolling;
use crate::web::components::common::{Button, Deferred, Party, PartyProps, Table, Tags};
use crate::web::components::stage::use_frame;
use crate::web::hooks::use_held;
use crate::web::state::Action;
use crate::web::state::animation::{Animation, Control};
use crate::web::state::cast::{Cast, Person};
use crate::web::state::dialog::Dialog;
use crate::web::state::playback::PlaybackAction;
use crate::web::store;

const MOST_ROWS_AT_ONCE: usize = 40;
const ROWS_IN_VIEW: usize = 12;
/// When the box follows the scene, this many rows are in view above the current one.
const ROWS_ABOVE_CURRENT: usize = 2;
/// Pixels of scrolling for each row, as far as [`TALLEST`] allows.
const ROW_HEIGHT: usize = 37;
/// In pixels. It is a little under the tallest element that Firefox allows.
const TALLEST: usize = 15_000_000;

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub cast: Cast,
    pub plan: Plan,
    pub animation: Animation,
    pub is_moving: bool,
}

#[component]
pub fn ScheduleCard(
    CardProps {
        cast,
        plan,
        animation,
        is_moving,
    }: &CardProps,
) -> Html {
    let current = use_frame().at.crossing;
    // New callbacks would have the buttons drawn again on every frame.
    let openers = use_memo((), |()| {
        [Dialog::Check, Dialog::Export].map(|dialog| store::on(Action::Open(dialog)))
    });
    let [check, export] = &*openers;
    // Drawing the table again would add half to a frame's cost, so it waits for a slider to rest.
    let table =
        html! { <ScheduleTable cast={cast.clone()} animation={animation.clone()} {current} /> };
    let table = use_held(table, *is_moving && !cast.is_crowd());
    html! {
        <section class="card">
            <div class="row heading">
                <h2>{ text::plan_title(&cast.puzzle, *plan) }</h2>
                <Button icon="tick" onclick={check}>{ t!("check-a-schedule") }</Button>
                <Button icon="download" onclick={export}>{ t!("export") }</Button>
            </div>
            <Deferred is_moving={*is_moving}>{ table }</Deferred>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    cast: Cast,
    animation: Animation,
    current: usize,
}

#[component]
fn ScheduleTable(
    &TableProps {
        ref cast,
        ref animation,
        current,
    }: &TableProps,
) -> Html {
    let puzzle = &cast.puzzle;
    let timeline = &animation.timeline;
    let is_long = timeline.len() > MOST_ROWS_AT_ONCE;
    let last_top = timeline.len().saturating_sub(ROWS_IN_VIEW);

    let element = use_node_ref();
    // The share of the way that the box is scrolled.
    let scrolled = use_state_eq(|| 0.0);
    let top = ((*scrolled * last_top as f64).round() as usize).min(last_top);
    let rows = if is_long {
        top..top + ROWS_IN_VIEW
    } else {
        0..timeline.len()
    };
    let onscroll = {
        let scrolled = scrolled.setter();
        move |event: Event| scrolled.set(scrolling::share_scrolled(&event))
    };
    let scroller = element.clone();
    let is_out_of_view = is_long && !rows.contains(&current);
    use_effect_with(current, move |current| {
        if is_out_of_view {
            let top = current.saturating_sub(ROWS_ABOVE_CURRENT).min(last_top);
            let share = top as f64 / last_top as f64;
            scrolling::to_share(&scroller, share);
            scrolled.set(share);
        }
    });

    let row = |index: usize| {
        let people = timeline.schedule().crossing(index);
        let after = timeline.after(index + 1);
        let (near, far) = bank_cells(cast, timeline, index + 1);
        html! {
            <Row
                key={index - rows.start}
                {index}
                is_current={index == current}
                party={Party::props(cast, people, people.len())}
                takes={text::duration(puzzle, timeline.duration(index))}
                elapsed={text::duration(puzzle, after.elapsed)}
                is_late={after.elapsed > animation.torch}
                {near}
                {far}
            />
        }
    };
    let headings = vec![
        t!("heading-step"),
        t!("heading-who"),
        t!("heading-takes"),
        t!("heading-elapsed"),
        t!("heading-near"),
        t!("heading-far"),
    ];
    let style =
        is_long.then(|| format!("--unseen-rows:{}px", (last_top * ROW_HEIGHT).min(TALLEST)));
    let class = if is_long { "long scrolls" } else { "short" };
    html! {
        <div
            id="schedule"
            ref={element}
            {class}
            {style}
            {onscroll}
            data-counted={puzzle.counts_crossings().then_some("")}
        >
            <Table {headings}>{ for rows.clone().map(row) }</Table>
        </div>
    }
}

/// Who is on a bank: by name, or only counted where names would not fit.
#[derive(PartialEq)]
enum BankCell {
    Count(usize),
    People(Vec<Person>),
}

impl BankCell {
    fn draw(&self) -> Html {
        match self {
            Self::Count(count) => html! { <td class="number">{ text::count(*count) }</td> },
            Self::People(people) => {
                html! { <td class="bank"><div><Tags people={people.clone()} /></div></td> }
            }
        }
    }
}

/// The near bank and the far one, after a number of crossings.
fn bank_cells(cast: &Cast, timeline: &Timeline, crossings: usize) -> (BankCell, BankCell) {
    let people = cast.puzzle.people();
    if cast.is_crowd() {
        // A crowd's home is the far bank.
        let far = timeline.after(crossings).home;
        return (BankCell::Count(people - far), BankCell::Count(far));
    }
    let banks = timeline.banks_after(crossings);
    let cell = |is_far: bool| {
        let there = (0..people).filter(|&person| banks.is_far(person) == is_far);
        if timeline.len() > MOST_ROWS_AT_ONCE {
            BankCell::Count(there.count())
        } else {
            BankCell::People(there.map(|person| cast.person(person as u32)).collect())
        }
    };
    (cell(false), cell(true))
}

#[derive(PartialEq, Properties)]
struct RowProps {
    index: usize,
    is_current: bool,
    party: PartyProps,
    takes: Text,
    elapsed: Text,
    is_late: bool,
    near: BankCell,
    far: BankCell,
}

#[component]
fn Row(
    &RowProps {
        index,
        is_current,
        ref party,
        ref takes,
        ref elapsed,
        is_late,
        ref near,
        ref far,
    }: &RowProps,
) -> Html {
    let play = use_callback(index, |_, &index| {
        store::send(PlaybackAction::Move(Control::Play(index, index + 1)));
    });
    let icon = if goes_over(index) { "forward" } else { "back" };
    html! {
        <tr aria-current={is_current.then_some("step")}>
            <td>
                <Button class="step" {icon} onclick={play}>
                    { t!("step", number = index + 1, way = text::way(goes_over(index))) }
                </Button>
            </td>
            <td><Party ..party.clone() /></td>
            <td class="number">{ takes.clone() }</td>
            <td class={classes!("number", is_late.then_some("late"))}>{ elapsed.clone() }</td>
            { near.draw() }
            { far.draw() }
        </tr>
    }
}
