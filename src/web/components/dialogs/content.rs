//! The title and the body of each dialog.

use yew::prelude::*;

use super::calendar::Calendar;
use super::check::Check;
use super::crowd::RandomCrowd;
use super::everyone::Everyone;
use super::export::Export;
use super::look::LookDialog;
use super::made_to_order::MadeToOrder;
use super::make::Make;
use super::paste::Paste;
use super::puzzles::Puzzles;
use super::share::Share;
use super::twist::TwistDialog;
use super::{game, sets};
use crate::text::{Text, t};
use crate::web::components::common::QrCode;
use crate::web::components::worksheets::Worksheets;
use crate::web::view::dialog::DialogView;

/// `None` if there is nothing to show.
pub fn of(view: &DialogView) -> Option<(Text, Html)> {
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
            html! {
                <Everyone cast={cast.clone()} typing={typing.clone()} refusal={refusal.clone()} />
            },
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
