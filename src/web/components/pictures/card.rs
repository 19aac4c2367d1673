//! The puzzle as a card that spoils nothing.

use yew::prelude::*;

use super::{Canvas, WIDTH, paragraph};
use crate::puzzle::Puzzle;
use crate::text::{self, Text, t};
use crate::web::components::scene::Snapshot;
use crate::web::state::animation::Frame;
use crate::web::state::cast::Cast;
use crate::web::view::narration;

const SCENE_HEIGHT: u32 = 330;

pub fn draw(cast: &Cast, puzzle: &Puzzle, is_pursued: bool) -> Html {
    let people = if cast.is_crowd() {
        t!(
            "sentence",
            clause = t!("people-count", count = puzzle.people())
        )
    } else {
        text::posed_people(puzzle)
    };
    let words = t!("card-torch")
        .then(text::pace(puzzle))
        .then(people)
        .then(text::rules(puzzle));
    let top = f64::from(SCENE_HEIGHT) + 24.0;
    let (story, top) = match &*puzzle.words().story {
        "" => (Html::default(), top),
        story => paragraph("story", &Text::verbatim(story), 20.0, top),
    };
    let (question, bottom) = paragraph("headline", &text::posed_question(puzzle), 25.0, top);
    let (words, bottom) = paragraph("words", &words, 19.0, bottom - 6.0);
    let (title, bottom) = paragraph("brand", &t!("title"), 15.0, bottom);
    html! {
        <Canvas puzzle={cast.puzzle.clone()} height={bottom + 8.0} title={text::posed_question(puzzle)}>
            <Snapshot {is_pursued} cast={cast.clone()} frame={Frame::default()} narration={narration::at_start(&cast.puzzle)} size={(WIDTH as u32, SCENE_HEIGHT)} />
            { story }{ question }{ words }{ title }
        </Canvas>
    }
}
