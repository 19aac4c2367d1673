//! One person's row in the editor.

use yew::prelude::*;

use super::field::field;
use super::slider::{Shade, slider};
use crate::format::setting::Setting;
use crate::puzzle::{Edit, Time};
use crate::web::drawing::cast::Person;
use crate::web::drawing::memo::Part;
use crate::web::drawing::parts::{Button, badge};
use crate::web::page::components::Dispatch;
use crate::web::page::state::{Action, Scale, Typing};

#[derive(PartialEq)]
pub struct PersonRow {
    pub position: usize,
    pub person: Person,
    pub time: Time,
    /// `None` for a row without a slider.
    pub scale: Option<Scale>,
    pub shade: Shade,
    pub can_remove: bool,
    pub typing: Option<Typing>,
    pub dispatch: Dispatch,
}

impl Part for PersonRow {
    fn view(&self) -> Html {
        let &PersonRow { position, ref person, time, scale, ref dispatch, .. } = self;
        let (name, typing) = (&person.name, self.typing.as_ref());
        let label = AttrValue::from(format!("Crossing time of {name}"));
        let remover = dispatch.clone();
        let remove = move |event: MouseEvent| {
            // By the second click of a double click, the next person has moved under the pointer.
            if event.detail() <= 1 {
                remover.send(Action::Edit(Edit::Remove(position)));
            }
        };
        html! {
            <div class="person" data-colour={person.colour()}>
                { badge(person, &AttrValue::Static("")) }
                { field(Setting::Name(position), format!("Name of {name}").into(), name.to_string(), typing, dispatch) }
                if let Some(scale) = scale {
                    { slider(Setting::Time(position), label.clone(), time, scale, self.shade, dispatch) }
                }
                { field(Setting::Time(position), label, time.to_string(), typing, dispatch) }
                { Button::symbol("close", format!("Remove {name}")).enabled(self.can_remove).view(remove.into()) }
            </div>
        }
    }
}
