//! A puzzle made to order.

use std::cell::{Cell, RefCell};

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

#[derive(Clone, Copy)]
enum NumberField {
    People,
    Capacity,
    Total,
}

impl NumberField {
    const ALL: [Self; 3] = [Self::People, Self::Capacity, Self::Total];

    fn label(self) -> Text {
        match self {
            Self::People => t!("setter-people"),
            Self::Capacity => t!("bridge-holds"),
            Self::Total => t!("setter-total"),
        }
    }

    /// Reads what was typed. A field that is left empty asks for nothing.
    fn read(self, text: &str) -> Result<Option<u32>, Text> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(None);
        }
        match text.parse() {
            Ok(number) if number > 0 => Ok(Some(number)),
            _ => Err(t!("setter-not-whole", field = self.label())),
        }
    }
}

/// What has been typed for each number.
#[derive(Clone)]
struct TypedNumbers {
    people: String,
    capacity: String,
    total: String,
}

impl TypedNumbers {
    fn of(&mut self, number: NumberField) -> &mut String {
        match number {
            NumberField::People => &mut self.people,
            NumberField::Capacity => &mut self.capacity,
            NumberField::Total => &mut self.total,
        }
    }

    /// Adds the numbers to the other choices, or says which is wrong.
    fn request(&self, choices: Request) -> Result<Request, Text> {
        // The total may be written in any way that the torch's field takes.
        let total = match Setting::Torch.read(&self.total, Unit::Minutes, text::decimal_mark()) {
            Ok(Edit::Torch(Some(total))) => total.to_string(),
            _ => self.total.clone(),
        };
        let count = |number: u32| number as usize;
        Ok(Request {
            people: NumberField::People.read(&self.people)?.map(count),
            capacity: NumberField::Capacity.read(&self.capacity)?.map(count),
            total: NumberField::Total.read(&total)?,
            ..choices
        })
    }
}

// What was last asked for in this visit, which outlives the dialog.
thread_local! {
    static LAST_TYPED: RefCell<TypedNumbers> = RefCell::new(TypedNumbers {
        people: "5".into(),
        capacity: "2".into(),
        total: String::new(),
    });
    static LAST_CHOICES: Cell<Request> = Cell::new(Request {
        has_twists: true,
        ..Request::default()
    });
}

#[component]
pub fn MadeToOrder() -> Html {
    let typed = use_mut_ref(|| LAST_TYPED.with_borrow(Clone::clone));
    let choices = use_state(|| LAST_CHOICES.get());
    LAST_TYPED.set(typed.borrow().clone());
    LAST_CHOICES.set(*choices);
    let seed = use_state(browser::random);
    let redraw = use_force_update();

    let request = typed.borrow().request(*choices);
    let job = request.as_ref().ok().map(|&request| GeneratePuzzle {
        request,
        seed: *seed,
    });
    let Status { output, waiting } = use_job(job);
    let found = output.as_deref().and_then(|output| output.as_ref().ok());
    let problem = match (request, output.as_deref()) {
        (Err(problem), _) => Some(problem),
        (Ok(_), Some(Err(error))) => Some(error.describe()),
        (Ok(_), _) => None,
    };

    let field = |number: NumberField| {
        let value = typed.borrow_mut().of(number).clone();
        let typed = typed.clone();
        let redraw = redraw.clone();
        let oninput = move |event: InputEvent| {
            *typed.borrow_mut().of(number) = fields::value(&event);
            redraw.force_update();
        };
        html! {
            <label>
                <span class="label">{ number.label() }</span>
                <input type="text" inputmode="numeric" {value} placeholder={t!("any")} {oninput} />
            </label>
        }
    };
    let open = found.map(|puzzle| store::on(Action::Visit(puzzle.clone(), Mode::Watch)));
    let find_another = move |_| seed.set(browser::random());
    html! {
        <div class="stack">
            <div class="order">{ for NumberField::ALL.map(field) }</div>
            { switches(&choices) }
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
                <Button class="primary" enabled={open.is_some()} onclick={open.unwrap_or_default()}>
                    { t!("use-this-puzzle") }
                </Button>
                <Button icon="restart" onclick={find_another}>{ t!("find-another") }</Button>
            </div>
        </div>
    }
}

/// The level, and the boxes to tick.
fn switches(choices: &UseStateHandle<Request>) -> Html {
    let present = **choices;
    let levels = std::iter::once(None).chain(Level::ALL.map(Some));
    let checkbox = |label: Text, checked: bool, toggled: Request| {
        html! {
            <Checkbox {label} {checked} onchange={set_to(choices, toggled)} />
        }
    };
    let twists = checkbox(
        t!("with-twists"),
        present.has_twists,
        Request {
            has_twists: !present.has_twists,
            ..present
        },
    );
    let both_banks = checkbox(
        t!("on-both-banks"),
        present.has_both_banks,
        Request {
            has_both_banks: !present.has_both_banks,
            ..present
        },
    );
    let one_solution = checkbox(
        t!("exactly-one-way"),
        present.has_one_solution,
        Request {
            has_one_solution: !present.has_one_solution,
            ..present
        },
    );
    html! {
        <div class="row spread">
            <div class="switch small" role="group" aria-label={t!("level")}>
                for level in levels {
                    <Button
                        pressed={present.level == level}
                        onclick={set_to(choices, Request { level, ..present })}
                    >
                        { level.map_or_else(|| t!("any"), text::level) }
                    </Button>
                }
            </div>
            { twists }
            { both_banks }
            { one_solution }
        </div>
    }
}
