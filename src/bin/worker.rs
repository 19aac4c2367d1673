//! The page's web worker.

fn main() {
    bridge_torch::web::worker::start();
}
