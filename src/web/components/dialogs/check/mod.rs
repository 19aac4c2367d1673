//! Checking a schedule that was written elsewhere.

mod steps;

use std::rc::Rc;

use steps::Steps;
use yew::prelude::*;

use super::kept;
use crate::format::answer::Corrections;
use crate::game::Judgement;
use crate::puzzle::{Puzzle, limits};
use crate::text::{self, t};
use crate::web::browser::events;
use crate::web::components::ViewProps;
use crate::web::components::common::{Button, Panel, flag};
use crate::web::hooks::{Status, use_held, use_job};
use crate::web::state::drafts::Draft;
use crate::web::state::route::Spoiler;
use crate::web::state::{Action, drafts};
use crate::web::store;
use crate::web::view::dialog::CheckView;
use crate::web::worker::jobs::CheckSchedule;

#[component]
pub fn Check(ViewProps { view }: &ViewProps<Rc<CheckView>>) -> Html {
    let CheckView {
        cast,
        draft: Draft { text, corrections },
        ..
    } = &**view;
    let corrections: Corrections = serde_json::from_str(corrections).unwrap_or_default();
    let job = (!text.trim().is_empty()).then(|| CheckSchedule {
        puzzle: cast.puzzle.clone(),
        text: text.to_string(),
        corrections: corrections.clone(),
    });
    let Status { output, waiting } = use_job(job);
    let legal = output
        .as_deref()
        .filter(|it| it.outcome.is_some())
        .map(|it| &it.answer.schedule);
    let is_too_long = legal.is_some_and(|schedule| schedule.len() > limits::MOVES);
    let review = legal.filter(|_| !is_too_long && cast.puzzle.people() <= limits::TABLED_PEOPLE);
    let review = review.map(|schedule| store::on(Action::Ask(Spoiler::Schedule(schedule.clone()))));
    let oninput =
        store::with(|event: InputEvent| drafts::Action::Answer(Draft::new(&events::value(&event))));
    let same_text = text.clone();
    let correct = store::with(move |corrections: Corrections| {
        drafts::Action::Answer(Draft {
            text: same_text.clone(),
            corrections: kept(&corrections),
        })
    });
    // The controls stay while a correction is worked out, and so keep the focus.
    let shown = use_held(output.clone().zip(Some(text.clone())), waiting.is_some());
    html! {
        <div class="stack checker">
            <textarea rows={if text.is_empty() { "7" } else { "4" }} aria-label={t!("schedule")} placeholder={t!("schedule-example")}
                spellcheck="false" autofocus=true value={text.clone()} {oninput} />
            <Panel {waiting} doing={t!("reading")}>
                <div class="stack" aria-live="polite">
                    if let Some(judgement) = &output {
                        { verdict(&cast.puzzle, &Judgement { torch: view.torch, best: view.best, ..(**judgement).clone() }) }
                    }
                    if is_too_long {
                        <p class="problem">{ t!("review-too-long") }</p>
                    }
                </div>
            </Panel>
            if let Some((judgement, text)) = shown {
                <Steps cast={cast.clone()} answer={judgement.answer.clone()} {text} {corrections} {correct} />
            }
            if let Some(onclick) = review {
                <div class="row accept"><Button class="primary" {onclick}>{ t!("review-this-schedule") }</Button></div>
            }
        </div>
    }
}

fn verdict(puzzle: &Puzzle, judgement: &Judgement) -> Html {
    let is_finished = judgement.outcome.is_some_and(|outcome| outcome.finished);
    let best = judgement
        .best
        .filter(|_| is_finished)
        .map(|best| match judgement.key() {
            "best" => t!("game-nothing-quicker"),
            _ => t!(
                "game-quicker-possible",
                total = text::duration(puzzle, best)
            ),
        });
    let claim = text::claim(puzzle, judgement);
    html! {
        <>
            <p class="judgement" data-fits={flag(judgement.fits())} role={judgement.answer.fault.as_ref().map(|_| "alert")}>
                { text::judgement(puzzle, judgement).then(best) }
            </p>
            if !claim.is_empty() {
                <p>{ claim }</p>
            }
            if judgement.answer.has_others() {
                <p class="note">{ text::attempt(&judgement.answer) }</p>
            }
        </>
    }
}
