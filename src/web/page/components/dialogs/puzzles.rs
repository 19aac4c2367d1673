//! The course, and new puzzles.

use yew::prelude::*;

use super::crowd_button;
use crate::course::LESSONS;
use crate::format::link::{Mode, View};
use crate::generate::Level;
use crate::web::drawing::parts::{Button, boxed, flag, say, text};
use crate::web::page::browser;
use crate::web::page::components::Dispatch;
use crate::web::page::state::{Action, State};
use crate::web::protocol::Job;

pub fn puzzles(state: &State, dispatch: &Dispatch) -> Html {
    let lessons = LESSONS.iter().zip(state.solved).filter_map(|(lesson, is_solved)| {
        // Watch would play the answer to one that is still to be solved.
        let mode = if state.mode == Mode::Watch && !is_solved { Mode::Play } else { state.mode };
        let view = View { mode, ..View::default() };
        let onclick = dispatch.on(Action::Visit(lesson.puzzle()?, view));
        let tick = is_solved.then(|| boxed("span", "unseen", [say(", solved")]));
        Some(boxed("li", "", [html! {
            <button type="button" tabindex="0" data-solved={flag(is_solved)} {onclick}>
                { text("strong", "", lesson.title) }{ text("span", "muted", lesson.setting) }{ tick }
            </button>
        }]))
    });
    let maker = |label: &str, class, job: fn() -> Job| {
        let dispatch = dispatch.clone();
        Button::new(label)
            .class(class)
            .view(Callback::from(move |_| dispatch.send(Action::Errand(job()))))
    };
    let makers = [
        maker("Puzzle of the day", "primary", || Job::Daily(browser::today())),
        maker("Easy", "", || Job::Generate(Level::Easy, browser::random())),
        maker("Medium", "", || Job::Generate(Level::Medium, browser::random())),
        maker("Hard", "", || Job::Generate(Level::Hard, browser::random())),
    ];
    boxed(
        "div",
        "stack",
        [
            text("h3", "", "Play a new one"),
            boxed("div", "row", makers),
            text("h3", "", "The course"),
            text(
                "p",
                "muted",
                "Each teaches one idea. Try it first: the answer is in Watch, and the reason in Why.",
            ),
            boxed("ol", "course", lessons),
            boxed("div", "row", [crowd_button(dispatch)]),
        ],
    )
}
