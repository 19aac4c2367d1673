//! The worker: whatever can outlast a frame, and whatever the first download can do without.
//!
//! It cannot be interrupted, so the page cancels a job by ending the worker.

mod download;
mod jobs;
mod panels;

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::protocol::{Job, Parcel, Reply};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(reply: &Reply) {
    if let Ok(message) = serde_wasm_bindgen::to_value(reply) {
        _ = scope().post_message(&message);
    }
}

/// Starts to take jobs.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        post(&Reply::Progress(0));
        match serde_wasm_bindgen::from_value(event.data()) {
            Ok((job, parcel)) => yew::platform::spawn_local(answer(job, parcel)),
            Err(error) => post(&Reply::Failed(error.to_string())),
        }
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&Reply::Ready);
}

async fn answer(job: Job, parcel: Parcel) {
    let mut reported = 0;
    let mut report = |share: f64| {
        let percent = (share * 100.0) as u8;
        if std::mem::replace(&mut reported, percent) != percent {
            post(&Reply::Progress(percent));
        }
    };
    post(&jobs::run(job, &parcel, &mut report).await.unwrap_or_else(Reply::Failed));
}
