//! What stands under the scene in a game: the rules, what the game has to say, and the buttons.

use std::rc::Rc;

use yew::prelude::*;

use super::buttons;
use crate::text::{self, Text, t};
use crate::web::browser::{self, focus};
use crate::web::components::common::{NotKept, TwistSentence};
use crate::web::view::play::{ConsoleView, Remark};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<ConsoleView>,
    pub verdict: Html,
}

#[component]
pub fn Console(Props { view, verdict }: &Props) -> Html {
    // At the end there is nobody left to choose, so the focus moves on to what comes next.
    use_effect_with(view.has_ended, |&has_ended| {
        if has_ended && browser::has_element(".choices :focus") {
            focus::give_to_first(".turns .primary");
        }
    });
    let (class, remark) = match &view.remark {
        Some(Remark::Refusal(words)) => (Some("problem"), words.clone()),
        Some(Remark::Hint(words)) => (Some("note"), words.clone()),
        Some(Remark::Ending(words)) => (Some("ending"), words.clone()),
        None => (None, Text::default()),
    };
    html! {
        <div class="console" data-ended={view.has_ended.then_some("")} data-remark={class}>
            { rules(view) }
            <div class="turn">
                { verdict.clone() }
                <div id="advice" role="status" {class}>
                    <p>{ remark }</p>
                    if let Some(note) = view.note.clone() {
                        <p class="note own-words" dir="auto" tabindex="0">{ note }</p>
                    }
                    if let Some(progress) = view.not_kept.clone() {
                        <NotKept {progress} />
                    }
                </div>
                <div class="row turns" role="group" aria-label={t!("game")}>
                    { for view.buttons.iter().cloned().map(buttons::draw) }
                </div>
            </div>
        </div>
    }
}

fn rules(view: &ConsoleView) -> Html {
    let puzzle = &view.puzzle;
    let scopes = [text::homes(puzzle), text::scope(puzzle)];
    html! {
        <ul class="twist-list" aria-label={t!("rules")} tabindex="0">
            <li>{ text::pace(puzzle) }</li>
            if let Some(summary) = view.summary.clone() {
                <li><span class="twist">{ summary }</span></li>
            } else {
                for (place, rule) in puzzle.rules().added().into_iter().enumerate() {
                    <li data-rule={place.to_string()} tabindex="0">
                        <TwistSentence puzzle={puzzle.clone()} {rule} attention={view.lit} />
                    </li>
                }
            }
            for scope in scopes.into_iter().flatten() {
                <li class="muted">{ scope }</li>
            }
        </ul>
    }
}
