//! The page's web worker.

fn main() {
    bridge_torch::web::start_worker();
}
