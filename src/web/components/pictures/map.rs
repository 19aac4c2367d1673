//! The map of every position: as far as a search has come, or finished.

use unicode_width::UnicodeWidthStr;
use yew::prelude::*;

use super::{Canvas, MARGIN, WIDTH, legend, paragraph};
use crate::explain::map::{Map, MapNode};
use crate::explain::search::Search;
use crate::text::{self, brief, t};
use crate::web::layout::map::{MapLayout, Shares};
use crate::web::state::cast::Cast;
use crate::web::view::share::AnswerPictures;

const COLUMNS: usize = 10;
const ROW: f64 = 76.0;

pub fn draw(cast: &Cast, answer: &AnswerPictures, map: &Map) -> Html {
    let (marks, key) = match answer.searched {
        Some((algorithm, steps)) => {
            let search = Search::new(&cast.puzzle, algorithm, answer.torch, steps);
            (
                map.searched(&search),
                text::search_status(&search).then(t!("map-key-search")),
            )
        }
        None => (map.finished(), t!("map-key-finished")),
    };
    let layout = MapLayout::new(map, COLUMNS);
    let depth = ROW * layout.lines.len() as f64;
    let point = |(x, y): Shares| {
        format!(
            "{:.1},{:.1}",
            MARGIN + x * (WIDTH - 2.0 * MARGIN),
            12.0 + y * depth
        )
    };
    let stop = |(MapNode { position, .. }, at): (MapNode, Shares)| {
        let (mark, name) = (marks.positions.get(&position), cast.short_name(position));
        html! {
            <g class={classes!("stop", mark.map_or("unseen-yet", |it| it.0))} transform={format!("translate({})", point(at))}>
                <rect x="-39" y="-21" width="78" height="42" rx="9" />
                <text y="-3" font-weight="700" font-size={(105 / name.width().max(7)).to_string()}>{ name }</text>
                if let Some(&(_, time)) = mark {
                    <text y="14" font-size="14">{ brief(time).plain() }</text>
                }
                if !position.torch_is_near() {
                    <path class="lit" d="M37-31q12 13 0 17q-12-4 0-17z" />
                }
            </g>
        }
    };
    let (key, height) = paragraph("muted", &key.then(legend(cast)), 15.0, depth + 24.0);
    html! {
        <Canvas height={height + 8.0} title={t!("picture-of", kind = "map")}>
            for &(from, to, kind) in &marks.crossings {
                <polyline class={classes!("route", kind)} points={layout.route(from, to).into_iter().map(point).collect::<Vec<_>>().join(" ")} />
            }
            { for layout.nodes().map(stop) }
            { key }
        </Canvas>
    }
}
