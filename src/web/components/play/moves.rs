//! The moves so far, and their review.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::Grade;
use crate::puzzle::{Puzzle, Time};
use crate::schedule::goes_over;
use crate::text::{self, t};
use crate::timeline::Timeline;
use crate::web::components::ViewProps;
use crate::web::components::common::{Button, Party, PlanRow, Table};
use crate::web::state::Action;
use crate::web::state::cast::Cast;
use crate::web::state::dialog::Spoiler;
use crate::web::store;
use crate::web::view::play::MovesView;

/// A pasted schedule can be of any length.
const MOST_ROWS: usize = 200;

#[component]
pub fn Moves(ViewProps { view }: &ViewProps<Rc<MovesView>>) -> Html {
    let switch = |is_on| {
        let action = if is_on {
            Action::HideReview
        } else {
            Action::Ask(Spoiler::Review)
        };
        store::on(action)
    };
    html! {
        <section class="card">
            <div class="row heading">
                <h2>{ view.title.clone() }</h2>
                if let Some(is_on) = view.review_switch {
                    <Button pressed={is_on} onclick={switch(is_on)}>{ t!("review") }</Button>
                }
            </div>
            <div class="timeline">
                for (name, timeline) in &view.bars {
                    <PlanRow
                        cast={view.cast.clone()}
                        {timeline}
                        scale={view.scale}
                        torch={view.torch}
                    >
                        <span class="label">{ name.clone() }</span>
                    </PlanRow>
                }
            </div>
            if let Some(summary) = view.summary.clone() {
                <p class="note">{ summary }</p>
            }
            <MoveTable
                cast={view.cast.clone()}
                timeline={&view.moves}
                grades={view.grades.clone()}
            />
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    cast: Cast,
    timeline: Rc<Timeline>,
    grades: Option<Vec<Grade>>,
}

#[component]
fn MoveTable(
    TableProps {
        cast,
        timeline,
        grades,
    }: &TableProps,
) -> Html {
    let duration = |time| text::duration(&cast.puzzle, time);
    let row = |(index, people): (usize, &[u32])| {
        let step = t!(
            "step",
            number = index + 1,
            way = text::way(goes_over(index))
        );
        let grade = grades.as_ref().and_then(|grades| grades.get(index));
        html! {
            <tr key={index}>
                <td class="number">{ step }</td>
                <td><Party people={cast.people(people)} /></td>
                <td class="number">{ duration(timeline.duration(index)) }</td>
                <td class="number">{ duration(timeline.after(index + 1).elapsed) }</td>
                if let Some(grade) = grade {
                    { grade_cell(&cast.puzzle, grade) }
                }
            </tr>
        }
    };
    let crossings = timeline.schedule().crossings().take(MOST_ROWS);
    let mut headings = vec![
        t!("heading-step"),
        t!("heading-who"),
        t!("heading-takes"),
        t!("heading-elapsed"),
    ];
    if grades.is_some() {
        headings.push(t!("heading-grade"));
    }
    html! {
        <div class="stack moves" data-counted={cast.puzzle.counts_crossings().then_some("")}>
            <Table {headings}>{ for crossings.enumerate().map(row) }</Table>
            if timeline.len() > MOST_ROWS {
                <p class="muted">{ t!("only-first-moves", count = MOST_ROWS) }</p>
            }
        </div>
    }
}

fn grade_cell(puzzle: &Puzzle, grade: &Grade) -> Html {
    let (class, words) = if grade.is_shown {
        ("muted", t!("grade-shown"))
    } else if grade.wasted == Time::ZERO {
        ("best", t!("grade-best"))
    } else {
        let time = text::total(puzzle, grade.wasted);
        ("late", t!("grade-wastes", time = time))
    };
    html! { <td {class}>{ words }</td> }
}
