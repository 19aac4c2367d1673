//! Hands the state's jobs to the workers, and their replies to the state.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::format::link::Mode;
use crate::web::page::browser::scrolling::is_out_of_sight;
use crate::web::page::browser::workers::{Task, Workers};
use crate::web::page::browser::{files, now};
use crate::web::page::components::{Dispatch, panel};
use crate::web::page::state::{Action, Lane, State};
use crate::web::protocol::{Job, Reply};

const MOST_DRAWN_EVERY_FRAME: usize = 5;
const REDRAW_MS: f64 = 80.0;

#[hook]
pub fn use_workers(state: &State, dispatch: &Dispatch) {
    let dispatch = dispatch.clone();
    let deliver = move |((lane, request), reply): (Task, Reply)| {
        if let (Lane::Errand, Job::Download(format, _), Reply::File(file)) =
            (lane, &request.job, &reply)
        {
            files::download(format.file_name(), file.unchecked_ref());
        }
        dispatch.send(Action::Reply(lane, Box::new(request), reply));
    };
    let workers = use_memo((), |()| Workers::new(deliver.into()));
    let drawn_at = use_mut_ref(|| 0.0);
    let is_due =
        now() - *drawn_at.borrow() > REDRAW_MS || state.puzzle().people() <= MOST_DRAWN_EVERY_FRAME;
    if is_due && state.wanted(Lane::Panel).is_some() {
        drawn_at.replace(now());
    }
    // While a slider moves, it must not wait for a large panel, or for one that nobody can see.
    let can_wait = |lane| {
        let is_one_piece =
            lane == Lane::Aside || (lane == Lane::Panel && state.mode == Mode::Watch);
        let is_unseen = || is_one_piece && is_out_of_sight(&format!("#{}", panel::id(lane, 0)));
        state.motion > 0 && ((lane == Lane::Panel && !is_due) || is_unseen())
    };
    let lanes = Lane::ALL.into_iter().filter(|&lane| !can_wait(lane));
    workers.want(lanes.filter_map(|lane| Some((lane, state.wanted(lane)?))).collect());
}
