//! Writes the `d` attribute of an SVG path.

use std::fmt::Write;

use crate::web::layout::Point;

/// Adds a run of straight lines through some points, apart from whatever the path has so far.
pub fn add_line(path: &mut String, points: &[Point]) {
    for (index, point) in points.iter().enumerate() {
        let command = if index == 0 { 'M' } else { 'L' };
        _ = write!(path, "{command}{:.1} {:.1}", point.x, point.y);
    }
}

/// Adds a closed shape.
pub fn add_polygon(path: &mut String, corners: &[Point]) {
    add_line(path, corners);
    path.push('z');
}

pub fn line(points: &[Point]) -> String {
    let mut path = String::new();
    add_line(&mut path, points);
    path
}
