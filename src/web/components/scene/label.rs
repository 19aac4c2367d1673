//! A label on a dark box, which makes it readable on any ground.

use yew::prelude::*;

use crate::web::layout::Point;
use crate::web::staging::Label;

/// `at` is the middle of the label's upper edge.
pub fn caption(label: &Label, at: Point, has_torch: bool, is_chosen: bool) -> Html {
    let number = |value: f64| format!("{value:.1}");
    let width = label.width() - 1.0;
    html! {
        <g class="caption" transform={at.transform(1.0)} font-size={number(label.font_size)}
            data-torch={has_torch.then_some("")} data-chosen={is_chosen.then_some("")}>
            <rect x={number(-width / 2.0)} y="1.5" width={number(width)} height={number(label.height() - 2.0)} rx="5" />
            for (index, line) in (1..).zip(&label.lines) {
                <text y={number(label.line_height() * (f64::from(index) - 0.2) + 2.0)}>
                    { &line.name }
                    if !line.time.is_empty() {
                        <tspan>{ if line.name.is_empty() { "" } else { " " } }{ &line.time }</tspan>
                    }
                </text>
            }
        </g>
    }
}
