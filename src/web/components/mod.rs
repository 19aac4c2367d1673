//! What is drawn: Yew components, each of which takes its own part of the view.
//!
//! - `common` has the small pieces that screens share, and `scene` draws the scene.
//! - `stage` frames the scene, `editor` changes the puzzle, and `workbench` puts the two together.
//! - `lazy` draws a part of the page that is downloaded later, once it has arrived.
//! - `watch`, `play` and `why` are the screens, and `sizes` is a table that each may show.
//! - `dialogs` holds every dialog, with `pictures` and `worksheets` for what is saved and printed.
//! - `parts` says which of these are downloaded later.
//! - `app` is the whole page, with `shell` around the screen. `article` is only for the site.
//!
//! It may use every module of `web` but `site`, and the modules outside `web`.

mod app;
#[cfg(feature = "site")]
pub mod article;
mod common;
mod dialogs;
mod editor;
mod lazy;
mod parts;
mod pictures;
mod play;
mod scene;
mod shell;
mod sizes;
mod stage;
mod watch;
mod why;
mod workbench;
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
