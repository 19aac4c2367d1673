//! What was understood of a list, before it replaces the puzzle.

use yew::prelude::*;

use super::{labelled_button, person_row};
use crate::format::people::Reading;
use crate::puzzle::{Puzzle, Setup, Weight, limits};
use crate::web::drawing::cast::Cast;
use crate::web::drawing::parts::{boxed, table, text};
use crate::web::protocol::Command;
use crate::words::{counted, sentence};

const ROWS: usize = 6;

pub fn preview(
    reading: Reading,
    present: &Puzzle,
    skips_first: bool,
) -> Result<(Puzzle, Html), String> {
    let Reading { mut setup, mut notes, .. } = reading;
    if skips_first && reading.first_may_be_count {
        setup.times.remove(0);
        notes = vec!["The first number is taken as the count of the others.".into()];
    }
    if !reading.is_whole {
        setup.capacity = present.capacity();
        setup.unit = if reading.states_unit { setup.unit } else { present.unit() };
        notes.extend(give_load(&mut setup, present));
    }
    let cast = Cast::new(Puzzle::new(setup).map_err(|error| sentence(&error))?);
    let count_choice = reading.first_may_be_count.then(|| {
        let label = if skips_first { "Keep it as a time" } else { "It is a count: leave it out" };
        boxed("div", "row", [labelled_button("skip-first", Some(Command::SkipFirst), label)])
    });
    let notes = notes.iter().map(|note| text("p", "note", note));
    let parts = [summary(&cast.puzzle), people(&cast)].into_iter().chain(notes).chain(count_choice);
    Ok((cast.puzzle.clone(), parts.collect()))
}

/// A list may give weights, but never the load. Returns what to tell the user about it.
fn give_load(setup: &mut Setup, present: &Puzzle) -> Option<String> {
    let Some(weights) = &setup.weights else {
        return present
            .weight_limit()
            .map(|_| "The list has no weights, so the weight limit is lifted.".into());
    };
    if weights.len() > limits::TABLED_PEOPLE {
        setup.weights = None;
        return Some("The weights are left out: a weight limit works for up to 16 people.".into());
    }
    setup.load = present.weight_limit().map(|limit| limit.load);
    setup.load.is_none().then(|| {
        setup.load = Some(weights.iter().copied().sum::<Weight>().min(limits::AMOUNT));
        "The bridge is set to bear everyone at once. Lower its load to make the weights matter."
            .into()
    })
}

fn summary(puzzle: &Puzzle) -> Html {
    // A torch that is just enough goes unsaid, since in Play that would be a spoiler.
    let torch = puzzle
        .torch()
        .map(|torch| format!(", with a torch of {}", puzzle.lasting(torch)))
        .unwrap_or_default();
    let load = puzzle
        .weight_limit()
        .map(|limit| format!(" that bears {}", limit.load))
        .unwrap_or_default();
    let rules = format!(" at a bridge for {}{load}{torch}.", puzzle.capacity());
    html! { <p>{ text("strong", "", counted(puzzle.people(), "person")) }{ rules }</p> }
}

fn people(cast: &Cast) -> Html {
    let (puzzle, limit) = (&cast.puzzle, cast.puzzle.weight_limit());
    let row = |person| person_row(cast, person);
    let people = puzzle.people();
    let rows = if people <= ROWS + 2 {
        (0..people).map(row).collect()
    } else {
        let gap = html! { <tr><td colspan="3" class="muted">{ counted(people - ROWS - 1, "other") }</td></tr> };
        (0..ROWS).map(row).chain([gap, row(people - 1)]).collect()
    };
    table(&["Name", "Time", "Weight"][..2 + usize::from(limit.is_some())], rows)
}
