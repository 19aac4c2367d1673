//! The puzzle as a card that spoils nothing.

use yew::prelude::*;

use super::canvas::{Canvas, FOOT, Paragraph, WIDTH};
use crate::puzzle::Puzzle;
use crate::text::{self, Text, t};
use crate::web::components::scene::Snapshot;
use crate::web::state::animation::Frame;
use crate::web::state::cast::Cast;
use crate::web::view::narration;

const SCENE_HEIGHT: u32 = 330;

pub fn draw(cast: &Cast, puzzle: &Puzzle, is_pursued: bool) -> Html {
    let under_scene = f64::from(SCENE_HEIGHT) + 24.0;
    let story = Paragraph::of_own_words("story", &puzzle.words().story, 20.0, under_scene);
    let under_story = story.as_ref().map_or(under_scene, |story| story.bottom);
    let question = Paragraph::new("headline", &text::posed_question(puzzle), 25.0, under_story);
    let statement = Paragraph::new(
        "words",
        &statement(cast, puzzle),
        19.0,
        question.bottom - 6.0,
    );
    let brand = Paragraph::new("brand", &t!("title"), 15.0, statement.bottom);
    html! {
        <Canvas puzzle={cast.puzzle.clone()} height={brand.bottom + FOOT} title={text::posed_question(puzzle)}>
            <Snapshot {is_pursued} cast={cast.clone()} frame={Frame::default()} narration={narration::at_start(&cast.puzzle)} size={(WIDTH as u32, SCENE_HEIGHT)} />
            { story.map(|story| story.html) }
            { question.html }
            { statement.html }
            { brand.html }
        </Canvas>
    }
}

/// The torch, the pace, the people and the rules, in words.
fn statement(cast: &Cast, puzzle: &Puzzle) -> Text {
    let people = if cast.is_crowd() {
        t!(
            "sentence",
            clause = t!("people-count", count = puzzle.people())
        )
    } else {
        text::posed_people(puzzle)
    };
    t!("card-torch")
        .then(text::pace(puzzle))
        .then(people)
        .then(text::rules(puzzle))
}
