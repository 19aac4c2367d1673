//! The worker, which does whatever can outlast a frame. It knows no Yew and no DOM.
//!
//! It cannot be interrupted, so the page cancels a job by ending the worker.
//!
//! This file is what a worker runs. `jobs` has the jobs, and `protocol` the messages that carry them.
//! `pool` runs in the page, and decides which worker does which job.
//!
//! It may use `read`, `sets` and the modules below those, but not `text`, which would make it larger.

pub mod jobs;
pub mod pool;
pub mod protocol;

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use protocol::{Reply, buffers, encode};

/// Starts to take jobs.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        // The page takes this as the acknowledgement of the job.
        post(&Reply::Progress(0));
        let output = jobs::run_message(event.data().unchecked_ref(), &mut reporter());
        post(&output.map_or(Reply::Failed, Reply::Done));
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&Reply::Ready);
}

/// Posts each whole per cent once.
fn reporter() -> impl FnMut(f64) {
    let mut reported = 0;
    move |share| {
        let percent = (share * 100.0) as u8;
        if percent != reported {
            reported = percent;
            post(&Reply::Progress(percent));
        }
    }
}

fn post(reply: &Reply) {
    if let Some(message) = encode(reply) {
        _ = scope().post_message_with_transfer(&message, &buffers(&message));
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
