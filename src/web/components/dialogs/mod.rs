//! The one dialog, and what it can hold.

mod backup;
mod calendar;
mod check;
mod course;
mod crowd;
mod everyone;
mod export;
mod game;
mod kept_crowds;
mod look;
mod made_to_order;
mod make;
mod paste;
mod preview;
mod puzzles;
mod sets;
mod share;
mod stops;
mod twist;

use std::mem::{Discriminant, discriminant};
use std::rc::Rc;

use yew::prelude::*;

use super::ViewProps;
use super::common::{Button, QrCode};
use super::worksheets::Worksheets;
use crate::text::{Text, t};
use crate::web::browser::{events, modal};
use crate::web::state::Action;
use crate::web::state::dialog::SetPage;
use crate::web::store;
use crate::web::view::Later;
use crate::web::view::dialog::DialogView;
use calendar::Calendar;
use check::Check;
use crowd::RandomCrowd;
use everyone::Everyone;
use export::Export;
use look::LookDialog;
use made_to_order::MadeToOrder;
use make::Make;
use paste::Paste;
use puzzles::Puzzles;
use share::Share;
use twist::TwistDialog;

/// What a draft keeps as JSON.
fn kept(choices: &impl serde::Serialize) -> Rc<str> {
    serde_json::to_string(choices).unwrap_or_default().into()
}

/// A dialog's title and its body.
fn content(view: &DialogView) -> Option<(Text, Html)> {
    Some(match view {
        DialogView::Nothing => return None,
        DialogView::Puzzles(view) => (t!("puzzles"), html! { <Puzzles view={view.clone()} /> }),
        DialogView::Calendar(view) => (t!("past-days"), html! { <Calendar view={view.clone()} /> }),
        DialogView::Story { title, story } => (
            title.clone(),
            html! { <p class="own-words story" dir="auto">{ story.clone() }</p> },
        ),
        DialogView::More(view) => (t!("more"), game::more(view)),
        DialogView::Spoiler(spoiler) => (
            t!("show-answer-question"),
            game::spoiler_warning(spoiler.clone()),
        ),
        DialogView::WhoseGame => (t!("whose-game"), game::whose_game()),
        DialogView::Share(view) => (t!("share"), html! { <Share {view} /> }),
        DialogView::Check(view) => (t!("check-a-schedule"), html! { <Check {view} /> }),
        DialogView::Paste(view) => (t!("paste-a-puzzle"), html! { <Paste {view} /> }),
        &DialogView::Crowd { bridge, mode } => (
            t!("a-random-crowd"),
            html! { <RandomCrowd {bridge} {mode} /> },
        ),
        DialogView::Everyone {
            cast,
            typing,
            refusal,
        } => (
            t!("everyone"),
            html! { <Everyone cast={cast.clone()} typing={typing.clone()} refusal={refusal.clone()} /> },
        ),
        &DialogView::Twist {
            ref cast,
            twist,
            ref riddle,
        } => {
            let title = if twist.is_some() {
                t!("change-a-twist")
            } else {
                t!("add-a-twist")
            };
            let body = html! {
                <>
                    <TwistDialog cast={cast.clone()} {twist} />
                    if let Some(riddle) = riddle {
                        <p class="riddle whole" translate="no">{ riddle.clone() }</p>
                    }
                </>
            };
            (title, body)
        }
        DialogView::Worksheets { pack, puzzle, site } => (
            t!("worksheets"),
            html! { <Worksheets pack={*pack} puzzle={puzzle.clone()} {site} /> },
        ),
        DialogView::Scan(link) => (
            t!("scan-this"),
            html! { <div class="room"><QrCode link={link.clone()} /></div> },
        ),
        DialogView::Look { position, person } => (
            t!("look-of", name = &*person.name),
            html! { <LookDialog person={*position} look={person.look} /> },
        ),
        DialogView::Make(view) => (t!("make"), html! { <Make {view} /> }),
        DialogView::Set(view) => sets::content(view),
        DialogView::Guarded => (t!("guarded"), game::guarded()),
        DialogView::MadeToOrder => (t!("made-to-order"), html! { <MadeToOrder /> }),
        DialogView::Export {
            cast,
            plan,
            timeline,
        } => (
            t!("export"),
            html! { <Export cast={cast.clone()} plan={*plan} {timeline} /> },
        ),
    })
}

/// What stays the same while one page of one dialog is open. A title may change as it is typed.
fn page_of(view: &DialogView) -> (Discriminant<DialogView>, Option<SetPage>) {
    let page = match view {
        DialogView::Set(set) => Some(set.page),
        _ => None,
    };
    (discriminant(view), page)
}

#[component]
pub fn Modal(ViewProps { view }: &ViewProps<Option<Later<DialogView>>>) -> Html {
    let view = view.as_ref().map(Later::get);
    let content = view.as_deref().and_then(content);
    let element = use_node_ref();
    let kind = content.as_ref().and(view.as_deref()).map(page_of);
    use_effect_with((element.clone(), kind), |(element, kind)| {
        if kind.is_some() {
            modal::open(element);
        } else {
            modal::close(element);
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
