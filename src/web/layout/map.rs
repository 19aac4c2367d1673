//! Where the map's positions stand, and the routes between them.

use crate::explain::map::{Map, MapNode};
use crate::puzzle::Position;

/// Of the map's width, and of its depth.
pub type Shares = (f64, f64);

/// How far a position may reach above and below its centre, as a share of its line.
const REACH: f64 = 0.34;

pub struct MapLayout {
    pub lines: Vec<Vec<MapNode>>,
    pub columns: usize,
}

impl MapLayout {
    /// A row of more than `most` positions is spread over several lines. If the first crossings lead
    /// to so many, those that lead no further stand before the start, out of the way.
    pub fn new(map: &Map, most: usize) -> Self {
        let mut rows = map.rows.clone();
        if let Some(first) = rows.get_mut(1).filter(|row| row.len() > most) {
            let dead_ends = first.extract_if(.., |node| node.is_dead_end).collect();
            rows.insert(0, dead_ends);
        }
        let mut lines = Vec::new();
        for row in rows.iter().filter(|row| !row.is_empty()) {
            let length = row.len().div_ceil(row.len().div_ceil(most));
            lines.extend(row.chunks(length).map(Vec::from));
        }
        Self {
            columns: lines.iter().map(Vec::len).max().unwrap_or(1),
            lines,
        }
    }

    pub fn nodes(&self) -> impl Iterator<Item = (MapNode, Shares)> {
        self.cells()
            .map(|(node, line, x)| (node, self.shares(x, line as f64)))
    }

    /// It runs between the lines and through the gaps in them, and so behind no other position.
    pub fn route(&self, from: Position, to: Position) -> Vec<Shares> {
        let mut ends = self
            .cells()
            .filter(|cell| [from, to].contains(&cell.0.position));
        let (Some((_, top, start)), Some((_, bottom, end))) = (ends.next(), ends.next()) else {
            return Vec::new();
        };
        let x = |line: usize| {
            let straight = start + (end - start) * (line - top) as f64 / (bottom - top) as f64;
            let half = self.lines[line].len() as f64 / 2.0;
            let is_free = line == top || line == bottom || straight.abs() >= half;
            if is_free {
                straight
            } else {
                (straight + half).round() - half
            }
        };
        let through = |line| [-REACH, REACH].map(|reach| self.shares(x(line), line as f64 + reach));
        let mut points: Vec<_> = (top..=bottom).flat_map(through).skip(1).collect();
        points.pop();
        points.insert(0, self.shares(start, top as f64));
        points.push(self.shares(end, bottom as f64));
        points
    }

    /// Each position with its line, and how many columns it stands right of the middle.
    fn cells(&self) -> impl Iterator<Item = (MapNode, usize, f64)> {
        self.lines.iter().enumerate().flat_map(|(line, nodes)| {
            let x = |column: usize| column as f64 + 0.5 - nodes.len() as f64 / 2.0;
            nodes
                .iter()
                .enumerate()
                .map(move |(column, &node)| (node, line, x(column)))
        })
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

    #[test]
    fn no_route_runs_behind_a_position_that_it_does_not_visit() {
        for (link, most) in [("times=1,2,5,10", 6), ("times=1,3,6,8,12&capacity=3", 4)] {
            let map = Map::new(&puzzle(link), &Alike::default()).unwrap();
            let layout = MapLayout::new(&map, most);
            let reach = (
                0.45 / layout.columns as f64,
                0.33 / layout.lines.len() as f64,
            );
            for &MapCrossing { from, to, .. } in &map.crossings {
                let route = layout.route(from, to);
                let along = |leg: &[Shares], share: f64| {
                    let between = |start: f64, end: f64| start + (end - start) * share;
                    (between(leg[0].0, leg[1].0), between(leg[0].1, leg[1].1))
                };
                let points = (route.windows(2))
                    .flat_map(|leg| (0..=20).map(move |step| along(leg, f64::from(step) / 20.0)));
                let is_met = |(x, y): Shares| {
                    points
                        .clone()
                        .any(|it| (it.0 - x).abs() < reach.0 && (it.1 - y).abs() < reach.1)
                };
                for (node, at) in layout.nodes() {
                    assert_eq!(is_met(at), [from, to].contains(&node.position), "{link}");
                }
            }
        }
    }
}
