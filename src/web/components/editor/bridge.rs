//! The bridge's rules: how many it holds, and what weight it bears.

use yew::prelude::*;

use super::field::Field;
use crate::format::setting::Setting;
use crate::puzzle::{Edit, Unit, limits};
use crate::text::{self, t};
use crate::web::components::common::{Badge, Button};
use crate::web::hooks::use_dispatch;
use crate::web::state::cast::Cast;
use crate::web::state::editor::{Action, Typing};

#[derive(PartialEq, Properties)]
pub struct CapacityProps {
    pub capacity: usize,
    pub unit: Unit,
    pub typing: Option<Typing>,
}

#[component]
pub fn Capacity(&CapacityProps { capacity, unit, ref typing }: &CapacityProps) -> Html {
    let dispatch = use_dispatch();
    let on = |edit| dispatch.on(Action::Edit(edit));
    html! {
        <div class="row rules">
            <span class="label">{ t!("bridge-holds") }</span>
            <Button icon="less" label={t!("narrower-bridge")} enabled={capacity > 1} onclick={on(Edit::Capacity(capacity - 1))} />
            <Field setting={Setting::Capacity} label={t!("bridge-holds")} value={capacity.to_string()} typing={typing.clone()} />
            <Button icon="add" label={t!("wider-bridge")} enabled={capacity < limits::CAPACITY} onclick={on(Edit::Capacity(capacity + 1))} />
            <div class="switch small" role="group" aria-label={t!("unit-of-time")}>
                for each in Unit::ALL {
                    <Button pressed={each == unit} onclick={on(Edit::Unit(each))}>{ text::unit(each) }</Button>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct WeightLimitProps {
    pub cast: Cast,
    pub typing: Option<Typing>,
}

#[component]
pub fn WeightLimit(WeightLimitProps { cast, typing }: &WeightLimitProps) -> Html {
    let dispatch = use_dispatch();
    let puzzle = &cast.puzzle;
    if puzzle.people() > limits::TABLED_PEOPLE {
        return html! { <p class="muted">{ t!("weight-limit-unavailable") }</p> };
    }
    html! {
        <div class="stack">
            <label class="check">
                <input type="checkbox" checked={puzzle.load().is_some()} onchange={dispatch.on(Action::Edit(cast.weight_limit_toggled()))} />
                { t!("weight-limit") }
            </label>
            if let Some((load, weights)) = puzzle.load().zip(puzzle.weights()) {
                <div class="weights">
                    <div class="weight load">
                        <span class="label">{ t!("bridge-bears") }</span>
                        <Field setting={Setting::Load} label={t!("bridge-bears")} value={load.to_string()} typing={typing.clone()} />
                    </div>
                    for (position, (person, weight)) in cast.drawn().iter().zip(weights).enumerate() {
                        <div class="weight" key={position}>
                            <Badge person={person.clone()} />
                            <Field setting={Setting::Weight(position)} label={t!("weight-of", name = &*person.name)}
                                value={weight.to_string()} typing={typing.clone()} />
                        </div>
                    }
                </div>
            }
        </div>
    }
}
