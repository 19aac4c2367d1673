//! Checking a schedule that was written elsewhere: the box for it, and the verdict. `steps` is the
//! list of what was read, which the user can correct.
//!
//! It may use `common`.

mod steps;

use std::rc::Rc;

use steps::Steps;
use yew::prelude::*;

use super::to_json;
use crate::judge::Judgement;
use crate::puzzle::{Alike, Puzzle, limits};
use crate::read::answer::{Answer, Attempt, Doubt};
use crate::text::{self, Describe, Text, t};
use crate::web::browser::fields;
use crate::web::components::ViewProps;
use crate::web::components::common::{Button, InView, Panel, Select, flag};
use crate::web::hooks::{Status, use_held, use_job};
use crate::web::state::Action;
use crate::web::state::dialog::Spoiler;
use crate::web::state::drafts::{DraftsAction, StepChange, StepList};
use crate::web::store;
use crate::web::view::dialog::CheckView;
use crate::web::worker::jobs::ReadAnswer;

#[component]
pub fn Check(ViewProps { view }: &ViewProps<Rc<CheckView>>) -> Html {
    let text = &view.draft.text;
    let job = (!text.trim().is_empty()).then(|| ReadAnswer {
        puzzle: view.cast.puzzle.clone(),
        text: text.to_string(),
    });
    let Status { output, waiting } = use_job(job);
    // The steps stay while the text is read again, so that the dialog does not jump at each key.
    let read = output.map(|answer| (answer, text.clone()));
    let shown = use_held(read, waiting.is_some());
    let rows = if text.is_empty() { "7" } else { "4" };
    let oninput =
        store::with(|event: InputEvent| DraftsAction::Answer(fields::value(&event).into()));
    html! {
        <div class="stack checker">
            <textarea
                {rows}
                aria-label={t!("schedule")}
                placeholder={t!("schedule-example")}
                spellcheck="false"
                autofocus=true
                value={text.clone()}
                {oninput}
            />
            <Panel {waiting} doing={t!("reading")}>
                if let Some((answer, text)) = shown {
                    { reading(view, &answer, text) }
                }
            </Panel>
        </div>
    }
}

fn keep(list: &StepList) -> DraftsAction {
    DraftsAction::ChangeSteps(to_json(list))
}

/// The steps that were read, as the user has changed them, and the verdict once there is one.
fn reading(view: &CheckView, answer: &Rc<Answer>, text: Rc<str>) -> Html {
    let puzzle = &view.cast.puzzle;
    let stored: Option<StepList> = serde_json::from_str(&view.draft.choices).ok();
    let stored = stored.filter(|stored| stored.is_within(puzzle.people()));
    // Steps that the user changed for an earlier text are offered back.
    let (list, earlier) = match stored {
        Some(stored) if stored.is_of(answer) => (Rc::new(stored), None),
        earlier => (
            Rc::new(StepList::new(answer)),
            earlier.filter(StepList::is_changed),
        ),
    };
    let change = store::with({
        let list = list.clone();
        move |change| keep(&list.after(change))
    });
    let start_again = StepChange::Choose(list.attempt);
    let judgement = list
        .settled(answer)
        .map(|attempt| Judgement::of_attempt(puzzle, attempt, view.best, view.torch));
    let fault = judgement
        .as_ref()
        .and_then(Judgement::illegal)
        .map(|illegal| illegal.crossing);
    let titles = answer
        .attempts
        .iter()
        .filter_map(|attempt| title(puzzle, attempt));
    html! {
        <div class="stack">
            <div class="stack finding" aria-live="polite">
                if let Some(judgement) = &judgement {
                    <InView when={list.is_confirmed}>{ verdict(puzzle, judgement) }</InView>
                } else if let Some(doubt) = &answer.doubt {
                    { doubt_note(doubt, answer) }
                }
            </div>
            if answer.attempts.len() > 1 {
                <Select
                    label={t!("which-schedule")}
                    options={titles.collect::<Vec<_>>()}
                    chosen={list.attempt}
                    onchange={change.reform(StepChange::Choose)}
                />
            }
            <Steps
                cast={view.cast.clone()}
                list={list.clone()}
                answer={answer.clone()}
                {text}
                {fault}
                change={change.clone()}
            >
                if list.is_changed() {
                    <Button icon="undo" onclick={change.reform(move |_| start_again)}>
                        { t!("steps-as-read") }
                    </Button>
                } else if let Some(earlier) = earlier {
                    <Button icon="undo" onclick={store::on(keep(&earlier.carried_to(answer)))}>
                        { t!("my-earlier-steps") }
                    </Button>
                }
            </Steps>
            <div class="row accept buttons">
                { confirmation(&list, answer, &change) }
                if let Some(judgement) = judgement.filter(|judgement| judgement.result.is_ok()) {
                    { review(puzzle, judgement) }
                }
            </div>
        </div>
    }
}

/// Steps that were guessed or changed get no verdict until the user confirms them.
fn confirmation(list: &StepList, answer: &Answer, change: &Callback<StepChange>) -> Html {
    let needs_confirming = !list.steps.is_empty() && (answer.doubt.is_some() || list.is_changed());
    let class = classes!((!list.is_confirmed).then_some("primary"));
    let onclick = change.reform(|_| StepChange::Confirm);
    html! {
        if needs_confirming {
            <Button {class} pressed={list.is_confirmed} {onclick}>{ t!("steps-are-right") }</Button>
        }
    }
}

/// What sets one of a text's schedules apart from the others.
fn title(puzzle: &Puzzle, attempt: &Attempt) -> Option<Text> {
    let Some(person) = attempt.counted_first else {
        return Some(t!("schedule-from", line = attempt.sources.first()?.line));
    };
    let kind = Alike::of(puzzle).kind_of(person);
    Some(t!(
        "counted-first",
        who = text::names(puzzle, &kind.to_vec())
    ))
}

fn doubt_note(doubt: &Doubt, answer: &Answer) -> Html {
    let reason = doubt.describe().sentence();
    if answer.draft().is_some() {
        html! { <p class="note">{ t!("draft-of-answer", reason = reason) }</p> }
    } else {
        html! { <p class="problem" role="alert">{ reason }</p> }
    }
}

fn verdict(puzzle: &Puzzle, judgement: &Judgement) -> Html {
    let is_finished = judgement.outcome().is_some_and(|outcome| outcome.finished);
    let best = if is_finished { judgement.best } else { None };
    let comparison = best.map(|best| match judgement.key() {
        "best" => t!("game-nothing-quicker"),
        _ => t!("game-quicker-possible", total = text::total(puzzle, best)),
    });
    let claim = text::claim(puzzle, judgement);
    html! {
        <>
            <p
                class="judgement"
                data-fits={flag(judgement.fits())}
                role={judgement.illegal().map(|_| "alert")}
            >
                { text::judgement(puzzle, judgement).then(comparison) }
            </p>
            if !claim.is_empty() {
                <p>{ claim }</p>
            }
        </>
    }
}

fn review(puzzle: &Puzzle, judgement: Judgement) -> Html {
    let schedule = judgement.attempt.schedule;
    if schedule.len() > limits::MOVES {
        html! { <p class="problem">{ t!("review-too-long") }</p> }
    } else if !schedule.is_empty() && puzzle.people() <= limits::TABLED_PEOPLE {
        let onclick = store::on(Action::Ask(Spoiler::Schedule(schedule)));
        html! { <Button class="primary" {onclick}>{ t!("review-this-schedule") }</Button> }
    } else {
        Html::default()
    }
}
