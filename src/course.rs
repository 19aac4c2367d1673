//! Well-known puzzles, in an order in which each teaches one idea.

use crate::puzzle::Puzzle;

pub struct Lesson {
    /// Names its title, its setting and its idea in the catalogue.
    pub key: &'static str,
    /// Also what a solved lesson is stored as, so it must not change.
    pub link: &'static str,
}

impl Lesson {
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::from_link(self.link).ok()
    }
}

const fn lesson(key: &'static str, link: &'static str) -> Lesson {
    Lesson { key, link }
}

pub const LESSONS: [Lesson; 12] = [
    lesson("first-steps", "#times=1,3,6&torch=10"),
    lesson("classic", "#times=1,2,5,10&torch=17"),
    lesson("one-hour", "#times=5,10,20,25&torch=60"),
    lesson("hare", "#times=1,20,21,22&torch=65"),
    lesson("odd-numbers", "#times=1,3,5,9&torch=19"),
    lesson("family", "#times=1,3,6,8,12&unit=s&torch=30"),
    lesson("half-dozen", "#times=1,3,4,6,8,9&torch=31"),
    lesson("seven", "#times=1,6,10,13,15,16,17&torch=75"),
    lesson("room-for-three", "#times=1,1,4,4,4&capacity=3&torch=8"),
    lesson("seven-wide", "#times=1,2,6,7,8,9,10&capacity=3&torch=25"),
    lesson("heavy-packs", "#times=1,2,5,10&weights=50,60,90,100&load=160&torch=19"),
    lesson(
        "expedition",
        "#times=1,2,4,7,9,12&weights=40,55,70,80,65,95&load=200&capacity=4&torch=23",
    ),
];

/// The place of a puzzle in the course.
pub fn place_of(puzzle: &Puzzle) -> Option<usize> {
    let link = puzzle.to_link();
    LESSONS.iter().position(|lesson| lesson.link == link)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::best_total;

    #[test]
    fn every_lesson_can_be_solved_with_little_or_nothing_to_spare() {
        let spare = LESSONS.each_ref().map(|lesson| {
            let puzzle = lesson.puzzle().unwrap();
            assert_eq!(puzzle.to_link(), lesson.link);
            (puzzle.torch().unwrap() - best_total(&puzzle).unwrap()).thousandths() / 1000
        });
        assert_eq!(spare, [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
    }
}
