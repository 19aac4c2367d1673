//! Players by puzzles. A cell opens the work behind it, under the grid.

use std::rc::Rc;

use yew::prelude::*;

use crate::link::LinkOptions;
use crate::puzzle::Puzzle;
use crate::schedule::Schedule;
use crate::sets::{Grid, Marked, MarkedRow, PuzzleSet};
use crate::text::{self, t};
use crate::web::browser::{events, scrolling};
use crate::web::components::common::{Confirm, Crossings, flag};
use crate::web::state::cast::Cast;
use crate::web::state::sharing;

/// The column of names. A puzzle's column is one more than its place in the set.
const NAMES: usize = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
struct OpenCell {
    /// The line of the hand-in.
    line: usize,
    column: usize,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub set: Rc<PuzzleSet>,
    pub grid: Rc<Grid>,
    pub site: Rc<str>,
    /// It is given the line of the hand-in to remove.
    pub onremove: Callback<usize>,
}

#[component]
pub fn GridTable(
    Props {
        set,
        grid,
        site,
        onremove,
    }: &Props,
) -> Html {
    let opened = use_state(|| None::<OpenCell>);
    use_effect_with(*opened, |_| scrolling::reveal_first(".work"));
    // One listener serves what may be thousands of cells.
    let setter = opened.setter();
    let onclick = move |event: MouseEvent| {
        if let Some(line) = events::number_in(&event, "data-line")
            && let Some(column) = events::number_in(&event, "data-column")
        {
            setter.set(Some(OpenCell { line, column }));
        }
    };
    let open_in = |row: &MarkedRow| match *opened {
        Some(OpenCell { line, column }) if line == row.line => Some(column),
        _ => None,
    };
    let open_row = grid.rows.iter().find_map(|row| Some((row, open_in(row)?)));
    let remove = |line: usize| {
        let opened = opened.setter();
        onremove.reform(move |_| {
            opened.set(None);
            line
        })
    };
    html! {
        <>
            <div
                class="grid"
                role="region"
                aria-label={t!("set-page", page = "marks")}
                tabindex="0"
                {onclick}
            >
                <table>
                    <thead>{ headings(set, grid) }</thead>
                    <tbody>
                        for row in &grid.rows {
                            <GridRow key={row.line} {set} row={row.clone()} open={open_in(row)} />
                        }
                    </tbody>
                </table>
            </div>
            if let Some((row, column)) = open_row {
                { opened_work(set, row, column, site, remove(row.line)) }
            }
        </>
    }
}

fn headings(set: &PuzzleSet, grid: &Grid) -> Html {
    html! {
        <tr>
            <th scope="col">{ t!("heading-name") }</th>
            for (place, (puzzle, column)) in set.puzzles.iter().zip(&grid.columns).enumerate() {
                <th scope="col">
                    <b title={text::title_in_set(puzzle, place)}>
                        { text::title_in_set(puzzle, place) }
                    </b>
                    { " " }
                    { t!("solved-by", solved = column.solved, hand_ins = grid.rows.len()) }
                </th>
            }
        </tr>
    }
}

/// The work behind a cell. A name opens all of that player's work, and the way to remove it.
fn opened_work(
    set: &PuzzleSet,
    row: &MarkedRow,
    column: usize,
    site: &str,
    onremove: Callback<MouseEvent>,
) -> Html {
    let is_shown = |place: usize| column == NAMES || column == place + 1;
    let puzzles = set
        .posed()
        .enumerate()
        .filter(|&(place, _)| is_shown(place));
    html! {
        <section class="work stack" aria-live="polite">
            <h3>{ text::row_name(row) }</h3>
            for (place, puzzle) in puzzles {
                { work(&puzzle, place, row.cells[place].as_ref(), site) }
            }
            if column == NAMES {
                <div class="row">
                    <Confirm
                        key={row.line}
                        label={t!("remove-hand-in")}
                        question={t!("remove-hand-in-question")}
                        onconfirm={onremove}
                    />
                </div>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    set: Rc<PuzzleSet>,
    row: MarkedRow,
    /// The column that is open.
    open: Option<usize>,
}

#[component]
fn GridRow(RowProps { set, row, open }: &RowProps) -> Html {
    let button = |column: usize, outcome: Option<&'static str>, content: Html| {
        html! {
            <button
                type="button"
                tabindex="0"
                data-column={column.to_string()}
                data-outcome={outcome}
                aria-pressed={flag(*open == Some(column))}
            >
                { content }
            </button>
        }
    };
    let cell = |(column, (puzzle, marked)): (usize, (&Puzzle, &Option<Marked>))| {
        let outcome = text::marked_outcome(marked.as_ref()).plain();
        let Some(marked) = marked else {
            return html! { <td class="muted">{ outcome }</td> };
        };
        let headline = match marked.outcome.total() {
            Some(total) => {
                let total = text::total(puzzle, total);
                t!("list-middle", first = outcome, next = total).plain()
            }
            None => outcome,
        };
        let content = html! { <><b>{ headline }</b>{ text::effort(marked).plain() }</> };
        html! { <td>{ button(column, Some(marked.outcome.key()), content) }</td> }
    };
    html! {
        <tr data-line={row.line.to_string()} translate="no">
            <th scope="row" data-repeated={row.copy.map(|_| "")}>
                { button(NAMES, None, text::row_name(row).into()) }
            </th>
            { for (1..).zip(set.puzzles.iter().zip(&row.cells)).map(cell) }
        </tr>
    }
}

fn work(puzzle: &Puzzle, place: usize, marked: Option<&Marked>, site: &str) -> Html {
    let schedule = |moves: Schedule| {
        let options = LinkOptions {
            moves: moves.clone(),
            ..LinkOptions::default()
        };
        // Moves that end by breaking a rule cannot be played back.
        let href = if moves.total(puzzle).is_ok() {
            sharing::url(site, puzzle, &options)
        } else {
            None
        };
        html! {
            <div class="row schedule">
                <Crossings cast={Cast::new(puzzle.clone())} schedule={moves} />
                if let Some(href) = href {
                    <a {href} target="_blank" rel="noopener">{ t!("watch-it") }</a>
                }
            </div>
        }
    };
    html! {
        <>
            <p>
                <b>{ text::title_in_set(puzzle, place) }</b>
                { " " }
                { text::marked(puzzle, marked) }
            </p>
            if let Some(marked) = marked {
                if !marked.moves.is_empty() {
                    { schedule(Schedule::of(marked.moves.iter().copied())) }
                }
                if let Some(mistake) = &marked.first_mistake {
                    <div class="note stack">
                        <p>{ t!("first-mistake").then(text::first_mistake(puzzle, mistake)) }</p>
                        { schedule(mistake.schedule()) }
                    </div>
                }
            }
        </>
    }
}
