//! One person's row in the editor.

use yew::prelude::*;

use super::field::{field, slider};
use crate::puzzle::{Edit, Setting, Time};
use crate::web::browser;
use crate::web::components::Dispatch;
use crate::web::components::memo::Part;
use crate::web::components::parts::{Button, badge};
use crate::web::state::{Action, Person, Scale};

#[derive(PartialEq)]
pub struct PersonRow {
    pub position: usize,
    pub person: Person,
    pub time: Time,
    pub scale: Scale,
    pub can_remove: bool,
    pub revision: u32,
    pub dispatch: Dispatch,
}

impl Part for PersonRow {
    fn view(&self) -> Html {
        let &PersonRow { position, ref person, time, scale, revision, ref dispatch, .. } = self;
        let name = &person.name;
        let label = AttrValue::from(format!("Crossing time of {name}"));
        let sender = dispatch.clone();
        let remove = Callback::from(move |_| {
            // Every row but the last stays, for whoever moves up into it.
            browser::pass_focus(
                ".person:last-child > button",
                ".person:nth-last-child(2) > button",
            );
            sender.send(Action::Edit(Edit::Remove(position)));
        });
        html! {
            <div class="person" data-colour={person.colour()}>
                { badge(person, &AttrValue::Static("")) }
                { field(Setting::Name(position), format!("Name of {name}").into(), name.to_string(), revision, dispatch) }
                { slider(Setting::Time(position), label.clone(), time, scale, dispatch) }
                { field(Setting::Time(position), label, time.to_string(), revision, dispatch) }
                { Button::symbol("close", format!("Remove {name}")).enabled(self.can_remove).view(remove) }
            </div>
        }
    }
}
