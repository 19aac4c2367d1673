//! Where things are in the scene. The origin of x is the middle of the bridge.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// Puts a sprite here, at a size.
    pub fn transform(self, size: f64) -> String {
        format!("translate({:.1} {:.1})scale({size:.2})", self.x, self.y)
    }

    fn toward(self, other: Self, share: f64) -> Self {
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}

/// The height of the bridge's ends.
pub const GROUND: f64 = 238.0;
/// The share of a crossing that is spent getting to the bridge, and again leaving it.
const ON_LAND: f64 = 0.18;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub is_narrow: bool,
    /// Half of the bridge's length.
    pub reach: f64,
    pub sag: f64,
    pub rows: usize,
    columns: usize,
    /// From one person to the next on a bank.
    pub spacing: f64,
    /// The size of a figure.
    pub size: f64,
}

impl Layout {
    pub fn new(people: usize, is_narrow: bool) -> Self {
        let (reach, sag, room, per_row, most_rows) =
            if is_narrow { (82.0, 18.0, 134.0, 4, 4) } else { (196.0, 40.0, 240.0, 6, 3) };
        let rows = people.div_ceil(per_row).min(most_rows);
        let columns = people.div_ceil(rows);
        let stagger = if rows > 1 { 0.4 } else { 0.0 };
        let spacing = (room / (columns as f64 + stagger)).min(60.0);
        let size =
            (spacing / if is_narrow { 36.0 } else { 40.0 }).min([1.25, 0.95, 0.9, 0.68][rows - 1]);
        Self { is_narrow, reach, sag, rows, columns, spacing, size }
    }

    pub fn view_box(self) -> &'static str {
        if self.is_narrow { "-240 62 480 290" } else { "-480 0 960 380" }
    }

    fn row_gap(self) -> f64 {
        self.size * if self.is_narrow { 50.0 } else { 60.0 }
    }

    /// How far the banks are stretched toward the viewer, to hold all the rows.
    pub fn depth(self) -> f64 {
        ((self.row_gap() * (self.rows - 1) as f64 + 40.0) / 62.0).max(1.0)
    }

    /// The height of the walkway.
    pub fn deck(self, x: f64) -> f64 {
        let along = (x / self.reach).clamp(-1.0, 1.0);
        GROUND + self.sag * (1.0 - along * along)
    }

    /// Where someone stands. Everyone keeps one place on each bank.
    pub fn place(self, person: usize, is_across: bool) -> Point {
        let (row, column) = (person / self.columns, person % self.columns);
        let from_edge = if is_across { column } else { self.columns - 1 - column };
        let stagger = if row % 2 == 1 { 0.4 } else { 0.0 };
        let margin = if self.is_narrow { 13.0 } else { 27.0 };
        let x = self.reach + margin + self.spacing * (from_edge as f64 + 0.5 + stagger);
        Point { x: if is_across { x } else { -x }, y: GROUND + self.row_gap() * row as f64 }
    }

    /// Where a walker is, who is number `rank` from the front of `party` that walk in file.
    pub fn walk(
        self,
        person: usize,
        (rank, party): (usize, usize),
        goes_over: bool,
        share: f64,
    ) -> Point {
        let heading = if goes_over { 1.0 } else { -1.0 };
        let gap = (34.0 * self.size).min(self.reach * 1.2 / party as f64);
        let (behind, file) = (gap * rank as f64, gap * (party - 1) as f64);
        let on_deck = |x: f64| Point { x: x * heading, y: self.deck(x) };
        let (entry, exit) = (file * 0.7 - self.reach - behind, self.reach + file * 0.3 - behind);
        let mut point = if share < ON_LAND {
            self.place(person, !goes_over).toward(on_deck(entry), share / ON_LAND)
        } else if share > 1.0 - ON_LAND {
            self.place(person, goes_over).toward(on_deck(exit), (1.0 - share) / ON_LAND)
        } else {
            on_deck(entry + (exit - entry) * (share - ON_LAND) / (1.0 - 2.0 * ON_LAND))
        };
        if point.x.abs() < self.reach {
            point.y = self.deck(point.x);
        }
        point
    }

    /// Where a throng's count is written.
    pub fn banner(self, is_across: bool) -> Point {
        let x = self.reach + if self.is_narrow { 84.0 } else { 150.0 };
        Point { x: if is_across { x } else { -x }, y: GROUND - 80.0 * self.size - 8.0 }
    }

    /// Where the torch rests between crossings.
    pub fn post(self, is_across: bool) -> Point {
        Point { x: if is_across { self.reach } else { -self.reach }, y: GROUND - 58.0 }
    }

    /// Where the torch is in a crossing: taken from one post, carried, and left on the other.
    pub fn carry(self, leader: Point, goes_over: bool, share: f64) -> Point {
        let ahead = if goes_over { 21.0 } else { -21.0 };
        let hand = Point { x: leader.x + ahead * self.size, y: leader.y - 50.0 * self.size };
        let post = self.post(if share < 0.5 { !goes_over } else { goes_over });
        let is_over_water = hand.x.abs() < self.reach;
        let from_post = share.min(1.0 - share) / ON_LAND;
        if is_over_water { post.toward(hand, (from_post * 2.0).min(1.0)) } else { post }
    }
}
