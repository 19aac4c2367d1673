//! Chooses the viewpoint and the rows in which people and their labels fit a scene best.

use super::scene::{Bank, FIGURE_HEIGHT, SAG, SceneLayout, Viewpoint, WaitingPlace};
use super::{Point, bounded, mix, progress};

/// The least that a finger needs, either way.
pub const FINGER: f64 = 44.0;
/// The widths that go with a figure of size 1: its place, the way past the places to the bridge, and
/// what it needs between its middle and the edge of the scene, for a nose or a torch.
const FIGURE_WIDTH: f64 = 40.0;
const AISLE: f64 = 12.0;
const FIGURE_REACH: f64 = 29.0;
/// A bridge is at least this long beside a figure of size 1, so that it is the subject.
const LEAST_BRIDGE: f64 = 175.0;
/// Half the length of a bridge that is seen from the side, at most, as a share of the scene's width.
const MOST_REACH: f64 = 0.28;
/// Above the people, for the gauge.
const HEADROOM: f64 = 31.0;
/// Under the lowest label.
const FOOTROOM: f64 = 4.0;
/// Seen from the near bank, in heights of a figure: from each bank's first row to its path, at least,
/// and from a path to the bridge.
const FAR_PATH: f64 = 0.06;
const NEAR_PATH: f64 = 0.55;
const SPUR: f64 = 0.24;
/// A smaller figure is hard to make out.
const LEGIBLE_SIZE: f64 = 0.45;
const LEAST_SIZE: f64 = 0.08;
const MOST_ROWS: usize = 8;

/// What a scene must have room for.
pub struct Needs {
    pub width: f64,
    pub height: f64,
    /// The least width of each person's place.
    pub place_widths: Vec<f64>,
    pub label_height: f64,
    /// Whether rows should be a finger apart.
    pub is_tapped: bool,
    /// Whether people must stand in the order of reading on both banks, as a game's keys count them.
    pub is_read_in_order: bool,
}

impl Needs {
    /// The best layout, with a measure of how good it is. `None` if the labels have no room.
    pub fn arrange(&self) -> Option<(SceneLayout, f64)> {
        let mut best: Option<(SceneLayout, f64)> = None;
        for rows in 1..=self.place_widths.len().min(MOST_ROWS) {
            for layout in [
                self.seen_from_the_side(rows),
                self.seen_from_the_near_bank(rows),
            ] {
                let Some(layout) = layout else { continue };
                let merit = self.merit(&layout, rows);
                if best.as_ref().is_none_or(|(_, most)| merit > *most) {
                    best = Some((layout, merit));
                }
            }
        }
        best
    }

    /// Large figures are good, and so are few rows and the view from the side.
    fn merit(&self, layout: &SceneLayout, rows: usize) -> f64 {
        let mut merit = layout.size * (layout.size / LEGIBLE_SIZE).min(1.0);
        merit /= 1.0 + 0.25 * rows as f64;
        if layout.viewpoint == Viewpoint::NearBank {
            merit *= if self.width > self.height * 1.9 {
                0.4
            } else {
                0.92
            };
        }
        if self.is_tapped && layout.row_gap < FINGER {
            merit *= 0.3;
        }
        merit
    }

    fn largest_size(&self) -> f64 {
        bounded(self.height / 270.0, 1.05, 2.4)
    }

    /// The largest size up to `size` at which the columns fit, and their widths then. `room` gives
    /// what there is for them at a size. Each is widened, if there is room, by up to `ease` at size 1.
    fn fit_columns(
        &self,
        column_of: &dyn Fn(usize) -> usize,
        room: &dyn Fn(f64, &[f64]) -> f64,
        ease: f64,
        mut size: f64,
    ) -> Option<(f64, Vec<f64>)> {
        let mut least = Vec::new();
        for (person, &width) in self.place_widths.iter().enumerate() {
            match least.get_mut(column_of(person)) {
                Some(widest) => *widest = width.max(*widest),
                None => least.push(width),
            }
        }
        while size > LEAST_SIZE {
            let widths: Vec<f64> = least.iter().map(|it| it.max(FIGURE_WIDTH * size)).collect();
            let spare = room(size, &widths) - widths.iter().sum::<f64>();
            if spare >= 0.0 {
                let extra = (spare / widths.len() as f64).min(ease * size);
                return Some((size, widths.iter().map(|width| width + extra).collect()));
            }
            size *= 0.97;
        }
        None
    }

    /// The rows stand behind a path that runs through the whole scene. Unless they are read in order,
    /// the first people, who are mostly the quick ones and so cross most often, are nearest to the bridge.
    fn seen_from_the_side(&self, rows: usize) -> Option<SceneLayout> {
        let (label, half) = (self.label_height, self.width / 2.0);
        let top = HEADROOM.max(self.height * 0.13);
        let least_reach = self.width * mix(0.17, 0.21, progress(self.width, 400.0, 800.0));
        let below = (label + FOOTROOM + least_reach * SAG * 3.0).max(self.height * 0.17);
        let depth = self.height - top - below - rows as f64 * label;
        let tallest = (depth / (rows as f64 + 0.2) / FIGURE_HEIGHT)
            .min(self.largest_size())
            .min(least_reach * 2.2 / LEAST_BRIDGE);
        let columns = self.place_widths.len().div_ceil(rows);
        // A person's column, and their row from the front.
        let cell = |person: usize| {
            if self.is_read_in_order {
                (person % columns, rows - 1 - person / columns)
            } else {
                (person / rows, person % rows)
            }
        };
        let beside = |size: f64, widths: &[f64]| {
            let last = widths[widths.len() - 1];
            let outer = if self.is_read_in_order {
                last.min(widths[0])
            } else {
                last
            };
            AISLE * size + margin(size, outer)
        };
        let room = |size, widths: &[f64]| half - least_reach - beside(size, widths);
        let (size, widths) = self.fit_columns(&|person| cell(person).0, &room, 14.0, tallest)?;

        let figure = FIGURE_HEIGHT * size;
        let row_gap = figure + label;
        let spare = depth - figure * rows as f64;
        let path = bounded(spare * 0.4, figure * 0.2, figure * 0.45);
        let back_row = top + figure + (spare - path) * 0.55;
        let front = back_row + row_gap * (rows - 1) as f64;
        let free = half - widths.iter().sum::<f64>() - beside(size, &widths);
        let reach = free.min(self.width * MOST_REACH);
        let horizon = back_row - figure * 0.36;
        let path_y = front + label + path;
        // The gorge narrows into the distance, and the rows follow it.
        let slope = (0.26 * reach / (path_y - horizon)).min(0.4);
        let bank = |side: f64| {
            let bridge_end = Point::new(side * reach, path_y);
            let place = |person: usize| {
                let (column, from_front) = cell(person);
                let y = front - row_gap * from_front as f64;
                let first = reach + AISLE * size;
                let outward = if self.is_read_in_order && side < 0.0 {
                    widths.iter().sum::<f64>() - middle(&widths, column)
                } else {
                    middle(&widths, column)
                };
                WaitingPlace {
                    at: Point::new(side * (first - slope * (front - y) + outward), y),
                    width: widths[column],
                    lane: if from_front == 0 {
                        bridge_end.y
                    } else {
                        y + lane_depth(label, size)
                    },
                }
            };
            Bank {
                places: (0..self.place_widths.len()).map(place).collect(),
                bridge_end,
                path: path_y,
                aisle_slope: side * slope,
            }
        };
        Some(SceneLayout {
            width: self.width,
            height: self.height,
            viewpoint: Viewpoint::Side,
            size,
            row_gap,
            horizon,
            near: bank(-1.0),
            far: bank(1.0),
        })
    }

    /// From the top: the far bank's rows and its path, the gorge, the near bank's path and its rows.
    /// The bridge joins two spurs, so that a walker who turns onto it is clear of the next one.
    fn seen_from_the_near_bank(&self, rows: usize) -> Option<SceneLayout> {
        let label = self.label_height;
        let columns = self.place_widths.len().div_ceil(rows);
        let top = HEADROOM.max(self.height * 0.09);
        let gorge = self.height * if rows == 1 { 0.21 } else { 0.16 };
        let depth = self.height - top - gorge - FOOTROOM - 2.0 * rows as f64 * label;
        // In heights of a figure: every row, less the one that stands before a path, and the spurs.
        let figures = 2.0 * rows as f64 - 1.0 + FAR_PATH + NEAR_PATH + 2.0 * SPUR;
        let tallest = (depth / figures / FIGURE_HEIGHT)
            .min(self.largest_size())
            .min(self.width * 0.54 / LEAST_BRIDGE);
        let room = |size, widths: &[f64]| {
            self.width - 2.0 * margin(size, widths[0].min(widths[widths.len() - 1]))
        };
        let (size, widths) = self.fit_columns(&|person| person % columns, &room, 52.0, tallest)?;

        let figure = FIGURE_HEIGHT * size;
        let row_gap = figure + label;
        let rows_depth = row_gap * (rows - 1) as f64;
        let spare = depth - figure * figures;
        let far_back = top + figure + spare * 0.25;
        let near_back = self.height - FOOTROOM - label - rows_depth;
        let far_path = far_back + rows_depth + label + figure * FAR_PATH;
        let near_path = near_back - figure * NEAR_PATH - (spare * 0.3).min(figure * 0.5);
        let left = -widths.iter().sum::<f64>() / 2.0;
        // An aisle that must pass through a row does so between two columns.
        let aisle = |wanted: f64| {
            let edges = (1..columns).map(|column| left + widths[..column].iter().sum::<f64>());
            let nearest = edges.min_by_key(|edge| (edge - wanted).abs() as u32);
            if rows == 1 { Some(wanted) } else { nearest }
        };
        // `to_gorge` is 1 where the gorge is below the bank, and -1 where it is above.
        let bank_at = |back: f64, path: f64, to_gorge: f64| {
            let first_row = if to_gorge > 0.0 { rows - 1 } else { 0 };
            let place = |person: usize| {
                let (row, column) = (person / columns, person % columns);
                let y = back + row_gap * row as f64;
                WaitingPlace {
                    at: Point::new(left + middle(&widths, column), y),
                    width: widths[column],
                    lane: if row == first_row {
                        path
                    } else {
                        y + to_gorge * lane_depth(label, size)
                    },
                }
            };
            let x = aisle(to_gorge * self.width * 0.27)?;
            Some(Bank {
                places: (0..self.place_widths.len()).map(place).collect(),
                path,
                bridge_end: Point::new(x, path + to_gorge * SPUR * figure),
                aisle_slope: 0.0,
            })
        };
        let near = bank_at(near_back, near_path, -1.0)?;
        let far = bank_at(far_back, far_path, 1.0)?;
        (far.bridge_end.x - near.bridge_end.x > self.width * 0.4).then_some(SceneLayout {
            width: self.width,
            height: self.height,
            viewpoint: Viewpoint::NearBank,
            size,
            row_gap,
            horizon: far_back - figure * 0.3,
            near,
            far,
        })
    }
}

/// What must be left between the edge of the scene and a column of this width.
fn margin(size: f64, width: f64) -> f64 {
    (FIGURE_REACH * size - width / 2.0).max(0.0)
}

/// From the start of the first column to the middle of this one.
fn middle(widths: &[f64], column: usize) -> f64 {
    widths[..column].iter().sum::<f64>() + widths[column] / 2.0
}

/// From a row to its lane, which is far enough for one label to pass another.
fn lane_depth(label_height: f64, size: f64) -> f64 {
    label_height.max(14.0 * size)
}
