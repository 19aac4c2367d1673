//! The map of every position: as far as a search has come, or finished.

use std::rc::Rc;

use unicode_width::UnicodeWidthStr;
use yew::prelude::*;

use crate::explain::map::{MOST_PEOPLE, Map, MapNode};
use crate::explain::search::Search;
use crate::text::{self, Text, brief, t};
use crate::web::components::common::{Checkbox, flag};
use crate::web::components::why::charts::{Label, Line, Plot};
use crate::web::layout::map::{MapLayout, Shares};
use crate::web::state::Action;
use crate::web::state::cast::Cast;
use crate::web::state::playback;
use crate::web::state::player::Spot;
use crate::web::{browser, store};

/// In characters.
const PHONE_WIDTH: usize = 32;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub search: Rc<Search>,
    /// What the scene shows.
    pub spot: Option<Spot>,
}

/// How a position is drawn: its class, its figure, and those in words.
type Look = (&'static str, Text, Text);

#[component]
pub fn PositionMap(Props { cast, search, spot }: &Props) -> Html {
    let puzzle = &cast.puzzle;
    let (map, shows_finished) = (use_memo(puzzle.clone(), Map::new), use_state(|| false));
    use_effect_with(
        (!*shows_finished).then(|| (search.algorithm, search.steps())),
        |&searched| {
            store::send(Action::Searched(searched));
            || store::send(Action::Searched(None))
        },
    );
    let (Some(map), is_finished) = (&*map, *shows_finished) else {
        return html! {
            if puzzle.people() > MOST_PEOPLE {
                <p class="muted">{ t!("map-too-many", most = MOST_PEOPLE) }</p>
            }
        };
    };
    let label_width = |node: &MapNode| {
        cast.short_name(node.position)
            .width()
            .max(brief(node.to_go).plain().width())
    };
    let widest = map
        .rows
        .iter()
        .filter(|row| row.len() > 1)
        .flatten()
        .map(label_width)
        .max();
    let layout = MapLayout::new(map, (PHONE_WIDTH / (widest.unwrap_or(0) + 2)).clamp(2, 6));
    let marks = if is_finished {
        map.finished()
    } else {
        map.searched(search)
    };
    let upright = |(x, y): Shares| (x, 1.0 - y);
    let line = |&(from, to, kind)| Line::new(kind, layout.route(from, to).into_iter().map(upright));
    let lines: Vec<Line> = marks.crossings.iter().map(line).collect();
    let look = |place: MapNode| -> Look {
        let Some(&(kind, time)) = marks.positions.get(&place.position) else {
            return (
                "unseen-yet",
                Text::default(),
                t!("node-state", state = "unseen-yet"),
            );
        };
        let words = if is_finished {
            t!(
                "map-to-go",
                time = text::total(puzzle, time),
                route = t!("route", route = kind)
            )
        } else {
            t!(
                "map-so-far",
                time = text::total(puzzle, time),
                state = t!("node-state", state = kind)
            )
        };
        (kind, brief(time), words)
    };
    let node = |(place, at): (MapNode, Shares)| {
        let ((class, figure, words), name) = (look(place), cast.short_name(place.position));
        let shown = Spot::ToGo(place.position, place.to_go);
        let onclick = store::on(playback::Action::Show(shown)).reform(|_| browser::reveal_scene());
        // It ends in the visible text, so that someone who speaks to their computer can say what they see.
        let label = t!(
            "map-position",
            position = text::position(puzzle, place.position),
            state = words,
            name = name,
            figure = figure
        );
        html! {
            <Label class="place" at={upright(at)}>
                <button type="button" tabindex={if is_finished { "0" } else { "-1" }} class={classes!("node", class)} translate="no" data-torch={text::torch_bank(place.position)}
                    aria-pressed={flag(*spot == Some(shown))} aria-label={label} {onclick}>
                    <b>{ name }</b>{ " " }{ figure }
                </button>
            </Label>
        }
    };
    html! {
        <div class="stack" style={format!("--rows:{}", layout.lines.len())}>
            <Checkbox label={t!("show-finished-map")} checked={is_finished} onchange={move |_| shows_finished.set(!is_finished)} />
            <Plot class="map" {lines}>{ for layout.nodes().map(node) }</Plot>
            <p class="muted">{ if is_finished { t!("map-key-finished") } else { t!("map-key-search") } }</p>
        </div>
    }
}
