//! News that belongs to no one control.

use yew::prelude::*;

use crate::text::t;
use crate::web::browser::{self, scrolling};
use crate::web::components::ViewProps;
use crate::web::components::common::Button;
use crate::web::state::Action;
use crate::web::store;
use crate::web::view::shell::NoticeView;

/// Drawn into the live region of index.html, since one that arrives with its text goes unread.
#[component]
pub fn NoticeBar(ViewProps { view }: &ViewProps<Option<NoticeView>>) -> Html {
    use_effect_with(view.clone(), |notice| {
        if notice.as_ref().is_some_and(|notice| notice.is_about_link) {
            scrolling::to_top("#notices");
        }
    });
    let Some(notice) = view else {
        return Html::default();
    };
    let Some(region) = browser::element("#notices") else {
        return Html::default();
    };
    let class = classes!(
        "notice",
        notice.is_problem.then_some("alarming"),
        notice.is_about_link.then_some("of-link")
    );
    let bar = html! {
        <div {class} key={notice.message.plain()}>
            <div>
                <p role={notice.is_problem.then_some("alert")}>{ notice.message.clone() }</p>
                if let Some(link) = notice.refused_link.clone() {
                    <input type="text" readonly=true aria-label={t!("refused-link")} value={link} />
                }
            </div>
            <Button icon="close" label={t!("dismiss")} onclick={store::on(Action::Notify(None))} />
        </div>
    };
    create_portal(bar, region)
}
