//! The one label under a figure: as much of a name as there is room for, and a time if times differ.

use unicode_width::UnicodeWidthStr;
use yew::prelude::*;

use super::figure::wears_name;
use crate::puzzle::Time;
use crate::text;
use crate::web::layout::{File, Layout, text_width};
use crate::web::state::cast::{Cast, Person};

/// The width of an average character, in ems.
const CHARACTER: f64 = 0.6;
/// Pixels between the words of two labels.
const GAP: f64 = 6.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    lines: Vec<String>,
    font_size: f64,
}

/// Everyone's label on a bank, and on the bridge, where there is less room.
#[derive(Default)]
pub struct Labels {
    pub on_bank: Vec<Label>,
    pub on_bridge: Vec<Label>,
}

impl Labels {
    pub fn new(cast: &Cast, layout: Layout) -> Self {
        let people = cast.puzzle.capacity().min(cast.puzzle.people()).min(4);
        let gap = File {
            layout,
            people,
            goes_over: true,
        }
        .gap();
        Self {
            on_bank: Label::all(cast, layout, layout.spacing),
            on_bridge: Label::all(cast, layout, gap),
        }
    }

    /// Two, where there are both names and times to show.
    pub fn lines_wanted(cast: &Cast) -> usize {
        let has_names = cast.drawn().iter().any(|person| !wears_name(person, 1.0));
        1 + usize::from(has_names && cast.puzzle.common_time().is_none())
    }
}

impl Label {
    pub fn count(count: usize) -> Self {
        Self {
            lines: vec![text::count(count).plain()],
            font_size: 16.0,
        }
    }

    /// For everyone who is drawn, in spaces that are `width` pixels wide.
    fn all(cast: &Cast, layout: Layout, width: f64) -> Vec<Self> {
        let puzzle = &cast.puzzle;
        let room = ((width - GAP) / (layout.font_size() * CHARACTER)) as usize;
        let fits = |&time: &Time| text::duration(puzzle, time).plain().width() <= room;
        let has_unit = !cast.is_crowd() && puzzle.times().iter().all(fits);
        let label = |(person, &time): (&Person, &Time)| {
            let number = text::brief(time).plain();
            let time = if has_unit {
                text::duration(puzzle, time).plain()
            } else {
                number.clone()
            };
            let is_mistakable = |short: &str| {
                cast.drawn()
                    .iter()
                    .filter(|it| shortened(&it.name, room) == short)
                    .count()
                    > 1
            };
            let name = if (room < 4 && text_width(&person.name) > (room + 2) as f64 * CHARACTER)
                || is_mistakable(&shortened(&person.name, room))
            {
                person.tag.to_string()
            } else {
                shortened(&person.name, room)
            };
            let lines = match (wears_name(person, layout.size), puzzle.common_time()) {
                (true, Some(_)) => vec![],
                (true, None) => vec![time],
                (false, Some(_)) => vec![name],
                (false, None) if layout.lines > 1 => vec![name, time],
                (false, None) => {
                    let whole = format!("{} {number}", person.name);
                    vec![if whole.width() <= room + 1 {
                        whole
                    } else {
                        format!("{} {number}", person.tag)
                    }]
                }
            };
            let font_size = layout.font_size().min((width - GAP / 3.0) / widest(&lines));
            Self { lines, font_size }
        };
        cast.drawn().iter().zip(puzzle.times()).map(label).collect()
    }

    /// Under the origin. Its plate makes it readable on any ground.
    pub fn draw(&self) -> Html {
        if self.lines.is_empty() {
            return Html::default();
        }
        let (line, number) = (self.font_size * 1.15, |value: f64| format!("{value:.1}"));
        let width = widest(&self.lines) * self.font_size + GAP * 0.75;
        html! {
            <g class="caption" font-size={number(self.font_size)}>
                <rect x={number(-width / 2.0)} y="2" width={number(width)} height={number(line * self.lines.len() as f64 + 2.0)} rx="6" />
                for (index, words) in (1..).zip(&self.lines) {
                    <text y={number(line * (f64::from(index) - 0.2) + 3.0)}>{ words }</text>
                }
            </g>
        }
    }
}

fn widest(lines: &[String]) -> f64 {
    lines
        .iter()
        .map(|line| text_width(line))
        .fold(CHARACTER, f64::max)
}

/// A name that is about `room` columns wide at most. A Chinese character takes two.
fn shortened(name: &str, room: usize) -> String {
    let mut short = String::from(name);
    if name.width() > room + 2 {
        while short.width() >= room && short.pop().is_some() {}
        short.push('…');
    }
    short
}
