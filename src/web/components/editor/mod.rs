//! The puzzle's numbers and names, to change.

mod bridge;
mod crowd;
mod field;
mod person;
mod slider;
mod torch;
mod twists;

pub use person::PersonRow;
pub use slider::{Shade, Slider};
use yew::prelude::*;

use super::StateProps;
use super::common::Button;
use crate::format::link::Mode;
use crate::puzzle::{Edit, limits};
use crate::text::{Describe, t};
use crate::web::hooks::{use_held, use_job};
use crate::web::layout::text_width;
use crate::web::state::Action::Open;
use crate::web::state::State;
use crate::web::state::editor::{Action, Editor};
use crate::web::state::route::Dialog;
use crate::web::store;
use crate::web::worker::jobs::FindRanges;
use bridge::Capacity;
use crowd::CrowdSummary;
use torch::TorchRow;
use twists::Twists;

/// The editor, in a fold where it is not the main thing.
#[component]
pub fn PuzzleEditor(StateProps { state }: &StateProps) -> Html {
    let card = html! { <EditorCard {state} /> };
    if state.route.mode == Mode::Play || state.route.is_embedded {
        html! { <details class="folded"><summary>{ t!("change-the-puzzle") }</summary>{ card }</details> }
    } else {
        card
    }
}

#[component]
fn EditorCard(StateProps { state }: &StateProps) -> Html {
    let State {
        editor,
        solving,
        route,
        ..
    } = &**state;
    let Editor {
        cast,
        sliders,
        history,
        ..
    } = editor;
    let is_moving = editor.is_moving;
    // While a dialog is open, what is typed belongs to its fields.
    let is_covered = route.dialog.is_some();
    let (puzzle, typing) = (&cast.puzzle, editor.typing.clone().filter(|_| !is_covered));
    // In Play, the shading and a torch that follows the best time would be spoilers.
    let hides_answer = route.mode == Mode::Play;

    // With a torch that follows the best time, every value would be shaded.
    let is_shaded = !hides_answer
        && !route.landing.is_posed()
        && puzzle.torch().is_some()
        && solving.verdict().is_some();
    // Each range takes several solves, so with many people the shading waits for a drag to rest.
    let job = is_shaded
        .then(|| FindRanges::new(puzzle, &sliders.people, solving.torch()))
        .flatten();
    let job = use_held(job, is_moving && cast.is_many());
    let ranges = use_job(job).output;
    let shade = |row: usize| {
        ranges
            .as_ref()
            .and_then(|ranges| ranges.get(row).copied())
            .map_or(Shade::Hidden, Shade::of_range)
    };

    // The torch's scale changes neither under its thumb, nor while the longest plan is unknown.
    let torch_scale = sliders.for_torch(solving.longest());
    let torch_scale = use_held(
        torch_scale,
        (editor.is_dragging && puzzle.torch().is_some()) || solving.verdict().is_none(),
    );

    let is_wide = cast.is_crowd() || torch_scale.is_wide() || sliders.scale.is_wide();
    let names = sliders
        .people
        .iter()
        .map(|&person| text_width(&cast.person(person).name));
    let name_width = names.fold(0.8, f64::max);
    let digits = sliders.digits.max(
        solving
            .torch()
            .filter(|_| is_wide)
            .unwrap_or_default()
            .to_string()
            .len(),
    );
    let open = |dialog| store::on(Open(dialog));
    html! {
        <section class={classes!("editor", "card", is_wide.then_some("wide"))} style={format!("--name:{name_width:.1}rem;--digits:{digits}ch")}>
            <div class="row heading">
                <h2>{ t!("the-puzzle") }</h2>
                if history.can_redo() {
                    <Button icon="redo" label={t!("redo-edit")} onclick={store::on(Action::Redo)} />
                }
                <Button icon="undo" label={t!("undo-edit")} enabled={history.can_undo()} onclick={store::on(Action::Undo)} />
                if cast.is_crowd() {
                    <Button onclick={open(Dialog::Everyone)}>{ t!("see-everyone") }</Button>
                } else if puzzle.people() < limits::DRAWN_PEOPLE {
                    <Button icon="add" onclick={store::on(Action::Edit(Edit::Add))}>{ t!("add-person") }</Button>
                } else {
                    <Button icon="add" onclick={open(Dialog::Crowd)}>{ t!("random-crowd") }</Button>
                }
            </div>
            if let Some(refusal) = editor.refusal.as_ref().filter(|_| !is_covered) {
                <p class="problem" role="alert">{ refusal.describe().sentence() }</p>
            }
            <div class="sliders">
                if cast.is_crowd() {
                    <CrowdSummary puzzle={puzzle.nameless().with_torch(None)} />
                }
                <div class={classes!("people", (name_width > 1.8).then_some("named"))} role="group" aria-label={t!("people")}>
                    for (row, &position) in sliders.people.iter().enumerate() {
                        <PersonRow key={row} {position} person={cast.person(position)} time={puzzle.pace(&[position])}
                            slider={(sliders.scale, shade(row))} can_remove={puzzle.people() > 1} has_own_look={!cast.is_crowd()} typing={typing.clone()} />
                    }
                </div>
                if !(route.hides_target && hides_answer) {
                <TorchRow torch={solving.torch()} best={solving.best()} {is_shaded} scale={torch_scale}
                    follows={(!hides_answer).then_some(puzzle.torch().is_none())} typing={typing.clone()} />
                }
            </div>
            <Capacity capacity={puzzle.capacity()} unit={puzzle.unit()} typing={typing.clone()} />
            <Twists cast={cast.clone()} {typing} attention={state.attention} />
            <div class="row">
                if puzzle.people() <= limits::TABLED_PEOPLE {
                    <Button icon="add" onclick={open(Dialog::Twist(None))}>{ t!("add-a-twist") }</Button>
                }
                <Button icon="list" onclick={open(Dialog::Paste)}>{ t!("paste-a-puzzle") }</Button>
            </div>
        </section>
    }
}
