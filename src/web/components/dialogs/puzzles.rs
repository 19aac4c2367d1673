//! Today's puzzle, the famous ones, the course, and new puzzles.

use std::cell::{Cell, RefCell};

use yew::prelude::*;

use super::backup::Backup;
use super::kept_crowds::KeptCrowds;
use super::shelf::Shelf;
use crate::course::{Chapter, LESSONS};
use crate::format::link::{Mode, Pack};
use crate::game::Medal;
use crate::generate::{Generator, Level, Request};
use crate::puzzle::Puzzle;
use crate::text::{self, t};
use crate::web::browser::{self};
use crate::web::components::ViewProps;
use crate::web::components::common::{Button, Checkbox, NotKept, flag, open_day, open_lesson};
use crate::web::components::shell::setting;
use crate::web::state::progress::DayState;
use crate::web::state::route::Dialog;
use crate::web::state::{Action, PuzzleSource};
use crate::web::store;
use crate::web::view::dialog::ProgressView;
use crate::web::view::shell::Heading;

thread_local! {
    /// Whether new puzzles are to have twists, and those that were made in this visit.
    static WANTS_TWISTS: Cell<bool> = const { Cell::new(true) };
    static MADE: RefCell<Vec<Puzzle>> = RefCell::default();
}

fn play_new(level: Level) -> Option<()> {
    let request = Request {
        has_twists: WANTS_TWISTS.get(),
        level: Some(level),
        ..Request::default()
    };
    let mut generator = Generator::new(request, browser::random().into()).ok()?;
    MADE.with_borrow(|made| made.iter().for_each(|puzzle| generator.avoid(puzzle)));
    let puzzle = generator.find_with_idea(&mut |_| ()).ok()?;
    MADE.with_borrow_mut(|made| made.push(puzzle.clone()));
    store::send(Action::Visit(puzzle, Mode::Play));
    Some(())
}

#[component]
pub fn Puzzles(ViewProps { view }: &ViewProps<ProgressView>) -> Html {
    let open = |dialog| store::on(Action::Open(dialog));
    let pack = view
        .progress
        .pack()
        .unwrap_or_else(|| Pack::usual(browser::random()));
    html! {
        <div class="stack puzzles">
            <div class="row">
                <Today view={view.clone()} />
                <Button icon="calendar" onclick={open(Dialog::Calendar)}>{ t!("past-days") }</Button>
            </div>
            <Shelf />
            <h3>{ t!("play-a-new-one") }</h3>
            <div class="row">
                for level in Level::ALL {
                    <Button onclick={move |_| _ = play_new(level)}>{ text::level(level) }</Button>
                }
                <Checkbox label={t!("with-twists")} checked={WANTS_TWISTS.get()} onchange={|_| WANTS_TWISTS.set(!WANTS_TWISTS.get())} />
            </div>
            <Course view={view.clone()} />
            <div class="row">
                <Button icon="print" onclick={open(Dialog::Worksheets(pack))}>{ t!("worksheets") }</Button>
                <Button icon="hint" onclick={open(Dialog::MadeToOrder)}>{ t!("made-to-order") }</Button>
                <Button icon="add" onclick={open(Dialog::Crowd)}>{ t!("random-crowd") }</Button>
            </div>
            <KeptCrowds />
            <Backup progress={view.progress.clone()} />
        </div>
    }
}

#[component]
fn Today(ViewProps { view }: &ViewProps<ProgressView>) -> Html {
    let ProgressView {
        ref progress,
        today,
        ..
    } = *view;
    let heading = use_memo(today, |&day| {
        Some(Heading::new(PuzzleSource::Day(day), &day.puzzle()?, day))
    });
    let Some(Heading { place, title }) = (*heading).clone() else {
        return Html::default();
    };
    let is_solved = progress.day(today) == DayState::Solved;
    html! {
        <button type="button" tabindex="0" class="primary today" data-solved={flag(is_solved)} data-medal={progress.day_medal(today).map(Medal::key)} title={progress.day_medal(today).map(|it| text::medal(it).plain())} onclick={open_day(today)}>
            <small>{ place }</small>{ " " }<strong>{ title }</strong>{ " " }<small>{ setting(PuzzleSource::Day(today)) }</small>
            if is_solved {
                <span class="unseen">{ t!("solved") }</span>
            }
        </button>
    }
}

#[component]
fn Course(ViewProps { view }: &ViewProps<ProgressView>) -> Html {
    let progress = &view.progress;
    let solved = (0..LESSONS.len()).filter(|&place| progress.is_solved(place));
    let next = progress.next_lesson(solved.clone().next_back().unwrap_or(0));
    let lesson = |place: usize| {
        let (is_solved, is_next) = (progress.is_solved(place), next == Some(place));
        html! {
            <li>
                <button type="button" tabindex="0" data-solved={flag(is_solved)} data-medal={progress.lesson_medal(place).map(Medal::key)} title={progress.lesson_medal(place).map(|it| text::medal(it).plain())} aria-current={is_next.then_some("step")}
                    onclick={open_lesson(place, if is_solved { view.mode } else { Mode::Play })}>
                    { text::lesson(&LESSONS[place]).title }
                    if is_solved {
                        <span class="unseen">{ t!("solved") }</span>
                    } else if is_next {
                        <small aria-hidden="true">{ t!("up-next") }</small>
                    }
                </button>
            </li>
        }
    };
    html! {
        <div class="stack course">
            <div class="row pager">
                <h3>{ t!("the-course") }</h3>
                <span class="muted">{ t!("course-progress", solved = solved.count(), lessons = LESSONS.len()) }</span>
            </div>
            if !progress.is_kept() {
                <NotKept progress={progress.clone()} />
            }
            for chapter in Chapter::ALL {
                <h4>{ t!("chapter", chapter = chapter.key()) }</h4>
                <ol>{ for chapter.lessons().map(lesson) }</ol>
            }
        </div>
    }
}
