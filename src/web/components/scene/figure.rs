//! One person, standing or walking.

use yew::prelude::*;

use super::label::Label;
use crate::puzzle::{Puzzle, Time, Weight};
use crate::text;
use crate::web::layout::Point;
use crate::web::state::cast::Person;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    /// Shakes their head at a rule.
    Objecting,
    /// The torch is low.
    Shivering,
    /// The torch is out.
    Dismayed,
    Cheering,
}

impl Mood {
    /// As the style sheet and static/figures.svg know it.
    fn key(self) -> &'static str {
        ["calm", "objecting", "shivering", "dismayed", "cheering"][self as usize]
    }
}

/// The one thing that a figure may carry beside its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    /// By its id in static/symbols.svg, after `icon-`.
    Icon(&'static str),
    Weight(Weight),
}

#[derive(Clone, PartialEq, Properties)]
pub struct FigureProps {
    pub person: Person,
    /// In the puzzle, unless they only stand for a crowd.
    pub position: Option<u32>,
    pub build: Build,
    /// Their width, as a share of the usual.
    pub girth: f64,
    pub mood: Mood,
    pub at: Point,
    pub size: f64,
    pub faces_right: bool,
    /// From -1 to 1 while walking.
    pub stride: Option<f64>,
    pub holds_torch: bool,
    /// The place that they have left for the bridge, having been chosen in a game.
    pub stepped_from: Option<Point>,
    /// Named by a hint, or by the rule that is lit.
    pub is_lit: bool,
    pub badge: Option<Badge>,
    pub label: Label,
}

impl FigureProps {
    pub fn standing(person: Person) -> Self {
        Self {
            person,
            position: None,
            build: Build::Steady,
            girth: 1.0,
            mood: Mood::Calm,
            at: Point::default(),
            size: 1.0,
            faces_right: true,
            stride: None,
            holds_torch: false,
            stepped_from: None,
            is_lit: false,
            badge: None,
            label: Label::default(),
        }
    }
}

/// Whether a name is a letter that can be read on its owner's coat.
pub fn wears_name(person: &Person, size: f64) -> bool {
    person.look.is_plain() && person.name.chars().count() == 1 && size >= 0.62
}

#[component]
pub fn Figure(props: &FigureProps) -> Html {
    let &FigureProps {
        ref person,
        mood,
        at,
        size,
        stride,
        ..
    } = props;
    let bounce = stride.map_or(0.0, |stride| 2.0 * stride.abs() - 1.0);
    let step = props
        .stepped_from
        .map(|from| format!("--from:{:.0}px {:.0}px", from.x - at.x, from.y - at.y));
    let stature = if matches!(person.figure(), "boy" | "girl" | "teddy") {
        0.8
    } else {
        1.0
    };
    // A badge stays legible on a small figure.
    let badge_size = size.clamp(0.72, 1.3);
    html! {
        <g class="figure" transform={at.transform(1.0)} style={step} data-person={props.position.map(|it| it.to_string())}
            data-colour={person.colour()} data-skin={(person.look.skin + 1).to_string()} data-figure={person.figure()} data-mood={mood.key()} data-lit={props.is_lit.then_some("")}
            data-walking={stride.map(|_| "")} data-torch={props.holds_torch.then_some("")} data-chosen={props.stepped_from.map(|_| "")}>
            <g class="body" transform={Point { x: 0.0, y: bounce }.transform(size)}>
                if props.is_lit {
                    <ellipse class="spotlight" cy="-35" rx="24" ry="41" />
                }
                <g transform={format!("scale({} {stature})", if props.faces_right { stature } else { -stature })}>{ body(props) }</g>
                if wears_name(person, size) {
                    <text class="tag" y="-24">{ &*person.name }</text>
                }
            </g>
            {match props.badge {
                Some(Badge::Icon(name)) => html! {
                    <g class="mark" data-mark={name} transform={Point { x: -14.0 * size, y: -12.0 * size }.transform(0.62 * badge_size)}>
                        <circle r="12" />
                        <use href={format!("#icon-{name}")} x="-10" y="-10" />
                    </g>
                },
                Some(Badge::Weight(weight)) => html! {
                    <g class="heft" transform={Point { x: -13.0 * size, y: 0.0 }.transform(badge_size)}>
                        <use href="#heft" />
                        <text y="-3">{ text::brief(weight).plain() }</text>
                    </g>
                },
                None => Html::default(),
            }}
            { props.label.draw() }
        </g>
    }
}

fn body(
    &FigureProps {
        ref person,
        build,
        girth,
        mood,
        stride,
        holds_torch,
        ..
    }: &FigureProps,
) -> Html {
    let figure = person.figure();
    let legs = |hip: f64, height: f64| match stride {
        None => format!("M{}-{height}V-2h2M{}-{height}V-2h2", hip - 4.0, hip + 4.0),
        Some(stride) => {
            let step = stride * height * 0.6;
            format!(
                "M{hip}-{height}L{:.1}-2h2M{hip}-{height}L{:.1}-2h2",
                hip + step,
                hip - step
            )
        }
    };
    let own = format!("#body-{figure}");
    let (body, head) = match (figure, build) {
        ("cabbage", _) => return html! { <use class="head" href={own} /> },
        ("wolf" | "goat" | "dog", _) => {
            return html! { <><path class="legs paws" d={legs(-10.0, 15.0) + &legs(5.0, 15.0)} /><use class="head" href={own} /></> };
        }
        _ if !person.look.is_plain() => (own, "translate(0 -53)"),
        (_, Build::Quick) => ("#body-quick".into(), "translate(1 -53)"),
        (_, Build::Steady) => ("#coat".into(), "translate(0 -53)"),
        (_, Build::Laden) => ("#body-laden".into(), "translate(2 -52)"),
        (_, Build::Slow) => ("#body-slow".into(), "translate(7 -47)rotate(8)"),
    };
    let arms = match mood {
        _ if holds_torch => Some("M8-33l13 3"),
        Mood::Cheering => Some("M-9-38l-10-17M9-38l10-17"),
        Mood::Objecting => Some("M8-36l11-2 1-8"),
        _ => None,
    };
    html! {
        <>
            <path class="legs" d={legs(0.0, 16.0)} />
            if let Some(d) = arms {
                <path class="arm" {d} />
            }
            <use href={body} transform={format!("scale({girth:.2} 1)")} />
            <g transform={head}>
                <use class="head" href={format!("#face-{}", mood.key())} />
                <use class="head" href={format!("#hat-{figure}")} />
            </g>
        </>
    }
}
