//! How many the bridge holds, and the unit of time.

use yew::prelude::*;

use super::field::Field;
use crate::puzzle::{Edit, Unit, limits};
use crate::read::setting::Setting;
use crate::text::{self, t};
use crate::web::components::common::{Button, set_to};
use crate::web::state::editor::{EditorAction, Typing};
use crate::web::store;

#[derive(PartialEq, Properties)]
pub struct CapacityProps {
    pub capacity: usize,
    pub unit: Unit,
    pub typing: Option<Typing>,
}

#[component]
pub fn Capacity(
    &CapacityProps {
        capacity,
        unit,
        ref typing,
    }: &CapacityProps,
) -> Html {
    let shows_units = use_state(|| false);
    let on = |edit| store::on(EditorAction::Edit(edit));
    html! {
        <div class="row rules">
            <span class="label">{ t!("bridge-holds") }</span>
            <Button
                icon="less"
                label={t!("narrower-bridge")}
                enabled={capacity > 1}
                onclick={on(Edit::Capacity(capacity - 1))}
            />
            <Field
                setting={Setting::Capacity}
                label={t!("bridge-holds")}
                value={capacity.to_string()}
                typing={typing.clone()}
            />
            <Button
                icon="add"
                label={t!("wider-bridge")}
                enabled={capacity < limits::CAPACITY}
                onclick={on(Edit::Capacity(capacity + 1))}
            />
            <Button
                icon="more"
                class="disclosure"
                label={t!("unit-of-time")}
                expanded={*shows_units}
                onclick={set_to(&shows_units, !*shows_units)}
            />
            if *shows_units {
                <div class="switch small" role="group" aria-label={t!("unit-of-time")}>
                    for each in Unit::ALL {
                        <Button pressed={each == unit} onclick={on(Edit::Unit(each))}>
                            { text::unit(each) }
                        </Button>
                    }
                </div>
            }
        </div>
    }
}
