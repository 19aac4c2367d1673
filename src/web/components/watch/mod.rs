//! Watch: the workbench, and under it two cards that are downloaded later.
//!
//! `schedule` is the card with the schedule that is playing, and `every_way` the one with all the
//! others that fit.
//!
//! It may use `workbench`, `lazy`, `stage` and `common`.

mod every_way;
mod schedule;

use std::rc::Rc;

use every_way::EveryWay;
use schedule::ScheduleCard;
use yew::prelude::*;

use super::ViewProps;
use super::lazy::{Content, Lazy};
use super::workbench::Workbench;
use crate::web::view::watch::{CardsView, WatchView};

#[component]
pub fn Watch(ViewProps { view }: &ViewProps<Rc<WatchView>>) -> Html {
    html! {
        <>
            <Workbench view={&view.workbench} />
            if view.cards.is_some() || view.workbench.sizes.is_some() {
                <div class="details">
                    if let Some(cards) = view.cards.clone() {
                        <Lazy content={Content::Cards(cards)} />
                    }
                    if let Some(sizes) = view.workbench.sizes {
                        <Lazy content={Content::Sizes(sizes)} />
                    }
                </div>
            }
        </>
    }
}

#[component]
pub fn Cards(ViewProps { view }: &ViewProps<Rc<CardsView>>) -> Html {
    let CardsView {
        ref cast,
        plan,
        ref animation,
        is_solved,
        is_moving,
    } = **view;
    let playing = animation
        .as_ref()
        .map(|animation| animation.timeline.clone());
    html! {
        <>
            if let Some(animation) = animation.clone() {
                <ScheduleCard cast={cast.clone()} {plan} {animation} {is_moving} />
            }
            if is_solved {
                <EveryWay cast={cast.clone()} {playing} {is_moving} />
            }
        </>
    }
}
