//! The scene in its frame, with the torch's gauge and the medal.
//!
//! `verdict` is the line under the scene, and `announcer` tells a screen reader of both.
//!
//! It may use `scene` and `common`.

mod announcer;
mod verdict;

use std::rc::Rc;

pub use announcer::Announcer;
pub use verdict::Verdict;
use yew::prelude::*;

use super::IS_PRERENDERING;
use super::common::{Button, Icon, in_place, percent};
use super::scene::{self, Drawing, Emphasis};
use crate::game::Medal;
use crate::puzzle::Puzzle;
use crate::text::{self, t};
use crate::web::hooks::{use_held, use_size};
use crate::web::staging::{Staging, Still};
use crate::web::state::Action;
use crate::web::state::animation::Frame;
use crate::web::state::attention::people_of;
use crate::web::view::narration::narration;
use crate::web::view::stage::{Gauge, StageView};
use crate::web::{browser, store};

/// The instant that the scene shows. Whatever asks for it is drawn on every frame of the animation.
#[hook]
pub fn use_frame() -> Frame {
    use_context().unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<StageView>,
    /// What a game adds to the scene. Its code comes with Play.
    #[prop_or_default]
    pub game: Option<Callback<(Rc<Staging>, Frame), Additions>>,
}

/// A game's part of an instant.
pub struct Additions {
    pub still: Still,
    /// What is drawn in the scene, over the figures.
    pub signs: Html,
    /// What lies over the scene.
    pub overlay: Html,
}

#[component]
pub fn Stage(Props { view, game }: &Props) -> Html {
    // To change one label the browser paints every figure again, so a large cast waits for a
    // slider to rest.
    let cast = use_held(view.cast.clone(), view.is_moving && view.cast.is_many());
    let frame = use_frame();
    let fill_button = use_memo(view.fills_screen, |&fills_screen| fill_button(fills_screen));
    let canvas = use_node_ref();
    let measured = use_size(canvas.clone());
    let size = measured.unwrap_or(scene::USUAL_SIZE);
    let staging = use_memo(
        (cast, size, game.is_some(), view.is_pursued),
        |&(ref cast, size, is_game, is_pursued)| Staging::new(cast, size, is_game, is_pursued),
    );
    let Additions {
        still,
        signs,
        overlay,
    } = match game {
        Some(game) => game.emit((staging.clone(), frame.clone())),
        None => Additions {
            still: staging.still(&frame),
            signs: Html::default(),
            overlay: Html::default(),
        },
    };
    let puzzle = &staging.cast.puzzle;
    let narration = narration(puzzle, &frame);
    html! {
        <div class="picture">
            { (*fill_button).clone() }
            <div class="canvas" ref={canvas}>
                if IS_PRERENDERING {
                    { scene::in_several_sizes(&view.cast, view.is_pursued, &frame, &narration) }
                } else {
                    { scene::backdrop(&staging.layout) }
                    <Drawing
                        id="scene"
                        staging={&staging}
                        {still}
                        emphasis={emphasis(view, &frame)}
                        {narration}
                        has_backdrop=true
                    >
                        { signs }
                    </Drawing>
                }
                // Until the scene is measured, people are not yet where they will stand.
                if measured.is_some() {
                    { overlay }
                }
            </div>
            if let Some(gauge) = view.gauge {
                { torch_gauge(gauge, puzzle, &frame) }
            }
            if let Some(medal) = view.medal {
                { medal_won(medal, puzzle) }
            }
        </div>
    }
}

fn torch_gauge(gauge: Gauge, puzzle: &Puzzle, frame: &Frame) -> Html {
    let style = gauge
        .share_left(frame)
        .map(|share| format!("--left:{}", percent(share)));
    html! {
        <div class="gauge" aria-hidden="true">
            <Icon name="flame" />
            if let Some(style) = style {
                <i {style} />
            }
            { in_place(&gauge.reading(puzzle, frame)) }
        </div>
    }
}

fn medal_won(medal: Medal, puzzle: &Puzzle) -> Html {
    let class = classes!("medal", (!puzzle.is_one_way()).then_some("between-banks"));
    html! { <p {class} data-medal={medal.key()}>{ text::medal(medal) }</p> }
}

fn emphasis(view: &StageView, frame: &Frame) -> Emphasis {
    let mut emphasis = Emphasis::default();
    // An act shows by itself whom a rule is about.
    if frame.act.is_none()
        && let Some(rule) = view.lit
    {
        emphasis.lit = people_of(rule, &view.cast.puzzle);
        emphasis.dims_others = true;
    }
    if let Some(game) = &view.game {
        emphasis.chosen = game.chosen;
        emphasis.lit = emphasis.lit | game.suggested;
    }
    emphasis
}

fn fill_button(fills_screen: bool) -> Html {
    let onclick = move |_| {
        browser::set_fullscreen(!fills_screen);
        store::send(Action::FillScreen(!fills_screen));
    };
    let (icon, label) = if fills_screen {
        ("close", t!("leave-full-screen"))
    } else {
        ("fill", t!("fill-screen"))
    };
    html! { <Button class="fill" {icon} {label} {onclick} /> }
}
