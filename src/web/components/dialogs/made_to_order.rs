//! A puzzle made to order.

use std::cell::RefCell;

use yew::prelude::*;

use crate::generate::{Level, Request};
use crate::link::Mode;
use crate::puzzle::{Edit, Unit};
use crate::read::setting::Setting;
use crate::text::{self, Describe, Text, t};
use crate::web::browser::{self, fields};
use crate::web::components::common::{Button, Checkbox, Panel, set_to};
use crate::web::hooks::{Status, use_job};
use crate::web::state::Action;
use crate::web::store;
use crate::web::worker::jobs::GeneratePuzzle;

/// The people, the capacity and the total, as they are first filled in.
const USUAL: [&str; 3] = ["5", "2", ""];

thread_local! {
    /// What was last asked for in this visit.
    static LAST: RefCell<([String; 3], Request)> = RefCell::new((USUAL.map(String::from), Request { has_twists: true, ..Request::default() }));
}

#[component]
pub fn MadeToOrder() -> Html {
    let typed = use_mut_ref(|| LAST.with_borrow(|last| last.0.clone()));
    let choices = use_state(|| LAST.with_borrow(|last| last.1));
    LAST.set((typed.borrow().clone(), *choices));
    let seed = use_state(browser::random);
    let redraw = use_force_update();

    let labels = [t!("setter-people"), t!("bridge-holds"), t!("setter-total")];
    let request = request(*choices, &typed.borrow(), &labels);
    let job = request.as_ref().ok().map(|&request| GeneratePuzzle {
        request,
        seed: *seed,
    });
    let Status { output, waiting } = use_job(job);
    let found = output.as_deref().and_then(|output| output.as_ref().ok());
    let problem = request.err().or(output
        .as_deref()
        .and_then(|it| Some(it.as_ref().err()?.describe())));

    let type_in = |index: usize| {
        let (typed, redraw) = (typed.clone(), redraw.clone());
        move |event: InputEvent| {
            typed.borrow_mut()[index] = fields::value(&event);
            redraw.force_update();
        }
    };
    let open = found.map(|puzzle| store::on(Action::Visit(puzzle.clone(), Mode::Watch)));
    html! {
        <div class="stack">
            <div class="order">
                for (index, label) in labels.into_iter().enumerate() {
                    <label>
                        <span class="label">{ label }</span>
                        <input type="text" inputmode="numeric" value={typed.borrow()[index].clone()} placeholder={t!("any")} oninput={type_in(index)} />
                    </label>
                }
            </div>
            <div class="row spread">
                <div class="switch small" role="group" aria-label={t!("level")}>
                    for level in std::iter::once(None).chain(Level::ALL.map(Some)) {
                        <Button pressed={choices.level == level} onclick={set_to(&choices, Request { level, ..*choices })}>
                            { level.map_or_else(|| t!("any"), text::level) }
                        </Button>
                    }
                </div>
                <Checkbox label={t!("with-twists")} checked={choices.has_twists} onchange={set_to(&choices, Request { has_twists: !choices.has_twists, ..*choices })} />
                <Checkbox label={t!("on-both-banks")} checked={choices.has_both_banks} onchange={set_to(&choices, Request { has_both_banks: !choices.has_both_banks, ..*choices })} />
                <Checkbox label={t!("exactly-one-way")} checked={choices.has_one_solution} onchange={set_to(&choices, Request { has_one_solution: !choices.has_one_solution, ..*choices })} />
            </div>
            if choices.has_one_solution {
                <p class="muted">{ t!("one-way-means") }</p>
            }
            <div class="found" aria-live="polite">
                <Panel {waiting} doing={t!("searching")}>
                    if let Some(puzzle) = found {
                        <p class="note">{ text::story(puzzle) }</p>
                    } else if let Some(problem) = problem {
                        <p class="problem" role="alert">{ problem.sentence() }</p>
                    }
                </Panel>
            </div>
            <div class="row">
                <Button class="primary" enabled={open.is_some()} onclick={open.unwrap_or_default()}>{ t!("use-this-puzzle") }</Button>
                <Button icon="restart" onclick={move |_| seed.set(browser::random())}>{ t!("find-another") }</Button>
            </div>
        </div>
    }
}

/// A field that is left empty asks for nothing.
fn request(choices: Request, typed: &[String; 3], labels: &[Text; 3]) -> Result<Request, Text> {
    let mut typed = typed.clone();
    if let Ok(Edit::Torch(Some(total))) =
        Setting::Torch.read(&typed[2], Unit::Minutes, text::decimal_mark())
    {
        typed[2] = total.to_string();
    }
    let [people, capacity, total] = [0, 1, 2].map(|index| match typed[index].trim() {
        "" => Ok(None),
        text => text
            .parse::<u32>()
            .ok()
            .filter(|&it| it > 0)
            .map(Some)
            .ok_or_else(|| t!("setter-not-whole", field = labels[index])),
    });
    let count = |number: Option<u32>| number.map(|it| it as usize);
    Ok(Request {
        people: count(people?),
        capacity: count(capacity?),
        total: total?,
        ..choices
    })
}
