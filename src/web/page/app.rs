//! The whole page, laid out.

use yew::prelude::*;

use super::browser::storage;
use super::components::{
    Dispatch, Editor, Footer, Header, dialog, intro, notice, play, stage, transport, use_announcer,
    watch, why,
};
use super::hooks::{use_address, use_frames, use_media, use_rest, use_window, use_workers};
use super::state::{Action, State};
use crate::format::link::Mode;
use crate::web::drawing::memo::memo;
use crate::web::drawing::parts::{boxed, text};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The address that the page was opened at.
    pub link: String,
}

#[component]
pub fn App(props: &Props) -> Html {
    let is_calm = use_media("(prefers-reduced-motion: reduce)");
    let is_narrow = use_media("(max-width: 640px), (max-width: 959px) and (max-height: 479px)");
    let has_columns = use_media("(min-width: 960px)");
    let state = use_reducer(|| State::new(&props.link, is_calm, storage::solved()));
    use_memo(state.solved, |&solved| storage::keep_solved(solved));
    let dispatch = &Dispatch::new(state.dispatcher());
    if state.playback.is_calm != is_calm {
        dispatch.send(Action::Calm(is_calm));
    }
    use_frames(state.playback.is_running(), dispatch);
    use_rest(state.motion, dispatch);
    let announcer = use_announcer(&state);
    use_address(&state, dispatch);
    use_workers(&state, dispatch);
    use_window(state.dialog.is_some(), dispatch);

    let (controls, details) = match state.mode {
        Mode::Watch => (transport(&state, dispatch), watch(&state, dispatch)),
        Mode::Why => (transport(&state, dispatch), why(&state, dispatch)),
        Mode::Play => (play::controls(&state, dispatch), vec![play::moves(&state, dispatch)]),
    };
    // On a phone the moves belong right under the game, and other details under the sliders.
    let details = boxed("div", "details", details);
    let (before_editor, after_editor) = if state.mode == Mode::Play {
        (details, Html::default())
    } else {
        (Html::default(), details)
    };
    let editor = memo(Editor::new(&state, dispatch));
    let editor = if state.is_embedded {
        boxed("details", "", [text("summary", "", "Change the puzzle"), editor])
    } else {
        editor
    };
    let full_page = state.is_embedded.then(|| state.link(state.view(), false)).flatten();
    html! {
        <div class="app" data-mode={state.mode.key()} data-fills={state.fills_screen.then_some("")}
            data-embed={state.is_embedded.then_some("")} data-many={state.has_many().then_some("")}>
            { memo(Header { mode: state.mode, full_page, dispatch: dispatch.clone() }) }
            <main>
                { notice(state.notice.as_ref(), dispatch) }
                { intro(state.puzzle()) }
                <div class="side">
                    { stage(&state, is_narrow || (has_columns && state.mode == Mode::Why && !state.fills_screen && !state.is_embedded), dispatch) }
                    { controls }
                    { before_editor }
                    { editor }
                </div>
                { after_editor }
            </main>
            { memo(Footer(state.mode)) }
            { dialog(&state, dispatch) }
            { announcer }
        </div>
    }
}
