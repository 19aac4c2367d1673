//! What stands under the scene in Watch: the schedule, and all the others that fit.

use yew::prelude::*;

use super::panel::panel;
use super::schedule_table::ScheduleTable;
use super::{Dispatch, in_sight};
use crate::web::drawing::memo::memo;
use crate::web::drawing::parts::{Button, boxed, card, text};
use crate::web::page::state::{Action, Dialog, Lane, State};

pub fn watch(state: &State, dispatch: &Dispatch) -> Vec<Html> {
    let schedule = state.playback.reel.as_ref().map(|reel| {
        let export = Button::new("Export")
            .icon("download")
            .view(dispatch.on(Action::Dialog(Some(Dialog::Export))));
        let heading = boxed("div", "row heading", [text("h2", "", state.plan.title()), export]);
        boxed(
            "section",
            "card",
            [
                heading,
                in_sight(state, "#schedule tbody", &|| {
                    memo(ScheduleTable::props(state, reel, dispatch))
                }),
            ],
        )
    });
    let all = state.answer.as_ref().map(|_| {
        let panels = [(Lane::Aside, "Counting"), (Lane::Panel, "Listing")];
        card(
            "card",
            "Every way across",
            panels.map(|(lane, doing)| panel(state, lane, doing, dispatch)).into(),
        )
    });
    vec![schedule.unwrap_or_default(), all.unwrap_or_default()]
}
