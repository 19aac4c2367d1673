//! How a set is posed, and its link or its file.

use std::rc::Rc;

use yew::prelude::*;

use super::file::SaveSetFile;
use super::{changing, open_page, use_hopeless};
use crate::link::SAFE_LENGTH;
use crate::text::{self, t};
use crate::web::browser::address;
use crate::web::components::ViewProps;
use crate::web::components::common::{Button, Checkbox, Copyable, Message};
use crate::web::state::Action;
use crate::web::state::dialog::{Dialog, SetPage};
use crate::web::store;
use crate::web::view::sets::SetView;

/// A QR code of a longer link is too fine for a phone to read across a room.
const LONGEST_SCANNED: usize = 1500;

#[component]
pub fn Send(ViewProps { view }: &ViewProps<Rc<SetView>>) -> Html {
    let set = &view.set;
    let hopeless = use_hopeless(set.clone());
    let url = format!("{}{}", view.site, set.to_link());
    let message = Message {
        words: text::set_name(set).plain(),
        url: url.clone(),
    };
    let toggle_targets = changing(set, |set, _| set.hides_targets = !set.hides_targets);
    let toggle_guard = changing(set, |set, _| set.guards_answers = !set.guards_answers);
    let cannot_be_done = |place: usize| {
        let title = text::title_in_set(&set.puzzles[place], place);
        t!("member-cannot-be-done", title = title)
    };
    let advice = t!("set-link-advice").then(address::is_local().then(|| t!("share-local")));
    let show_code = store::on(Action::Open(Dialog::Scan(url.clone())));
    html! {
        <>
            <Checkbox
                label={t!("set-hides-targets")}
                checked={set.hides_targets}
                onchange={toggle_targets}
            />
            <Checkbox
                label={t!("set-guards-answers")}
                checked={set.guards_answers}
                onchange={toggle_guard}
            />
            for &place in &hopeless {
                <p class="problem">{ cannot_be_done(place) }</p>
            }
            if url.len() <= SAFE_LENGTH {
                <Copyable
                    value={url.clone()}
                    label={t!("link")}
                    action={t!("copy-link")}
                    {message}
                />
                <p class="muted">{ advice }</p>
            } else {
                <p class="note">{ t!("set-too-long") }</p>
            }
            <div class="row">
                <SaveSetFile url={url.clone()} />
                if url.len() <= LONGEST_SCANNED {
                    <Button icon="fill" onclick={show_code}>{ t!("show-the-room") }</Button>
                }
                <Button icon="play" onclick={open_page(set, SetPage::Overview)}>
                    { t!("try-set") }
                </Button>
            </div>
            if url.len() > LONGEST_SCANNED {
                <p class="muted">{ t!("qr-too-long") }</p>
            }
        </>
    }
}
