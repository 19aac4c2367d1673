//! One person, standing or walking.

use yew::prelude::*;

use super::landscape::path;
use super::layout::Point;
use crate::puzzle::{Puzzle, Time};
use crate::web::drawing::cast::Person;
use crate::web::drawing::memo::Part;
use crate::web::drawing::parts::{decimal, px, sprite};

/// How someone looks for their speed, beside the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    Quick,
    Steady,
    Laden,
    Slow,
}

impl Build {
    pub fn of(time: Time, puzzle: &Puzzle) -> Self {
        let times = puzzle.times().iter().take(1000);
        let (fastest, slowest) =
            times.fold((time, time), |(low, high), &t| (low.min(t), high.max(t)));
        match (time - fastest).share_of(slowest) {
            _ if slowest < fastest + fastest.scaled(0.5) => Self::Steady,
            lag if lag < 0.06 => Self::Quick,
            lag if lag < 0.3 => Self::Steady,
            lag if lag < 0.62 => Self::Laden,
            _ => Self::Slow,
        }
    }
}

#[derive(PartialEq)]
pub struct Figure {
    pub person: Person,
    pub build: Build,
    pub at: Point,
    pub size: f64,
    pub faces_right: bool,
    /// From -1 to 1 while walking.
    pub stride: Option<f64>,
    pub holds_torch: bool,
    pub position: u32,
    /// For the next crossing of a game.
    pub is_chosen: bool,
}

impl Part for Figure {
    fn view(&self) -> Html {
        let Figure { person, at, .. } = self;
        let (body, head) = match self.build {
            Build::Quick => ("body-quick", "translate(1 -53)"),
            Build::Steady => ("body-steady", "translate(0 -53)"),
            Build::Laden => ("body-laden", "translate(2 -52)"),
            Build::Slow => ("body-slow", "translate(7 -47)rotate(8)"),
        };
        let legs = match self.stride {
            None => "M-4-16V-2h3M4-16V-2h3".into(),
            Some(stride) => {
                format!("M-1-16L{}-2h3M1-16L{}-2h3", px(stride * 10.0), px(stride * -10.0))
            }
        };
        let bounce = self.stride.map_or(0.0, |stride| 1.0 - 2.0 * stride.abs());
        let place = format!(
            "translate({} {})scale({})",
            px(at.x),
            px(at.y - bounce),
            decimal(self.size, 100)
        );
        html! {
            <g class="figure" data-colour={person.colour()} data-walking={self.stride.map(|_| "")} transform={place}
                data-person={self.position.to_string()} data-chosen={self.is_chosen.then_some("")}>
                <rect class="reach" x="-20" y="-80" width="42" height="85" rx="14" />
                <g transform={(!self.faces_right).then_some("scale(-1 1)")}>
                    { path("legs", legs) }
                    { self.holds_torch.then(|| path("arm", "M8-33l13 3".into())) }
                    { sprite(body, None) }
                    { sprite("face", Some(head.into())) }
                    { sprite(&format!("hat-{}", person.hat()), Some(head.into())) }
                </g>
                <text y="-24">{ &person.tag }</text>
            </g>
        }
    }
}
