//! What a finger on a slider means. Until it has moved, it may as well be the start of a scroll.

/// How many pixels a finger may wander and still be at rest.
const MOST_TREMBLE: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// The finger is still where it landed.
    Resting {
        x: i32,
        y: i32,
    },
    Sliding,
    Scrolling,
}

impl Touch {
    /// The first real move decides, as it does for the browser's own scrolling.
    pub fn moved_to(self, new_x: i32, new_y: i32) -> Self {
        let Self::Resting { x, y } = self else {
            return self;
        };
        let sideways = (new_x - x).abs();
        let upright = (new_y - y).abs();
        if sideways.max(upright) <= MOST_TREMBLE {
            self
        } else if sideways > upright {
            Self::Sliding
        } else {
            Self::Scrolling
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LANDED: Touch = Touch::Resting { x: 100, y: 100 };

    #[test]
    fn a_tremble_decides_nothing() {
        assert_eq!(LANDED.moved_to(104, 97), LANDED);
    }

    #[test]
    fn the_first_move_decides_for_good() {
        assert_eq!(LANDED.moved_to(90, 103).moved_to(90, 300), Touch::Sliding);
        assert_eq!(LANDED.moved_to(103, 90).moved_to(300, 90), Touch::Scrolling);
    }
}
