//! Where things are in a scene of a given size, in pixels. x is from the middle of the bridge.

mod lettering;
pub mod map;
mod route;

pub use lettering::text_width;
pub use route::{File, ON_LAND};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// Puts a sprite here, at a size.
    pub fn transform(self, size: f64) -> String {
        format!("translate({:.1} {:.1})scale({size:.2})", self.x, self.y)
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        Self {
            x: self.x + (other.x - self.x) * share,
            y: self.y + (other.y - self.y) * share,
        }
    }
}

/// The room that a figure of size 1 needs.
const FIGURE_WIDTH: f64 = 42.0;
pub const FIGURE_HEIGHT: f64 = 76.0;
/// The least that a finger needs either way, and the most people who are sure to get it.
const FINGER: f64 = 44.0;
const MOST_AT_FINGER_SIZE: usize = 8;
/// Above the people, for the gauge.
const HEADROOM: f64 = 34.0;
/// A game that is narrower than this has the bridge run up the screen.
const LEAST_WIDE_GAME: f64 = 600.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bridge {
    /// From left to right, and half of it is this long.
    Across { reach: f64 },
    /// From the foot of the screen to its head, between these heights.
    Upward { near: f64, far: f64 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub width: f64,
    pub height: f64,
    pub bridge: Bridge,
    rows: usize,
    columns: usize,
    /// From one person to the next on a bank, and from one row to the next.
    pub spacing: f64,
    pub row_gap: f64,
    /// The size of a figure.
    pub size: f64,
    /// Where the back row stands.
    pub ground: f64,
    /// How many lines a label has.
    pub lines: usize,
}

impl Layout {
    /// `lines` is how many a label would like to have.
    pub fn new(people: usize, lines: usize, (width, height): (f64, f64), is_game: bool) -> Self {
        if is_game && width < LEAST_WIDE_GAME {
            return Self::tall(people, lines, width, height);
        }
        // The fewest rows in which the figures are nearly as large as they can be.
        let wide = |rows| Self::wide(people, rows, lines, width, height);
        let needs_finger = is_game && people <= MOST_AT_FINGER_SIZE;
        let merit = |it: &Self| {
            let is_cramped = needs_finger && it.spacing.min(it.row_gap) < FINGER;
            it.size * 0.72_f64.powi(it.rows as i32) * if is_cramped { 0.5 } else { 1.0 }
        };
        let better = |best: Self, next: Self| {
            if merit(&next) > merit(&best) {
                next
            } else {
                best
            }
        };
        (2..=people.min(6)).map(wide).fold(wide(1), better)
    }

    fn wide(people: usize, rows: usize, lines: usize, width: f64, height: f64) -> Self {
        let columns = people.div_ceil(rows);
        let rows = people.div_ceil(columns);
        let reach = width * if people > 4 { 0.17 } else { 0.21 };
        let room = (width / 2.0 - reach) * 0.92;
        let tallest = (height - HEADROOM.max(height * 0.12) - 4.0) / rows as f64;
        let lines = if tallest > 90.0 { lines } else { 1 };
        let by_width = (room / columns as f64 / FIGURE_WIDTH * 1.1).min((height / 290.0).max(1.05));
        let size = by_width.min(size_for(tallest, lines));
        let label = label_height(size, lines);
        let row_gap = (size * FIGURE_HEIGHT + label).max(tallest.min(FINGER + 2.0));
        let spacing = (room / columns as f64).min(size * FIGURE_WIDTH * 1.7 + 16.0);
        let ground = ((height - row_gap * rows as f64) * 0.62).max(HEADROOM) + row_gap - label;
        let bridge = Bridge::Across { reach };
        Self {
            width,
            height,
            bridge,
            rows,
            columns,
            spacing,
            row_gap,
            size,
            ground,
            lines,
        }
    }

    /// Each bank has the whole width, and the gorge lies between them.
    fn tall(people: usize, lines: usize, width: f64, height: f64) -> Self {
        let rows = people.div_ceil(((width / FINGER) as usize).max(1));
        let columns = people.div_ceil(rows);
        let spacing = (width / columns as f64).min(92.0);
        let tallest = (height * 0.3 / rows as f64).max(FINGER.min(height * 0.4 / rows as f64));
        let lines = if tallest > 76.0 { lines } else { 1 };
        let size = (spacing / FIGURE_WIDTH * 0.9)
            .min(size_for(tallest, lines))
            .min(1.1);
        let label = label_height(size, lines);
        let row_gap = (size * FIGURE_HEIGHT + label).max(FINGER.min(tallest));
        let bank = row_gap * rows as f64;
        let sky = ((height - 2.0 * bank - 130.0) * 0.3).max(0.0);
        let bridge = Bridge::Upward {
            near: height - bank + 22.0 * size,
            far: sky + bank + 6.0,
        };
        let ground = sky + row_gap - label;
        Self {
            width,
            height,
            bridge,
            rows,
            columns,
            spacing,
            row_gap,
            size,
            ground,
            lines,
        }
    }

    pub fn view_box(self) -> String {
        format!(
            "{:.1} 0 {:.0} {:.0}",
            -self.width / 2.0,
            self.width,
            self.height
        )
    }

    pub fn font_size(self) -> f64 {
        font_size(self.size)
    }

    pub fn label_height(self) -> f64 {
        label_height(self.size, self.lines)
    }

    /// Where the front row stands.
    pub fn front(self) -> f64 {
        self.ground + self.row_gap * (self.rows - 1) as f64
    }

    /// Half the width of a bridge that runs upward.
    pub fn half_deck(self) -> f64 {
        FINGER.max(FIGURE_WIDTH * self.size)
    }

    /// A point of the walkway, from -1 at its near end to 1 at its far end.
    pub fn deck(self, along: f64) -> Point {
        match self.bridge {
            Bridge::Across { reach } => {
                let head = f64::midpoint(self.ground, self.front()) + 6.0 * self.size;
                Point {
                    x: reach * along,
                    y: head + reach * 0.16 * (1.0 - along * along),
                }
            }
            Bridge::Upward { near, far } => Point {
                x: 0.0,
                y: near + (far - near) * f64::midpoint(along, 1.0),
            },
        }
    }

    /// Where someone stands. Everyone keeps one place on each bank.
    pub fn place(self, person: usize, is_across: bool) -> Point {
        let (row, column) = (person / self.columns, person % self.columns);
        let y = self.ground + self.row_gap * row as f64;
        match self.bridge {
            Bridge::Across { reach } => {
                let from_edge = if is_across {
                    column
                } else {
                    self.columns - 1 - column
                };
                let first = reach + (self.width / 2.0 - reach) * 0.06;
                let x = first + self.spacing * (from_edge as f64 + 0.5);
                Point {
                    x: if is_across { x } else { -x },
                    y,
                }
            }
            Bridge::Upward { .. } => {
                let to_near = self.height - self.front() - self.label_height() - 2.0;
                let x = self.spacing * (column as f64 + 0.5 - self.columns as f64 / 2.0);
                Point {
                    x,
                    y: if is_across { y } else { y + to_near },
                }
            }
        }
    }

    /// Where a throng's count is written.
    pub fn banner(self, is_across: bool) -> Point {
        let x = f64::midpoint(self.deck(1.0).x, self.width / 2.0);
        Point {
            x: if is_across { x } else { -x },
            y: self.front() + 2.0,
        }
    }

    /// Where the torch rests between crossings.
    pub fn post(self, is_across: bool) -> Point {
        let foot = self.deck(if is_across { 1.0 } else { -1.0 });
        match self.bridge {
            Bridge::Across { .. } => Point {
                y: foot.y - 58.0 * self.timber(),
                ..foot
            },
            Bridge::Upward { .. } => Point {
                x: self.half_deck() + 5.0,
                y: foot.y - 38.0 * self.timber(),
            },
        }
    }

    /// The size of the bridge's posts and rails, and of the torch.
    pub fn timber(self) -> f64 {
        (self.size * 0.85).max(0.55)
    }
}

fn font_size(size: f64) -> f64 {
    (7.0 + 6.0 * size).max(10.5)
}

fn label_height(size: f64, lines: usize) -> f64 {
    lines as f64 * font_size(size) * 1.15 + 5.0
}

/// The size of a figure that is this tall with its label.
fn size_for(height: f64, lines: usize) -> f64 {
    ((height - label_height(height / 100.0, lines)) / FIGURE_HEIGHT).max(0.15)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everyone_has_room_in_a_game_and_eight_have_a_finger_s() {
        for size in [
            (320.0, 256.0),
            (360.0, 224.0),
            (390.0, 480.0),
            (440.0, 330.0),
            (1000.0, 390.0),
        ] {
            for people in 1..=16 {
                let layout = Layout::new(people, 2, size, true);
                for place in
                    (0..people).flat_map(|it| [false, true].map(|far| layout.place(it, far)))
                {
                    assert!(
                        place.x.abs() + layout.spacing / 2.0 <= size.0 / 2.0 + 0.1,
                        "{layout:?}"
                    );
                    assert!(place.y - layout.size * FIGURE_HEIGHT >= -0.1, "{layout:?}");
                    assert!(place.y + layout.label_height() <= size.1, "{layout:?}");
                }
                assert!(
                    people > 8 || layout.spacing.min(layout.row_gap) >= FINGER,
                    "{layout:?}"
                );
            }
        }
    }

    #[test]
    fn on_a_phone_four_watch_in_a_line_beside_a_long_bridge() {
        let layout = Layout::new(4, 1, (390.0, 180.0), false);
        assert_eq!(layout.rows, 1);
        assert!(layout.deck(1.0).x - layout.deck(-1.0).x > 160.0);
    }
}
