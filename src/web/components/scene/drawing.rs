//! One instant of the scene as an SVG, with its layers in order.

use std::rc::Rc;

use yew::prelude::*;

use super::bridge::Bridge;
use super::figure::Figure;
use super::landscape::Landscape;
use super::{journeys, label, light};
use crate::puzzle::{Group, Look};
use crate::text::Text;
use crate::web::components::common::flag;
use crate::web::staging::{Costume, PlacedLabel, Staging, Still};
use crate::web::state::animation::Frame;
use crate::web::state::cast::Cast;

/// Whom the scene points out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Emphasis {
    pub chosen: Group,
    /// Named by a hint, or by a rule.
    pub lit: Group,
    /// Whether everyone else is dimmed.
    pub dims_others: bool,
}

#[derive(PartialEq, Properties)]
pub struct DrawingProps {
    #[prop_or_default]
    pub id: Option<&'static str>,
    pub staging: Rc<Staging>,
    pub still: Still,
    #[prop_or_default]
    pub emphasis: Emphasis,
    pub narration: Text,
    /// Whether a [`backdrop`](super::backdrop) behind it has the landscape.
    #[prop_or_default]
    pub has_backdrop: bool,
    /// What is drawn over the figures, and is not darkened by the night.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Drawing(props: &DrawingProps) -> Html {
    let DrawingProps {
        staging,
        still,
        emphasis,
        ..
    } = props;
    let layout = &staging.layout;
    let has_torch = |role| Some(role) == still.holder && still.flame > 0.0;
    let is_chosen = |role| emphasis.chosen.contains(role as u32);
    html! {
        <svg id={props.id} class="scene" width={layout.width.to_string()} height={layout.height.to_string()}
            viewBox={layout.view_box()} role="img" aria-label={props.narration.clone()}
            translate="no" data-lit={emphasis.dims_others.then_some("")} data-dark={flag(still.flame <= 0.0)}>
            if !props.has_backdrop {
                <Landscape {layout} />
            }
            <Bridge {layout} sag={still.sag} />
            { light::glow(staging, still) }
            <g>{ for figures(staging, still, *emphasis) }</g>
            { light::night(staging, still) }
            { journeys::marks(layout, still) }
            { light::torch(staging, still) }
            { props.children.clone() }
            <g>
                for PlacedLabel { label, bounds, owner } in staging.placed_labels(still) {
                    { label::caption(&label, bounds.at, owner.is_some_and(has_torch), owner.is_some_and(is_chosen)) }
                }
            </g>
        </svg>
    }
}

/// From the back to the front, with the bridge's front rail before those who are on it.
fn figures(staging: &Staging, still: &Still, emphasis: Emphasis) -> impl Iterator<Item = Html> {
    // Each figure with the y of its feet. They are inserted in order, which needs no code for sorting.
    let mut figures: Vec<(f64, Html)> = Vec::new();
    let mut add = |depth: f64, figure: Html| {
        let behind = figures.partition_point(|(y, _)| *y <= depth);
        figures.insert(behind, (depth, figure));
    };
    for (index, &actor) in still.actors.iter().enumerate() {
        let is_in = |group: Group| group.contains(actor.role as u32);
        add(
            actor.at.y,
            html! {
                <Figure key={index} costume={&staging.costumes[actor.role]} {actor}
                    has_torch={Some(index) == still.holder} is_chosen={is_in(emphasis.chosen)} is_lit={is_in(emphasis.lit)} />
            },
        );
    }
    for &actor in &still.pursuers {
        let costume = Rc::new(Costume::of_nobody(Look::pursuer(actor.role)));
        add(
            actor.at.y,
            html! { <Figure key={usize::MAX - actor.role} {costume} {actor} /> },
        );
    }
    let layout = &staging.layout;
    let lowest = layout.deck(0.5).y.max(layout.near.bridge_end.y) + still.sag;
    add(
        lowest + 4.0 * layout.size,
        html! { <Bridge key="rail" {layout} sag={still.sag} is_front=true /> },
    );
    figures.into_iter().map(|(_, figure)| figure)
}

#[derive(PartialEq, Properties)]
pub struct SnapshotProps {
    pub cast: Cast,
    pub frame: Frame,
    pub is_pursued: bool,
    pub narration: Text,
    /// The width and the height, in pixels.
    pub size: (u32, u32),
}

/// A whole scene in one picture, to be saved.
#[component]
pub fn Snapshot(props: &SnapshotProps) -> Html {
    let staging = Rc::new(Staging::new(
        &props.cast,
        props.size,
        false,
        props.is_pursued,
    ));
    let still = staging.still(&props.frame);
    html! { <Drawing {staging} {still} narration={props.narration.clone()} /> }
}
