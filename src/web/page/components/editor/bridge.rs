//! The bridge's rules: how many it holds, and what weight it bears.

use yew::prelude::*;

use super::field::field;
use super::{Editor, checkbox};
use crate::format::setting::Setting;
use crate::puzzle::{Edit, Unit, limits};
use crate::web::drawing::parts::{Button, badge, boxed, group, text};

impl Editor {
    pub(super) fn capacity_and_unit(&self) -> Html {
        let (puzzle, capacity) = (&self.cast.puzzle, self.cast.puzzle.capacity());
        let step = |symbol, label: &str, to: usize| {
            let is_allowed = (1..=limits::CAPACITY).contains(&to);
            Button::symbol(symbol, label).enabled(is_allowed).view(self.edits(Edit::Capacity(to)))
        };
        let units = Unit::ALL.map(|unit| {
            Button::new(unit.symbol())
                .pressed(unit == puzzle.unit())
                .view(self.edits(Edit::Unit(unit)))
        });
        boxed(
            "div",
            "row rules",
            [
                text("span", "label", "Bridge holds"),
                step("less", "Narrower bridge", capacity - 1),
                self.field(Setting::Capacity, "Bridge holds", capacity.to_string()),
                step("add", "Wider bridge", capacity + 1),
                group("switch small", "Unit of time", units.into()),
            ],
        )
    }

    pub(super) fn weight_limit(&self) -> Html {
        let puzzle = &self.cast.puzzle;
        if puzzle.people() > limits::TABLED_PEOPLE {
            return text("p", "muted", "A weight limit works for up to 16 people.");
        }
        let limit = puzzle.weight_limit();
        let toggle = self.edits(self.cast.weight_limit_toggled());
        let fields = limit.map(|limit| {
            let weights = limit.weights.iter().enumerate().map(|(position, weight)| {
                let person = self.cast.person(position as u32);
                let label = format!("Weight of {}", person.name).into();
                let field = field(
                    Setting::Weight(position),
                    label,
                    weight.to_string(),
                    self.typing.as_ref(),
                    &self.dispatch,
                );
                boxed("div", "weight", [badge(&person, &person.name), field])
            });
            let load = self.field(Setting::Load, "Bridge bears", limit.load.to_string());
            let load = boxed("div", "weight load", [text("span", "label", "Bridge bears"), load]);
            boxed("div", "weights", std::iter::once(load).chain(weights))
        });
        boxed(
            "div",
            "stack",
            [checkbox("Weight limit", limit.is_some(), toggle), fields.unwrap_or_default()],
        )
    }
}
