//! The puzzle's numbers and names, to change.

mod bridge;
mod crowd;
mod everyone;
mod field;
mod person;
mod slider;

use std::rc::Rc;

use yew::prelude::*;

use super::Dispatch;
use super::dialogs::crowd_button;
use super::panel::problem;
use crate::format::link::Mode;
use crate::format::setting::Setting;
use crate::puzzle::{Edit, Time};
use crate::web::drawing::cast::{Cast, MOST_DRAWN};
use crate::web::drawing::memo::{Part, memo, memo_at};
use crate::web::drawing::parts::{Button, boxed, group, icon, say, text};
use crate::web::page::state::{Action, Dialog, Scale, State, Typing};
use crowd::Summary;
pub use everyone::Everyone;
use field::field;
use person::PersonRow;
pub use slider::slider_for;
use slider::{Shade, slider};

#[derive(PartialEq)]
pub struct Editor {
    cast: Cast,
    on_sliders: Rc<[u32]>,
    torch: Option<Time>,
    best: Option<Time>,
    ranges: Vec<Option<Time>>,
    people_scale: Scale,
    torch_scale: Scale,
    /// In Play, that the torch is just enough would be a spoiler.
    hides_answer: bool,
    can_undo: bool,
    can_redo: bool,
    typing: Option<Typing>,
    refusal: Option<String>,
    dispatch: Dispatch,
}

impl Editor {
    pub fn new(state: &State, dispatch: &Dispatch) -> Self {
        Self {
            cast: state.cast.clone(),
            on_sliders: state.on_sliders.clone(),
            torch: state.torch(),
            best: state.best().filter(|_| state.mode != Mode::Play),
            ranges: state.ranges(),
            people_scale: state.people_scale,
            torch_scale: state.torch_scale,
            hides_answer: state.mode == Mode::Play,
            can_undo: state.history.can_undo(),
            can_redo: state.history.can_redo(),
            // While the whole list is open, what is typed belongs to its fields.
            typing: state.typing.clone().filter(|_| state.dialog.is_none()),
            refusal: state.refusal.clone(),
            dispatch: dispatch.clone(),
        }
    }

    fn edits<Event>(&self, edit: Edit) -> Callback<Event> {
        self.dispatch.on(Action::Edit(edit))
    }

    fn field(&self, setting: Setting, label: &'static str, value: String) -> Html {
        field(setting, label.into(), value, self.typing.as_ref(), &self.dispatch)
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
        let rows = self.on_sliders.iter().enumerate().map(|(row, &position)| {
            let position = position as usize;
            memo_at(
                row,
                PersonRow {
                    position,
                    person: cast.person(position as u32),
                    time: cast.puzzle.times()[position],
                    scale: Some(self.people_scale),
                    shade: Shade::of_range(self.ranges.get(row)),
                    can_remove: people > 1,
                    typing: self.typing.clone(),
                    dispatch: dispatch.clone(),
                },
            )
        });
        let add = if people < MOST_DRAWN {
            Button::new("Add person").icon("add").view(self.edits(Edit::Add))
        } else if cast.is_crowd() {
            Button::new("See everyone").view(dispatch.on(Action::Dialog(Some(Dialog::Everyone))))
        } else {
            crowd_button(dispatch)
        };
        let summary = cast.is_crowd().then(|| {
            memo(Summary { puzzle: cast.puzzle.bare(), unit: cast.puzzle.unit().symbol() })
        });
        let import = Button::new("Bring a list")
            .icon("list")
            .view(dispatch.on(Action::Dialog(Some(Dialog::Import(None)))));
        let has_names = self.on_sliders.iter().any(|&person| cast.person(person).name.len() > 2);
        let class = if has_names { "people named" } else { "people" };
        boxed(
            "section",
            if cast.is_crowd() || self.torch_scale.is_wide() || self.people_scale.is_wide() {
                "editor card wide"
            } else {
                "editor card"
            },
            [
                boxed("div", "row heading", heading),
                torch(self),
                summary.unwrap_or_default(),
                group(class, "People", rows.collect()),
                boxed("div", "row", [add, import]),
                self.refusal.as_deref().map(problem).unwrap_or_default(),
                self.capacity_and_unit(),
                self.weight_limit(),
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
    let toggle = props.dispatch.on(if is_just_enough {
        Action::FixTorch
    } else {
        Action::Edit(Edit::Torch(None))
    });
    boxed(
        "div",
        "torch",
        [
            boxed("span", "label", [icon("flame"), say("Torch")]),
            slider(
                Setting::Torch,
                "Torch".into(),
                torch,
                props.torch_scale,
                props.best.map_or(Shade::Hidden, Shade::From),
                &props.dispatch,
            ),
            props.field(
                Setting::Torch,
                "Torch",
                props.torch.map(|torch| torch.to_string()).unwrap_or_default(),
            ),
            if props.hides_answer {
                Html::default()
            } else {
                checkbox("Just enough", is_just_enough, toggle)
            },
        ],
    )
}
