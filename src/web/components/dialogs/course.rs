//! The famous puzzles and the course, to choose from.

use std::rc::Rc;

use yew::prelude::*;

use super::puzzle_list::{PuzzleList, Shape};
use crate::built_in::course::{CHAPTERS, CourseChapter, LESSONS};
use crate::text::{self, t};
use crate::web::components::common::NotKept;
use crate::web::state::progress::Progress;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub progress: Progress,
    /// It is given the chosen puzzle's place on the shelf or in the course, and the click.
    pub onchoose: Callback<(usize, MouseEvent)>,
}

#[component]
pub fn FamousShelf(Props { progress, onchoose }: &Props) -> Html {
    let set = use_memo((), |()| text::famous_shelf());
    html! {
        <>
            <h3>{ text::set_name(&set) }</h3>
            <PuzzleList {set} shape={Shape::Shelf} progress={progress.clone()} {onchoose} />
        </>
    }
}

#[component]
pub fn Course(Props { progress, onchoose }: &Props) -> Html {
    let solved = (0..LESSONS.len()).filter(|&place| progress.is_solved(place));
    let next = progress.next_lesson(solved.clone().next_back().unwrap_or(0));
    let chapter = |chapter: &CourseChapter| {
        let set = Rc::new(text::chapter(chapter));
        let first = chapter.lessons.start;
        html! {
            <>
                <h4>{ text::set_name(&set) }</h4>
                <PuzzleList
                    {set}
                    shape={Shape::Path(first + 1)}
                    progress={progress.clone()}
                    next={next.and_then(|next| next.checked_sub(first))}
                    onchoose={onchoose.reform(move |(place, event)| (first + place, event))}
                />
            </>
        }
    };
    let how_far = t!(
        "set-progress",
        solved = solved.count(),
        puzzles = LESSONS.len()
    );
    html! {
        <div class="stack course">
            <div class="row pager">
                <h3>{ t!("the-course") }</h3>
                <span class="muted">{ how_far }</span>
            </div>
            if !progress.is_kept() {
                <NotKept progress={progress.clone()} />
            }
            { for CHAPTERS.iter().map(chapter) }
        </div>
    }
}
