//! One pupil's sheet.

use std::rc::Rc;

use yew::prelude::*;

use crate::generate::Exercise;
use crate::link::{LinkOptions, Mode};
use crate::puzzle::{Puzzle, Words, limits};
use crate::schedule::goes_over;
use crate::text::{self, Text, t};
use crate::web::components::common::{QrCode, Table};
use crate::web::components::scene::portrait;
use crate::web::state::cast::Cast;
use crate::web::state::sharing;

const TO_A_PAGE: usize = 2;
/// A grid that needs more than its usual rows has a multiple of this many.
const EXTRA_ROWS_STEP: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: Text,
    pub exercises: Vec<Exercise>,
    pub site: Rc<str>,
}

#[component]
pub fn Sheet(
    Props {
        name,
        exercises,
        site,
    }: &Props,
) -> Html {
    // Each page says whose it is, since pages come loose.
    html! {
        for (page, exercises) in exercises.chunks(TO_A_PAGE).enumerate() {
            <div class="worksheet">
                <p class="nameline">
                    <b>{ name.clone() }</b>
                    <span class="blank">{ t!("pupil-name") }</span>
                    <span>{ t!("title") }</span>
                </p>
                for (index, exercise) in exercises.iter().enumerate() {
                    { draw(page * TO_A_PAGE + index + 1, exercise, site) }
                }
            </div>
        }
    }
}

fn rules_of_the_bridge(puzzle: &Puzzle) -> Text {
    if puzzle.counts_crossings() {
        t!("card-torch").then(text::pace(puzzle))
    } else {
        t!("story-rules", capacity = puzzle.capacity())
    }
}

fn draw(number: usize, exercise: &Exercise, site: &str) -> Html {
    let cast = Cast::new(exercise.puzzle.clone());
    html! {
        <div class="exercise">
            { statement(number, &exercise.puzzle, site) }
            <div class="lineup" aria-hidden="true">
                { on_bank(&cast, false) }
                <svg class="gorge" viewBox="0 0 150 80"><use href="#outline" /></svg>
                { on_bank(&cast, true) }
            </div>
            { empty_grids(exercise) }
        </div>
    }
}

fn statement(number: usize, puzzle: &Puzzle, site: &str) -> Html {
    let words = puzzle.words();
    let question = text::posed_question(puzzle);
    let facts = rules_of_the_bridge(puzzle).then(text::posed_people(puzzle));
    html! {
        <div class="statement">
            <div>
                if words.title.is_empty() {
                    <p class="question">{ t!("numbered", number = number, text = question) }</p>
                } else {
                    <p class="question own-words">
                        { t!("numbered", number = number, text = words.title) }
                    </p>
                }
                if !words.story.is_empty() {
                    <p class="own-words story" dir="auto">{ Text::verbatim(&words.story) }</p>
                }
                <p>{ facts }{ " " }<b>{ text::rules(puzzle) }</b></p>
                if !words.title.is_empty() {
                    <p class="question">{ question }</p>
                }
            </div>
            if let Some(link) = link_to_play(puzzle, site) {
                <figure><QrCode {link} /><figcaption>{ t!("scan-to-play") }</figcaption></figure>
            }
        </div>
    }
}

/// `None` if the puzzle is too large to play, or too long for a link.
fn link_to_play(puzzle: &Puzzle, site: &str) -> Option<String> {
    if puzzle.people() > limits::TABLED_PEOPLE {
        return None;
    }
    // The story is on the sheet, and would make the code too fine to scan.
    let without_story = puzzle.with_words(Words {
        title: puzzle.words().title.clone(),
        ..Words::NONE
    });
    let options = LinkOptions {
        mode: Mode::Play,
        hides_target: puzzle.torch().is_none(),
        // A class that reads its sheets in one language should find the page in it too.
        locale: Some(text::locale()),
        ..LinkOptions::default()
    };
    sharing::url(site, &without_story, &options)
}

/// Two tables side by side, with a row for each crossing that the pupil writes.
fn empty_grids(Exercise { puzzle, best }: &Exercise) -> Html {
    // Puzzles of one size have as many rows, unless more are needed, so as to give nothing away.
    let usual = 2 * puzzle.people() + 2;
    let needed = best
        .as_ref()
        .map_or(0, |best| best.len().next_multiple_of(EXTRA_ROWS_STEP));
    let rows = usual.max(needed);
    let headings = vec![
        t!("heading-step"),
        t!("heading-who"),
        t!("heading-takes"),
        t!("heading-elapsed"),
    ];
    let arrow = |index| if goes_over(index) { " →" } else { " ←" };
    html! {
        <div class="grids" data-counted={puzzle.counts_crossings().then_some("")}>
            for half in [0..rows / 2, rows / 2..rows] {
                <Table headings={headings.clone()}>
                    for index in half {
                        <tr><td>{ index + 1 }{ arrow(index) }</td><td /><td /><td /></tr>
                    }
                </Table>
            }
        </div>
    }
}

/// Those who start on one bank.
fn on_bank(cast: &Cast, is_far: bool) -> Html {
    let puzzle = &cast.puzzle;
    let start_far = puzzle.journeys().start_far;
    let everyone = (0..).zip(cast.drawn());
    let people = everyone.filter(|&(position, _)| start_far.contains(position) == is_far);
    html! {
        for (position, person) in people {
            <figure>
                { portrait(cast, position) }
                <figcaption translate="no">
                    { &*person.name }
                    if puzzle.common_time().is_none() {
                        <b>{ text::duration(puzzle, puzzle.pace(&[position])) }</b>
                    }
                </figcaption>
            </figure>
        }
    }
}
