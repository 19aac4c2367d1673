//! The whole page: what stands on every screen, and the screen that the route names.

use yew::prelude::*;

use super::lazy::{Lazy, Part};
use super::shell::{Footer, Header, Heading, NoticeBar};
use super::stage::{Announcer, Projector};
use super::watch::Watch;
use crate::format::link::Mode;
use crate::text;
use crate::web::browser::{self, focus};
use crate::web::store;

#[component]
pub fn App() -> Html {
    let redraw = use_force_update();
    use_memo((), |()| {
        store::subscribe(Callback::from(move |()| redraw.force_update()))
    });
    let (state, locale) = (store::state(), text::locale());
    let (mode, was_chosen) = (state.route.mode, state.route.has_chosen_locale);

    use_effect_with(locale, move |_| {
        browser::set_root("data-state", "running");
        // The page is drawn anew in each language, and the control with it.
        browser::element(".language select")
            .filter(|_| was_chosen)
            .inspect(focus::give_to);
    });
    use_effect_with((), |()| Part::prefetch_all());

    let heading = state
        .source()
        .filter(|_| mode == Mode::Play)
        .map(|source| Heading::new(source, state.puzzle(), state.today));
    html! {
        <Projector state={&state}>
            // The key has every component find its words again when the language changes.
            <div key={locale.key()} class="app" data-mode={mode.key()} data-fills={state.fills_screen.then_some("")}
                data-embed={state.route.is_embedded.then_some("")} data-many={state.editor.cast.is_many().then_some("")}>
                <Header {mode} {heading} full_page={state.full_page_url()} />
                <NoticeBar notice={state.notice.clone()} />
                <main>
                    if mode == Mode::Watch {
                        <Watch state={&state} />
                    } else {
                        <Lazy key={mode.key()} part={if mode == Mode::Play { Part::Play } else { Part::Why }} state={&state} />
                    }
                </main>
                <Footer {mode} />
                <div class="over"><Lazy part={Part::Dialogs} state={&state} is_needed={state.route.dialog.is_some()} /></div>
                <Announcer state={&state} />
            </div>
        </Projector>
    }
}
