//! How long the torch lasts.

use yew::prelude::*;

use super::field::Field;
use super::slider::{Shade, Slider};
use crate::puzzle::Edit;
use crate::read::setting::Setting;
use crate::text::t;
use crate::web::components::common::{Checkbox, Icon};
use crate::web::state::editor::{EditorAction, Scale, Typing};
use crate::web::store;
use crate::web::view::editor::TorchView;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub torch: TorchView,
    pub scale: Scale,
    pub goal: &'static str,
    pub typing: Option<Typing>,
}

#[component]
pub fn TorchRow(
    &Props {
        torch,
        scale,
        goal,
        ref typing,
    }: &Props,
) -> Html {
    let TorchView { length, enough, .. } = torch;
    html! {
        <div class="torch">
            <span class="label"><Icon name="flame" />{ t!("torch") }</span>
            <Slider
                setting={Setting::Torch}
                label={t!("torch")}
                value={length.unwrap_or_default()}
                {scale}
                {goal}
                shade={enough.map_or(Shade::Hidden, Shade::From)}
            />
            <Field
                setting={Setting::Torch}
                label={t!("torch")}
                value={length.map(|length| length.to_string()).unwrap_or_default()}
                typing={typing.clone()}
            />
        </div>
    }
}

/// The choice between a torch that is just enough and one with a length of its own. `None` if the
/// user has no such choice.
pub fn torch_choice(torch: TorchView) -> Option<Html> {
    let checked = torch.follows?;
    let toggle = if checked {
        EditorAction::FixTorch(torch.length)
    } else {
        EditorAction::Edit(Edit::Torch(None))
    };
    Some(html! { <Checkbox label={t!("torch-follows")} {checked} onchange={store::on(toggle)} /> })
}
