//! The web page.

fn main() {
    bridge_torch::web::start();
}
