//! What is drawn: a folder for each screen, and `common` for the pieces that they share.

mod app;
#[cfg(feature = "site")]
pub mod article;
mod common;
mod dialogs;
mod editor;
mod lazy;
mod pictures;
mod play;
mod scene;
mod shell;
mod sizes;
mod stage;
mod watch;
mod why;
mod worksheets;

pub use app::App;
use yew::Properties;
#[cfg(feature = "site")]
pub use {app::Layout, scene::Snapshot};

/// Whether components are being rendered into the site's files, where nothing is measured and no
/// effect runs.
const IS_PRERENDERING: bool = !cfg!(target_arch = "wasm32");

/// The properties of a component that draws one part of the view.
#[derive(PartialEq, Properties)]
pub struct ViewProps<T: PartialEq> {
    pub view: T,
}
