//! The moves so far, and their review.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::{Grade, Review};
use crate::puzzle::Time;
use crate::schedule::goes_over;
use crate::solve::Plan;
use crate::text::{self, t};
use crate::timeline::Timeline;
use crate::web::components::common::{Button, Party, PlanRow, Table};
use crate::web::state::Action;
use crate::web::state::cast::Cast;
use crate::web::state::game_view::{Ending, GameView};
use crate::web::state::route::Spoiler;
use crate::web::state::solving::Solving;
use crate::web::store;

/// A pasted schedule can be of any length.
const MOST_ROWS: usize = 200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub game: GameView,
    pub solving: Solving,
}

#[component]
pub fn Moves(
    Props {
        cast,
        game: view,
        solving,
    }: &Props,
) -> Html {
    let puzzle = &cast.puzzle;
    let (game, is_reviewing) = (&view.game, view.is_reviewing());
    let best = solving.timeline(Plan::Best).filter(|_| is_reviewing);
    // A lost game is graded, without a word on what would have been better.
    let table = view
        .table
        .as_ref()
        .filter(|_| is_reviewing || view.ending.is_some());
    let review = table.and_then(|table| Review::new(game, table));
    let is_replay = view.ending == Some(Ending::Replay);
    let summary = review
        .as_ref()
        .zip(table)
        .filter(|_| is_reviewing && game.shown() < game.made())
        .map(|(review, table)| {
            review.first_mistake(puzzle, table).map_or_else(
                || t!("review-all-best"),
                |mistake| text::mistake(puzzle, &mistake),
            )
        });
    let torch = solving.torch();
    let scale = view
        .timeline
        .total()
        .max(best.map(|it| it.total()).max(torch).unwrap_or_default());
    let whose = match view.ending {
        Some(Ending::Replay) => t!("replay"),
        Some(Ending::GivenUp) => t!("grade-shown"),
        _ => t!("yours"),
    };
    let toggle = if is_reviewing {
        Action::HideReview
    } else {
        Action::Ask(Spoiler::Review)
    };
    html! {
        <section class="card">
            <div class="row heading">
                <h2>{ if is_replay { t!("the-moves") } else { t!("your-moves") } }</h2>
                if matches!(view.ending, None | Some(Ending::Lost)) {
                    <Button pressed={is_reviewing} onclick={store::on(toggle)}>{ t!("review") }</Button>
                }
            </div>
            <div class="timeline">
                <PlanRow cast={cast.clone()} timeline={&view.timeline} {scale} {torch}><span class="label">{ whose }</span></PlanRow>
                if let Some(timeline) = best.filter(|best| best.end() != view.timeline.end()) {
                    <PlanRow cast={cast.clone()} {timeline} {scale} {torch}>
                        <span class="label">{ text::plan_name(Plan::Best) }</span>
                    </PlanRow>
                }
            </div>
            if let Some(summary) = summary {
                <p class="note">{ summary }</p>
            }
            <MoveTable cast={cast.clone()} timeline={&view.timeline} grades={review.map(|review| review.grades)} />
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
    let grade = |index: usize| match grades.as_ref().and_then(|grades| grades.get(index)) {
        None => Html::default(),
        Some(Grade { is_shown: true, .. }) => {
            html! { <td class="muted">{ t!("grade-shown") }</td> }
        }
        Some(Grade {
            wasted: Time::ZERO, ..
        }) => {
            html! { <td class="best">{ t!("grade-best") }</td> }
        }
        Some(grade) => {
            html! { <td class="late">{ t!("grade-wastes", time = duration(grade.wasted)) }</td> }
        }
    };
    let mut headings = vec![
        t!("heading-step"),
        t!("heading-who"),
        t!("heading-takes"),
        t!("heading-elapsed"),
    ];
    headings.extend(grades.as_ref().map(|_| t!("heading-grade")));
    html! {
        <div class="stack moves">
            <Table {headings}>
                for (index, people) in timeline.schedule().crossings().enumerate().take(MOST_ROWS) {
                    <tr key={index}>
                        <td class="number">{ t!("step", number = index + 1, way = text::way(goes_over(index))) }</td>
                        <td><Party people={cast.people(people)} /></td>
                        <td class="number">{ duration(timeline.duration(index)) }</td>
                        <td class="number">{ duration(timeline.after(index + 1).elapsed) }</td>
                        { grade(index) }
                    </tr>
                }
            </Table>
            if timeline.len() > MOST_ROWS {
                <p class="muted">{ t!("only-first-moves", count = MOST_ROWS) }</p>
            }
        </div>
    }
}
