//! A twist as links, files and flags write it: `guard=B-C-A`.
//!
//! The part after the key is an *item*. It has a letter for each person, and a dash between sets.

use std::fmt;
use std::str::FromStr;

use super::{Group, PuzzleError, Twist, TwistError, TwistFault, TwistKind, limits};
use crate::printable::excerpt;

/// How a link names one of the first 26 people.
pub(crate) fn letter(person: u32) -> char {
    char::from(b'A' + person as u8)
}

/// The person whom an ASCII letter of either case names.
pub(crate) fn person_of_letter(letter: u8) -> u32 {
    u32::from(letter.to_ascii_uppercase() - b'A')
}

impl TwistKind {
    /// Reads a list of items, such as `B-C-A,D-EF-AB`. It stops at one more than the limit, which is
    /// enough for the puzzle to be refused.
    pub(crate) fn read(self, items: &str) -> Result<Vec<Twist>, TwistError> {
        items
            .split(',')
            .take(limits::TWISTS + 1)
            .map(|item| self.read_item(item))
            .collect()
    }

    fn read_item(self, item: &str) -> Result<Twist, TwistError> {
        let item = item.trim();
        self.twist_of(item).map_err(|fault| TwistError {
            kind: self,
            item: excerpt(item),
            fault,
        })
    }

    fn twist_of(self, item: &str) -> Result<Twist, TwistFault> {
        if item.is_empty() {
            return Err(TwistFault::Nobody);
        }
        let mut sets = [Group::default(); 3];
        for (index, letters) in item.split('-').enumerate() {
            let are_letters = letters.bytes().all(|byte| byte.is_ascii_alphabetic());
            if index == self.sets() || !are_letters {
                return Err(TwistFault::Shape);
            }
            for person in letters.bytes().map(person_of_letter) {
                if sets.iter().any(|set| set.contains(person)) {
                    return Err(TwistFault::Twice(person));
                }
                sets[index] = sets[index].toggled(person);
            }
        }
        Twist::new(self, sets).ok_or(TwistFault::Shape)
    }
}

impl Twist {
    /// Its people as they are written, such as `B-C-A`.
    pub(crate) fn item(self) -> String {
        let letters = |set: &Vec<u32>| set.iter().map(|&person| letter(person)).collect();
        let sets: Vec<String> = self.people().iter().map(letters).collect();
        sets.join("-")
    }
}

impl fmt::Display for Twist {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}={}", self.kind().key(), self.item())
    }
}

impl FromStr for Twist {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        if let Some((key, item)) = text.split_once('=')
            && let Some(kind) = TwistKind::from_key(key)
        {
            Ok(kind.read_item(item)?)
        } else {
            Err(PuzzleError::NotATwist(excerpt(text)))
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::puzzle::Puzzle;
    use crate::testing::puzzle;

    #[test]
    fn twists_have_one_form_however_they_are_written() {
        let typed = puzzle("times=1,2,3,4&guard=b-dc-a,B-CD-A&timid=D,B&carriers=CA&apart=CD, AB");
        assert_eq!(
            typed.to_link(),
            "#times=1,2,3,4&carriers=AC&apart=CD,AB&timid=BD&guard=B-CD-A"
        );
    }

    #[test]
    fn a_bad_twist_is_refused_by_name() {
        let seventeen = format!("times={}&timid=A", ["1"; 17].join(","));
        let too_many = format!("apart={}", ["AB"; 201].join(","));
        for (link, message) in [
            (
                "carriers=",
                "the twist on who carries the torch names nobody",
            ),
            (
                "apart=AB,",
                "the twist on who will not cross together names nobody",
            ),
            (
                "apart=AE",
                "the twist on who will not cross together names E, which is nobody’s letter",
            ),
            (
                "guard=A-B-A",
                "the twist on who is never with whom names A twice",
            ),
            (
                "guard=A--C",
                "the twist on who is never with whom has “A--C”, which is not like B-C-A, with a letter for each person",
            ),
            (
                "timid=A-B",
                "the twist on who is never alone has “A-B”, which is not like BE, with a letter for each person",
            ),
            (
                "outnumber=1-2",
                "the twist on who is never outnumbered has “1-2”, which is not like ABC-DEF, with a letter for each person",
            ),
            (
                "far=DE",
                "the twist on who starts on the far bank names E, which is nobody’s letter",
            ),
            (
                "stay=ABA",
                "the twist on who ends where they start names A twice",
            ),
            (&seventeen, "twists work for up to 16 people, not 17"),
            (&too_many, "a puzzle has at most 200 twists"),
        ] {
            assert_eq!(Puzzle::from_link(link).unwrap_err().to_string(), message);
        }
    }
}
