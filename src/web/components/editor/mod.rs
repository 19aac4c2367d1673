//! The puzzle's numbers and names, to change.

mod field;
mod person;

use yew::prelude::*;

use super::Dispatch;
use super::memo::{Part, memo_at};
use super::parts::{Button, boxed, group, icon, say, text};
use crate::puzzle::{Edit, Setting, Time, Unit, limits};
use crate::web::state::{Action, Cast, MOST_DRAWN, Scale, State};
use field::{field, slider};
use person::PersonRow;

#[derive(PartialEq)]
pub struct Editor {
    cast: Cast,
    torch: Option<Time>,
    people_scale: Scale,
    torch_scale: Scale,
    can_undo: bool,
    can_redo: bool,
    revision: u32,
    dispatch: Dispatch,
}

impl Editor {
    pub fn new(state: &State, dispatch: &Dispatch) -> Self {
        Self {
            cast: state.cast.clone(),
            torch: state.torch(),
            people_scale: state.people_scale,
            torch_scale: state.torch_scale,
            can_undo: state.history.can_undo(),
            can_redo: state.history.can_redo(),
            revision: state.revision,
            dispatch: dispatch.clone(),
        }
    }

    fn edits<Event>(&self, edit: Edit) -> Callback<Event> {
        self.dispatch.on(Action::Edit(edit))
    }

    fn field(&self, setting: Setting, label: &'static str, value: String) -> Html {
        field(setting, label.into(), value, self.revision, &self.dispatch)
    }
}

impl Part for Editor {
    fn view(&self) -> Html {
        let Editor { cast, dispatch, .. } = self;
        let people = cast.puzzle.people();
        let heading = [
            text("h2", "", "The puzzle"),
            Button::symbol("undo", "Undo edit")
                .enabled(self.can_undo)
                .view(dispatch.on(Action::Undo)),
            Button::symbol("redo", "Redo edit")
                .enabled(self.can_redo)
                .view(dispatch.on(Action::Redo)),
        ];
        let rows = (0..people).map(|position| {
            memo_at(
                position,
                PersonRow {
                    position,
                    person: cast.person(position as u32),
                    time: cast.puzzle.times()[position],
                    scale: self.people_scale,
                    can_remove: people > 1,
                    revision: self.revision,
                    dispatch: dispatch.clone(),
                },
            )
        });
        let add = Button::new("Add person")
            .icon("add")
            .enabled(people < MOST_DRAWN)
            .view(self.edits(Edit::Add));
        let has_names = (0..people.min(MOST_DRAWN))
            .any(|person| cast.puzzle.name(person).chars().nth(2).is_some());
        boxed(
            "section",
            "editor card",
            [
                boxed("div", "row heading", heading),
                torch(self),
                group(if has_names { "people named" } else { "people" }, "People", rows.collect()),
                boxed("div", "row", [add]),
                bridge(self),
            ],
        )
    }
}

fn checkbox(label: &'static str, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ say(label) }</label> }
}

fn torch(props: &Editor) -> Html {
    let is_just_enough = props.cast.puzzle.torch().is_none();
    let torch = props.torch.unwrap_or_default();
    let toggle = props.edits(Edit::Torch(is_just_enough.then_some(torch)));
    boxed(
        "div",
        "torch",
        [
            boxed("span", "label", [icon("flame"), say("Torch")]),
            slider(Setting::Torch, "Torch".into(), torch, props.torch_scale, &props.dispatch),
            props.field(
                Setting::Torch,
                "Torch",
                props.torch.map(|torch| torch.to_string()).unwrap_or_default(),
            ),
            checkbox("Just enough", is_just_enough, toggle),
        ],
    )
}

fn bridge(props: &Editor) -> Html {
    let (puzzle, capacity) = (&props.cast.puzzle, props.cast.puzzle.capacity());
    let step = |symbol, label: &str, to: usize| {
        let is_allowed = (1..=limits::CAPACITY).contains(&to);
        Button::symbol(symbol, label).enabled(is_allowed).view(props.edits(Edit::Capacity(to)))
    };
    let units = Unit::ALL.map(|unit| {
        Button::new(unit.symbol())
            .pressed(unit == puzzle.unit())
            .view(props.edits(Edit::Unit(unit)))
    });
    boxed(
        "div",
        "row rules",
        [
            text("span", "label", "Bridge holds"),
            step("less", "Narrower bridge", capacity - 1),
            props.field(Setting::Capacity, "Bridge holds", capacity.to_string()),
            step("add", "Wider bridge", capacity + 1),
            group("switch small", "Unit of time", units.into()),
        ],
    )
}
