//! The course, and new puzzles.

use yew::prelude::*;

use crate::course::{LESSONS, Lesson};
use crate::format::link::Mode;
use crate::generate::{Level, daily};
use crate::text::{self, t};
use crate::web::browser;
use crate::web::components::common::{Button, flag};
use crate::web::hooks::use_dispatch;
use crate::web::state::navigation;
use crate::web::state::shell::{self, Dialog};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
    /// By lesson of the course.
    pub solved: [bool; LESSONS.len()],
    /// Whether new puzzles are to have them.
    pub has_twists: bool,
}

#[component]
pub fn Puzzles(&Props { mode, solved, has_twists }: &Props) -> Html {
    let dispatch = use_dispatch();
    let play_daily = {
        let dispatch = dispatch.clone();
        move |_| {
            if let Ok(puzzle) = daily(browser::today()) {
                dispatch.send(navigation::Action::Visit(puzzle, Mode::Play));
            }
        }
    };
    let play_new =
        |level| dispatch.with(move |_| navigation::Action::PlayNew(level, browser::random()));
    let open = |lesson: &Lesson, is_solved: bool| {
        // Watch would play the answer to one that is still to be solved.
        let mode = if mode == Mode::Watch && !is_solved { Mode::Play } else { mode };
        lesson.puzzle().map(|puzzle| dispatch.on(navigation::Action::Visit(puzzle, mode)))
    };
    html! {
        <div class="stack">
            <h3>{ t!("play-a-new-one") }</h3>
            <div class="row">
                <Button class="primary" onclick={play_daily}>{ t!("puzzle-of-the-day") }</Button>
                for level in Level::ALL {
                    <Button onclick={play_new(level)}>{ text::level(level) }</Button>
                }
                <label class="check">
                    <input type="checkbox" checked={has_twists} onchange={dispatch.on(shell::Action::WantTwists(!has_twists))} />
                    { t!("with-twists") }
                </label>
            </div>
            <h3>{ t!("the-course") }</h3>
            <p class="muted">{ t!("course-advice") }</p>
            <ol class="course">
                for (lesson, is_solved) in LESSONS.iter().zip(solved) {
                    <li>
                        <button type="button" tabindex="0" data-solved={flag(is_solved)} onclick={open(lesson, is_solved)}>
                            <strong>{ text::lesson(lesson).title }</strong>
                            <span class="muted">{ text::lesson(lesson).setting }</span>
                            if is_solved {
                                <span class="unseen">{ t!("solved") }</span>
                            }
                        </button>
                    </li>
                }
            </ol>
            <div class="row">
                <Button icon="hint" onclick={dispatch.on(shell::Action::Open(Dialog::Setter))}>{ t!("made-to-order") }</Button>
                <Button icon="add" onclick={dispatch.on(shell::Action::Open(Dialog::Crowd))}>{ t!("random-crowd") }</Button>
            </div>
        </div>
    }
}
