//! News that belongs to no one control.

use yew::prelude::*;

use crate::text::{self, Describe, t};
use crate::web::components::common::Button;
use crate::web::state::Action;
use crate::web::state::notice::Notice;
use crate::web::{browser, store};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub notice: Option<Notice>,
}

/// Drawn into the live region of index.html, since one that arrives with its text goes unread.
#[component]
pub fn NoticeBar(Props { notice }: &Props) -> Html {
    let region = use_memo((), |()| browser::element("#notices"));
    let (Some(notice), Some(region)) = (notice, &*region) else {
        return Html::default();
    };
    let (is_problem, message) = match notice {
        Notice::RefusedLink(error, _) => {
            (true, t!("notice-refused-link", fault = error.describe()))
        }
        Notice::Notes(notes) => (false, notes.iter().map(Describe::describe).collect()),
        Notice::Stored => (false, t!("notice-stored")),
        Notice::NotStored => (true, t!("notice-not-stored")),
        Notice::NotDownloaded => (true, t!("notice-not-downloaded")),
        Notice::NoLanguage(locale) => {
            (true, t!("notice-no-language", language = locale.own_name()))
        }
        Notice::TwistsChanged(before, leaver) => (false, text::after_removal(before, *leaver)),
    };
    let bar = html! {
        <div class="notice" key={message.plain()}>
            <div>
                <p role={is_problem.then_some("alert")}>{ message }</p>
                if let Notice::RefusedLink(_, link) = notice {
                    <input type="text" readonly=true aria-label={t!("refused-link")} value={link.clone()} />
                }
            </div>
            <Button icon="close" label={t!("dismiss")} onclick={store::on(Action::Notify(None))} />
        </div>
    };
    create_portal(bar, region.clone())
}
