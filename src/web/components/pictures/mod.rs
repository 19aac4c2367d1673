//! Pictures to save. Each is one SVG with its own background, and all its words as text.

mod card;
mod gif;
mod gif_encoder;
mod map;
mod timeline;

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::common::{Button, Select};
use super::scene::Snapshot;
use crate::explain::map::Map;
use crate::puzzle::Puzzle;
use crate::text::{Text, t};
use crate::web::browser::{self, files, pictures};
use crate::web::components::ViewProps;
use crate::web::layout::{in_own_direction, wrapped};
use crate::web::state::Action;
use crate::web::state::cast::Cast;
use crate::web::state::notice::Notice;
use crate::web::store;
use crate::web::view::narration::narration;
use crate::web::view::share::PicturesView;

const WIDTH: f64 = 960.0;
const MARGIN: f64 = 32.0;
/// Of a column of text, as a share of its size. The reader's font is not known, so this allows for
/// a wide one.
const COLUMN_WIDTH: f64 = 0.57;

#[derive(Clone, Copy, PartialEq, Eq)]
enum PictureKind {
    Card,
    Scene,
    Timeline,
    Map,
}

impl PictureKind {
    fn key(self) -> &'static str {
        ["puzzle", "scene", "timeline", "map"][self as usize]
    }
}

#[component]
pub fn Pictures(ViewProps { view }: &ViewProps<Rc<PicturesView>>) -> Html {
    let cast = &view.cast;
    let (holder, chosen) = (use_node_ref(), use_state(|| 0));
    // The scene is that of the moment at which the dialog opened. A frame suits one puzzle only.
    let frame = (*use_memo(cast.puzzle.bare(), |_| store::frame())).clone();
    let narration = narration(&cast.puzzle, &frame);
    let alike = cast.alike(view.answer.as_ref().and_then(|it| it.map.tells_apart));
    let map = use_memo((cast.puzzle.clone(), alike), |(puzzle, alike)| {
        Map::new(puzzle, alike)
    });
    let has_answer = view.answer.is_some();
    let offered = [
        (PictureKind::Card, true),
        (PictureKind::Scene, true),
        (PictureKind::Timeline, has_answer),
        (PictureKind::Map, has_answer && map.is_some()),
    ];
    let kinds: Vec<PictureKind> = offered
        .into_iter()
        .filter_map(|(kind, is_offered)| is_offered.then_some(kind))
        .collect();
    let kind = kinds.get(*chosen).copied().unwrap_or(PictureKind::Card);
    let picture = use_memo((kind, view.clone()), |_| {
        match (kind, &view.answer, &*map) {
            (PictureKind::Scene, ..) => html! {
                <Canvas puzzle={cast.puzzle.clone()} height=420.0 title={narration.clone()}>
                    <Snapshot is_pursued={view.film.is_pursued} cast={cast.clone()} {frame} {narration} size={(WIDTH as u32, 420)} />
                </Canvas>
            },
            (PictureKind::Timeline, Some(answer), _) => timeline::draw(cast, answer),
            (PictureKind::Map, Some(answer), Some(map)) => map::draw(cast, answer, map),
            _ => card::draw(cast, &view.stated, view.film.is_pursued),
        }
    });
    let save = |is_png: bool| {
        let holder = holder.clone();
        move |_| {
            let picture = holder
                .cast::<web_sys::Element>()
                .and_then(|holder| holder.first_element_child());
            spawn_local(async move {
                let (file, extension) = match &picture {
                    Some(picture) if is_png => (pictures::as_png(picture).await, "png"),
                    _ => (picture.as_ref().and_then(pictures::as_svg), "svg"),
                };
                if file
                    .and_then(|file| files::download(&format!("{}.{extension}", kind.key()), &file))
                    .is_none()
                {
                    store::send(Action::Notify(Some(Notice::NotDownloaded)));
                }
            });
        }
    };
    html! {
        <div class="stack">
            <div class="row">
                <Select label={t!("picture")} options={kinds.iter().map(|it| t!("picture-of", kind = it.key())).collect::<Vec<_>>()}
                    chosen={*chosen} onchange={move |index| chosen.set(index)} />
                <Button icon="theme" label={t!("switch-theme")} onclick={|_| browser::toggle_theme()} />
            </div>
            <div ref={&holder} translate="no">{ (*picture).clone() }</div>
            <div class="row">
                <Button icon="download" onclick={save(false)}>{ t!("save-as-svg") }</Button>
                <Button icon="download" onclick={save(true)}>{ t!("save-as-png") }</Button>
            </div>
            <gif::Gif view={&view.film} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CanvasProps {
    /// Its own title, if it has one, stands over the picture.
    puzzle: Puzzle,
    height: f64,
    title: Text,
    children: Html,
}

#[component]
fn Canvas(
    CanvasProps {
        puzzle,
        height,
        title,
        children,
    }: &CanvasProps,
) -> Html {
    let (heading, top) = match &*puzzle.words().title {
        "" => (Html::default(), 0.0),
        own => paragraph("headline", &Text::verbatim(own), 28.0, 16.0),
    };
    let height = height + top;
    html! {
        <svg class="saved" width={WIDTH.to_string()} height={height.to_string()} viewBox={format!("0 0 {WIDTH} {height}")} role="img" aria-label={title.clone()}>
            <rect class="paper" width="100%" height="100%" />
            { heading }
            <g transform={format!("translate(0 {top})")}>{ children.clone() }</g>
        </svg>
    }
}

/// A paragraph that starts at `top`, and where it ends. SVG does not wrap text by itself.
fn paragraph(class: &'static str, words: &Text, size: f64, top: f64) -> (Html, f64) {
    let room = ((WIDTH - 2.0 * MARGIN) / (size * COLUMN_WIDTH)) as usize;
    let lines = wrapped(&words.plain(), room);
    let baseline = |line: usize| top + size * (1.0 + 1.4 * line as f64);
    let paragraph = html! {
        <g {class} font-size={size.to_string()}>
            for (index, line) in lines.iter().enumerate() {
                <text x={MARGIN.to_string()} y={format!("{:.0}", baseline(index))}>{ in_own_direction(line) }</text>
            }
        </g>
    };
    (paragraph, baseline(lines.len() - 1).round() + size)
}

/// Whose name each tag stands for, unless the tags are the names.
fn legend(cast: &Cast) -> Text {
    let tagged = cast
        .drawn()
        .iter()
        .filter(|person| person.tag != person.name);
    tagged
        .map(|person| t!("tag-is", tag = &*person.tag, name = &*person.name))
        .collect()
}
