//! The lessons, in an order in which each teaches one idea.

use std::ops::Range;

use super::{BuiltIn, Shelf};

pub struct CourseChapter {
    pub key: &'static str,
    /// The places of its lessons in the course.
    pub lessons: Range<usize>,
}

const fn chapter(key: &'static str, lessons: Range<usize>) -> CourseChapter {
    CourseChapter { key, lessons }
}

pub static CHAPTERS: [CourseChapter; 6] = [
    chapter("plain", 0..8),
    chapter("bridges", 8..12),
    chapter("twists", 12..19),
    chapter("rivers", 19..24),
    chapter("meeting", 24..30),
    chapter("tangles", 30..36),
];

/// The classic's place in the course.
pub const CLASSIC: usize = 1;

const fn lesson(key: &'static str, link: &'static str) -> BuiltIn {
    BuiltIn::new(Shelf::Course, key, link)
}

#[rustfmt::skip]
pub static LESSONS: [BuiltIn; 36] = [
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
    lesson("expedition", "#times=1,2,4,7,9,12&weights=40,55,70,80,65,95&load=200&capacity=4&torch=23"),
    lesson("small-hands", "#times=1,2,6,8&carriers=BC&torch=20"),
    lesson("not-speaking", "#times=1,2,7,8,9&apart=DE&torch=25"),
    lesson("afraid", "#times=1,2,3,8,9&timid=B&torch=22"),
    lesson("referee", "#times=1,3,4,8,10&guard=A-C-B&torch=27"),
    lesson("away-match", "#times=1,2,3,8,9&outnumber=AD-BE&torch=23"),
    lesson("three-chefs", "#times=1,2,3,7,8,9&apart=DEF&capacity=3&torch=26"),
    lesson("two-troubles", "#times=1,2,3,8,9&apart=AB&timid=B&torch=25"),
    lesson("wolf", "#times=1,1,1,1&carriers=A&guard=C-BD-A&torch=7"),
    lesson("cartloads", "#times=1,1,1,1&weights=80,80,40,40&load=80&torch=9"),
    lesson("smugglers", "#times=1,1,1,1,1,1&outnumber=ABC-DEF&torch=11"),
    lesson("couples", "#times=1,1,1,1,1,1&guard=B-CE-A,D-AE-C,F-AC-E&torch=11"),
    lesson("outing", "#times=1,1,1,1,1,1,1,1&carriers=ABG&guard=CD-B-A,EF-A-B,H-ABCDEF-G&torch=17"),
    lesson("oncoming", "#times=2,2,5,3&far=D&torch=10")
        .with_looks("girl-red,boy-blue,elder-violet,woman-green"),
    lesson("guide", "#times=1,2,4,5&stay=A&torch=8")
        .with_looks("brim-green,man-blue,woman-red,granny-violet"),
    lesson("hut", "#times=1,3,4,6,7&far=A&stay=A&torch=16")
        .with_looks("farmer-green,girl-red,man-blue,granny-pink,elder-violet"),
    lesson("slippers", "#times=1,2,5,6&far=CD&stay=AB&torch=11")
        .with_looks("woman-red,man-blue,granny-violet,elder-green"),
    lesson("inseparable", "#times=1,3,4,5,6&far=ADE&torch=14")
        .with_looks("boy-yellow,woman-red,man-red,granny-violet,elder-green"),
    lesson("market", "#times=1,2,5,6,7,8&far=ABCD&torch=21")
        .with_looks("girl-red,boy-blue,farmer-green,woman-yellow,elder-indigo,granny-pink"),
    lesson("babysitter", "#times=1,2,3,4,5&timid=C&far=BDE&stay=C&torch=15")
        .with_looks("girl-teal,woman-red,toddler-yellow,granny-violet,elder-green"),
    lesson("rivals", "#times=1,2,3,4,5&carriers=AD&apart=AD&far=D&torch=16")
        .with_looks("topper-red,girl-yellow,boy-green,topper-blue,granny-violet"),
    lesson("change-of-shift", "#times=3,4,5,6,7&carriers=AB&far=A&torch=25")
        .with_looks("officer-blue,officer-teal,woman-red,man-yellow,elder-violet"),
    lesson("cat-and-dog", "#times=1,2,3,4,5,6,7&guard=B-A-G&far=A&stay=G&torch=15")
        .with_looks("dog-tan,cat-indigo,girl-red,boy-blue,woman-green,man-yellow,granny-violet"),
    lesson("heavy-metal", "#times=1,2,3,4,5,6&weights=90,90,90,60,60,30&far=F&load=120&torch=36")
        .with_looks("rocker-red,rocker-blue,rocker-green,woman-yellow,woman-teal,girl-pink"),
    lesson("house-swap", "#times=1,2,3,4,4,4&carriers=A&outnumber=ABC-DEF&far=DEF&capacity=3&torch=25")
        .with_looks("monk-yellow,monk-yellow,monk-yellow,ogre-violet,ogre-violet,ogre-violet"),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Turn};
    use crate::puzzle::Time;
    use crate::recognise;
    use crate::schedule::write_moves;
    use crate::solve::best;
    use crate::solve::positions::schedules;
    use crate::testing::puzzle;

    #[test]
    fn every_lesson_can_be_won_with_little_or_nothing_to_spare() {
        for (place, lesson) in LESSONS.iter().enumerate() {
            let puzzle = lesson.puzzle().unwrap();
            let torch = puzzle.torch().unwrap();
            let mut game = Game::default();
            assert_eq!(
                (&*puzzle.to_link(), recognise::lesson(&puzzle, torch)),
                (lesson.link, Some(place))
            );
            for people in best(&puzzle).unwrap().crossings() {
                let toggles = people.iter().map(|&person| Turn::Toggle(person));
                for turn in toggles.chain([Turn::Cross]) {
                    game.take_turn(turn, &puzzle, torch, None).unwrap();
                }
            }
            assert!(game.win(torch).is_some(), "{}", lesson.key);
            let spare = match lesson.key {
                "family" => Time::whole(1),
                _ => Time::ZERO,
            };
            assert_eq!(torch - game.elapsed(&puzzle), spare);
        }
    }

    /// Whether a schedule, as the letters of its crossings, does what a lesson's remark says.
    fn shows_idea(key: &str, crossings: &[&str]) -> bool {
        let back = || crossings.iter().skip(1).step_by(2);
        let trips = |letter| {
            crossings
                .iter()
                .filter(|party| party.contains(letter))
                .count()
        };
        match key {
            "oncoming" => back().all(|party| party.contains('D')),
            "guide" => crossings.ends_with(&["CD"]),
            "hut" => crossings.starts_with(&["DE"]),
            "slippers" => trips('A') > 0 && trips('B') > 0,
            "inseparable" => crossings.contains(&"B") && crossings.contains(&"C"),
            "market" => crossings.contains(&"EF") && crossings.contains(&"CD"),
            "babysitter" => trips('C') > 0,
            "rivals" => trips('D') == 1 && crossings[crossings.len() - 1].contains('D'),
            "change-of-shift" => back().any(|&party| party == "AB"),
            "cat-and-dog" => trips('G') == 0 && trips('A') + trips('B') > 1,
            "heavy-metal" => trips('F') == 5,
            "house-swap" => back().any(|&party| party == "ABC"),
            _ => panic!("{key} has no idea to check"),
        }
    }

    #[test]
    fn every_best_schedule_of_a_lesson_on_both_banks_shows_its_idea() {
        let on_both_banks = LESSONS
            .iter()
            .filter(|lesson| !lesson.puzzle().unwrap().is_one_way());
        assert_eq!(on_both_banks.clone().count(), 12);
        for lesson in on_both_banks {
            for (_, schedule) in schedules(&lesson.puzzle().unwrap()).unwrap() {
                let letters = write_moves(&schedule);
                let crossings: Vec<&str> = letters.split('-').collect();
                assert!(
                    shows_idea(lesson.key, &crossings),
                    "{}: {letters}",
                    lesson.key
                );
            }
        }
    }

    #[test]
    fn each_lesson_is_in_one_chapter() {
        let places = CHAPTERS.iter().flat_map(|chapter| chapter.lessons.clone());
        assert!(places.eq(0..LESSONS.len()));
    }

    #[test]
    fn a_lesson_is_known_under_any_names_but_not_with_a_longer_torch() {
        let renamed = puzzle("names=W,X,Y,Z&times=1,2,5,10");
        assert_eq!(
            [17, 19].map(|torch| recognise::lesson(&renamed, Time::whole(torch))),
            [Some(CLASSIC), None]
        );
    }
}
