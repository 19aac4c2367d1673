//! What is happening in the scene, for those who cannot see it.

use crate::puzzle::Puzzle;
use crate::schedule::goes_over;
use crate::text::{self, Text, duration, names, t, way};
use crate::timeline::Timeline;
use crate::web::state::animation::{Frame, ShownPosition};

pub fn at_start(puzzle: &Puzzle) -> Text {
    match &puzzle.journeys().start_far.to_vec()[..] {
        [] => t!("scene-start"),
        far => t!("scene-start-on-both-banks", who = names(puzzle, far)),
    }
}

pub fn narration(puzzle: &Puzzle, frame: &Frame) -> Text {
    if let Some(shown) = frame.shown_position {
        return of_position(puzzle, shown);
    }
    let timeline = match &frame.animation {
        Some(animation) if animation.timeline.len() > 0 => &animation.timeline,
        _ => return at_start(puzzle),
    };
    if frame.at.crossing < timeline.len() {
        of_crossing(puzzle, timeline, frame)
    } else {
        at_end(puzzle, timeline)
    }
}

fn of_position(puzzle: &Puzzle, shown: ShownPosition) -> Text {
    let goal = text::goal(puzzle);
    let across = puzzle.journeys().home(shown.position()).len();
    let people = puzzle.people();
    match shown {
        ShownPosition::ToGo(_, time) => t!(
            "scene-position",
            goal = goal,
            across = across,
            people = people,
            time = text::total(puzzle, time)
        ),
        ShownPosition::SoFar(_, time) => t!(
            "scene-in-hand",
            goal = goal,
            across = across,
            people = people,
            time = text::total(puzzle, time)
        ),
    }
}

fn of_crossing(puzzle: &Puzzle, timeline: &Timeline, frame: &Frame) -> Text {
    let index = frame.at.crossing;
    let who = names(puzzle, timeline.schedule().crossing(index));
    let is_on_bridge = frame.at.share > 0.0;
    if !frame.is_dark() {
        t!(
            "scene-crossing",
            number = (index + 1).to_string(),
            who = who,
            way = way(goes_over(index)),
            time = duration(puzzle, timeline.duration(index)),
        )
    } else if is_on_bridge {
        t!("scene-dark-on-bridge", who = who)
    } else {
        t!("scene-dark-on-bank", who = who)
    }
}

fn at_end(puzzle: &Puzzle, timeline: &Timeline) -> Text {
    t!(
        "scene-end",
        goal = text::goal(puzzle),
        total = text::total(puzzle, timeline.total()),
        across = timeline.end().home,
        people = puzzle.people()
    )
}
