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
    // The line of a hand-in, and a column. Column 0 has the names.
    let opened = use_state(|| None::<(usize, usize)>);
    use_effect_with(*opened, |_| scrolling::reveal_first(".work"));
    // One listener serves what may be thousands of cells.
    let setter = opened.setter();
    let onclick = move |event: MouseEvent| {
        if let Some(cell) =
            events::number_in(&event, "data-line").zip(events::number_in(&event, "data-column"))
        {
            setter.set(Some(cell));
        }
    };
    let row_at = |line| grid.rows.iter().find(|row| row.line == line);
    let open_in = |row: &MarkedRow| opened.filter(|it| it.0 == row.line).map(|it| it.1);
    html! {
        <>
            <div class="grid" role="region" aria-label={t!("set-page", page = "marks")} tabindex="0" {onclick}>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{ t!("heading-name") }</th>
                            for (place, (puzzle, column)) in set.puzzles.iter().zip(&grid.columns).enumerate() {
                                <th scope="col">
                                    <b title={text::title_in_set(puzzle, place)}>{ text::title_in_set(puzzle, place) }</b>{ " " }
                                    { t!("solved-by", solved = column.solved, hand_ins = grid.rows.len()) }
                                </th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for row in &grid.rows {
                            <GridRow key={row.line} {set} row={row.clone()} open={open_in(row)} />
                        }
                    </tbody>
                </table>
            </div>
            if let Some((row, column)) = opened.and_then(|(line, column)| Some((row_at(line)?, column))) {
                <section class="work stack" aria-live="polite">
                    <h3>{ text::row_name(row) }</h3>
                    for (place, puzzle) in set.posed().enumerate().filter(|it| column == 0 || column == it.0 + 1) {
                        { work(&puzzle, place, row.cells[place].as_ref(), site) }
                    }
                    if column == 0 {
                        <div class="row">
                            <Confirm key={row.line} label={t!("remove-hand-in")} question={t!("remove-hand-in-question")} onconfirm={removal(row.line, onremove, opened.setter())} />
                        </div>
                    }
                </section>
            }
        </>
    }
}

fn removal(
    line: usize,
    onremove: &Callback<usize>,
    opened: UseStateSetter<Option<(usize, usize)>>,
) -> Callback<MouseEvent> {
    onremove.reform(move |_| {
        opened.set(None);
        line
    })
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
            <button type="button" tabindex="0" data-column={column.to_string()} data-outcome={outcome} aria-pressed={flag(*open == Some(column))}>{ content }</button>
        }
    };
    let cell = |(column, (puzzle, marked)): (usize, (&Puzzle, &Option<Marked>))| {
        let outcome = text::marked_outcome(marked.as_ref()).plain();
        let Some(marked) = marked else {
            return html! { <td class="muted">{ outcome }</td> };
        };
        let headline = match marked.outcome.total() {
            Some(total) => t!(
                "list-middle",
                first = outcome,
                next = text::total(puzzle, total)
            )
            .plain(),
            None => outcome,
        };
        let content = html! { <><b>{ headline }</b>{ text::effort(marked).plain() }</> };
        html! { <td>{ button(column, Some(marked.outcome.key()), content) }</td> }
    };
    html! {
        <tr data-line={row.line.to_string()} translate="no">
            <th scope="row" data-repeated={row.copy.map(|_| "")}>{ button(0, None, text::row_name(row).into()) }</th>
            { for (1..).zip(set.puzzles.iter().zip(&row.cells)).map(cell) }
        </tr>
    }
}

fn work(puzzle: &Puzzle, place: usize, marked: Option<&Marked>, site: &str) -> Html {
    let schedule = |moves: Schedule| {
        let view = LinkOptions {
            moves: moves.clone(),
            ..LinkOptions::default()
        };
        html! {
            <div class="row schedule">
                <Crossings cast={Cast::new(puzzle.clone())} schedule={moves} />
                // Moves that end by breaking a rule cannot be played back.
                if let Some(href) = sharing::url(site, puzzle, &view).filter(|_| view.moves.total(puzzle).is_ok()) {
                    <a {href} target="_blank" rel="noopener">{ t!("watch-it") }</a>
                }
            </div>
        }
    };
    html! {
        <>
            <p><b>{ text::title_in_set(puzzle, place) }</b>{ " " }{ text::marked(puzzle, marked) }</p>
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
