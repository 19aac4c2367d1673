//! The whole page, laid out.

use yew::prelude::*;

use super::browser::address;
use super::components::{
    Announcer, Dialogs, Dispatch, Editor, Footer, Header, ScheduleTable, intro, memo, notice,
    stage, transport,
};
use super::hooks::{use_address, use_frames, use_media, use_shortcuts};
use super::state::{Action, State};

#[component]
pub fn App() -> Html {
    let is_calm = use_media("(prefers-reduced-motion: reduce)");
    let is_narrow = use_media("(max-width: 640px)");
    let state = use_reducer(|| State::new(&address::read(), is_calm));
    let dispatch = &Dispatch::new(state.dispatcher());
    if state.playback.is_calm != is_calm {
        dispatch.send(Action::Calm(is_calm));
    }
    use_frames(state.playback.is_running(), dispatch);
    use_address(&state, dispatch);
    use_shortcuts(dispatch);

    html! {
        <div class="app" data-mode={state.mode.key()} data-embed={state.is_embedded.then_some("")}>
            { memo(Header { mode: state.mode, dispatch: dispatch.clone() }) }
            <main>
                { notice(state.notice.as_ref(), dispatch) }
                { intro(state.puzzle()) }
                <div class="side">
                    { stage(&state, is_narrow) }
                    { transport(&state, dispatch) }
                    { memo(Editor::new(&state, dispatch)) }
                </div>
                <div class="details">
                    { memo(ScheduleTable::new(&state, dispatch)) }
                </div>
            </main>
            { memo(Footer) }
            <Dialogs ..Dialogs::props(&state, dispatch) />
            <Announcer ..Announcer::props(&state) />
        </div>
    }
}
