//! One person, standing or walking.

use yew::prelude::*;

use super::layout::Point;
use crate::game::Turn;
use crate::puzzle::{Puzzle, Time, Weight};
use crate::text;
use crate::web::hooks::use_dispatch;
use crate::web::state::cast::Person;
use crate::web::state::play;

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

#[derive(Clone, PartialEq, Properties)]
pub struct FigureProps {
    pub person: Person,
    pub position: u32,
    pub build: Build,
    pub at: Point,
    pub size: f64,
    pub faces_right: bool,
    /// From -1 to 1 while walking.
    pub stride: Option<f64>,
    pub holds_torch: bool,
    /// For the next crossing of a game.
    pub is_chosen: bool,
    /// The icons of the twists that name them.
    pub marks: Vec<&'static str>,
    /// How many rows people stand in.
    pub rows: usize,
    pub weight: Option<Weight>,
}

#[component]
pub fn Figure(props: &FigureProps) -> Html {
    let &FigureProps { ref person, position, at, stride, .. } = props;
    let dispatch = use_dispatch();
    let onclick = use_callback((dispatch, position), |_, (dispatch, position)| {
        dispatch.send(play::Action::Turn(Turn::Toggle(*position)));
    });
    let (body, head) = match props.build {
        Build::Quick => ("#body-quick", "translate(1 -53)"),
        Build::Steady => ("#body-steady", "translate(0 -53)"),
        Build::Laden => ("#body-laden", "translate(2 -52)"),
        Build::Slow => ("#body-slow", "translate(7 -47)rotate(8)"),
    };
    let legs = match stride {
        None => "M-4-16V-2h3M4-16V-2h3".into(),
        Some(stride) => format!("M-1-16L{:.1}-2h3M1-16L{:.1}-2h3", stride * 10.0, stride * -10.0),
    };
    let bounce = stride.map_or(0.0, |stride| 1.0 - 2.0 * stride.abs());
    html! {
        <g class="figure" transform={Point { y: at.y - bounce, ..at }.transform(props.size)} data-colour={person.colour()}
            data-walking={stride.map(|_| "")} data-chosen={props.is_chosen.then_some("")} {onclick}>
            <rect class="reach" x="-20" y="-80" width="42" height="85" rx="14" />
            <g transform={(!props.faces_right).then_some("scale(-1 1)")}>
                <path class="legs" d={legs} />
                if props.holds_torch {
                    <path class="arm" d="M8-33l13 3" />
                }
                <use href={body} />
                <use href="#face" transform={head} />
                <use href={format!("#hat-{}", person.hat())} transform={head} />
            </g>
            <text y="-24">{ &person.tag }</text>
            for (index, name) in props.marks.iter().enumerate() {
                <g class="mark" transform={mark_place(index, props.marks.len(), props.rows > 1)}>
                    <circle r="12" />
                    <use href={format!("#icon-{name}")} x="-10" y="-10" />
                </g>
            }
            // The row in front would hide it.
            if let Some(weight) = props.weight.filter(|_| props.rows == 1) {
                <text class="heft" y="-6">{ text::amount(weight).plain() }</text>
            }
        </g>
    }
}

/// Marks go two to a row: over the hat, or on the shoulders where others stand behind.
fn mark_place(index: usize, count: usize, is_crowded: bool) -> String {
    let (side, row) = ([1, -1][index % 2], index as i32 / 2);
    if is_crowded {
        return format!("translate({} {})scale(.62)", 15 * side, 15 * row - 38);
    }
    let is_paired = (index | 1) < count;
    format!("translate({} -{})scale(.75)", if is_paired { -9 * side } else { 0 }, 86 + 18 * row)
}
