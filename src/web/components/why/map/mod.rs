//! The map of every position, with whatever marks it is given. `banks` draws one position.
//!
//! It may use the `charts` of `why`, and `common`.

mod banks;

use std::rc::Rc;

pub use banks::banks;
use yew::prelude::*;

use super::charts::{ChartLine, Label, Plot};
use crate::explain::map::{CrossingMark, Map, MapMarks, MapNode, PositionMark};
use crate::puzzle::Position;
use crate::text::{self, Text, brief, t};
use crate::web::components::common::flag;
use crate::web::hooks::use_size;
use crate::web::layout::map::{MapLayout, Shares};
use crate::web::state::animation::ShownPosition;
use crate::web::state::cast::Cast;
use crate::web::state::playback::PlaybackAction;
use crate::web::store;

/// In pixels, until the browser has said how wide the map is.
const USUAL_WIDTH: u32 = 310;
/// The least gap between two positions, in pixels.
const LEAST_GAP: usize = 7;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub map: Rc<Map>,
    pub marks: MapMarks,
    /// The position that is picked out.
    pub chosen: Option<Position>,
    /// Whether the Tab key stops at its positions.
    pub is_tabbed: bool,
}

#[component]
pub fn PositionMap(props: &Props) -> Html {
    let Props {
        cast, map, marks, ..
    } = props;
    let frame = use_node_ref();
    let width = use_size(frame.clone()).map_or(USUAL_WIDTH, |(width, _)| width);
    let widths = map
        .nodes()
        .map(|node| banks::width(cast, &map.alike, node.position));
    let columns = width as usize / (widths.max().unwrap_or(0) + LEAST_GAP);
    let layout = MapLayout::new(map, columns.max(1));

    // The layout measures from the top, and a plot from the bottom.
    let upright = |(x, y): Shares| (x, 1.0 - y);
    let line = |&CrossingMark { from, to, kind }| {
        ChartLine::new(kind, layout.route(from, to).into_iter().map(upright))
    };
    let lines: Vec<ChartLine> = marks.crossings.iter().map(line).collect();
    html! {
        <div ref={frame} style={format!("--rows:{}", layout.lines.len())}>
            <Plot class="map" {lines}>
                for (node, at) in layout.nodes() {
                    <Label class="place" at={upright(at)}>{ button(props, node) }</Label>
                }
            </Plot>
        </div>
    }
}

/// A position, which the scene shows when it is pressed.
fn button(props: &Props, node: MapNode) -> Html {
    let Props {
        cast, map, marks, ..
    } = props;
    let position = node.position;
    let mark = marks.positions.get(&position).copied();
    let shown_position = match node.to_go {
        Some(to_go) => ShownPosition::ToGo(position, to_go),
        None => ShownPosition::SoFar(position, node.so_far),
    };
    let onclick = store::on(PlaybackAction::Show(shown_position));
    let label = t!(
        "map-position",
        position = text::position(&cast.puzzle, position),
        state = state(props, position)
    );
    let tabindex = if props.is_tabbed { "0" } else { "-1" };
    let class = classes!("node", mark.map_or("unseen-yet", |mark| mark.kind));
    html! {
        <button
            type="button"
            {tabindex}
            translate="no"
            {class}
            data-torch={text::torch_bank(position)}
            aria-pressed={flag(props.chosen == Some(position))}
            aria-label={label}
            {onclick}
        >
            { banks(cast, &map.alike, position) }
            if let Some(PositionMark { time, .. }) = mark {
                <b aria-hidden="true">{ brief(time) }</b>
            }
        </button>
    }
}

/// A position's mark, in words.
fn state(Props { cast, marks, .. }: &Props, position: Position) -> Text {
    let Some(&PositionMark { kind, time }) = marks.positions.get(&position) else {
        return t!("node-state", state = "unseen-yet");
    };
    let time = text::total(&cast.puzzle, time);
    if marks.counts_down {
        t!("map-to-go", time = time, route = t!("route", route = kind))
    } else {
        t!(
            "map-so-far",
            time = time,
            state = t!("node-state", state = kind)
        )
    }
}
