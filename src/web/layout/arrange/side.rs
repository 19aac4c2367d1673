//! The scene from the side. The rows stand behind a path that runs through the whole scene.

use super::columns::ColumnWidths;
use super::{FOOTROOM, HEADROOM, LEAST_BRIDGE, Needs, lane_depth};
use crate::web::layout::scene::{Bank, FIGURE_HEIGHT, SAG, SceneLayout, Viewpoint, WaitingPlace};
use crate::web::layout::{Point, bounded, mix, progress};

/// The width of the aisle between the places and the gorge, at size 1.
const AISLE: f64 = 12.0;
/// Half of the bridge takes at most this share of the scene's width.
const MOST_HALF_BRIDGE: f64 = 0.28;
/// How much wider than it must be a column may become, at size 1.
const MOST_PADDING: f64 = 14.0;

/// The signs of x on the two banks.
const NEAR: f64 = -1.0;
const FAR: f64 = 1.0;

/// `None` if the places do not fit in so many rows.
pub fn layout(needs: &Needs, rows: usize) -> Option<SceneLayout> {
    let label_height = needs.label_height;
    let least_half_bridge = needs.width * mix(0.17, 0.21, progress(needs.width, 400.0, 800.0));
    let above = HEADROOM.max(needs.height * 0.13);
    let below = (label_height + FOOTROOM + least_half_bridge * SAG * 3.0).max(needs.height * 0.17);
    // The height that is left for the figures and the path.
    let depth = needs.height - above - below - rows as f64 * label_height;

    let largest_size = (depth / (rows as f64 + 0.2) / FIGURE_HEIGHT)
        .min(needs.largest_size())
        .min(least_half_bridge * 2.2 / LEAST_BRIDGE);
    let columns = ColumnWidths::fit(
        &needs.place_widths,
        &|person| Cell::of(person, needs, rows).column,
        &|columns| needs.width / 2.0 - least_half_bridge - aisle_and_margin(needs, columns),
        largest_size,
        MOST_PADDING,
    )?;
    let free_width = needs.width / 2.0 - columns.total() - aisle_and_margin(needs, &columns);
    let half_bridge = free_width.min(needs.width * MOST_HALF_BRIDGE);

    let figure_height = FIGURE_HEIGHT * columns.size;
    let row_gap = figure_height + label_height;
    let spare = depth - figure_height * rows as f64;
    let labels_to_path = bounded(spare * 0.4, figure_height * 0.2, figure_height * 0.45);
    let back_row = above + figure_height + (spare - labels_to_path) * 0.55;
    let front_row = back_row + row_gap * (rows - 1) as f64;
    let path = front_row + label_height + labels_to_path;
    let horizon = back_row - figure_height * 0.36;

    let grid = SideGrid {
        needs,
        rows,
        columns: &columns,
        row_gap,
        front_row,
        path,
        half_bridge,
        slope: (0.26 * half_bridge / (path - horizon)).min(0.4),
    };
    Some(SceneLayout {
        width: needs.width,
        height: needs.height,
        viewpoint: Viewpoint::Side,
        size: columns.size,
        row_gap,
        horizon,
        near: grid.bank(NEAR),
        far: grid.bank(FAR),
    })
}

/// The width that a bank needs beside its columns.
fn aisle_and_margin(needs: &Needs, columns: &ColumnWidths) -> f64 {
    let margin = if needs.is_read_in_order {
        columns.margin_at_either_end()
    } else {
        columns.margin_after_last()
    };
    AISLE * columns.size + margin
}

struct Cell {
    column: usize,
    /// The front row is 0.
    row: usize,
}

impl Cell {
    /// Unless people are read in order, the first of them are nearest to the bridge. Those are mostly
    /// the quick ones, who cross most often.
    fn of(person: usize, needs: &Needs, rows: usize) -> Self {
        if needs.is_read_in_order {
            let columns = needs.people().div_ceil(rows);
            Self {
                column: person % columns,
                row: rows - 1 - person / columns,
            }
        } else {
            Self {
                column: person / rows,
                row: person % rows,
            }
        }
    }
}

/// The rows and columns that both banks have.
struct SideGrid<'a> {
    needs: &'a Needs,
    rows: usize,
    columns: &'a ColumnWidths,
    row_gap: f64,
    /// The y of the front row.
    front_row: f64,
    /// The y of the path.
    path: f64,
    half_bridge: f64,
    /// The gorge narrows by this much for each pixel into the distance, and the rows follow it.
    slope: f64,
}

impl SideGrid<'_> {
    /// `side` is [`NEAR`] or [`FAR`].
    fn bank(&self, side: f64) -> Bank {
        let people = 0..self.needs.people();
        Bank {
            places: people.map(|person| self.place(person, side)).collect(),
            path: self.path,
            bridge_end: Point::new(side * self.half_bridge, self.path),
            aisle_slope: side * self.slope,
        }
    }

    fn place(&self, person: usize, side: f64) -> WaitingPlace {
        let columns = self.columns;
        let Cell { column, row } = Cell::of(person, self.needs, self.rows);
        let y = self.front_row - self.row_gap * row as f64;
        let row_start = self.half_bridge + AISLE * columns.size - self.slope * (self.front_row - y);
        let is_counted_from_edge = self.needs.is_read_in_order && side < 0.0;
        let along_row = if is_counted_from_edge {
            columns.total() - columns.middle_of(column)
        } else {
            columns.middle_of(column)
        };
        let lane = if row == 0 {
            self.path
        } else {
            y + lane_depth(self.needs.label_height, columns.size)
        };
        WaitingPlace {
            at: Point::new(side * (row_start + along_row), y),
            width: columns.widths[column],
            lane,
        }
    }
}
