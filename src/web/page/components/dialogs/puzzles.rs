//! Puzzles a click away.

use yew::prelude::*;

use crate::course::LESSONS;
use crate::format::link::View;
use crate::web::drawing::parts::{boxed, text};
use crate::web::page::components::Dispatch;
use crate::web::page::state::{Action, State};

pub fn course(state: &State, dispatch: &Dispatch) -> Html {
    let lessons = LESSONS.iter().filter_map(|lesson| {
        let view = View { mode: state.mode, ..View::default() };
        let onclick = dispatch.on(Action::Visit(lesson.puzzle()?, view));
        Some(html! {
            <li><button type="button" {onclick}>{ text("strong", "", lesson.title) }{ text("span", "muted", lesson.setting) }</button></li>
        })
    });
    boxed("ol", "course", lessons)
}
