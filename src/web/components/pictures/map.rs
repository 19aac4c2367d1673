//! The map of every position: as far as a search has come, or finished.

use yew::prelude::*;

use super::canvas::{Canvas, FOOT, INNER_WIDTH, MARGIN, Paragraph, WIDTH};
use crate::explain::map::{CrossingMark, Map, MapNode};
use crate::explain::search::Search;
use crate::puzzle::{Position, Time};
use crate::text::{self, Text, brief, t};
use crate::web::components::scene::miniature;
use crate::web::layout::map::{MapLayout, Shares};
use crate::web::layout::text_width;
use crate::web::state::cast::Cast;
use crate::web::view::share::AnswerPictures;

/// The height that each line of positions takes.
const ROW: f64 = 82.0;
const FIGURE_SIZE: f64 = 0.45;
const FIGURE_WIDTH: f64 = 19.0;
/// The width of the number beside a figure that stands for several people.
const COUNT_WIDTH: f64 = 17.0;
const RIVER_WIDTH: f64 = 14.0;
/// The room inside each side of a position's frame.
const PADDING: f64 = 6.0;
/// The least room between two positions.
const LEAST_GAP: f64 = 10.0;

pub fn draw(cast: &Cast, answer: &AnswerPictures, map: &Map) -> Html {
    let puzzle = &cast.puzzle;
    let search = answer
        .map
        .search
        .map(|(algorithm, steps)| Search::new(puzzle, &map.alike, algorithm, answer.torch, steps));
    let marks = match &search {
        Some(search) => map.searched(search),
        None => map.finished(),
    };
    let title = title(map, search.as_ref());
    let heading = Paragraph::new("", &title, 20.0, 20.0);

    let layout = MapLayout::new(map, columns(cast, map));
    let top = heading.bottom;
    let depth = ROW * layout.lines.len() as f64;
    let point = |(x, y): Shares| format!("{:.1},{:.1}", MARGIN + x * INNER_WIDTH, top + y * depth);
    let route = |&CrossingMark { from, to, kind }: &CrossingMark| {
        let corners: Vec<String> = layout.route(from, to).into_iter().map(point).collect();
        html! { <polyline class={classes!("route", kind)} points={corners.join(" ")} /> }
    };
    let node = |(MapNode { position, .. }, at): (MapNode, Shares)| {
        let mark = marks.positions.get(&position);
        html! {
            <g class={classes!("stop", mark.map_or("unseen-yet", |mark| mark.kind))} transform={format!("translate({})", point(at))}>
                { draw_position(cast, map, position, mark.map(|mark| mark.time)) }
            </g>
        }
    };

    let legend = legend(cast, top + depth);
    let key = text::map_key(puzzle, map, search.is_some()).then(text::alike(puzzle, &map.alike));
    let key = Paragraph::new("muted", &key, 15.0, legend.bottom + 12.0);
    html! {
        <Canvas puzzle={cast.puzzle.clone()} height={key.bottom + FOOT} {title}>
            { heading.html }
            { for marks.crossings.iter().map(route) }
            { for layout.nodes().map(node) }
            { legend.html }
            { key.html }
        </Canvas>
    }
}

fn title(map: &Map, search: Option<&Search>) -> Text {
    match search {
        Some(search) => {
            let algorithm = text::algorithm(search.algorithm);
            t!("map-of-search", algorithm = algorithm).then(text::search_status(search))
        }
        None => t!("map-of-positions", count = map.nodes().count()),
    }
}

/// How many positions fit side by side.
fn columns(cast: &Cast, map: &Map) -> usize {
    let widths = map
        .nodes()
        .map(|node| position_width(cast, map, node.position));
    let columns = INNER_WIDTH / (widths.fold(0.0, f64::max) + LEAST_GAP);
    (columns as usize).max(1)
}

/// Each figure with its name, in lines that start at `top`.
fn legend(cast: &Cast, top: f64) -> Paragraph {
    const LINE: f64 = 44.0;
    const FONT_SIZE: f64 = 15.0;
    let mut x = MARGIN;
    let mut y = top + LINE;
    let mut entries = Vec::new();
    for (position, person) in (0..).zip(cast.drawn()) {
        let width = 2.5 * FIGURE_WIDTH + FONT_SIZE * text_width(&person.name);
        if x + width > WIDTH - MARGIN {
            x = MARGIN;
            y += LINE;
        }
        entries.push(html! {
            <g transform={format!("translate({:.0} {y:.0})", x + FIGURE_WIDTH / 2.0)}>
                <g class="scene">{ miniature(cast, position, FIGURE_SIZE) }</g>
                <text x="16" y="-8" font-size={FONT_SIZE.to_string()}>{ &*person.name }</text>
            </g>
        });
        x += width;
    }
    Paragraph {
        html: entries.into_iter().collect(),
        bottom: y,
    }
}

fn position_width(cast: &Cast, map: &Map, position: Position) -> f64 {
    let figures = cast.on_banks(&map.alike, position).concat();
    let counts = figures.iter().filter(|(_, count)| count.is_some()).count();
    FIGURE_WIDTH * figures.len() as f64 + COUNT_WIDTH * counts as f64 + RIVER_WIDTH + 2.0 * PADDING
}

/// One position in its frame, around the origin.
fn draw_position(cast: &Cast, map: &Map, position: Position, time: Option<Time>) -> Html {
    let half = position_width(cast, map, position) / 2.0;
    let flame_x = if position.torch_is_near() {
        -half
    } else {
        half
    };
    html! {
        <>
            <rect x={(-half).to_string()} y="-29" width={(2.0 * half).to_string()} height="56" rx="9" />
            { banks(cast, map, position, PADDING - half) }
            if let Some(time) = time {
                <text y="23" font-size="14" font-weight="700">{ brief(time).plain() }</text>
            }
            <path class="lit" d={format!("M{flame_x}-38q12 13 0 17q-12-4 0-17z")} />
        </>
    }
}

/// The figures on the near bank, the river and the figures on the far bank, in a row that starts at `left`.
fn banks(cast: &Cast, map: &Map, position: Position, mut left: f64) -> Html {
    let mut middle_of_next = |width: f64| {
        left += width;
        left - width / 2.0
    };
    let mut parts = Vec::new();
    for (index, bank) in cast.on_banks(&map.alike, position).into_iter().enumerate() {
        if index > 0 {
            let x = middle_of_next(RIVER_WIDTH);
            parts.push(html! { <path class="river" d={format!("M{x}-25v34")} /> });
        }
        for (person, count) in bank {
            let x = middle_of_next(FIGURE_WIDTH);
            parts.push(html! { <g class="scene" transform={format!("translate({x} 8)")}>{ miniature(cast, person, FIGURE_SIZE) }</g> });
            if let Some(count) = count {
                let x = middle_of_next(COUNT_WIDTH);
                parts.push(html! { <text x={x.to_string()} y="0" font-size="15">{ count }</text> });
            }
        }
    }
    parts.into_iter().collect()
}
