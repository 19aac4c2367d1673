//! The web page.

fn main() {
    bridge_torch::web::page::start();
}
