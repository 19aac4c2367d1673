//! The whole page: what stands on every screen, and the screen that the view holds.

use std::rc::Rc;

use yew::prelude::*;

use super::lazy::{self, Content, Lazy};
use super::shell::{Footer, Header, NoticeBar};
use super::stage::Announcer;
use super::watch::Watch;
use super::{ViewProps, parts};
use crate::text;
use crate::web::browser::{self, focus};
use crate::web::hooks::use_animation_frames;
use crate::web::state::animation::Frame;
use crate::web::store;
use crate::web::view::{ScreenView, View};

/// Follows the store, and runs the animation. A frame draws only the components that ask for it
/// with `use_frame`.
#[component]
pub fn App() -> Html {
    let redraw = use_force_update();
    // This is a memo, and not an effect, so that it is done before the children are drawn.
    use_memo((), |()| {
        lazy::set_downloader(parts::download);
        let redraw = redraw.clone();
        store::subscribe(Callback::from(move |()| redraw.force_update()));
    });
    let view = store::view();
    let tick = Callback::from(move |seconds| {
        store::tick(seconds);
        redraw.force_update();
    });
    use_animation_frames(view.is_running, tick);
    use_effect_with((), |()| lazy::prefetch_all());
    html! {
        <ContextProvider<Frame> context={store::frame()}>
            // The key has every component find its words again when the language changes.
            <Layout key={text::locale().key()} {view} />
        </ContextProvider<Frame>>
    }
}

/// All that is drawn for one view.
#[component]
pub fn Layout(ViewProps { view }: &ViewProps<Rc<View>>) -> Html {
    let has_chosen_locale = view.has_chosen_locale;
    use_effect_with((), move |()| {
        browser::set_root("data-state", "running");
        // A change of language draws the whole page again, which takes the focus from its control.
        if has_chosen_locale {
            focus::give_to_first(".language select");
        }
    });
    let mode = view.header.mode;
    let dialogs = Content::Dialogs(view.dialog.clone());
    let screen = match view.screen.clone() {
        ScreenView::Watch(view) => html! { <Watch {view} /> },
        ScreenView::Play(view) => html! { <Lazy key="play" content={Content::Play(view)} /> },
        ScreenView::Why(view) => html! { <Lazy key="why" content={Content::Why(view)} /> },
    };
    html! {
        <div
            class="app"
            data-mode={mode.key()}
            data-fills={view.attributes.fills_screen.then_some("")}
            data-embed={view.attributes.is_embedded.then_some("")}
            data-article={view.attributes.has_article.then_some("")}
            data-many={view.attributes.has_many_people.then_some("")}
        >
            <Header view={view.header.clone()} />
            <NoticeBar view={view.notice.clone()} />
            <main>{ screen }</main>
            <Footer {mode} />
            <div class="over">
                <Lazy content={dialogs} is_needed={view.dialog.is_some()} />
            </div>
            <Announcer view={view.announcement.clone()} />
        </div>
    }
}
