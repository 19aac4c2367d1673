//! The course, and new puzzles.

use yew::prelude::*;

use crate::course::{LESSONS, Lesson};
use crate::format::link::Mode;
use crate::generate::{GenerateError, Level, daily, generate};
use crate::puzzle::Puzzle;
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
}

#[component]
pub fn Puzzles(&Props { mode, solved }: &Props) -> Html {
    let dispatch = use_dispatch();
    let play = |make: fn() -> Result<Puzzle, GenerateError>| {
        let dispatch = dispatch.clone();
        Callback::from(move |_| {
            if let Ok(puzzle) = make() {
                dispatch.send(navigation::Action::Visit(puzzle, Mode::Play));
            }
        })
    };
    let open = |lesson: &Lesson, is_solved: bool| {
        // Watch would play the answer to one that is still to be solved.
        let mode = if mode == Mode::Watch && !is_solved { Mode::Play } else { mode };
        lesson.puzzle().map(|puzzle| dispatch.on(navigation::Action::Visit(puzzle, mode)))
    };
    html! {
        <div class="stack">
            <h3>{ t!("play-a-new-one") }</h3>
            <div class="row">
                <Button class="primary" onclick={play(|| daily(browser::today()))}>{ t!("puzzle-of-the-day") }</Button>
                <Button onclick={play(|| fresh(Level::Easy))}>{ t!("level-easy") }</Button>
                <Button onclick={play(|| fresh(Level::Medium))}>{ t!("level-medium") }</Button>
                <Button onclick={play(|| fresh(Level::Hard))}>{ t!("level-hard") }</Button>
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
                <Button icon="add" onclick={dispatch.on(shell::Action::Open(Dialog::Crowd))}>{ t!("random-crowd") }</Button>
            </div>
        </div>
    }
}

fn fresh(level: Level) -> Result<Puzzle, GenerateError> {
    generate(level, level.usual_people(), browser::random().into())
}
