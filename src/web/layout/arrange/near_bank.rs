//! The scene from the near bank. From the top it has the far bank's rows and its path, the gorge, and
//! the near bank's path and its rows. The bridge joins two spurs, so that a walker who turns onto it
//! is clear of the next one.

use super::columns::ColumnWidths;
use super::{FOOTROOM, HEADROOM, LEAST_BRIDGE, Needs, lane_depth};
use crate::web::layout::Point;
use crate::web::layout::scene::{Bank, FIGURE_HEIGHT, SceneLayout, Viewpoint, WaitingPlace};

/// The distance from the far bank's lowest labels to its path, in heights of a figure.
const FAR_PATH: f64 = 0.06;
/// The least distance from the near bank's path to its first row, in heights of a figure.
const NEAR_PATH: f64 = 0.55;
/// The distance from a path to the bridge, in heights of a figure.
const SPUR: f64 = 0.24;
/// How far from the middle each end of the bridge should be, as a share of the scene's width.
const HALF_BRIDGE: f64 = 0.27;
/// The ends of the bridge must be further apart than this share of the scene's width.
const LEAST_SPAN: f64 = 0.4;
/// How much wider than it must be a column may become, at size 1.
const MOST_PADDING: f64 = 52.0;

/// The signs of the direction in y from a bank to the gorge.
const GORGE_ABOVE: f64 = -1.0;
const GORGE_BELOW: f64 = 1.0;

/// `None` if the places do not fit in so many rows, or leave the bridge too short.
pub fn layout(needs: &Needs, rows: usize) -> Option<SceneLayout> {
    let label_height = needs.label_height;
    let above = HEADROOM.max(needs.height * 0.09);
    let gorge = needs.height * if rows == 1 { 0.21 } else { 0.16 };
    // The height that is left for the figures, the paths and the spurs.
    let depth = needs.height - above - gorge - FOOTROOM - 2.0 * rows as f64 * label_height;
    // What those need, in heights of a figure. The near bank's first row stands before its path.
    let figures_deep = 2.0 * rows as f64 - 1.0 + FAR_PATH + NEAR_PATH + 2.0 * SPUR;

    let largest_size = (depth / figures_deep / FIGURE_HEIGHT)
        .min(needs.largest_size())
        .min(needs.width * (2.0 * HALF_BRIDGE) / LEAST_BRIDGE);
    let row_length = needs.people().div_ceil(rows);
    let columns = ColumnWidths::fit(
        &needs.place_widths,
        &|person| person % row_length,
        &|columns| needs.width - 2.0 * columns.margin_at_either_end(),
        largest_size,
        MOST_PADDING,
    )?;

    let figure_height = FIGURE_HEIGHT * columns.size;
    let row_gap = figure_height + label_height;
    let rows_depth = row_gap * (rows - 1) as f64;
    let spare = depth - figure_height * figures_deep;
    let far_top_row = above + figure_height + spare * 0.25;
    let far_path = far_top_row + rows_depth + label_height + figure_height * FAR_PATH;
    let near_top_row = needs.height - FOOTROOM - label_height - rows_depth;
    let near_path =
        near_top_row - figure_height * NEAR_PATH - (spare * 0.3).min(figure_height * 0.5);

    let grid = CentredGrid {
        needs,
        rows,
        columns: &columns,
        row_gap,
    };
    let near = grid.bank(near_top_row, near_path, GORGE_ABOVE)?;
    let far = grid.bank(far_top_row, far_path, GORGE_BELOW)?;
    let span = far.bridge_end.x - near.bridge_end.x;
    (span > needs.width * LEAST_SPAN).then_some(SceneLayout {
        width: needs.width,
        height: needs.height,
        viewpoint: Viewpoint::NearBank,
        size: columns.size,
        row_gap,
        horizon: far_top_row - figure_height * 0.3,
        near,
        far,
    })
}

/// The rows and columns that both banks have, around the middle of the scene.
struct CentredGrid<'a> {
    needs: &'a Needs,
    rows: usize,
    columns: &'a ColumnWidths,
    row_gap: f64,
}

impl CentredGrid<'_> {
    /// `top_row` and `path` are values of y, and `to_gorge` is [`GORGE_ABOVE`] or [`GORGE_BELOW`].
    fn bank(&self, top_row: f64, path: f64, to_gorge: f64) -> Option<Bank> {
        let columns = self.columns;
        let row_by_path = if to_gorge > 0.0 { self.rows - 1 } else { 0 };
        let place = |person: usize| {
            let row = person / columns.widths.len();
            let column = person % columns.widths.len();
            let y = top_row + self.row_gap * row as f64;
            let lane = if row == row_by_path {
                path
            } else {
                y + to_gorge * lane_depth(self.needs.label_height, columns.size)
            };
            WaitingPlace {
                at: Point::new(self.left() + columns.middle_of(column), y),
                width: columns.widths[column],
                lane,
            }
        };
        let aisle = self.aisle_near(to_gorge * self.needs.width * HALF_BRIDGE)?;
        let figure_height = FIGURE_HEIGHT * columns.size;
        Some(Bank {
            places: (0..self.needs.people()).map(place).collect(),
            path,
            bridge_end: Point::new(aisle, path + to_gorge * SPUR * figure_height),
            aisle_slope: 0.0,
        })
    }

    /// The x of an aisle. One that must pass through a row does so between two columns, so there is
    /// none for several rows in one column.
    fn aisle_near(&self, wanted: f64) -> Option<f64> {
        if self.rows == 1 {
            return Some(wanted);
        }
        (1..self.columns.widths.len())
            .map(|column| self.left() + self.columns.start_of(column))
            .min_by_key(|x| (x - wanted).abs() as u32)
    }

    /// The x at which the first column starts.
    fn left(&self) -> f64 {
        -self.columns.total() / 2.0
    }
}
