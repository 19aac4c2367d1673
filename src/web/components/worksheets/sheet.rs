//! One pupil's sheet.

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

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: Text,
    pub exercises: Vec<Exercise>,
    pub site: std::rc::Rc<str>,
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

fn draw(number: usize, Exercise { puzzle, best }: &Exercise, site: &str) -> Html {
    let cast = Cast::new(puzzle.clone());
    // The same for all puzzles of a size, unless more are needed, so that it gives nothing away.
    let rows = (2 * puzzle.people() + 2).max(
        best.as_ref()
            .map_or(0, |best| best.len().next_multiple_of(8)),
    );
    let words = puzzle.words();
    // The story is on the sheet, and would make the code too fine to scan.
    let scanned = puzzle.with_words(Words {
        title: words.title.clone(),
        ..Words::NONE
    });
    let question = text::posed_question(puzzle);
    let link = sharing::url(
        site,
        &scanned,
        &LinkOptions {
            mode: Mode::Play,
            hides_target: puzzle.torch().is_none(),
            // A class that reads its sheets in one language should find the page in it too.
            locale: Some(text::locale()),
            ..LinkOptions::default()
        },
    )
    .filter(|_| puzzle.people() <= limits::TABLED_PEOPLE);
    html! {
        <div class="exercise">
            <div class="statement">
                <div>
                    if words.title.is_empty() {
                        <p class="question">{ t!("numbered", number = number, text = question) }</p>
                    } else {
                        <p class="question own-words">{ t!("numbered", number = number, text = words.title) }</p>
                    }
                    if !words.story.is_empty() {
                        <p class="own-words story" dir="auto">{ Text::verbatim(&words.story) }</p>
                    }
                    <p>{ rules_of_the_bridge(puzzle).then(text::posed_people(puzzle)) }{ " " }<b>{ text::rules(puzzle) }</b></p>
                    if !words.title.is_empty() {
                        <p class="question">{ question }</p>
                    }
                </div>
                if let Some(link) = link {
                    <figure><QrCode {link} /><figcaption>{ t!("scan-to-play") }</figcaption></figure>
                }
            </div>
            <div class="lineup" aria-hidden="true">
                { on_bank(&cast, false) }
                <svg class="gorge" viewBox="0 0 150 80"><use href="#outline" /></svg>
                { on_bank(&cast, true) }
            </div>
            <div class="grids" data-counted={puzzle.counts_crossings().then_some("")}>
                for half in [0..rows / 2, rows / 2..rows] {
                    <Table headings={vec![t!("heading-step"), t!("heading-who"), t!("heading-takes"), t!("heading-elapsed")]}>
                        for index in half {
                            <tr><td>{ index + 1 }{ if goes_over(index) { " →" } else { " ←" } }</td><td /><td /><td /></tr>
                        }
                    </Table>
                }
            </div>
        </div>
    }
}

/// Those who start on one bank.
fn on_bank(cast: &Cast, is_far: bool) -> Html {
    let puzzle = &cast.puzzle;
    let start_far = puzzle.journeys().start_far;
    let people = (0..).zip(cast.drawn());
    html! {
        for (position, person) in people.filter(|it| start_far.contains(it.0) == is_far) {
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
