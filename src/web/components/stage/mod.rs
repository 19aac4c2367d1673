//! The scene in its frame, and the verdict under it.

mod announcer;
mod verdict;

use std::rc::Rc;

pub use announcer::Announcer;
pub use verdict::Verdict;
use yew::prelude::*;

use super::ViewProps;
use super::common::{Button, Icon, in_place, percent};
use super::scene::{self, Backdrop, Choices, Drawing};
use crate::text::{self, t};
use crate::web::hooks::{use_held, use_size};
use crate::web::layout::Bridge;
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

#[component]
pub fn Stage(ViewProps { view }: &ViewProps<Rc<StageView>>) -> Html {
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
    let canvas = use_node_ref();
    let size = use_size(canvas.clone()).unwrap_or(scene::USUAL_SIZE);
    let layout = scene::layout(&cast, size, game.is_some());
    html! {
        <div class="picture" data-upward={matches!(layout.bridge, Bridge::Upward { .. }).then_some("")}>
            <FillButton fills_screen={*fills_screen} />
            <div class="canvas" ref={canvas}>
                <Backdrop {layout} />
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
                if let Some(game) = game {
                    <Choices cast={cast.clone()} {game} {layout} />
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

#[derive(PartialEq, Properties)]
struct FillProps {
    fills_screen: bool,
}

#[component]
fn FillButton(&FillProps { fills_screen }: &FillProps) -> Html {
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
