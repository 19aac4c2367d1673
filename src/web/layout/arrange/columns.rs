//! Fits the columns of a bank's places into a width, by making the figures smaller.

/// The width of the place of a figure of size 1.
const FIGURE_WIDTH: f64 = 40.0;
/// What a figure of size 1 needs between its middle and the edge of the scene, for a nose or a torch.
const FIGURE_REACH: f64 = 29.0;
const LEAST_SIZE: f64 = 0.08;
/// Each size that is tried is this share of the one before.
const SHRINKING: f64 = 0.97;

pub struct ColumnWidths {
    /// The size of the figures that they are for.
    pub size: f64,
    pub widths: Vec<f64>,
}

impl ColumnWidths {
    /// The columns at the largest size, up to `largest_size`, at which they fit the width that `room`
    /// allows them. If there is room to spare, each is widened by up to `most_padding` at size 1.
    pub fn fit(
        place_widths: &[f64],
        column_of: &dyn Fn(usize) -> usize,
        room: &dyn Fn(&Self) -> f64,
        largest_size: f64,
        most_padding: f64,
    ) -> Option<Self> {
        let least_widths = widest_in_each_column(place_widths, column_of);
        let mut size = largest_size;
        while size > LEAST_SIZE {
            let widths = least_widths
                .iter()
                .map(|least| least.max(FIGURE_WIDTH * size))
                .collect();
            let mut columns = Self { size, widths };
            let spare = room(&columns) - columns.total();
            if spare >= 0.0 {
                let padding = (spare / columns.widths.len() as f64).min(most_padding * size);
                for width in &mut columns.widths {
                    *width += padding;
                }
                return Some(columns);
            }
            size *= SHRINKING;
        }
        None
    }

    pub fn total(&self) -> f64 {
        self.start_of(self.widths.len())
    }

    /// The distance from the start of the first column to the start of this one.
    pub fn start_of(&self, column: usize) -> f64 {
        self.widths[..column].iter().sum()
    }

    /// The distance from the start of the first column to the middle of this one.
    pub fn middle_of(&self, column: usize) -> f64 {
        self.start_of(column) + self.widths[column] / 2.0
    }

    /// What must be left between the last column and the edge of the scene.
    pub fn margin_after_last(&self) -> f64 {
        self.margin_beside(self.widths.len() - 1)
    }

    /// What must be left at the edge of the scene, if either the first or the last column may be there.
    pub fn margin_at_either_end(&self) -> f64 {
        self.margin_beside(0).max(self.margin_after_last())
    }

    fn margin_beside(&self, column: usize) -> f64 {
        (FIGURE_REACH * self.size - self.widths[column] / 2.0).max(0.0)
    }
}

/// `column_of` must come to the columns in order, as it is given one person after another.
fn widest_in_each_column(place_widths: &[f64], column_of: &dyn Fn(usize) -> usize) -> Vec<f64> {
    let mut widths = Vec::new();
    for (person, &width) in place_widths.iter().enumerate() {
        match widths.get_mut(column_of(person)) {
            Some(widest) => *widest = width.max(*widest),
            None => widths.push(width),
        }
    }
    widths
}
