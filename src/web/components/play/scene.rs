//! What a game adds to the scene: a button over each figure, and the acts.

use std::rc::Rc;

use yew::prelude::*;

use super::choices::Choices;
use super::signs;
use crate::game::Refusal;
use crate::web::components::stage::Additions;
use crate::web::staging::{Mood, Staging};
use crate::web::state::animation::Frame;
use crate::web::state::game_status::GameStatus;

pub fn additions(staging: &Staging, frame: &Frame, game: &Rc<GameStatus>) -> Additions {
    let mut still = staging.still(frame);
    let mut signs = Html::default();
    match (&game.refusal, frame.act) {
        (Some(Refusal::Mishap(mishap)), Some(share)) => {
            let act = staging.act(still, mishap, share);
            signs = signs::draw(staging, &act);
            still = act.still;
        }
        (Some(refusal), _) => {
            for person in refusal.objectors(game.chosen).people() {
                still.actors[person as usize].mood = Mood::Objecting;
            }
        }
        (None, _) => {}
    }
    Additions {
        still,
        signs,
        overlay: html! { <Choices cast={staging.cast.clone()} {game} layout={&staging.layout} /> },
    }
}
