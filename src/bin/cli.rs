//! The `bridge-torch` command.

fn main() -> std::process::ExitCode {
    bridge_torch::cli::run()
}
