//! How each person is drawn: a figure and a colour. A look never changes an answer.

use std::fmt;

use super::{Puzzle, Twist, TwistKind, limits};

/// As links, the style sheet and static/figures.svg know them. The first few differ only in hat.
pub(crate) const FIGURES: [&str; 25] = [
    "cap", "bobble", "brim", "wizard", "topper", "buns", "crown", "man", "woman", "boy", "girl",
    "elder", "farmer", "rocker", "soldier", "officer", "thief", "monk", "ogre", "robot", "teddy",
    "wolf", "goat", "dog", "cabbage",
];
pub(crate) const COLOURS: [&str; 10] = [
    "blue", "green", "violet", "red", "yellow", "teal", "pink", "indigo", "lime", "tan",
];
const HATS: usize = 7;
/// A colour and a hat come round together again after this many.
const PLAIN_LOOKS: usize = COLOURS.len() * HATS;
/// The two sides of a twist about being outnumbered.
const SIDES: [&str; 2] = ["officer-blue", "thief-red"];

/// Places in [`FIGURES`] and [`COLOURS`]. It is written like `wolf-tan`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Look {
    pub figure: usize,
    pub colour: usize,
}

impl Look {
    pub fn plain(number: usize) -> Self {
        Self {
            figure: number % HATS,
            colour: number % COLOURS.len(),
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        let (figure, colour) = text.split_once('-')?;
        Some(Self {
            figure: place(&FIGURES, figure)?,
            colour: place(&COLOURS, colour)?,
        })
    }

    pub fn is_plain(self) -> bool {
        self.figure < HATS
    }
}

impl fmt::Display for Look {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", FIGURES[self.figure], COLOURS[self.colour])
    }
}

fn place(keys: &[&str], key: &str) -> Option<usize> {
    keys.iter()
        .position(|it| it.eq_ignore_ascii_case(key.trim()))
}

impl Puzzle {
    /// Everyone's look, unless they are too many to be drawn one by one.
    pub(crate) fn looks(&self) -> Vec<Look> {
        let chosen = |person: usize| self.looks.get(person).copied().flatten();
        let usual = self.usual_looks().into_iter().enumerate();
        usual
            .map(|(person, usual)| chosen(person).unwrap_or(usual))
            .collect()
    }

    /// The looks that were chosen, as links and files write them. The others are empty.
    pub(crate) fn look_items(&self) -> Vec<String> {
        self.looks
            .iter()
            .map(|look| look.map(|it| it.to_string()).unwrap_or_default())
            .collect()
    }

    /// The puzzle with these looks. Only those that are not the usual ones are kept.
    pub(crate) fn dressed(self, looks: impl IntoIterator<Item = Option<Look>>) -> Self {
        let unusual = |(look, usual): (Option<Look>, Look)| look.filter(|&look| look != usual);
        let mut looks: Vec<_> = looks
            .into_iter()
            .zip(self.usual_looks())
            .map(unusual)
            .collect();
        while looks.pop_if(|look| look.is_none()).is_some() {}
        Self { looks, ..self }
    }

    fn usual_looks(&self) -> Vec<Look> {
        let people = if self.people() > limits::DRAWN_PEOPLE {
            0
        } else {
            self.people()
        };
        let names: Vec<String> = (0..people).map(|person| self.label(person)).collect();
        let of_kind = |kind| {
            self.twists()
                .iter()
                .filter(move |twist| twist.kind() == kind)
        };
        let sides = of_kind(TwistKind::Outnumber)
            .next()
            .map(|twist| twist.sets());
        let sides: Vec<_> = sides
            .into_iter()
            .flatten()
            .zip(SIDES.into_iter().filter_map(Look::read))
            .collect();

        let mut looks = plain_looks(&names, |look| {
            sides.iter().all(|it| it.1.colour != look.colour)
        });
        // Where several people each watch over their own, as in a couple, those match.
        let guards: Vec<&Twist> = of_kind(TwistKind::Guard).collect();
        for [wards, _, guard] in guards
            .iter()
            .filter(|_| guards.len() > 1)
            .map(|it| it.sets())
        {
            if let [guard] = guard.to_vec()[..] {
                let colour = looks[guard as usize].colour;
                wards
                    .people()
                    .for_each(|ward| looks[ward as usize].colour = colour);
            }
        }
        for (side, look) in sides {
            side.people()
                .for_each(|person| looks[person as usize] = look);
        }
        for (look, name) in looks.iter_mut().zip(&names) {
            look.figure = place(&FIGURES, name).unwrap_or(look.figure);
        }
        looks
    }
}

/// A different look for each name. A letter brings its own, so that C is still C without B.
fn plain_looks(names: &[String], is_free: impl Fn(Look) -> bool) -> Vec<Look> {
    let own = |name: &String| match name.as_bytes() {
        [letter @ b'A'..=b'Z'] => {
            Some(Look::plain((letter - b'A').into())).filter(|&it| is_free(it))
        }
        _ => None,
    };
    let mut taken: Vec<Look> = names.iter().filter_map(own).collect();
    let look = |(person, name)| {
        let mut spare = (person..person + PLAIN_LOOKS).map(Look::plain);
        let spare = spare.find(|&look| is_free(look) && !taken.contains(&look));
        let look = own(name).or(spare).unwrap_or(Look::plain(person));
        taken.push(look);
        look
    };
    names.iter().enumerate().map(look).collect()
}

#[cfg(test)]
mod tests {
    use crate::puzzle::{Edit, Puzzle};
    use crate::testing::puzzle;

    fn looks(puzzle: &Puzzle) -> String {
        puzzle
            .looks()
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn the_usual_looks_follow_from_names_and_twists() {
        for (link, expected) in [
            (
                "names=Ann,Al,B&times=1,2,3",
                "cap-blue brim-violet bobble-green",
            ),
            ("names=Al,Goat&times=1,2", "cap-blue goat-green"),
            (
                "times=1,1,1,1&outnumber=BC-D",
                "topper-yellow officer-blue officer-blue thief-red",
            ),
            (
                "times=1,1,1,1&guard=B-C-A,D-A-C",
                "cap-blue bobble-blue brim-violet wizard-violet",
            ),
        ] {
            assert_eq!(looks(&puzzle(link)), expected, "{link}");
        }
    }

    #[test]
    fn looks_survive_edits_and_the_link() {
        let before = puzzle("names=Al,Bo,Cy&times=1,2,3&looks=,,dog-tan");
        let after = before
            .edited(&Edit::Remove(0))
            .and_then(|it| it.edited(&Edit::Add))
            .unwrap();
        let after = puzzle(
            &after
                .edited(&Edit::Name(0, "Wolf".into()))
                .unwrap()
                .to_link(),
        );
        assert_eq!(looks(&after), "bobble-green dog-tan brim-violet");
        let lettered = puzzle("times=1,2,3").edited(&Edit::Remove(1)).unwrap();
        assert_eq!(lettered.to_link(), "#names=A,C&times=1,3");
    }
}
