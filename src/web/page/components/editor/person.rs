//! One person's row in the editor.

use yew::prelude::*;

use super::field::field;
use super::slider::{Shade, slider};
use crate::puzzle::{Edit, Setting, Time};
use crate::web::drawing::cast::Person;
use crate::web::drawing::memo::Part;
use crate::web::drawing::parts::{Button, badge};
use crate::web::page::components::Dispatch;
use crate::web::page::state::{Action, Scale};

#[derive(PartialEq)]
pub struct PersonRow {
    pub position: usize,
    pub person: Person,
    pub time: Time,
    pub scale: Scale,
    pub shade: Shade,
    pub can_remove: bool,
    /// Neither to be renamed nor removed.
    pub is_fixed: bool,
    pub revision: u32,
    pub dispatch: Dispatch,
}

impl Part for PersonRow {
    fn view(&self) -> Html {
        let &PersonRow { position, ref person, time, scale, revision, ref dispatch, .. } = self;
        let name = &person.name;
        let label = AttrValue::from(format!("Crossing time of {name}"));
        let rename = || {
            field(
                Setting::Name(position),
                format!("Name of {name}").into(),
                name.to_string(),
                revision,
                dispatch,
            )
        };
        let remove = || {
            Button::symbol("close", format!("Remove {name}"))
                .enabled(self.can_remove)
                .view(dispatch.on(Action::Edit(Edit::Remove(position))))
        };
        html! {
            <div class="person" data-colour={person.colour()}>
                { badge(person, if self.is_fixed { name } else { &AttrValue::Static("") }) }
                { (!self.is_fixed).then(rename) }
                { slider(Setting::Time(position), label.clone(), time, scale, self.shade, dispatch) }
                { field(Setting::Time(position), label, time.to_string(), revision, dispatch) }
                { (!self.is_fixed).then(remove) }
            </div>
        }
    }
}
