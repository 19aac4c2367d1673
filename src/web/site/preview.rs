//! The picture that chat apps show for a link to a page: its scene, under its title.

use anyhow::{Context, Result};
use jpeg_encoder::{ColorType, Encoder};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use yew::prelude::*;

use super::first_screen::FirstScreen;
use super::flatten;
use super::render::render;
use crate::built_in::famous::FAMOUS;
use crate::link::Page;
use crate::locale::Locale;
use crate::text::Text;
use crate::web::components::Snapshot;
use crate::web::layout::text_width;

/// The width and the height in pixels, as the apps ask for them.
pub const SIZE: (u16, u16) = (1200, 630);
/// The scene is laid out small and then enlarged, since a preview is seen small.
const ZOOM: u16 = 2;
/// The height of the title's band, before it is enlarged.
const BAND: u32 = 60;
const QUALITY: u8 = 85;

const STYLES: [&str; 3] = [
    include_str!("../../../static/styles/people.css"),
    include_str!("../../../static/styles/scene.css"),
    include_str!("../../../static/styles/twists.css"),
];
/// Each names the font that scripts/tools.sh installs on Linux, and then one that macOS has.
const SANS: &str = "'DejaVu Sans', Verdana";
const SERIF: &str = "'DejaVu Serif', Georgia";
const CHINESE: &str = "'WenQuanYi Micro Hei', 'PingFang SC'";

pub fn path(page: Page) -> String {
    let puzzle = page.famous.map_or("front-door", |place| FAMOUS[place].key);
    format!("previews/{puzzle}-{}.jpg", page.locale.key())
}

pub struct Painter {
    sprites: AttrValue,
    fonts: usvg::FontdbResolver,
}

impl Painter {
    pub fn new(sprites: String) -> Self {
        Self {
            sprites: sprites.into(),
            fonts: usvg::FontdbResolver::system(),
        }
    }

    /// As a JPEG, since a PNG of so many gradients is too heavy for some apps.
    pub fn paint(&self, screen: &FirstScreen) -> Result<Vec<u8>> {
        let markup = flatten::flattened(&render(picture(screen, &self.sprites)), &STYLES.concat());
        let resolvers = usvg::Resolvers {
            font: &self.fonts,
            ..usvg::Resolvers::default()
        };
        let tree = usvg::Tree::from_str(&markup, &usvg::Options::default(), &resolvers)?;
        let (width, height) = SIZE;
        let mut pixels = Pixmap::new(width.into(), height.into()).context("no size")?;
        let zoom = Transform::from_scale(ZOOM.into(), ZOOM.into());
        resvg::render(&tree, zoom, &mut pixels.as_mut());
        let mut jpeg = Vec::new();
        Encoder::new(&mut jpeg, QUALITY).encode(pixels.data(), width, height, ColorType::Rgba)?;
        Ok(jpeg)
    }
}

fn picture(screen: &FirstScreen, sprites: &AttrValue) -> Html {
    let (full_width, full_height) = SIZE;
    let width = u32::from(full_width / ZOOM);
    let height = u32::from(full_height / ZOOM);
    let title = screen.heading().plain();
    let title_size = ((f64::from(width) - 40.0) / text_width(&title)).min(34.0);
    let baseline = f64::from(BAND) / 2.0 + 0.36 * title_size;
    let is_chinese = screen.page.locale == Locale::Chinese;
    let sans = if is_chinese { CHINESE } else { SANS };
    let serif = if is_chinese { CHINESE } else { SERIF };
    let state = &screen.state;
    html! {
        <svg xmlns="http://www.w3.org/2000/svg" width={width.to_string()} height={height.to_string()} font-family={sans}>
            { Html::from_html_unchecked(sprites.clone()) }
            <g transform={format!("translate(0 {BAND})")}>
                <Snapshot cast={state.editor.cast.clone()} frame={screen.frame.clone()} is_pursued={state.is_pursued()}
                    narration={Text::default()} size={(width, height - BAND)} />
            </g>
            <rect width="100%" height={BAND.to_string()} fill="#0e1126" />
            <text x="50%" y={format!("{baseline:.1}")} text-anchor="middle" fill="#ffd98a"
                font-family={serif} font-weight="700" font-size={format!("{title_size:.1}")}>
                { title }
            </text>
        </svg>
    }
}
