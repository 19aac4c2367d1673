//! The worker, which does whatever can outlast a frame. It knows no Yew and no DOM.
//!
//! It cannot be interrupted, so the page cancels a job by ending the worker.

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
        post(&Reply::Progress(0));
        let output = protocol::run(event.data().unchecked_ref(), &mut reporter());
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
        if std::mem::replace(&mut reported, percent) != percent {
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
