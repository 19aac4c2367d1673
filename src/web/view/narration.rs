//! What is happening in the scene, for those who cannot see it.

use crate::puzzle::Puzzle;
use crate::schedule::goes_over;
use crate::text::{self, Text, duration, names, t, way};
use crate::web::state::animation::{Frame, ShownPosition};

pub fn at_start(puzzle: &Puzzle) -> Text {
    match &puzzle.journeys().start_far.to_vec()[..] {
        [] => t!("scene-start"),
        far => t!("scene-start-on-both-banks", who = names(puzzle, far)),
    }
}

pub fn narration(puzzle: &Puzzle, frame: &Frame) -> Text {
    let (people, index) = (puzzle.people(), frame.at.crossing);
    if let Some(shown_position) = frame.shown_position {
        let across = puzzle.journeys().home(shown_position.position()).len();
        return match shown_position {
            ShownPosition::ToGo(_, time) => t!(
                "scene-position",
                goal = text::goal(puzzle),
                across = across,
                people = people,
                time = text::total(puzzle, time)
            ),
            ShownPosition::SoFar(_, time) => {
                t!(
                    "scene-in-hand",
                    goal = text::goal(puzzle),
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
        return at_start(puzzle);
    };
    if index >= timeline.len() {
        let total = text::total(puzzle, timeline.total());
        return t!(
            "scene-end",
            goal = text::goal(puzzle),
            total = total,
            across = timeline.end().home,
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
