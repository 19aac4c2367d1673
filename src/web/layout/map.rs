//! Where the map's positions stand, and the routes between them.

use crate::explain::map::{Map, MapNode};
use crate::puzzle::Position;

/// A point, as shares of the map's width and of its depth.
pub type Shares = (f64, f64);

/// How far a position may reach above and below its centre, as a share of its line.
const REACH: f64 = 0.34;

pub struct MapLayout {
    pub lines: Vec<Vec<MapNode>>,
    pub columns: usize,
}

/// Where a position stands.
struct MapCell {
    node: MapNode,
    line: usize,
    /// How many columns right of the middle it is.
    x: f64,
}

impl MapLayout {
    /// A row of more than `most` positions is spread over several lines. If the first crossings lead
    /// to so many, those that lead no further stand before the start, out of the way.
    pub fn new(map: &Map, most: usize) -> Self {
        let mut rows = map.rows.clone();
        if let Some(after_first_crossing) = rows.get_mut(1)
            && after_first_crossing.len() > most
        {
            let dead_ends = after_first_crossing
                .extract_if(.., |node| node.is_dead_end)
                .collect();
            rows.insert(0, dead_ends);
        }
        let mut lines = Vec::new();
        for row in rows.iter().filter(|row| !row.is_empty()) {
            let line_count = row.len().div_ceil(most);
            let length = row.len().div_ceil(line_count);
            lines.extend(row.chunks(length).map(Vec::from));
        }
        Self {
            columns: lines.iter().map(Vec::len).max().unwrap_or(1),
            lines,
        }
    }

    pub fn nodes(&self) -> impl Iterator<Item = (MapNode, Shares)> {
        self.cells().map(|cell| (cell.node, self.centre(&cell)))
    }

    /// The corners of a route, from the top down. It runs between the lines and through the gaps in
    /// them, and so behind no other position.
    pub fn route(&self, from: Position, to: Position) -> Vec<Shares> {
        let mut ends = self
            .cells()
            .filter(|cell| [from, to].contains(&cell.node.position));
        let (Some(top), Some(bottom)) = (ends.next(), ends.next()) else {
            return Vec::new();
        };
        let mut corners = vec![self.centre(&top)];
        for line in top.line..=bottom.line {
            let x = self.passage(line, &top, &bottom);
            if line != top.line {
                corners.push(self.shares(x, line as f64 - REACH));
            }
            if line != bottom.line {
                corners.push(self.shares(x, line as f64 + REACH));
            }
        }
        corners.push(self.centre(&bottom));
        corners
    }

    /// The x at which a route passes a line: straight on if nothing stands there, or else in the
    /// nearest gap.
    fn passage(&self, line: usize, top: &MapCell, bottom: &MapCell) -> f64 {
        let straight =
            top.x + (bottom.x - top.x) * (line - top.line) as f64 / (bottom.line - top.line) as f64;
        let half_line = self.lines[line].len() as f64 / 2.0;
        let is_an_end = line == top.line || line == bottom.line;
        if is_an_end || straight.abs() >= half_line {
            straight
        } else {
            (straight + half_line).round() - half_line
        }
    }

    fn cells(&self) -> impl Iterator<Item = MapCell> {
        self.lines.iter().enumerate().flat_map(|(line, nodes)| {
            nodes
                .iter()
                .enumerate()
                .map(move |(column, &node)| MapCell {
                    node,
                    line,
                    x: column as f64 + 0.5 - nodes.len() as f64 / 2.0,
                })
        })
    }

    fn centre(&self, cell: &MapCell) -> Shares {
        self.shares(cell.x, cell.line as f64)
    }

    fn shares(&self, x: f64, line: f64) -> Shares {
        (
            0.5 + x / self.columns as f64,
            (line + 0.5) / self.lines.len() as f64,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::map::MapCrossing;
    use crate::puzzle::Alike;
    use crate::testing::puzzle;
    use crate::web::layout::mix;

    /// Points at short steps along a route.
    fn points_along(route: &[Shares]) -> Vec<Shares> {
        let mut points = Vec::new();
        for leg in route.windows(2) {
            let (from_x, from_y) = leg[0];
            let (to_x, to_y) = leg[1];
            for step in 0..=20 {
                let share = f64::from(step) / 20.0;
                points.push((mix(from_x, to_x, share), mix(from_y, to_y, share)));
            }
        }
        points
    }

    #[test]
    fn no_route_runs_behind_a_position_that_it_does_not_visit() {
        for (link, most) in [("times=1,2,5,10", 6), ("times=1,3,6,8,12&capacity=3", 4)] {
            let map = Map::new(&puzzle(link), &Alike::default()).unwrap();
            let layout = MapLayout::new(&map, most);
            let half_width = 0.45 / layout.columns as f64;
            let half_height = 0.33 / layout.lines.len() as f64;
            for &MapCrossing { from, to, .. } in &map.crossings {
                let points = points_along(&layout.route(from, to));
                for (node, (node_x, node_y)) in layout.nodes() {
                    let is_met = points.iter().any(|(x, y)| {
                        (x - node_x).abs() < half_width && (y - node_y).abs() < half_height
                    });
                    assert_eq!(is_met, [from, to].contains(&node.position), "{link}");
                }
            }
        }
    }
}
