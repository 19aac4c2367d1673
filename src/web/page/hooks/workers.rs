//! Hands the state's jobs to the workers, and their replies to the state.

use yew::prelude::*;

use crate::web::page::browser::files;
use crate::web::page::browser::workers::{Task, Workers};
use crate::web::page::components::Dispatch;
use crate::web::page::state::{Action, Lane, State};
use crate::web::protocol::{Format, Job, Reply};

#[hook]
pub fn use_workers(state: &State, dispatch: &Dispatch) {
    let dispatch = dispatch.clone();
    let deliver = move |((lane, request), reply): (Task, Reply)| {
        if let (Lane::Errand, Job::Export(format), Reply::Done(parcel)) =
            (lane, &request.job, &reply)
        {
            files::download(file_name(*format), &parcel.text);
        }
        dispatch.send(Action::Reply(lane, Box::new(request), reply));
    };
    let workers = use_memo((), |()| Workers::new(deliver.into()));
    workers
        .want(Lane::ALL.into_iter().filter_map(|lane| Some((lane, state.wanted(lane)?))).collect());
}

fn file_name(format: Format) -> &'static str {
    match format {
        Format::Text => "schedule.txt",
        Format::Csv => "schedule.csv",
        Format::Json => "schedule.json",
        Format::Puzzle => "puzzle.json",
    }
}
