//! Play: the game, and under it the moves so far and the editor.
//!
//! `setting` stands over the scene, and `console` with its `buttons` under it. `scene` gathers what
//! a game adds to the scene itself: the `choices` over the figures, and the `signs` of an act.
//! `moves` is the card of moves.
//!
//! It may use `stage`, `editor`, `lazy` and `common`.

mod buttons;
mod choices;
mod console;
mod moves;
mod scene;
mod setting;
mod signs;

use std::rc::Rc;

use console::Console;
use moves::Moves;
use yew::prelude::*;

use super::ViewProps;
use super::common::Button;
use super::editor::PuzzleEditor;
use super::lazy::{Content, Lazy};
use super::stage::{Stage, Verdict};
use crate::text::t;
use crate::web::browser::scrolling;
use crate::web::staging::Staging;
use crate::web::state::Action;
use crate::web::state::dialog::Dialog;
use crate::web::store;
use crate::web::view::Later;
use crate::web::view::play::PlayView;

#[component]
pub fn Play(ViewProps { view }: &ViewProps<Later<PlayView>>) -> Html {
    let view = view.get();
    // A long story in Watch may have been scrolled past, and a game needs the whole screen.
    use_effect_with((), |()| scrolling::up_to("header"));
    let verdict = html! { <Verdict view={view.verdict.clone()} /> };
    let game = view.stage.game.clone().map(|game| {
        Callback::from(move |(staging, frame): (Rc<Staging>, _)| {
            scene::additions(&staging, &frame, &game)
        })
    });
    html! {
        <>
            <div class="game">
                if let Some(set) = &view.set {
                    { setting::set_bar(set) }
                }
                { setting::setting(&view.story) }
                <Stage view={&view.stage} {game} />
                if let Some(view) = &view.console {
                    <Console {view} {verdict} />
                } else {
                    { no_game(verdict) }
                }
            </div>
            <div class="details">
                if let Some(origin) = view.origin.clone() {
                    <p class="muted">{ origin }</p>
                }
                if let Some(view) = &view.moves {
                    <Moves {view} />
                }
                if let Some(view) = view.sizes {
                    <Lazy content={Content::Sizes(view)} />
                }
                if let Some(view) = &view.editor {
                    <PuzzleEditor {view} />
                }
            </div>
        </>
    }
}

/// What stands in the console's place when the puzzle cannot be played.
fn no_game(verdict: Html) -> Html {
    let onclick = store::on(Action::Open(Dialog::Puzzles));
    html! {
        <div class="console">
            <div class="stack">
                { verdict }
                <div class="row turns">
                    <Button class="primary" {onclick}>{ t!("choose-a-puzzle") }</Button>
                </div>
            </div>
        </div>
    }
}
