//! A row for each person and one for the torch, with their columns sized together.

use std::rc::Rc;

use yew::prelude::*;

use super::crowd::CrowdSummary;
use super::person::{PersonRow, RowSlider, is_long};
use super::slider::Shade;
use super::torch::TorchRow;
use crate::text::{self, t};
use crate::web::components::ViewProps;
use crate::web::hooks::use_last;
use crate::web::layout::text_width;
use crate::web::view::editor::EditorView;

/// The most characters that the torch's scale may end in, with the rows at their usual width.
const MOST_USUAL_DIGITS: usize = 5;
/// In ems. The column of names is never narrower.
const NARROWEST_NAME: f64 = 0.8;
/// In ems. Anything wider is taken for a name, and not for a letter or a number.
const WIDEST_LETTER: f64 = 1.8;

#[component]
pub fn SliderRows(ViewProps { view }: &ViewProps<Rc<EditorView>>) -> Html {
    let EditorView {
        cast,
        sliders,
        torch,
        ranges,
        typing,
        ..
    } = &**view;
    let puzzle = &cast.puzzle;
    let goal = text::goal(puzzle);

    let slider = |row: usize| {
        let shade = match ranges.as_ref().and_then(|ranges| ranges.get(row)) {
            Some(&slowest) => Shade::of_range(slowest),
            None => Shade::Hidden,
        };
        RowSlider {
            scale: sliders.scale,
            shade,
            goal,
        }
    };

    let torch_scale = use_last(torch.and_then(|torch| torch.scale)).unwrap_or(sliders.scale);
    let has_long_torch = torch_scale.end.to_string().len() > MOST_USUAL_DIGITS;
    let is_wide = cast.is_crowd() || sliders.scale.is_wide() || has_long_torch;
    let mut digits = sliders.digits;
    if is_wide && let Some(length) = torch.and_then(|torch| torch.length) {
        digits = digits.max(length.to_string().len());
    }
    let name_width = sliders
        .people
        .iter()
        .map(|&position| cast.person(position).name)
        .filter(|name| !is_long(name))
        .map(|name| text_width(&name))
        .fold(NARROWEST_NAME, f64::max);
    let style = format!("--name:{name_width:.2}rem;--digits:{digits}ch");
    let people_class = classes!("people", (name_width > WIDEST_LETTER).then_some("named"));
    html! {
        <div class={classes!("sliders", is_wide.then_some("wide"))} {style}>
            if cast.is_crowd() {
                <CrowdSummary puzzle={puzzle.nameless().with_torch(None)} />
            }
            <div class={people_class} role="group" aria-label={t!("people")}>
                for (row, &position) in sliders.people.iter().enumerate() {
                    <PersonRow
                        key={row}
                        {position}
                        person={cast.person(position)}
                        time={puzzle.pace(&[position])}
                        slider={slider(row)}
                        can_remove={puzzle.people() > 1}
                        has_own_look={!cast.is_crowd()}
                        typing={typing.clone()}
                    />
                }
            </div>
            if let Some(torch) = *torch {
                <TorchRow {torch} scale={torch_scale} {goal} typing={typing.clone()} />
            }
        </div>
    }
}
