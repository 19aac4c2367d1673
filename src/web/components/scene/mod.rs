//! The gorge at night: a picture computed from a timeline and an instant.

mod figure;
mod landscape;
mod layout;
mod placement;

use yew::prelude::*;

use super::common::flag;
use crate::text::Text;
use crate::web::state::cast::Cast;
use crate::web::state::play::GameView;
use crate::web::state::playback::Frame;
use figure::Figure;
use landscape::Landscape;
use layout::Layout;
use placement::{Placement, THRONG};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub frame: Frame,
    pub game: Option<GameView>,
    pub narration: Text,
    pub is_narrow: bool,
    pub fills_screen: bool,
}

#[component]
pub fn Scene(Props { cast, frame, game, narration, is_narrow, fills_screen }: &Props) -> Html {
    let layout =
        Layout::new(if cast.is_crowd() { THRONG } else { cast.puzzle.people() }, *is_narrow);
    let chosen = game.as_ref().map(|game| game.play.game.chosen).unwrap_or_default();
    let Placement { standing, walking, captions, torch } =
        Placement::new(cast, frame, chosen, layout);

    let is_dark = frame.is_torch_out(game.as_ref());
    let is_won = frame.is_at_end && game.as_ref().is_some_and(|game| game.is_won);
    let fuel = 1.0 - frame.animation.as_ref().map_or(0.0, |it| frame.elapsed.share_of(it.torch));
    let glow = if is_dark { 0.0 } else { 0.42 + 0.58 * fuel } * if *is_narrow { 0.7 } else { 1.0 };
    html! {
        <svg id="scene" viewBox={layout.view_box()} role="img" aria-label={narration.clone()} translate="no"
            preserveAspectRatio={if *fills_screen { "xMidYMax meet" } else { "xMidYMid slice" }}
            data-dark={flag(is_dark)} data-shallow={(layout.rows <= 2).then_some("")} data-won={is_won.then_some("")}>
            <Landscape {layout} />
            <use href="#light" transform={torch.transform(glow)} />
            <g>
                for (key, figure) in standing {
                    <Figure {key} ..figure />
                }
            </g>
            <g>
                for figure in walking {
                    <Figure ..figure />
                }
            </g>
            <g class="captions">
                for caption in captions {
                    <text class={caption.is_count.then_some("count")} x={format!("{:.1}", caption.at.x)} y={format!("{:.1}", caption.at.y)}>
                        { caption.words }
                    </text>
                }
            </g>
            <use href="#torch" transform={torch.transform(1.0)} />
            <use href={if is_dark { "#smoke" } else { "#flame" }} transform={torch.transform(0.7 + 0.4 * fuel)} />
            <g class="night"><use href="#night" /></g>
        </svg>
    }
}
