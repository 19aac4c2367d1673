//! Puzzles a click away.

use yew::prelude::*;

use super::Subject;
use crate::course::LESSONS;
use crate::format::link::View;
use crate::web::components::parts::{boxed, text};
use crate::web::state::Action;

pub fn course(subject: &Subject) -> Html {
    let lessons = LESSONS.iter().filter_map(|lesson| {
        let view = View { mode: subject.view.mode, ..View::default() };
        let onclick = subject.dispatch.on(Action::Visit(lesson.puzzle()?, view));
        Some(html! {
            <li><button type="button" {onclick}>{ text("strong", "", lesson.title) }{ text("span", "muted", lesson.setting) }</button></li>
        })
    });
    boxed("ol", "course", lessons)
}
