//! What the still pictures share: their paper, and their paragraphs.

use yew::prelude::*;

use crate::puzzle::Puzzle;
use crate::text::Text;
use crate::web::layout::{in_own_direction, wrapped};

pub const WIDTH: f64 = 960.0;
pub const MARGIN: f64 = 32.0;
/// The width between the margins.
pub const INNER_WIDTH: f64 = WIDTH - 2.0 * MARGIN;
/// The room under a picture's last paragraph.
pub const FOOT: f64 = 8.0;
/// In ems.
const LINE_HEIGHT: f64 = 1.4;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The puzzle's own title, if it has one, stands over the picture.
    pub puzzle: Puzzle,
    /// The height of the children.
    pub height: f64,
    /// What a screen reader calls the picture.
    pub title: Text,
    pub children: Html,
}

#[component]
pub fn Canvas(props: &Props) -> Html {
    let heading = Paragraph::of_own_words("headline", &props.puzzle.words().title, 28.0, 16.0);
    let top = heading.as_ref().map_or(0.0, |heading| heading.bottom);
    let height = props.height + top;
    html! {
        <svg class="saved" width={WIDTH.to_string()} height={height.to_string()} viewBox={format!("0 0 {WIDTH} {height}")} role="img" aria-label={props.title.clone()}>
            <rect class="paper" width="100%" height="100%" />
            { heading.map(|heading| heading.html) }
            <g transform={format!("translate(0 {top})")}>{ props.children.clone() }</g>
        </svg>
    }
}

/// Text that is broken into lines between the margins, which SVG does not do by itself.
pub struct Paragraph {
    pub html: Html,
    /// The y at which it ends.
    pub bottom: f64,
}

impl Paragraph {
    pub fn new(class: &'static str, words: &Text, font_size: f64, top: f64) -> Self {
        let lines = wrapped(&words.plain(), INNER_WIDTH / font_size);
        let baseline = |line: usize| top + font_size * (1.0 + LINE_HEIGHT * line as f64);
        let html = html! {
            <g {class} font-size={font_size.to_string()}>
                for (index, line) in lines.iter().enumerate() {
                    <text x={MARGIN.to_string()} y={format!("{:.0}", baseline(index))}>{ in_own_direction(line) }</text>
                }
            </g>
        };
        Self {
            html,
            bottom: baseline(lines.len() - 1).round() + font_size,
        }
    }

    /// A paragraph of what the puzzle's setter wrote, or `None` if they wrote nothing.
    pub fn of_own_words(
        class: &'static str,
        words: &str,
        font_size: f64,
        top: f64,
    ) -> Option<Self> {
        if words.is_empty() {
            return None;
        }
        Some(Self::new(class, &Text::verbatim(words), font_size, top))
    }
}
