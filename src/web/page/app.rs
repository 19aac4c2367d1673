//! The whole page, laid out.

use yew::prelude::*;

use super::browser::address;
use super::components::{
    Announcer, Dispatch, Editor, Footer, Header, dialog, intro, notice, stage, transport, watch,
};
use super::hooks::{use_address, use_frames, use_media, use_window, use_workers};
use super::state::{Action, State};
use crate::web::drawing::memo::memo;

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
    use_workers(&state, dispatch);
    use_window(state.dialog.is_some(), dispatch);

    html! {
        <div class="app" data-mode={state.mode.key()} data-embed={state.is_embedded.then_some("")}>
            { memo(Header { mode: state.mode, dispatch: dispatch.clone() }) }
            <main>
                { notice(state.notice.as_ref(), dispatch) }
                { intro(state.puzzle()) }
                <div class="side">
                    { stage(&state, is_narrow, dispatch) }
                    { transport(&state, dispatch) }
                    { memo(Editor::new(&state, dispatch)) }
                </div>
                <div class="details">
                    { watch(&state, dispatch) }
                </div>
            </main>
            { memo(Footer) }
            { dialog(&state, dispatch) }
            <Announcer ..Announcer::props(&state) />
        </div>
    }
}
