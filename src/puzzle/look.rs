//! How each person is drawn: a figure, a colour and a skin tone. A look never changes an answer.

use std::fmt;

use super::{Group, Puzzle, TwistKind, limits};

/// The figures' keys in links, the style sheet and static/figures.svg.
pub(crate) const FIGURES: [&str; 30] = [
    "cap",
    "bobble",
    "brim",
    "wizard",
    "topper",
    "buns",
    "crown",
    "man",
    "woman",
    "boy",
    "girl",
    "elder",
    "farmer",
    "rocker",
    "soldier",
    "officer",
    "thief",
    "monk",
    "ogre",
    "robot",
    "teddy",
    "wolf",
    "goat",
    "dog",
    "cabbage",
    "cat",
    "granny",
    "toddler",
    "wheelchair",
    "zombie",
];
pub(crate) const COLOURS: [&str; 10] = [
    "blue", "green", "violet", "red", "yellow", "teal", "pink", "indigo", "lime", "tan",
];
/// How many skin tones there are, from the lightest to the darkest.
pub(crate) const SKINS: usize = 10;
/// For each colour, the skin tone of a look that names none.
const USUAL_SKINS: [usize; COLOURS.len()] = [1, 5, 2, 0, 7, 3, 4, 1, 6, 0];
/// The first so many figures are the plain ones, which differ only in hat.
const HATS: usize = 7;
/// In a link, a name that is one of the first so many figures gives that figure.
const FIGURES_BY_NAME: usize = 25;
const FAMILY: [&str; 7] = ["man", "woman", "boy", "girl", "elder", "granny", "toddler"];
/// A colour and a hat come round together again after this many.
const PLAIN_LOOKS: usize = COLOURS.len() * HATS;
/// The looks of the two sides of a twist about being outnumbered.
const SIDES: [&str; 2] = ["officer-blue", "thief-red"];

/// Indices into [`FIGURES`], [`COLOURS`] and the skin tones. It is written like `wolf-tan`, or
/// with a skin tone from 1, like `woman-red-8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Look {
    pub figure: usize,
    pub colour: usize,
    pub skin: usize,
}

impl Look {
    fn new(figure: usize, colour: usize) -> Self {
        Self {
            figure,
            colour,
            skin: USUAL_SKINS[colour],
        }
    }

    pub fn plain(number: usize) -> Self {
        Self::new(number % HATS, number % COLOURS.len())
    }

    /// One of the zombies who chase the people, in a puzzle that has them.
    pub fn pursuer(number: usize) -> Self {
        const FIRST_COLOUR: usize = 9;
        const COLOUR_STEP: usize = 3;
        Self::new(
            figure_called("zombie").unwrap_or_default(),
            (FIRST_COLOUR + COLOUR_STEP * number) % COLOURS.len(),
        )
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-');
        let figure = figure_called(parts.next()?)?;
        let mut look = Self::new(figure, index_of(&COLOURS, parts.next()?)?);
        if let Some(skin) = parts.next() {
            let skin: usize = skin.trim().parse().ok()?;
            look.skin = skin.checked_sub(1).filter(|&skin| skin < SKINS)?;
        }
        Some(look)
    }

    /// The same colours on another figure, by its key.
    pub fn as_figure(self, key: &str) -> Option<Self> {
        let figure = figure_called(key)?;
        Some(Self { figure, ..self })
    }

    pub fn is_plain(self) -> bool {
        self.figure < HATS
    }

    pub fn is_of_family(self) -> bool {
        FAMILY.contains(&FIGURES[self.figure])
    }
}

impl fmt::Display for Look {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", FIGURES[self.figure], COLOURS[self.colour])?;
        if self.skin != USUAL_SKINS[self.colour] {
            write!(out, "-{}", self.skin + 1)?;
        }
        Ok(())
    }
}

pub(super) fn figure_called(key: &str) -> Option<usize> {
    index_of(&FIGURES, key)
}

fn index_of(keys: &[&str], key: &str) -> Option<usize> {
    keys.iter()
        .position(|known| known.eq_ignore_ascii_case(key.trim()))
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
            .map(|chosen| chosen.map(|look| look.to_string()).unwrap_or_default())
            .collect()
    }

    /// The puzzle with these looks. Only those that are not the usual ones are kept.
    pub(crate) fn with_looks(self, looks: impl IntoIterator<Item = Option<Look>>) -> Self {
        let unusual = |(look, usual): (Option<Look>, Look)| look.filter(|&look| look != usual);
        let mut looks: Vec<_> = looks
            .into_iter()
            .zip(self.usual_looks())
            .map(unusual)
            .collect();
        while looks.pop_if(|look| look.is_none()).is_some() {}
        Self { looks, ..self }
    }

    /// The looks that follow from the names and the twists. A crowd has none.
    fn usual_looks(&self) -> Vec<Look> {
        if self.people() > limits::DRAWN_PEOPLE {
            return Vec::new();
        }
        let names: Vec<String> = (0..self.people())
            .map(|person| self.label(person))
            .collect();
        let sides = self.sides();
        let is_free = |look: Look| {
            sides
                .iter()
                .all(|(_, uniform)| uniform.colour != look.colour)
        };
        let mut looks = plain_looks(&names, is_free);
        self.match_wards_to_guards(&mut looks);
        for (side, uniform) in sides {
            for person in side.people() {
                looks[person as usize] = uniform;
            }
        }
        for (look, name) in looks.iter_mut().zip(&names) {
            if let Some(figure) = index_of(&FIGURES[..FIGURES_BY_NAME], name) {
                look.figure = figure;
            }
        }
        looks
    }

    /// The two sides of the first twist about being outnumbered, each with its look.
    fn sides(&self) -> Vec<(Group, Look)> {
        let Some(twist) = self.rules.twists_of(TwistKind::Outnumber).next() else {
            return Vec::new();
        };
        let uniforms = SIDES.into_iter().filter_map(Look::read);
        twist.sets().into_iter().zip(uniforms).collect()
    }

    /// Where several people each watch over their own, as in couples, a ward takes the colour of
    /// their guard.
    fn match_wards_to_guards(&self, looks: &mut [Look]) {
        let twists = || self.rules.twists_of(TwistKind::Guard);
        if twists().count() < 2 {
            return;
        }
        for twist in twists() {
            let [wards, _, guards] = twist.sets();
            if let [guard] = guards.to_vec()[..] {
                let colour = looks[guard as usize].colour;
                for ward in wards.people() {
                    let look = &mut looks[ward as usize];
                    *look = Look::new(look.figure, colour);
                }
            }
        }
    }
}

/// A different look for each name. A letter brings its own, so that C is still C without B.
fn plain_looks(names: &[String], is_free: impl Fn(Look) -> bool) -> Vec<Look> {
    let look_of_letter = |name: &String| {
        let [letter @ b'A'..=b'Z'] = name.as_bytes() else {
            return None;
        };
        let look = Look::plain((letter - b'A').into());
        is_free(look).then_some(look)
    };
    let mut taken: Vec<Look> = names.iter().filter_map(look_of_letter).collect();
    let mut looks = Vec::new();
    for (person, name) in names.iter().enumerate() {
        let mut candidates = (person..person + PLAIN_LOOKS).map(Look::plain);
        let spare = candidates.find(|&look| is_free(look) && !taken.contains(&look));
        let look = look_of_letter(name)
            .or(spare)
            .unwrap_or(Look::plain(person));
        taken.push(look);
        looks.push(look);
    }
    looks
}

#[cfg(test)]
mod tests {
    use crate::puzzle::{Edit, Look, Puzzle};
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
            ("names=Mum,Cat&times=1,2", "cap-blue bobble-green"),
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
    fn a_skin_tone_is_written_unless_it_is_the_colour_s_own() {
        let again = |text| Look::read(text).map(|look| look.to_string());
        assert_eq!(again("Granny-red-10").unwrap(), "granny-red-10");
        assert_eq!(again("granny-red-1").unwrap(), "granny-red");
        for text in [
            "man-red-0",
            "man-red-11",
            "man-red-",
            "man-red-dark",
            "man-red-1-1",
        ] {
            assert_eq!(again(text), None, "{text}");
        }
    }

    #[test]
    fn looks_survive_edits_and_the_link() {
        let before = puzzle("names=Al,Bo,Cy&times=1,2,3&looks=,,dog-tan");
        let after = before
            .edited(&Edit::Remove(0))
            .and_then(|puzzle| puzzle.edited(&Edit::Add))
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

    #[test]
    fn twenty_people_have_looks_and_a_crowd_has_none() {
        let drawn = |people| {
            puzzle(&format!("times={}", vec!["1"; people].join(",")))
                .looks()
                .len()
        };
        assert_eq!([20, 21].map(drawn), [20, 0]);
    }

    #[test]
    fn another_figure_keeps_the_colours() {
        let look = Look::read("crown-red-8").unwrap();
        assert_eq!(look.as_figure("man"), Look::read("man-red-8"));
        assert!(look.is_plain() && !look.as_figure("man").unwrap().is_plain());
    }
}
