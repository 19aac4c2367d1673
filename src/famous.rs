//! The famous puzzles, each with its cast. Their words are in the catalogue.

use crate::puzzle::{Look, Puzzle, Time};

pub struct Famous {
    /// Names it in a link, and its title, cast, story and origin in the catalogue.
    pub key: &'static str,
    /// For everyone in its cast, in the catalogue's order.
    looks: &'static str,
    /// The first is the one that it is known in.
    pub sizes: &'static [Size],
}

pub struct Size {
    /// How many there are on each side.
    pub label: &'static str,
    /// Who of the cast takes part, by letter.
    people: &'static str,
    link: &'static str,
}

const fn size(label: &'static str, people: &'static str, link: &'static str) -> Size {
    Size {
        label,
        people,
        link,
    }
}

#[rustfmt::skip]
pub const FAMOUS: [Famous; 10] = [
    Famous { key: "classic", looks: "", sizes: &[size("", "ABCD", "#times=1,2,5,10&torch=17")] },
    Famous {
        key: "band",
        looks: "rocker-red,rocker-yellow,rocker-teal,rocker-violet",
        sizes: &[size("", "ABCD", "#times=1,2,5,10&torch=17")],
    },
    Famous {
        key: "zombies",
        looks: "man-lime,woman-blue,cap-tan,elder-violet",
        sizes: &[size("", "ABCD", "#times=1,2,5,10&torch=17")],
    },
    Famous {
        key: "toys",
        looks: "robot-teal,soldier-lime,girl-pink,teddy-red",
        sizes: &[size("", "ABCD", "#times=5,10,20,25&torch=60")],
    },
    Famous {
        key: "family",
        looks: "boy-yellow-5,girl-green-5,woman-red-5,man-blue-5,granny-violet-5",
        sizes: &[size("", "ABCDE", "#times=1,3,6,8,12&unit=s&torch=30")],
    },
    Famous {
        key: "wolf",
        looks: "farmer-blue,wolf-red,goat-yellow,cabbage-green",
        sizes: &[size("", "ABCD", "#times=1,1,1,1&carriers=A&guard=C-BD-A&torch=7")],
    },
    Famous {
        key: "missionaries",
        looks: "monk-yellow,monk-yellow,monk-yellow,monk-yellow,monk-yellow,\
                ogre-violet,ogre-violet,ogre-violet,ogre-violet,ogre-violet",
        sizes: &[
            size("3 + 3", "ABCFGH", "#times=1,1,1,1,1,1&outnumber=ABC-DEF&torch=11"),
            size("4 + 4", "ABCDFGHI", "#times=1,1,1,1,1,1,1,1&outnumber=ABCD-EFGH"),
            size("4 + 4", "ABCDFGHI", "#times=1,1,1,1,1,1,1,1&outnumber=ABCD-EFGH&capacity=3&torch=9"),
            size("5 + 5", "ABCDEFGHIJ", "#times=1,1,1,1,1,1,1,1,1,1&outnumber=ABCDE-FGHIJ&capacity=3&torch=11"),
        ],
    },
    Famous {
        key: "couples",
        looks: "man-blue,woman-blue,topper-red,buns-red,brim-yellow,woman-yellow,\
                cap-green,buns-green,crown-violet,woman-violet",
        sizes: &[
            size("3 + 3", "ABCDEF", "#times=1,1,1,1,1,1&guard=B-CE-A,D-AE-C,F-AC-E&torch=11"),
            size("4 + 4", "ABCDEFGH", "#times=1,1,1,1,1,1,1,1&guard=B-CEG-A,D-AEG-C,F-ACG-E,H-ACE-G"),
            size("4 + 4", "ABCDEFGH", "#times=1,1,1,1,1,1,1,1&guard=B-CEG-A,D-AEG-C,F-ACG-E,H-ACE-G&capacity=3&torch=9"),
            size("5 + 5", "ABCDEFGHIJ", "#times=1,1,1,1,1,1,1,1,1,1&guard=B-CEGI-A,D-AEGI-C,F-ACGI-E,H-ACEI-G,J-ACEG-I&capacity=3&torch=11"),
        ],
    },
    Famous {
        key: "soldiers",
        looks: "soldier-lime,soldier-lime,soldier-lime,soldier-lime,soldier-lime,soldier-lime,boy-red,boy-blue",
        sizes: &[
            size("2 + 2", "ABGH", "#times=1,1,1,1&weights=80,80,40,40&load=80&torch=9"),
            size("3 + 2", "ABCGH", "#times=1,1,1,1,1&weights=80,80,80,40,40&load=80&torch=13"),
            size("4 + 2", "ABCDGH", "#times=1,1,1,1,1,1&weights=80,80,80,80,40,40&load=80&torch=17"),
            size("6 + 2", "ABCDEFGH", "#times=1,1,1,1,1,1,1,1&weights=80,80,80,80,80,80,40,40&load=80&torch=25"),
        ],
    },
    Famous {
        key: "river-test",
        looks: "man-teal,woman-pink-4,boy-teal,boy-teal,girl-pink-4,girl-pink-4,officer-indigo,thief-indigo",
        sizes: &[size("", "ABCDEFGH", "#times=1,1,1,1,1,1,1,1&carriers=ABG&guard=CD-B-A,EF-A-B,H-ABCDEF-G&torch=17")],
    },
];

pub fn place_of(key: &str) -> Option<usize> {
    FAMOUS.iter().position(|famous| famous.key == key)
}

impl Famous {
    /// Whether something comes nearer as the torch burns.
    pub fn is_pursued(&self) -> bool {
        self.key == "zombies"
    }

    /// The puzzle in one of its sizes. `names` are those of the whole cast.
    pub fn puzzle(&self, size: usize, names: &[&str]) -> Option<Puzzle> {
        let Size { people, link, .. } = self.sizes.get(size)?;
        let people = people.bytes().map(|letter| usize::from(letter - b'A'));
        let names = people
            .clone()
            .filter_map(|person| Some(names.get(person)?.to_string()));
        let looks = people.map(|person| Look::read(self.looks.split(',').nth(person)?));
        Some(
            Puzzle::from_link(link)
                .ok()?
                .named(names.collect())
                .dressed(looks),
        )
    }

    /// Whether a puzzle has the figures of one of its sizes.
    pub fn has_cast_of(&self, size: usize, puzzle: &Puzzle) -> bool {
        let figures = |puzzle: &Puzzle| puzzle.looks().into_iter().map(|look| look.figure);
        self.puzzle(size, &[])
            .is_some_and(|own| figures(&own).eq(figures(puzzle)))
    }

    /// Which of its sizes a puzzle is, whatever the people are called. A size that cannot be done
    /// has no torch.
    pub fn size_of(&self, puzzle: &Puzzle, torch: Option<Time>) -> Option<usize> {
        let is_it = |own: Puzzle| own.bare() == puzzle.bare() && own.torch() == torch;
        self.sizes
            .iter()
            .position(|size| Puzzle::from_link(size.link).is_ok_and(is_it))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Locale;
    use crate::solve::best_total;
    use crate::text;

    #[test]
    fn each_has_its_published_answer() {
        let totals = |famous: &Famous| {
            let total = |size| best_total(&famous.puzzle(size, &[]).unwrap());
            let totals = (0..famous.sizes.len()).map(total);
            totals
                .map(|it| it.map_or("none".into(), |it| it.to_string()))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let expected = [
            "17",
            "17",
            "17",
            "60",
            "29",
            "7",
            "11 none 9 11",
            "11 none 9 11",
            "9 13 17 25",
            "17",
        ];
        assert_eq!(FAMOUS.each_ref().map(totals), expected);
    }

    #[test]
    fn each_size_has_its_whole_cast_in_every_language() {
        for locale in Locale::ALL {
            text::set_locale(locale, text::source(locale));
            for famous in &FAMOUS {
                for size in 0..famous.sizes.len() {
                    let puzzle = text::famous_puzzle(famous, size).unwrap();
                    assert!(
                        puzzle.given_names().is_some(),
                        "{} in {locale:?}",
                        famous.key
                    );
                    assert_eq!(famous.size_of(&puzzle, puzzle.torch()), Some(size));
                }
                assert!(
                    famous
                        .looks
                        .split_terminator(',')
                        .all(|it| Look::read(it).is_some())
                );
            }
        }
    }
}
