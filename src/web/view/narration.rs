//! What is happening in the scene, for those who cannot see it.

use crate::puzzle::Puzzle;
use crate::schedule::goes_over;
use crate::text::{self, Text, duration, names, t, way};
use crate::web::state::player::{Frame, Spot};

pub fn narration(puzzle: &Puzzle, frame: &Frame) -> Text {
    let (people, index) = (puzzle.people(), frame.at.crossing);
    if let Some(spot) = frame.spot {
        let across = spot.position().far(people).len();
        return match spot {
            Spot::ToGo(_, time) => t!(
                "scene-position",
                across = across,
                people = people,
                time = text::total(puzzle, time)
            ),
            Spot::SoFar(_, time) => {
                t!(
                    "scene-in-hand",
                    across = across,
                    people = people,
                    time = text::total(puzzle, time)
                )
            }
        };
    }
    let timeline = frame
        .animation
        .as_ref()
        .map(|it| &it.timeline)
        .filter(|it| it.len() > 0);
    let Some(timeline) = timeline else {
        return t!("scene-start");
    };
    if index >= timeline.len() {
        let total = text::total(puzzle, timeline.total());
        return t!(
            "scene-end",
            total = total,
            across = timeline.end().across,
            people = people
        );
    }
    let who = names(puzzle, timeline.schedule().crossing(index));
    match (frame.is_dark(), frame.at.share > 0.0) {
        (true, true) => t!("scene-dark-on-bridge", who = who),
        (true, false) => t!("scene-dark-on-bank", who = who),
        (false, _) => t!(
            "scene-crossing",
            number = (index + 1).to_string(),
            who = who,
            way = way(goes_over(index)),
            time = duration(puzzle, timeline.duration(index)),
        ),
    }
}
