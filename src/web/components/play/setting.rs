//! What stands over a game's scene: the set that it is in, and its story.

use yew::prelude::*;

use crate::text::t;
use crate::web::components::common::{Button, day_details};
use crate::web::state::Action;
use crate::web::state::dialog::{Dialog, SetPage};
use crate::web::store;
use crate::web::view::play::StoryView;
use crate::web::view::sets::SetBarView;

pub fn set_bar(view: &SetBarView) -> Html {
    let open = |page| store::on(Action::Open(Dialog::Set(view.id, page)));
    html! {
        <div class="set-bar">
            <Button class="overview" icon="list" onclick={open(SetPage::Overview)}>
                <b>{ view.name.clone() }</b>
                { " " }
                <small>{ view.progress.clone() }</small>
            </Button>
            <Button icon="share" onclick={open(SetPage::HandIn)}>{ t!("hand-in") }</Button>
        </div>
    }
}

pub fn setting(view: &StoryView) -> Html {
    let class = classes!(
        "setting",
        view.is_own.then_some("own"),
        view.is_long.then_some("long-story")
    );
    let day = if view.is_own { None } else { view.day };
    let read_in_full = store::on(Action::Open(Dialog::Story));
    html! {
        if !view.is_empty() {
            <div {class}>
                if let Some(day) = day {
                    <p class="date">{ day_details(day) }</p>
                }
                if !view.text.is_empty() {
                    <p dir="auto">{ view.text.clone() }</p>
                }
                if view.is_long {
                    <Button class="link" onclick={read_in_full}>{ t!("read-in-full") }</Button>
                }
            </div>
        }
    }
}
