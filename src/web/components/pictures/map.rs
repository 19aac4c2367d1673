//! The map of every position: as far as a search has come, or finished.

use yew::prelude::*;

use super::{Canvas, MARGIN, WIDTH, paragraph};
use crate::explain::map::{CrossingMark, Map, MapNode};
use crate::explain::search::Search;
use crate::puzzle::{Position, Time};
use crate::text::{self, brief, t};
use crate::web::components::scene::miniature;
use crate::web::layout::map::{MapLayout, Shares};
use crate::web::layout::text_width;
use crate::web::state::cast::Cast;
use crate::web::view::share::AnswerPictures;

const ROW: f64 = 82.0;
const FIGURE_SIZE: f64 = 0.45;
/// The width of a figure, of a number beside one, and of the river.
const FIGURE: f64 = 19.0;
const NUMBER: f64 = 17.0;
const RIVER: f64 = 14.0;
const PADDING: f64 = 6.0;

pub fn draw(cast: &Cast, answer: &AnswerPictures, map: &Map) -> Html {
    let puzzle = &cast.puzzle;
    let search = answer
        .map
        .search
        .map(|(algorithm, steps)| Search::new(puzzle, &map.alike, algorithm, answer.torch, steps));
    let (marks, title) = match &search {
        Some(search) => (
            map.searched(search),
            t!(
                "map-of-search",
                algorithm = text::algorithm(search.algorithm)
            )
            .then(text::search_status(search)),
        ),
        None => (
            map.finished(),
            t!("map-of-positions", count = map.nodes().count()),
        ),
    };
    let (heading, top) = paragraph("", &title, 20.0, 20.0);

    let widths = map.nodes().map(|node| width(cast, map, node.position));
    let columns = (WIDTH - 2.0 * MARGIN) / (widths.fold(0.0, f64::max) + 10.0);
    let layout = MapLayout::new(map, (columns as usize).max(1));
    let depth = ROW * layout.lines.len() as f64;
    let point = |(x, y): Shares| {
        format!(
            "{:.1},{:.1}",
            MARGIN + x * (WIDTH - 2.0 * MARGIN),
            top + y * depth
        )
    };
    let place = |(MapNode { position, .. }, at): (MapNode, Shares)| {
        let mark = marks.positions.get(&position);
        html! {
            <g class={classes!("stop", mark.map_or("unseen-yet", |mark| mark.kind))} transform={format!("translate({})", point(at))}>
                { stop(cast, map, position, mark.map(|mark| mark.time)) }
            </g>
        }
    };
    let key = text::map_key(puzzle, map, search.is_some()).then(text::alike(puzzle, &map.alike));
    let (legend, below) = legend(cast, top + depth);
    let (key, height) = paragraph("muted", &key, 15.0, below + 12.0);
    html! {
        <Canvas puzzle={cast.puzzle.clone()} height={height + 8.0} {title}>
            { heading }
            for &CrossingMark { from, to, kind } in &marks.crossings {
                <polyline class={classes!("route", kind)} points={layout.route(from, to).into_iter().map(point).collect::<Vec<_>>().join(" ")} />
            }
            { for layout.nodes().map(place) }
            { legend }
            { key }
        </Canvas>
    }
}

/// Each figure with its name, in lines that start at `top`, and where they end.
fn legend(cast: &Cast, top: f64) -> (Html, f64) {
    const LINE: f64 = 44.0;
    const FONT_SIZE: f64 = 15.0;
    let mut x = MARGIN;
    let mut y = top + LINE;
    let mut entries = Vec::new();
    for (position, person) in (0..).zip(cast.drawn()) {
        let width = 2.5 * FIGURE + FONT_SIZE * text_width(&person.name);
        if x + width > WIDTH - MARGIN {
            x = MARGIN;
            y += LINE;
        }
        entries.push(html! {
            <g transform={format!("translate({:.0} {y:.0})", x + FIGURE / 2.0)}>
                <g class="scene">{ miniature(cast, position, FIGURE_SIZE) }</g>
                <text x="16" y="-8" font-size={FONT_SIZE.to_string()}>{ &*person.name }</text>
            </g>
        });
        x += width;
    }
    (entries.into_iter().collect(), y)
}

fn width(cast: &Cast, map: &Map, position: Position) -> f64 {
    let figures = cast.on_banks(&map.alike, position).concat();
    let numbers = figures.iter().filter(|it| it.1.is_some()).count();
    FIGURE * figures.len() as f64 + NUMBER * numbers as f64 + RIVER + 2.0 * PADDING
}

/// One position, around the origin.
fn stop(cast: &Cast, map: &Map, position: Position, time: Option<Time>) -> Html {
    let half = width(cast, map, position) / 2.0;
    let mut x = PADDING - half;
    let mut take = |width: f64| {
        x += width;
        x - width / 2.0
    };
    let mut parts = Vec::new();
    for (side, bank) in cast.on_banks(&map.alike, position).into_iter().enumerate() {
        if side > 0 {
            parts.push(html! { <path class="river" d={format!("M{}-25v34", take(RIVER))} /> });
        }
        for (person, count) in bank {
            parts.push(html! { <g class="scene" transform={format!("translate({} 8)", take(FIGURE))}>{ miniature(cast, person, FIGURE_SIZE) }</g> });
            parts.extend(count.map(|it| html! { <text x={take(NUMBER).to_string()} y="0" font-size="15">{ it }</text> }));
        }
    }
    let flame = if position.torch_is_near() {
        -half
    } else {
        half
    };
    html! {
        <>
            <rect x={(-half).to_string()} y="-29" width={(2.0 * half).to_string()} height="56" rx="9" />
            { for parts }
            if let Some(time) = time {
                <text y="23" font-size="14" font-weight="700">{ brief(time).plain() }</text>
            }
            <path class="lit" d={format!("M{flame}-38q12 13 0 17q-12-4 0-17z")} />
        </>
    }
}
