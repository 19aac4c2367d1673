//! The figures that names call for: Mum is a woman, and Perro is a dog.
//!
//! They are given when someone is named, and are then kept like any look that was chosen. So a link
//! means the same whatever words are known.

use super::look::figure_called;
use super::{Look, Puzzle};
use crate::letter_case::lowercase;

/// A line for each figure, with its words in every language.
const WORDS: &str = include_str!("named_figures.txt");
/// U+4E00. The Chinese words sort from here on, and the words of the other languages before it.
const FIRST_CHINESE: &str = "一";

/// The figure of the name's first word that has one, as in "Grandma Rose" or "Rex the dog".
fn figure_of(name: &str) -> Option<usize> {
    let name = lowercase(name);
    let mut parts = name.split(|character: char| !character.is_alphabetic() && character != '-');
    parts.find_map(|part| {
        // Chinese has no spaces, so there a word may be any part of a name.
        let fits = |word: &str| part == word || (word >= FIRST_CHINESE && part.contains(word));
        let mut figures = WORDS.lines().filter_map(|line| line.split_once(": "));
        let (figure, _) = figures.find(|(_, words)| words.split(' ').any(fits))?;
        figure_called(figure)
    })
}

impl Puzzle {
    /// Someone's look once they have a new name. A relative also takes the skin tone of the first
    /// other relative.
    pub(crate) fn look_when_named(&self, person: usize, name: &str) -> Option<Look> {
        let looks = self.looks();
        let mut look = *looks.get(person)?;
        // A name that calls for the same figure as the old one keeps the look, which may be chosen.
        if let Some(figure) = figure_of(name)
            && Some(figure) != figure_of(&self.name(person))
        {
            look.figure = figure;
            let is_relative = |&other: &usize| {
                looks[other].is_of_family() && figure_of(&self.name(other)).is_some()
            };
            if look.is_of_family()
                && let Some(relative) = (0..looks.len()).find(is_relative)
            {
                look.skin = looks[relative].skin;
            }
        }
        Some(look)
    }

    /// The puzzle with the figures that its names call for, as if each had just been typed.
    pub(crate) fn with_named_figures(&self) -> Self {
        let mut looks = self.looks();
        let mut family_skin = None;
        for (person, look) in looks.iter_mut().enumerate() {
            if let Some(figure) = figure_of(&self.name(person)) {
                look.figure = figure;
                if look.is_of_family() {
                    look.skin = *family_skin.get_or_insert(look.skin);
                }
            }
        }
        self.clone().with_looks(looks.into_iter().map(Some))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::FIGURES;
    use crate::testing::puzzle;

    #[test]
    fn names_call_for_figures_in_every_language() {
        for (figure, names) in [
            ("woman", ["Mum", "Mamá", "MAMA", "Maman", "妈妈"]),
            (
                "elder",
                ["Grandpa Joe", "Abuelo", "Opa", "Grand-père", "王爷爷"],
            ),
            ("dog", ["Rex the dog", "Perro", "Hund", "Le chien", "小狗"]),
            ("wolf", ["Wolf", "Lobo", "Wolf 2", "Loup", "大灰狼"]),
        ] {
            for name in names {
                assert_eq!(
                    figure_of(name).map(|figure| FIGURES[figure]),
                    Some(figure),
                    "{name}"
                );
            }
        }
        for name in [
            "",
            "Catherine",
            "Wolfgang",
            "Colin",
            "Nancy",
            "Jean-Loup",
            "小明",
        ] {
            assert_eq!(figure_of(name), None, "{name}");
        }
    }

    #[test]
    fn every_word_leads_to_the_figure_of_its_line() {
        for line in WORDS.lines() {
            let (figure, words) = line.split_once(": ").unwrap();
            for word in words.split(' ') {
                assert_eq!(
                    figure_of(word).map(|figure| FIGURES[figure]),
                    Some(figure),
                    "{word}"
                );
            }
        }
    }

    #[test]
    fn a_family_shares_a_skin_tone_and_others_keep_their_own() {
        let family = puzzle("names=Mum,Dad,Al,Cat&times=1,2,3,4").with_named_figures();
        assert_eq!(
            family.look_items(),
            ["woman-blue", "man-green-2", "", "cat-red"]
        );
    }

    #[test]
    fn a_new_relative_takes_the_skin_of_a_relative_and_not_of_a_pet() {
        let family = puzzle("names=Dog,Mum,C&times=1,2,3&looks=dog-tan-2,woman-red-8,cap-blue-4");
        let named = family.look_when_named(2, "Dad").unwrap();
        assert_eq!(named.to_string(), "man-blue-8");
    }
}
