//! How long the torch lasts.

use yew::prelude::*;

use super::field::Field;
use super::slider::{Shade, Slider};
use crate::format::setting::Setting;
use crate::puzzle::{Edit, Time};
use crate::text::t;
use crate::web::components::common::{Checkbox, Icon};
use crate::web::state::editor::{Action, Typing};
use crate::web::state::scale::Scale;
use crate::web::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` while it is just enough for a best total that is not known.
    pub torch: Option<Time>,
    pub best: Option<Time>,
    pub is_shaded: bool,
    pub scale: Scale,
    /// Whether it lasts as long as the best schedule. `None` where that is not to be told.
    pub follows: Option<bool>,
    pub typing: Option<Typing>,
}

#[component]
pub fn TorchRow(
    &Props {
        torch,
        best,
        is_shaded,
        scale,
        follows,
        ref typing,
    }: &Props,
) -> Html {
    html! {
        <div class="torch">
            <span class="label"><Icon name="flame" />{ t!("torch") }</span>
            <Slider setting={Setting::Torch} label={t!("torch")} value={torch.unwrap_or_default()} {scale}
                shade={best.filter(|_| is_shaded).map_or(Shade::Hidden, Shade::From)} />
            <Field setting={Setting::Torch} label={t!("torch")} value={torch.map(|torch| torch.to_string()).unwrap_or_default()}
                typing={typing.clone()} />
            if let Some(checked) = follows {
                <Checkbox label={t!("torch-follows")} {checked}
                    onchange={store::on(if checked { Action::FixTorch(best) } else { Action::Edit(Edit::Torch(None)) })} />
            }
        </div>
    }
}
