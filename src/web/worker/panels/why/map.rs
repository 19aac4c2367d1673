//! The map of every position.

use yew::prelude::*;

use super::charts::{At, Plot, brief};
use super::{as_table, paragraph};
use crate::explain::map::{Map, Place, Route};
use crate::solve::positions::{Group, Position};
use crate::web::drawing::cast::Cast;
use crate::web::drawing::parts::{boxed, flag, text};
use crate::web::protocol::{Command, Spot};

pub fn chapter(cast: &Cast, chosen: Option<u32>) -> Vec<Html> {
    let Some(mut map) = Map::new(&cast.puzzle) else { return Vec::new() };
    let widest = map.rows.iter().map(Vec::len).max().unwrap_or(1);
    let mut places: Vec<(Place, At)> = Vec::new();
    for (index, row) in map.rows.iter().enumerate() {
        let y = 1.0 - (index as f64 + 0.5) / map.rows.len() as f64;
        let x =
            |column: usize| 0.5 + (column as f64 + 0.5 - row.len() as f64 / 2.0) / widest as f64;
        places.extend(row.iter().enumerate().map(|(column, &place)| (place, (x(column), y))));
    }
    let at = |position: Position| {
        places.iter().find(|(place, _)| place.position == position).map(|&(_, at)| at)
    };
    let mut plot = Plot::default();
    map.crossings.sort_by_key(|&(.., route)| route);
    for &(from, to, route) in &map.crossings {
        plot.line(class(route), None, at(from).into_iter().chain(at(to)));
    }
    for &(place, at) in &places {
        plot.put("place", at, node(cast, place, chosen));
    }
    let rows = places
        .iter()
        .map(|(place, _)| boxed("tr", "", facts(cast, *place).map(|fact| text("td", "", fact))));
    let key = [Route::Best, Route::Fits, Route::TooSlow]
        .map(|route| text("li", class(route), route_words(route)));
    let size = format!("--rows:{};--columns:{widest}", map.rows.len());
    vec![
        paragraph(format!(
            "Here are all {} positions that can be reached, with progress running down the page. Each shows who is across, and the least time still to go; a flame marks those with the torch on the far bank. A line is a crossing. Choose a position to see it in the scene.",
            places.len()
        )),
        boxed("ul", "row legend", key),
        if widest > 6 {
            text("p", "muted sideways", "The map is wider than the screen: slide it sideways.")
        } else {
            Html::default()
        },
        html! { <div class="scrolls" style={size}>{ plot.view("map", None) }</div> },
        as_table("The map as a table", &["Across", "Torch", "To go", "Route"], rows.collect()),
    ]
}

fn class(route: Route) -> &'static str {
    ["too-slow", "fits", "quickest"][route as usize]
}

fn route_words(route: Route) -> &'static str {
    ["too slow", "fits the torch", "on a best route"][route as usize]
}

fn facts(cast: &Cast, place: Place) -> [String; 4] {
    let across = place.position.far(cast.puzzle.people()).to_vec();
    let who = if across.is_empty() { "Nobody".into() } else { cast.puzzle.naming(&across) };
    let bank = if place.position.torch_is_near() { "near" } else { "far" };
    [who, bank.into(), cast.puzzle.lasting(place.to_go), route_words(place.route).into()]
}

fn node(cast: &Cast, place: Place, chosen: Option<u32>) -> Html {
    let Place { position, to_go, route } = place;
    let across: Group = position.far(cast.puzzle.people());
    let name = match across.len() {
        0 => "start".into(),
        _ if position == Position::GOAL => "goal".into(),
        _ => {
            let tags: Vec<String> =
                across.people().map(|person| cast.person(person).tag.to_string()).collect();
            tags.join(if tags.iter().all(|tag| tag.len() == 1) { "" } else { " " })
        }
    };
    let [who, bank, time, worth] = facts(cast, place);
    let number = position.index() as u32;
    html! {
        <button type="button" tabindex="0" id={format!("position-{number}")} class={class(route)} translate="no"
            data-torch={bank.clone()} aria-pressed={flag(chosen == Some(number))}
            aria-label={format!("{who} across, torch on the {bank} bank, {time} to go, {worth}. {name} {}", brief(to_go))}
            data-command={Command::Show(Spot { position, to_go }).to_string()}>
            { text("b", "", &name) }{ " " }{ text("span", "", brief(to_go)) }
        </button>
    }
}
