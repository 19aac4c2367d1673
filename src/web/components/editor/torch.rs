//! How long the torch lasts.

use yew::prelude::*;

use super::field::Field;
use super::slider::{Shade, Slider};
use crate::format::setting::Setting;
use crate::puzzle::Edit;
use crate::text::t;
use crate::web::components::common::{Checkbox, Icon};
use crate::web::state::editor::{Action, Typing};
use crate::web::state::scale::Scale;
use crate::web::store;
use crate::web::view::editor::TorchView;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub torch: TorchView,
    pub scale: Scale,
    pub typing: Option<Typing>,
}

#[component]
pub fn TorchRow(
    &Props {
        torch,
        scale,
        ref typing,
    }: &Props,
) -> Html {
    let TorchView {
        length,
        enough,
        follows,
        ..
    } = torch;
    let toggle = match follows {
        Some(true) => Action::FixTorch(length),
        _ => Action::Edit(Edit::Torch(None)),
    };
    html! {
        <div class="torch">
            <span class="label"><Icon name="flame" />{ t!("torch") }</span>
            <Slider
                setting={Setting::Torch}
                label={t!("torch")}
                value={length.unwrap_or_default()}
                {scale}
                shade={enough.map_or(Shade::Hidden, Shade::From)}
            />
            <Field
                setting={Setting::Torch}
                label={t!("torch")}
                value={length.map(|length| length.to_string()).unwrap_or_default()}
                typing={typing.clone()}
            />
            if let Some(checked) = follows {
                <Checkbox label={t!("torch-follows")} {checked} onchange={store::on(toggle)} />
            }
        </div>
    }
}
