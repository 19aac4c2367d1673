//! The moves so far, and their review.

use yew::prelude::*;

use crate::game::Review;
use crate::puzzle::Time;
use crate::timeline::Timeline;
use crate::web::drawing::bar::labelled_track;
use crate::web::drawing::cast::Cast;
use crate::web::drawing::memo::{Part, memo};
use crate::web::drawing::parts::{Button, boxed, party, table, text};
use crate::web::page::components::Dispatch;
use crate::web::page::components::schedule_table::step_name;
use crate::web::page::state::{Action, Dialog, Plan, Play, State, Turn};
use crate::web::shared::Shared;

/// A pasted schedule can be of any length.
const MOST_ROWS: usize = 200;

pub fn moves(state: &State, dispatch: &Dispatch) -> Html {
    if !state.is_playing() {
        return Html::default();
    }
    let is_reviewing = state.is_reviewing();
    let review = Button::new("Review").pressed(is_reviewing);
    let can_ask = state.play.game.made() > 0 && (state.play.wants_review || !is_reviewing);
    let heading = [
        text("h2", "", "Your moves"),
        review.enabled(can_ask).view(dispatch.on(Action::Turn(Turn::Review))),
        Button::new("Check a schedule")
            .view(dispatch.on(Action::Dialog(Some(Dialog::Check(String::new()))))),
    ];
    let best = state.timeline(Plan::Best).filter(|_| is_reviewing).cloned();
    let moves =
        Moves { cast: state.cast.clone(), play: state.play.clone(), torch: state.torch(), best };
    boxed("section", "card", [boxed("div", "row heading", heading), memo(moves)])
}

#[derive(PartialEq)]
struct Moves {
    cast: Cast,
    play: Play,
    torch: Option<Time>,
    /// Only once it may be shown.
    best: Option<Shared<Timeline>>,
}

impl Part for Moves {
    fn view(&self) -> Html {
        let Some(yours) = self.play.timeline.as_ref().filter(|timeline| timeline.len() > 0) else {
            return text(
                "p",
                "muted",
                "None yet. They are graded when you finish, or when you ask.",
            );
        };
        let (puzzle, table) =
            (&self.cast.puzzle, self.play.table.as_ref().filter(|_| self.best.is_some()));
        let review = table.and_then(|table| Review::new(&self.play.game, table));
        let has_own_moves = self.play.game.shown() < self.play.game.made();
        let summary =
            review.as_ref().zip(table).filter(|_| has_own_moves).map(|(review, table)| {
                let mistake = review.first_mistake(puzzle, table);
                text(
                    "p",
                    "note",
                    mistake.as_deref().unwrap_or("None of your crossings wasted any time."),
                )
            });
        boxed(
            "div",
            "stack",
            [self.bars(yours), summary.unwrap_or_default(), self.rows(yours, review.as_ref())],
        )
    }
}

impl Moves {
    fn bars(&self, yours: &Shared<Timeline>) -> Html {
        let plans = [
            (if self.play.game.shown() > 0 { "Shown" } else { "Yours" }, Some(yours)),
            ("Best", self.best.as_ref()),
        ];
        let totals = plans.iter().filter_map(|(_, timeline)| Some((*timeline)?.total()));
        let scale = totals.chain(self.torch).max().unwrap_or_default();
        let bars = plans.map(|(name, timeline)| {
            timeline
                .map(|timeline| {
                    labelled_track(
                        &self.cast,
                        text("span", "label", name),
                        timeline,
                        scale,
                        self.torch,
                    )
                })
                .unwrap_or_default()
        });
        boxed("div", "timeline", bars)
    }

    fn rows(&self, yours: &Timeline, review: Option<&Review>) -> Html {
        let puzzle = &self.cast.puzzle;
        let rows = (0..yours.len().min(MOST_ROWS)).map(|index| {
            let grade = review.and_then(|review| review.grades.get(index)).map(|grade| match grade
                .wasted
            {
                _ if grade.is_shown => text("td", "muted", "Shown"),
                Time::ZERO => text("td", "best", "Best"),
                wasted => text("td", "late", format!("Wastes {}", puzzle.lasting(wasted))),
            });
            let cells = [
                text("td", "number", step_name(index)),
                boxed("td", "", [party(&self.cast, yours.schedule().crossing(index))]),
                text("td", "number", puzzle.lasting(yours.duration(index))),
                text("td", "number", puzzle.lasting(yours.after(index + 1).elapsed)),
            ];
            boxed("tr", "", cells.into_iter().chain(grade))
        });
        let headings = ["Step", "Who crosses", "Takes", "Elapsed", "Grade"];
        let more = (yours.len() > MOST_ROWS)
            .then(|| text("p", "muted", format!("Only the first {MOST_ROWS} are listed.")));
        boxed(
            "div",
            "stack moves",
            [
                table(&headings[..4 + usize::from(review.is_some())], rows.collect()),
                more.unwrap_or_default(),
            ],
        )
    }
}
