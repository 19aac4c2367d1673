//! The one dialog, and what it can hold.

mod backup;
mod calendar;
mod check;
mod crowd;
mod everyone;
mod export;
mod game;
mod look;
mod made_to_order;
mod paste;
mod preview;
mod puzzles;
mod share;
mod shelf;
mod twist;

use std::rc::Rc;

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::StateProps;
use super::common::{Button, QrCode};
use super::worksheets::Worksheets;
use crate::format::import::Bridge;
use crate::text::{Text, t};
use crate::web::browser::events;
use crate::web::state::cast::Person;
use crate::web::state::game_view::GameView;
use crate::web::state::route::Dialog;
use crate::web::state::{Action, State};
use crate::web::store;
use calendar::Calendar;
use check::Check;
use crowd::RandomCrowd;
use everyone::Everyone;
use export::Export;
use look::LookDialog;
use made_to_order::MadeToOrder;
use paste::Paste;
use puzzles::Puzzles;
use share::Share;
use twist::TwistDialog;

/// What a draft keeps as JSON.
fn kept(corrections: &impl serde::Serialize) -> Rc<str> {
    serde_json::to_string(corrections)
        .unwrap_or_default()
        .into()
}

/// The title and the body of the dialog that is open.
fn content(state: &Rc<State>) -> Option<(Text, Html)> {
    let (cast, puzzle) = (state.editor.cast.clone(), state.puzzle().clone());
    Some(match state.route.dialog.clone()? {
        Dialog::Puzzles => (t!("puzzles"), html! { <Puzzles {state} /> }),
        Dialog::Calendar => (t!("past-days"), html! { <Calendar {state} /> }),
        Dialog::More => (t!("more"), game::more(&GameView::of(state)?)),
        Dialog::Spoiler(spoiler) => (t!("show-answer-question"), game::spoiler_warning(spoiler)),
        Dialog::WhoseGame => (t!("whose-game"), game::whose_game()),
        Dialog::Share => (t!("share"), html! { <Share {state} /> }),
        Dialog::Check => (t!("check-a-schedule"), html! { <Check {state} /> }),
        Dialog::Paste => (t!("paste-a-puzzle"), html! { <Paste {state} /> }),
        Dialog::Crowd => (
            t!("a-random-crowd"),
            html! { <RandomCrowd bridge={Bridge::of(&puzzle)} /> },
        ),
        Dialog::Everyone => (
            t!("everyone"),
            html! { <Everyone editor={state.editor.clone()} /> },
        ),
        Dialog::Twist(twist) => {
            let title = if twist.is_some() {
                t!("change-a-twist")
            } else {
                t!("add-a-twist")
            };
            (title, html! { <TwistDialog {cast} {twist} /> })
        }
        Dialog::Worksheets(pack) => (
            t!("worksheets"),
            html! { <Worksheets {pack} {puzzle} site={state.route.site.clone()} /> },
        ),
        Dialog::Scan(link) => (
            t!("scan-this"),
            html! { <div class="room"><QrCode {link} /></div> },
        ),
        Dialog::Look(person) => {
            let Person { name, look, .. } = cast.drawn().get(person)?;
            (
                t!("look-of", name = &**name),
                html! { <LookDialog {person} look={*look} /> },
            )
        }
        Dialog::MadeToOrder => (t!("made-to-order"), html! { <MadeToOrder /> }),
        Dialog::Export => {
            let (plan, timeline) = (state.plan(), state.timeline(state.plan())?);
            (t!("export"), html! { <Export {cast} {plan} {timeline} /> })
        }
    })
}

#[component]
pub fn Modal(StateProps { state }: &StateProps) -> Html {
    let content = state.route.dialog.as_ref().and_then(|_| content(state));
    let element = use_node_ref();
    let title = content.as_ref().map(|(title, _)| title.clone());
    use_effect_with((element.clone(), title), |(element, title)| {
        match element.cast::<HtmlDialogElement>() {
            Some(dialog) if title.is_some() => {
                _ = dialog.show_modal();
                dialog.set_scroll_top(0);
            }
            Some(dialog) => dialog.close(),
            None => {}
        }
    });
    // Only the backdrop is the dialog itself: the sheet covers the rest.
    let onmousedown = move |event: MouseEvent| {
        if events::is_from(&event, "dialog") {
            event.prevent_default();
            store::send(Action::Close);
        }
    };
    // The event comes late, by when another dialog may have been opened.
    let onclose = move |event: Event| {
        if !events::is_from(&event, "[open]") {
            store::send(Action::Close);
        }
    };
    html! {
        <dialog ref={element} aria-label={content.as_ref().map(|(title, _)| title.plain())} {onclose} {onmousedown}>
            if let Some((title, body)) = content.clone() {
                <div class="sheet">
                    <div class="row heading">
                        <h2>{ title }</h2>
                        <Button icon="close" label={t!("close")} onclick={store::on(Action::Close)} />
                    </div>
                    { body }
                </div>
            }
        </dialog>
    }
}
