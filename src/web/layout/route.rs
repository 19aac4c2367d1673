//! The way from one bank to the other: to the bridge, over it together, and on to one's place.

use super::{Bridge, Layout, Point};

/// The share of a crossing that is spent getting to the bridge, and again leaving it.
pub const ON_LAND: f64 = 0.27;

/// Those who cross together: in file on a bridge that runs across, and abreast on one that runs upward.
#[derive(Clone, Copy)]
pub struct File {
    pub layout: Layout,
    pub people: usize,
    pub goes_over: bool,
}

impl File {
    /// From one walker to the next.
    pub fn gap(self) -> f64 {
        match self.layout.bridge {
            Bridge::Across { reach } => 48.0_f64
                .max(48.0 * self.layout.size)
                .min(reach * 1.9 / self.people as f64),
            Bridge::Upward { .. } => (2.0 * self.layout.half_deck() / self.people as f64)
                .max(44.0)
                .min(self.layout.width * 0.5 / self.people as f64),
        }
    }

    /// The number from the front of the walker with this index. Nobody has to overtake.
    pub fn rank(self, index: usize) -> usize {
        if self.goes_over {
            self.people - 1 - index
        } else {
            index
        }
    }

    /// Where a walker waits on the bridge, before they set off.
    pub fn start(self, index: usize) -> Point {
        self.on_bridge(index, 0.0)
    }

    /// Where a walker is, a share of the way through the crossing.
    pub fn walker(self, person: usize, index: usize, share: f64) -> Point {
        if share < ON_LAND {
            self.on_land(person, !self.goes_over, self.start(index), share / ON_LAND)
        } else if share > 1.0 - ON_LAND {
            self.on_land(
                person,
                self.goes_over,
                self.on_bridge(index, 1.0),
                (1.0 - share) / ON_LAND,
            )
        } else {
            self.on_bridge(index, (share - ON_LAND) / (1.0 - 2.0 * ON_LAND))
        }
    }

    /// Where the torch is while its bearer has it. On land it is on a post.
    pub fn torch(self, bearer: Point, share: f64) -> Option<Point> {
        let layout = self.layout;
        let ahead = if self.goes_over { 21.0 } else { -21.0 };
        let hand = Point {
            x: bearer.x + ahead * layout.size,
            y: bearer.y - 30.0 * layout.size - 19.0 * layout.timber(),
        };
        let is_on_bridge = match layout.bridge {
            Bridge::Across { reach } => hand.x.abs().max(bearer.x.abs()) < reach,
            Bridge::Upward { .. } => (ON_LAND..=1.0 - ON_LAND).contains(&share),
        };
        is_on_bridge.then_some(hand)
    }

    fn on_bridge(self, index: usize, share: f64) -> Point {
        let layout = self.layout;
        match layout.bridge {
            Bridge::Across { reach } => {
                let (gap, rank) = (self.gap() / reach, self.rank(index) as f64);
                let (start, end) = (
                    gap * (self.people as f64 - rank - 0.5) - 1.0,
                    1.0 - gap * rank,
                );
                let along = start + (end - start) * share;
                layout.deck(if self.goes_over { along } else { -along })
            }
            Bridge::Upward { far, .. } => {
                let x = self.gap() * (index as f64 + 0.5 - self.people as f64 / 2.0);
                // At either end they stand clear of the bank, so that a tap means one person.
                let foot = Point {
                    x,
                    y: layout.place(0, false).y - layout.row_gap,
                };
                let head = Point {
                    x,
                    y: foot
                        .y
                        .min(far + layout.row_gap - layout.label_height() - 6.0),
                };
                let (start, end) = if self.goes_over {
                    (foot, Point { x, y: far })
                } else {
                    (
                        head,
                        Point {
                            x,
                            y: layout.deck(-1.0).y,
                        },
                    )
                };
                start.toward(end, share)
            }
        }
    }

    /// Between someone's place and a point of the bridge.
    fn on_land(self, person: usize, is_across: bool, bridge: Point, share: f64) -> Point {
        let (layout, home) = (self.layout, self.layout.place(person, is_across));
        let head = layout.deck(if is_across { 1.0 } else { -1.0 });
        let (side, lane) = (home.x.signum(), home.y + layout.row_gap * 0.16);
        let corners: &[Point] = match layout.bridge {
            // The way leads in front of their row.
            Bridge::Across { .. } => &[
                home,
                Point {
                    x: home.x - side * layout.spacing * 0.3,
                    y: lane,
                },
                Point {
                    x: head.x + side * 4.0 * layout.size,
                    y: lane,
                },
                head,
                bridge,
            ],
            Bridge::Upward { .. } => &[
                home,
                Point {
                    x: bridge.x,
                    y: head.y,
                },
                bridge,
            ],
        };
        let length = |leg: &[Point]| (leg[1].x - leg[0].x).hypot(leg[1].y - leg[0].y);
        let mut left = share * corners.windows(2).map(length).sum::<f64>();
        for leg in corners.windows(2) {
            if left < length(leg) {
                return leg[0].toward(leg[1], left / length(leg));
            }
            left -= length(leg);
        }
        bridge
    }
}
