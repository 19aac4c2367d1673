//! The famous puzzles, each with its cast.

use super::{BuiltIn, Family, Shelf};

const fn famous(key: &'static str, link: &'static str) -> BuiltIn {
    BuiltIn::new(Shelf::Famous, key, link)
}

#[rustfmt::skip]
pub static FAMOUS: [BuiltIn; 10] = [
    famous("classic", "#times=1,2,5,10&torch=17"),
    famous("band", "#times=1,2,5,10&torch=17")
        .with_looks("rocker-red,rocker-yellow,rocker-teal,rocker-violet"),
    famous("zombies", "#times=1,2,5,10&torch=17")
        .with_looks("man-lime,woman-blue,cap-tan,elder-violet"),
    famous("toys", "#times=5,10,20,25&torch=60")
        .with_looks("robot-teal,soldier-lime,girl-pink,teddy-red"),
    famous("family", "#times=1,3,6,8,12&unit=s&torch=30")
        .with_looks("boy-yellow-5,girl-green-5,woman-red-5,man-blue-5,granny-violet-5"),
    famous("wolf", "#times=1,1,1,1&carriers=A&guard=C-BD-A&torch=7")
        .with_looks("farmer-blue,wolf-red,goat-yellow,cabbage-green"),
    famous("missionaries", "#times=1,1,1,1,1,1&outnumber=ABC-DEF&torch=11")
        .with_looks("monk-yellow,monk-yellow,monk-yellow,monk-yellow,monk-yellow,monk-yellow,\
                     monk-yellow,monk-yellow,ogre-violet,ogre-violet,ogre-violet,ogre-violet,\
                     ogre-violet,ogre-violet,ogre-violet,ogre-violet")
        .of_family(Family::Missionaries),
    famous("couples", "#times=1,1,1,1,1,1&guard=B-CE-A,D-AE-C,F-AC-E&torch=11")
        .with_looks("man-blue,woman-blue,topper-red,buns-red,brim-yellow,woman-yellow,\
                     cap-green,buns-green,crown-violet,woman-violet,bobble-teal,buns-teal,\
                     wizard-pink,woman-pink,farmer-tan,buns-tan")
        .of_family(Family::Couples),
    famous("soldiers", "#times=1,1,1,1&weights=80,80,40,40&load=80&torch=9")
        .with_looks("soldier-lime,soldier-lime,soldier-lime,soldier-lime,soldier-lime,soldier-lime,\
                     soldier-lime,soldier-lime,soldier-lime,soldier-lime,soldier-lime,soldier-lime,\
                     soldier-lime,soldier-lime,boy-red,boy-blue")
        .of_family(Family::Soldiers),
    famous("river-test", "#times=1,1,1,1,1,1,1,1&carriers=ABG&guard=CD-B-A,EF-A-B,H-ABCDEF-G&torch=17")
        .with_looks("man-teal,woman-pink-4,boy-teal,boy-teal,girl-pink-4,girl-pink-4,officer-indigo,thief-indigo"),
];

pub fn place_of(key: &str) -> Option<usize> {
    FAMOUS.iter().position(|famous| famous.key == key)
}

/// Whether pursuers come nearer as the torch burns, in the famous puzzle at this place.
pub fn is_pursued(place: usize) -> bool {
    FAMOUS[place].key == "zombies"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Locale;
    use crate::puzzle::{Look, Time};
    use crate::solve::best_total;
    use crate::text;

    #[test]
    fn each_has_its_published_answer() {
        let totals = FAMOUS
            .each_ref()
            .map(|famous| best_total(&famous.puzzle().unwrap()));
        let expected = [17, 17, 17, 60, 29, 7, 11, 11, 9, 17];
        assert_eq!(totals, expected.map(|total| Some(Time::whole(total))));
    }

    #[test]
    fn each_size_has_its_whole_cast_in_every_language() {
        for locale in Locale::ALL {
            text::set_locale(locale, text::source(locale));
            for famous in &FAMOUS {
                let mut sizes = vec![famous.puzzle().unwrap()];
                if let Some(family) = famous.family {
                    sizes.extend(family.sizes().map(|size| family.puzzle(size, 3).unwrap()));
                }
                for bare in sizes {
                    let puzzle = text::with_cast(famous, &bare);
                    let names = puzzle.given_names().unwrap();
                    assert!(!names.concat().contains(' '), "{names:?} repeats a name");
                    assert!(famous.is(&puzzle, puzzle.torch()) && famous.has_cast_of(&puzzle));
                }
                let largest = famous
                    .family
                    .map(|family| family.roles(*family.sizes().end()).len());
                let looks: Vec<_> = famous.looks.split_terminator(',').collect();
                assert!(looks.iter().all(|look| Look::read(look).is_some()));
                assert!(largest.is_none_or(|people| people == looks.len()));
            }
        }
    }
}
