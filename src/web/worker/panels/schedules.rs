//! Schedules: how many fit the torch, a page of them, and one that was written out.

use yew::prelude::*;

use super::{button, labelled_button};
use crate::format::link::write_moves;
use crate::puzzle::{Puzzle, Time};
use crate::schedule::{Outcome, Schedule, goes_over, way};
use crate::solve::Report;
use crate::solve::positions::{count_with, schedules};
use crate::web::drawing::cast::Cast;
use crate::web::drawing::parts::{boxed, flag, say, tagged, text};
use crate::web::protocol::Command;
use crate::words::{grouped, sentence};

const PAGE: usize = 8;
/// The most digits that still read as part of a sentence.
const INLINE_DIGITS: usize = 30;

pub fn count(puzzle: &Puzzle, report: Report) -> Html {
    let digits = match count_with(puzzle, report) {
        Ok(count) => count.to_string(),
        Err(error) => return text("p", "", sentence(&error)),
    };
    let torch = puzzle
        .torch()
        .map_or("that is just enough".into(), |torch| format!("of {}", puzzle.lasting(torch)));
    let (headline, rest) = match &*digits {
        "0" => ("No schedule".into(), format!(" fits a torch {torch}.")),
        "1" => ("1 schedule".into(), format!(" fits a torch {torch}.")),
        "infinite" => (
            "Infinitely many schedules".into(),
            " fit: someone who takes no time can go to and fro for ever.".into(),
        ),
        _ if digits.len() <= INLINE_DIGITS => {
            (format!("{} schedules", grouped(&digits)), format!(" fit a torch {torch}."))
        }
        _ => (
            format!("A {}-digit number of schedules", grouped(digits.len())),
            format!(" fit a torch {torch}."),
        ),
    };
    html! {
        <>
            <p id="count">{ text("strong", "", headline) }{ rest }</p>
            if digits.len() > INLINE_DIGITS {
                <details><summary>{ "Every digit" }</summary>{ text("p", "muted", grouped(&digits)) }</details>
            }
        </>
    }
}

pub fn list(cast: &Cast, page: usize, playing: &str) -> Html {
    let Ok(all) = schedules(&cast.puzzle) else { return Html::default() };
    let first = page * PAGE;
    let mut found: Vec<_> = all.skip(first).take(PAGE + 1).collect();
    let has_more = found.len() > PAGE;
    found.truncate(PAGE);
    let range =
        format!("{} to {}, quickest first", grouped(first + 1), grouped(first + found.len()));
    let rows = found.into_iter().enumerate().map(|(index, (total, schedule))| {
        let content = [text("strong", "", cast.puzzle.lasting(total)), crossings(cast, &schedule)];
        let is_playing = Some(write_moves(&schedule) == playing);
        let command = Some(Command::Choose(schedule));
        boxed(
            "li",
            "",
            [button(format!("listed-{index}"), command, is_playing, content.into_iter().collect())],
        )
    });
    let pager = (page > 0 || has_more).then(|| {
        boxed(
            "div",
            "row pager",
            [
                labelled_button(
                    "previous-page",
                    page.checked_sub(1).map(Command::Page),
                    "Previous",
                ),
                text("span", "muted", range),
                labelled_button("next-page", has_more.then_some(Command::Page(page + 1)), "Next"),
            ],
        )
    });
    std::iter::once(boxed("ol", "listed", rows)).chain(pager).collect()
}

/// How a written schedule was read, and what it comes to.
pub fn checked(cast: &Cast, schedule: &Schedule, outcome: Outcome, torch: Option<Time>) -> Html {
    let shown = (!cast.is_crowd()).then(|| crossings(cast, &schedule.start(200)));
    let words = html! { <p>{ outcome.words(&cast.puzzle, torch) }</p> };
    shown.into_iter().chain([words]).collect()
}

fn crossings(cast: &Cast, schedule: &Schedule) -> Html {
    let crossings = schedule.crossings().enumerate().map(|(index, people)| {
        let people = people.iter().map(|&position| tagged(cast, position));
        let way = format!(" {}, ", way(goes_over(index)));
        html! { <span data-over={flag(goes_over(index))}>{ people.collect::<Html>() }{ boxed("span", "unseen", [say(way)]) }</span> }
    });
    boxed("span", "crossings", crossings)
}
