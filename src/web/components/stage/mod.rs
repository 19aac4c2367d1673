//! The scene in its frame, and the verdict under it.

mod announcer;
mod verdict;

use std::rc::Rc;

pub use announcer::Announcer;
pub use verdict::Verdict;
use yew::prelude::*;

use super::common::{Button, Icon, in_place, percent};
use super::scene::{self, Drawing};
use crate::text::{self, t};
use crate::web::hooks::{use_held, use_size};
use crate::web::layout::{Bridge, Layout};
use crate::web::state::Action;
use crate::web::state::player::Frame;
use crate::web::view::narration::narration;
use crate::web::view::stage::StageView;
use crate::web::{browser, store};

/// The instant that the scene shows. Whatever asks for it is drawn on every frame of the animation.
#[hook]
pub fn use_frame() -> Frame {
    use_context().unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<StageView>,
    /// Draws what lies over the figures, once it is known where they stand.
    #[prop_or_default]
    pub overlay: Option<Callback<Layout, Html>>,
}

#[component]
pub fn Stage(Props { view, overlay }: &Props) -> Html {
    let StageView {
        cast,
        game,
        lit,
        gauge,
        medal,
        fills_screen,
        is_moving,
    } = &**view;
    // To change one label the browser paints every figure again, so many wait for a slider to rest.
    let cast = use_held(cast.clone(), *is_moving && cast.is_many());
    let frame = use_frame();
    let fill_button = use_memo(*fills_screen, |&fills_screen| fill_button(fills_screen));
    let canvas = use_node_ref();
    let size = use_size(canvas.clone()).unwrap_or(scene::USUAL_SIZE);
    let layout = scene::layout(&cast, size, game.is_some());
    html! {
        <div class="picture" data-upward={matches!(layout.bridge, Bridge::Upward { .. }).then_some("")}>
            { (*fill_button).clone() }
            <div class="canvas" ref={canvas}>
                { scene::backdrop(layout) }
                <Drawing
                    id="scene"
                    cast={cast.clone()}
                    frame={frame.clone()}
                    game={game.clone()}
                    lit={*lit}
                    narration={narration(&cast.puzzle, &frame)}
                    has_backdrop=true
                    {size}
                />
                if let Some(overlay) = overlay {
                    { overlay.emit(layout) }
                }
            </div>
            if let Some(gauge) = gauge {
                <div class="gauge" aria-hidden="true">
                    <Icon name="flame" />
                    if let Some(share) = gauge.share_left(&frame) {
                        <i style={format!("--left:{}", percent(share))} />
                    }
                    { in_place(&gauge.reading(&cast.puzzle, &frame)) }
                </div>
            }
            if let Some(medal) = *medal {
                <p class="medal" data-medal={medal.key()}>{ text::medal(medal) }</p>
            }
        </div>
    }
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
