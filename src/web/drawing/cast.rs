//! How each person is known: by a hat, a colour and a label, the same everywhere on the page.

use std::rc::Rc;

use yew::AttrValue;

use crate::puzzle::Puzzle;
use crate::solve::lineup::{fastest, people};

/// Past this many, people are a crowd: counted, and no longer drawn one by one.
pub const MOST_DRAWN: usize = 20;
/// As the style sheet knows them. Hats are known by the same digits.
pub const COLOURS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
const FASTEST_FEW: usize = 4;
const HATS: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub name: AttrValue,
    /// A character or two, for where the name has no room.
    pub tag: AttrValue,
    look: usize,
}

impl Person {
    /// One of those who stand for a crowd, and are nobody in particular.
    pub fn in_throng(look: usize) -> Self {
        Self { name: AttrValue::default(), tag: AttrValue::default(), look }
    }

    pub fn colour(&self) -> &'static str {
        COLOURS[self.colour_index()]
    }

    pub fn colour_index(&self) -> usize {
        self.look % COLOURS.len()
    }

    pub fn hat(&self) -> &'static str {
        COLOURS[self.look % HATS]
    }
}

/// A puzzle with its people's looks.
#[derive(Clone, Debug, PartialEq)]
pub struct Cast {
    pub puzzle: Puzzle,
    drawn: Rc<[Person]>,
}

impl Cast {
    pub fn new(puzzle: Puzzle) -> Self {
        let drawn = if puzzle.people() > MOST_DRAWN { 0 } else { puzzle.people() };
        let names: Vec<String> = (0..drawn).map(|person| puzzle.name(person)).collect();
        // A letter brings its own look, which so stays put when someone else is removed.
        let own_look = |name: &String| match name.as_bytes() {
            [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
            _ => None,
        };
        let mut taken: Vec<usize> = names.iter().filter_map(own_look).collect();
        let people = names.iter().enumerate().map(|(position, name)| {
            let mut free = (position..).filter(|look| !taken.contains(look));
            let look = own_look(name).or_else(|| free.next()).unwrap_or(position);
            taken.push(look);
            Person { name: name.clone().into(), tag: tag(name, &names).into(), look }
        });
        Self { drawn: people.collect(), puzzle }
    }

    /// The cast of a puzzle that may well have the same people as this one.
    pub fn recast(&self, puzzle: Puzzle) -> Self {
        let is_same = !self.is_crowd()
            && puzzle.people() == self.puzzle.people()
            && puzzle.given_names() == self.puzzle.given_names();
        if is_same { Self { puzzle, drawn: self.drawn.clone() } } else { Self::new(puzzle) }
    }

    pub fn drawn(&self) -> &Rc<[Person]> {
        &self.drawn
    }

    pub fn is_crowd(&self) -> bool {
        self.drawn.is_empty()
    }

    /// Everyone, or the fastest few of a crowd.
    pub fn on_sliders(&self) -> Vec<u32> {
        if self.is_crowd() {
            people(&fastest(&self.puzzle, FASTEST_FEW)).collect()
        } else {
            (0..self.drawn.len() as u32).collect()
        }
    }

    pub fn person(&self, position: u32) -> Person {
        let look = position as usize;
        self.drawn.get(look).cloned().unwrap_or_else(|| {
            let name = self.puzzle.name(look);
            // The P of P27 would tell nobody apart.
            Person {
                tag: name
                    .chars()
                    .take(usize::from(look < 26 || self.puzzle.given_names().is_some()))
                    .collect::<String>()
                    .into(),
                name: name.into(),
                look,
            }
        })
    }
}

/// The initial; if it is shared, with the character that best sets the name apart, other than a
/// space or a mark. (Asking Unicode what a letter is would add its tables to the download.)
fn tag(name: &str, everyone: &[String]) -> String {
    let initial = name.chars().next();
    let rivals =
        || everyone.iter().filter(|other| *other != name && other.chars().next() == initial);
    let telling = (name.chars().enumerate().skip(1))
        .filter(|(_, character)| !matches!(character, ' '..='/') && rivals().next().is_some())
        .min_by_key(|&(at, mine)| {
            rivals().filter(|other| other.chars().nth(at) == Some(mine)).count()
        });
    initial.into_iter().chain(telling.map(|(_, character)| character)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::puzzle;

    #[test]
    fn tags_and_looks_tell_people_apart() {
        let cast = Cast::new(puzzle("names=Ann,Anna,Al,Bo,C,Ann&times=1,2,3,4,5,6"));
        let tags: Vec<&str> = cast.drawn.iter().map(|person| &*person.tag).collect();
        assert_eq!(tags, ["An", "Aa", "Al", "B", "C", "A2"]);
        let looks: Vec<usize> = cast.drawn.iter().map(|person| person.look).collect();
        assert_eq!(looks, [0, 1, 3, 4, 2, 5]);
    }
}
