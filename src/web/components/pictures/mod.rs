//! Pictures to save. Each is one SVG with its own background, and all its words as text.
//!
//! - This file offers the pictures, shows the one that is chosen, and saves it.
//! - `card`, `timeline` and `map` each draw one, on the paper that `canvas` gives them.
//! - `gif` records the film a frame at a time, and `gif_encoder` writes the frames.
//!
//! It may use `puzzle`, `schedule`, `timeline`, `explain`, `text`, `layout`, `state`, `view`, `browser`,
//! `store`, `components::common` and `components::scene`.

mod canvas;
mod card;
mod gif;
mod gif_encoder;
mod map;
mod timeline;

use std::rc::Rc;

use canvas::{Canvas, WIDTH};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::common::{Button, Select};
use super::scene::Snapshot;
use crate::explain::map::Map;
use crate::text::t;
use crate::web::browser::pictures::Picture;
use crate::web::browser::{self, files};
use crate::web::components::ViewProps;
use crate::web::state::Action;
use crate::web::state::animation::Frame;
use crate::web::state::notice::Notice;
use crate::web::store;
use crate::web::view::narration::narration;
use crate::web::view::share::PicturesView;

const SCENE_HEIGHT: u32 = 420;

#[derive(Clone, Copy, PartialEq, Eq)]
enum PictureKind {
    Card,
    Scene,
    Timeline,
    Map,
}

impl PictureKind {
    /// Its name in the catalogues, and that of its file.
    fn key(self) -> &'static str {
        match self {
            Self::Card => "puzzle",
            Self::Scene => "scene",
            Self::Timeline => "timeline",
            Self::Map => "map",
        }
    }

    fn offered(has_answer: bool, has_map: bool) -> &'static [Self] {
        match (has_answer, has_map) {
            (false, _) => &[Self::Card, Self::Scene],
            (true, false) => &[Self::Card, Self::Scene, Self::Timeline],
            (true, true) => &[Self::Card, Self::Scene, Self::Timeline, Self::Map],
        }
    }
}

#[derive(Clone, Copy)]
enum ImageFormat {
    Svg,
    Png,
}

#[component]
pub fn Pictures(ViewProps { view }: &ViewProps<Rc<PicturesView>>) -> Html {
    let cast = &view.cast;
    let holder = use_node_ref();
    let chosen = use_state(|| 0);
    // The scene is that of the moment at which the dialog opened. A frame suits one puzzle only.
    let frame = use_memo(cast.puzzle.bare(), |_| store::frame());
    let tells_apart = view
        .answer
        .as_ref()
        .and_then(|answer| answer.map.tells_apart);
    let map = use_memo(
        (cast.puzzle.clone(), cast.alike(tells_apart)),
        |(puzzle, alike)| Map::new(puzzle, alike),
    );

    let kinds = PictureKind::offered(view.answer.is_some(), map.is_some());
    let kind = kinds.get(*chosen).copied().unwrap_or(PictureKind::Card);
    let picture = use_memo((kind, view.clone()), |_| {
        match (kind, &view.answer, &*map) {
            (PictureKind::Scene, ..) => draw_scene(view, &frame),
            (PictureKind::Timeline, Some(answer), _) => timeline::draw(cast, answer),
            (PictureKind::Map, Some(answer), Some(map)) => map::draw(cast, answer, map),
            _ => card::draw(cast, &view.stated, view.film.is_pursued),
        }
    });
    let options: Vec<_> = kinds
        .iter()
        .map(|kind| t!("picture-of", kind = kind.key()))
        .collect();
    let save_as = |format: ImageFormat| {
        let holder = holder.clone();
        move |_| {
            let picture = holder.get().and_then(Picture::inside);
            spawn_local(async move {
                if save(picture, kind, format).await.is_none() {
                    store::send(Action::Notify(Some(Notice::NotDownloaded)));
                }
            });
        }
    };
    html! {
        <div class="stack">
            <div class="row">
                <Select label={t!("picture")} {options} chosen={*chosen} onchange={move |index| chosen.set(index)} />
                <Button icon="theme" label={t!("switch-theme")} onclick={|_| browser::toggle_theme()} />
            </div>
            <div ref={&holder} translate="no">{ (*picture).clone() }</div>
            <div class="row">
                <Button icon="download" onclick={save_as(ImageFormat::Svg)}>{ t!("save-as-svg") }</Button>
                <Button icon="download" onclick={save_as(ImageFormat::Png)}>{ t!("save-as-png") }</Button>
            </div>
            <gif::Gif view={&view.film} />
        </div>
    }
}

fn draw_scene(view: &PicturesView, frame: &Frame) -> Html {
    let cast = &view.cast;
    let narration = narration(&cast.puzzle, frame);
    html! {
        <Canvas puzzle={cast.puzzle.clone()} height={f64::from(SCENE_HEIGHT)} title={narration.clone()}>
            <Snapshot is_pursued={view.film.is_pursued} cast={cast.clone()} frame={frame.clone()} {narration} size={(WIDTH as u32, SCENE_HEIGHT)} />
        </Canvas>
    }
}

/// Downloads a picture. `None` if the browser refused any step of that.
async fn save(picture: Option<Picture>, kind: PictureKind, format: ImageFormat) -> Option<()> {
    let picture = picture?;
    let (file, extension) = match format {
        ImageFormat::Svg => (picture.to_svg()?, "svg"),
        ImageFormat::Png => (picture.to_png().await?, "png"),
    };
    files::download(&format!("{}.{extension}", kind.key()), &file)
}
