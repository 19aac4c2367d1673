//! Well-known puzzles, in an order in which each teaches one idea.

use crate::puzzle::Puzzle;

pub struct Lesson {
    /// The title and the setting are shown first, and spoil nothing.
    pub title: &'static str,
    pub setting: &'static str,
    /// Shown once it is solved.
    pub idea: &'static str,
    /// Also what a solved lesson is stored as, so it must not change.
    pub link: &'static str,
}

impl Lesson {
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::from_link(self.link).ok()
    }
}

const fn lesson(
    title: &'static str,
    setting: &'static str,
    link: &'static str,
    idea: &'static str,
) -> Lesson {
    Lesson { title, setting, idea, link }
}

pub const LESSONS: [Lesson; 12] = [
    lesson(
        "First steps",
        "1, 3 and 6 minutes",
        "#times=1,3,6&torch=10",
        "Someone has to bring the torch back, so let it be the fastest.",
    ),
    lesson(
        "The classic",
        "1, 2, 5 and 10 minutes",
        "#times=1,2,5,10&torch=17",
        "When the two slowest cross together, one of their times costs nothing.",
    ),
    lesson(
        "One hour",
        "5, 10, 20 and 25 minutes",
        "#times=5,10,20,25&torch=60",
        "Leave someone fast on the far bank first, ready to bring the torch back.",
    ),
    lesson(
        "The hare and three tortoises",
        "1, 20, 21 and 22 minutes",
        "#times=1,20,21,22&torch=65",
        "Pairing needs two fast people. With only one, escorting is quicker.",
    ),
    lesson(
        "Odd numbers",
        "1, 3, 5 and 9 minutes",
        "#times=1,3,5,9&torch=19",
        "Twice 3 equals 1 plus 5, so pairing and escorting tie.",
    ),
    lesson(
        "A family of five",
        "1, 3, 6, 8 and 12 seconds",
        "#times=1,3,6,8,12&unit=s&torch=30",
        "Pair from the slow end, and escort whoever is left over.",
    ),
    lesson(
        "Half a dozen",
        "1, 3, 4, 6, 8 and 9 minutes",
        "#times=1,3,4,6,8,9&torch=31",
        "One schedule can mix both tactics: pair the two slowest, and escort the next two.",
    ),
    lesson(
        "Seven travellers",
        "From 1 to 17 minutes",
        "#times=1,6,10,13,15,16,17&torch=75",
        "Settle the two slowest, and the same puzzle remains without them, round after round.",
    ),
    lesson(
        "Room for three",
        "Five people on a wider bridge",
        "#times=1,1,4,4,4&capacity=3&torch=8",
        "More crossings can be quicker: five here beat the fewest, which is three.",
    ),
    lesson(
        "Seven on a wide bridge",
        "Three at a time",
        "#times=1,2,6,7,8,9,10&capacity=3&torch=25",
        "Fill the bridge with the slowest, and let an escort take the spare place.",
    ),
    lesson(
        "Heavy packs",
        "The classic four, with a weight limit",
        "#times=1,2,5,10&weights=50,60,90,100&load=160&torch=19",
        "A weight limit can forbid the pairing that would have saved time.",
    ),
    lesson(
        "The expedition",
        "Six people, four at a time, with a weight limit",
        "#times=1,2,4,7,9,12&weights=40,55,70,80,65,95&load=200&capacity=4&torch=23",
        "With weights, who can cross together matters as much as who is slow.",
    ),
];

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
