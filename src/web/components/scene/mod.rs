//! The gorge at night: a picture computed from a timeline, an instant and the room that it has.

mod choices;
mod figure;
mod label;
mod landscape;
mod placement;
mod portraits;

use std::rc::Rc;

use yew::prelude::*;

use super::common::flag;
use crate::puzzle::Rule;
use crate::text::Text;
use crate::web::layout::{Layout, Point};
use crate::web::state::cast::Cast;
use crate::web::state::game_status::{Ending, GameStatus};
use crate::web::state::player::Frame;
pub use choices::Choices;
use figure::Figure;
use label::{Label, Labels};
use landscape::Landscape;
pub use landscape::backdrop;
use placement::{Instant, Placement, THRONG};
pub use portraits::{lineup, mannequin, portrait};

/// Until the browser has said how large the scene is.
pub const USUAL_SIZE: (u32, u32) = (960, 380);

pub fn layout(cast: &Cast, (width, height): (u32, u32), is_game: bool) -> Layout {
    let people = if cast.is_crowd() {
        THRONG
    } else {
        cast.puzzle.people()
    };
    Layout::new(
        people,
        Labels::lines_wanted(cast),
        (width.into(), height.into()),
        is_game,
    )
}

#[derive(PartialEq, Properties)]
pub struct DrawingProps {
    #[prop_or_default]
    pub id: Option<&'static str>,
    pub cast: Cast,
    pub frame: Frame,
    #[prop_or_default]
    pub game: Option<Rc<GameStatus>>,
    #[prop_or_default]
    pub lit: Option<Rule>,
    pub narration: Text,
    /// Whether a [`backdrop`] behind it has the landscape.
    #[prop_or_default]
    pub has_backdrop: bool,
    /// In pixels.
    pub size: (u32, u32),
}

#[component]
pub fn Drawing(
    DrawingProps {
        id,
        cast,
        frame,
        game,
        lit,
        narration,
        has_backdrop,
        size,
    }: &DrawingProps,
) -> Html {
    let layout = layout(cast, *size, game.is_some());
    let labels = use_memo((cast.clone(), layout), |(cast, layout)| {
        Labels::new(cast, *layout)
    });
    let Placement {
        figures,
        counts,
        torch,
    } = Instant::new(cast, frame, game.as_deref(), *lit, layout, &labels).placement();

    let is_dark = frame.is_dark();
    let ending = game.as_ref().map(|view| view.ending);
    let fuel = 1.0
        - frame
            .animation
            .as_ref()
            .map_or(0.0, |it| frame.elapsed.share_of(it.torch));
    let (glow, timber) = (
        if is_dark { 0.0 } else { 0.42 + 0.58 * fuel },
        layout.timber(),
    );
    html! {
        <svg id={*id} class="scene" width={size.0.to_string()} height={size.1.to_string()} viewBox={layout.view_box()} preserveAspectRatio="xMidYMid slice" role="img" aria-label={narration.clone()}
            translate="no" data-lit={lit.map(|_| "")} data-dark={flag(is_dark)}>
            if !has_backdrop {
                <Landscape {layout} />
            }
            <use href="#light" transform={torch.transform(glow * timber * 0.9)} />
            <g>
                for (key, figure) in figures {
                    <Figure {key} ..figure />
                }
            </g>
            for (at, count) in counts {
                <g class="count" transform={at.transform(1.0)}>{ Label::count(count).draw() }</g>
            }
            <use href="#torch" transform={torch.transform(timber)} />
            <use href={if is_dark { "#smoke" } else { "#flame" }} transform={torch.transform((0.7 + 0.4 * fuel) * timber)} />
            if let Some(Some(Ending::Won(_))) = ending {
                <g class="sparks" transform={Point { x: 0.0, y: layout.height * 0.3 }.transform(1.0)}>
                    <use href="#burst" x="-120" y="8" />
                    <use href="#burst" x="4" y="-14" />
                    <use href="#burst" x="126" y="14" />
                </g>
            }
            <rect class="night" x="-50%" width="100%" height="100%" />
        </svg>
    }
}
