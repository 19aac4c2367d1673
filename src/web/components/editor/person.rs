//! One person's row: their name, their time, and the way to remove them.

use yew::prelude::*;

use super::field::Field;
use super::slider::{Shade, Slider};
use crate::puzzle::{Edit, Time};
use crate::read::setting::Setting;
use crate::text::t;
use crate::web::components::common::{Badge, Button};
use crate::web::layout::text_width;
use crate::web::state::Action;
use crate::web::state::cast::Person;
use crate::web::state::dialog::Dialog;
use crate::web::state::editor::{EditorAction, Scale, Typing};
use crate::web::store;

/// In ems. A wider name would take too much of everyone's slider.
const WIDEST_BESIDE_A_SLIDER: f64 = 5.1;

/// Whether a name needs a line of its own.
pub fn is_long(name: &str) -> bool {
    text_width(name) > WIDEST_BESIDE_A_SLIDER
}

/// What a row needs to have a slider.
#[derive(Clone, Copy, PartialEq)]
pub struct RowSlider {
    pub scale: Scale,
    pub shade: Shade,
    /// Where everyone must get to, for the words on the shade.
    pub goal: &'static str,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: u32,
    pub person: Person,
    pub time: Time,
    #[prop_or_default]
    pub slider: Option<RowSlider>,
    pub can_remove: bool,
    #[prop_or_default]
    pub has_own_look: bool,
    pub typing: Option<Typing>,
}

#[component]
pub fn PersonRow(
    &Props {
        position,
        ref person,
        time,
        slider,
        can_remove,
        has_own_look,
        ref typing,
    }: &Props,
) -> Html {
    let position = position as usize;
    let name = &*person.name;
    // A new callback would have its button drawn again on every frame of a drag.
    let remove = use_memo(position, |position| {
        store::on(EditorAction::Edit(Edit::Remove(*position)))
    });
    let choose_look = use_memo(position, |position| {
        store::on(Action::Open(Dialog::Look(*position)))
    });
    let badge = html! { <Badge person={person.clone()} shows_name=false /> };
    let label = t!("time-of", name = name);
    let class = classes!("person", is_long(name).then_some("long-named"));
    html! {
        <div {class} data-colour={person.colour()} data-person={position.to_string()}>
            if has_own_look {
                <Button
                    class="look"
                    label={t!("look-of", name = name)}
                    onclick={(*choose_look).clone()}
                >
                    { badge }
                </Button>
            } else {
                { badge }
            }
            <Field
                setting={Setting::Name(position)}
                label={t!("name-of", name = name)}
                value={person.name.clone()}
                typing={typing.clone()}
            />
            if let Some(RowSlider { scale, shade, goal }) = slider {
                <Slider
                    setting={Setting::Time(position)}
                    label={label.clone()}
                    value={time}
                    {scale}
                    {shade}
                    {goal}
                />
            }
            <Field
                setting={Setting::Time(position)}
                {label}
                value={time.to_string()}
                typing={typing.clone()}
            />
            <Button
                icon="close"
                label={t!("remove", name = name)}
                enabled={can_remove}
                onclick={(*remove).clone()}
            />
        </div>
    }
}
