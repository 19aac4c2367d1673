//! What an act says without words. The art is here, and not among the sprites, so that it is
//! downloaded with Play.

use yew::prelude::*;

use crate::text;
use crate::web::layout::{FIGURE_HEIGHT, LabelBox, Point, bounded, keep_apart, text_width};
use crate::web::staging::Staging;
use crate::web::staging::acts::{Act, FallingPlank, ShownSign, Sign};

// The measures of a bubble of size 1, in pixels.
const HEIGHT: f64 = 32.0;
const TAIL: f64 = 7.0;
const FONT_SIZE: f64 = 17.0;
/// The width of a bubble that holds only a picture.
const PICTURE_WIDTH: f64 = 36.0;
/// What a bubble that holds a sum needs beside it, for its picture and its margins.
const BESIDE_SUM: f64 = 46.0;

/// A bubble that would go under the gauge hangs below its speaker instead.
const GAUGE_HEIGHT: f64 = 34.0;

pub fn draw(staging: &Staging, act: &Act) -> Html {
    let layout = &staging.layout;
    let size = bounded(layout.size, 0.8, 1.4);
    let height = (HEIGHT + TAIL) * size;
    let above = |feet: Point| feet.y - (FIGURE_HEIGHT + 10.0) * layout.size - height;
    let is_below = |feet: Point| above(feet) < GAUGE_HEIGHT;
    let bounds = |&ShownSign { feet, sign }: &ShownSign| {
        let under_label = feet.y + layout.row_gap - FIGURE_HEIGHT * layout.size + 4.0;
        let top = if is_below(feet) {
            under_label
        } else {
            above(feet)
        };
        LabelBox {
            at: Point::new(feet.x, top),
            width: (width(sign) + 3.0) * size,
            height,
        }
    };
    // The labels come first, so that it is the bubbles that give way.
    let labels = staging.placed_labels(&act.still);
    let mut boxes: Vec<LabelBox> = labels.iter().map(|label| label.bounds).collect();
    boxes.extend(act.signs.iter().map(bounds));
    keep_apart(&mut boxes, layout);
    let bubbles = boxes[labels.len()..].iter().zip(&act.signs);
    let middle = Point::new(0.0, layout.height * 0.45);
    html! {
        <g>
            for plank in &act.debris {
                { falling_plank(plank, layout.size) }
            }
            for (bounds, &ShownSign { feet, sign }) in bubbles {
                <g class="sign" transform={bounds.at.shifted(0.0, height / 2.0).transform(size)}>
                    { bubble(width(sign), is_below(feet)) }
                    { picture(sign) }
                </g>
            }
            if act.is_rewinding {
                <path
                    class="rewind"
                    d="M0-16v32l-26-16zM28-16v32l-26-16z"
                    transform={middle.transform(size)}
                />
            }
        </g>
    }
}

fn falling_plank(&FallingPlank { at, angle }: &FallingPlank, size: f64) -> Html {
    let transform = format!("{}rotate({angle:.0})", at.transform(size));
    html! { <path class="deck" d="M-9-3h18l-2 3 2 3h-18z" {transform} /> }
}

/// The sum that does not hold.
fn comparison(sign: Sign) -> Option<String> {
    match sign {
        Sign::Outnumbered { few, many } => Some(format!("{few} < {many}")),
        Sign::Overload { weight, load } => Some(format!(
            "{} > {}",
            text::amount(weight).plain(),
            text::amount(load).plain()
        )),
        _ => None,
    }
}

fn width(sign: Sign) -> f64 {
    comparison(sign).map_or(PICTURE_WIDTH, |sum| {
        text_width(&sum) * FONT_SIZE + BESIDE_SUM
    })
}

fn bubble(width: f64, points_up: bool) -> Html {
    let half = width / 2.0 - 10.0;
    let outline = format!(
        "M-{half:.0}-16H{half:.0}q10 0 10 10v12q0 10-10 10H5l-5 7-5-7\
         H-{half:.0}q-10 0-10-10v-12q0-10 10-10z"
    );
    html! { <path class="bubble" d={outline} transform={points_up.then_some("scale(1 -1)")} /> }
}

fn picture(sign: Sign) -> Html {
    let icon = match sign {
        Sign::Hunger => html! {
            <path class="line" d="M-10-10v5q0 4 4 4t4-4v-5M-6-10v21M8 11v-21q-6 5-5 13h5" />
        },
        Sign::Anger => html! { <path class="red" d="M3-13l-11 15h6l-3 11 13-16h-7l5-10z" /> },
        Sign::Alarm => {
            html! { <path class="red" d="M-3.5-12h7l-1.5 15h-4zM0 6a3 3 0 1 0 .1 0z" /> }
        }
        Sign::Fear => html! {
            <path class="line" d="M-9 11v-13a9 9 0 0 1 18 0v13l-4.5-4-4.5 4-4.5-4zM-3-3v2M3-3v2" />
        },
        Sign::NoTorch => html! {
            <><use href="#flame" y="9" /><path class="line red" d="M-11-11l22 22M11-11l-22 22" /></>
        },
        Sign::Outnumbered { .. } => {
            html! { <path d="M0-11a5 5 0 1 0 .1 0zM-9 11a9 10 0 0 1 18 0z" /> }
        }
        Sign::Overload { .. } => html! {
            <><path d="M-7-4h14l4 14h-22z" /><circle class="line" cy="-7" r="3.5" /></>
        },
    };
    let Some(sum) = comparison(sign) else {
        return icon;
    };
    html! {
        <>
            <g transform={Point::new(18.0 - width(sign) / 2.0, 0.0).transform(1.0)}>{ icon }</g>
            <text class="red" x="12" y="6" font-size={FONT_SIZE.to_string()}>{ sum }</text>
        </>
    }
}
