//! How each person is known: by a look and a label, the same everywhere on the page.
//!
//! `tags` shortens the names, for where they have no room.
//!
//! It may use `puzzle` and `solve`.

mod tags;

use std::rc::Rc;

use crate::puzzle::{
    Alike, COLOURS, Edit, FIGURES, Group, Look, Position, Puzzle, USUAL_WEIGHT, Weight,
};
use crate::solve::lineup::{fastest, people};

/// How many people in a crowd have a slider.
const FASTEST_FEW: usize = 4;
/// A kind with more people than this is drawn as one figure with a number.
const MOST_DRAWN_OF_A_KIND: usize = 4;
/// The most people about whom everything can be drawn on every frame of a drag.
const MOST_DRAWN_WHILE_MOVING: usize = 10;
/// How many people without names are called by a letter. The rest are P27 and so on.
const LETTERED_PEOPLE: usize = 26;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub name: Rc<str>,
    /// Up to three characters, for where the name has no room.
    pub tag: Rc<str>,
    pub look: Look,
}

impl Person {
    /// Nobody in particular, such as one of those who stand for a crowd.
    pub fn nameless(look: Look) -> Self {
        Self {
            name: Rc::default(),
            tag: Rc::default(),
            look,
        }
    }

    /// Whether their name is a letter, which their coat has room for.
    pub fn wears_name(&self) -> bool {
        self.look.is_plain() && self.name.chars().count() == 1
    }

    pub fn colour(&self) -> &'static str {
        COLOURS[self.look.colour]
    }

    pub fn figure(&self) -> &'static str {
        FIGURES[self.look.figure]
    }
}

/// A puzzle, with its people as the page shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cast {
    pub puzzle: Puzzle,
    drawn: Rc<[Person]>,
    /// The weights and the load, while the weight limit is off.
    lifted_limit: Option<(Vec<Weight>, Weight)>,
    /// Those for whom the user has chosen a figure, which a new name then leaves alone.
    with_chosen_figure: Group,
}

impl Cast {
    pub fn new(puzzle: Puzzle) -> Self {
        let looks = puzzle.looks();
        let names: Vec<String> = (0..looks.len())
            .map(|person| puzzle.label(person))
            .collect();
        let tags = tags::tags(&names);
        let drawn = (0..looks.len())
            .map(|person| Person {
                name: names[person].as_str().into(),
                tag: tags[person].as_str().into(),
                look: looks[person],
            })
            .collect();
        Self {
            puzzle,
            drawn,
            lifted_limit: None,
            with_chosen_figure: Group::default(),
        }
    }

    /// The cast of `puzzle`, which an edit has made of this one's.
    pub fn after(&self, edit: &Edit, puzzle: Puzzle) -> Self {
        // These edits change nobody's look or label.
        if matches!(edit, Edit::Time(..) | Edit::Torch(_) | Edit::Words(..)) {
            return Self {
                puzzle,
                ..self.clone()
            };
        }
        Self {
            lifted_limit: self.lifted_limit_after(edit),
            with_chosen_figure: self.chosen_figures_after(edit),
            ..Self::new(puzzle)
        }
    }

    fn lifted_limit_after(&self, edit: &Edit) -> Option<(Vec<Weight>, Weight)> {
        if let Edit::WeightLimit(_) = edit {
            return Some((self.puzzle.weights()?.into(), self.puzzle.load()?));
        }
        let (mut weights, load) = self.lifted_limit.clone()?;
        match *edit {
            Edit::Add => weights.push(USUAL_WEIGHT),
            Edit::Remove(person) => {
                weights.remove(person);
            }
            _ => {}
        }
        Some((weights, load))
    }

    fn chosen_figures_after(&self, edit: &Edit) -> Group {
        let chosen = self.with_chosen_figure;
        match *edit {
            _ if self.is_crowd() => chosen,
            Edit::Look(person, look) if look.figure != self.person(person as u32).look.figure => {
                chosen | Group::of(&[person as u32])
            }
            Edit::Remove(person) => chosen.after_removing(person as u32),
            _ => chosen,
        }
    }

    /// Someone's look once they have a new name. `None` in a crowd.
    pub fn look_when_named(&self, person: usize, name: &str) -> Option<Look> {
        let present = self.drawn.get(person)?.look;
        if self.with_chosen_figure.contains(person as u32) {
            return Some(present);
        }
        self.puzzle.look_when_named(person, name)
    }

    /// The edit that sets a weight limit: the one that was last lifted, if one was.
    pub fn weight_limit_added(&self) -> Edit {
        let limit = self.lifted_limit.clone().unwrap_or_else(|| {
            let weights = vec![USUAL_WEIGHT; self.puzzle.people()];
            (weights, self.puzzle.usual_load())
        });
        Edit::WeightLimit(Some(limit))
    }

    /// Everyone, unless they are a crowd.
    pub fn drawn(&self) -> &[Person] {
        &self.drawn
    }

    /// Whether there are too many people to draw everything about them on every frame of a drag.
    pub fn is_many(&self) -> bool {
        self.puzzle.people() > MOST_DRAWN_WHILE_MOVING
    }

    pub fn is_crowd(&self) -> bool {
        self.drawn.is_empty()
    }

    /// Who has a slider: everyone, or the fastest few of a crowd.
    pub fn on_sliders(&self) -> Vec<u32> {
        if self.is_crowd() {
            people(&fastest(&self.puzzle, FASTEST_FEW)).collect()
        } else {
            (0..self.drawn.len() as u32).collect()
        }
    }

    /// Those whom the page takes as one. If `tells_apart` is `None`, their figures decide.
    pub fn alike(&self, tells_apart: Option<bool>) -> Alike {
        match tells_apart {
            Some(tells_apart) => Alike::if_wanted(&self.puzzle, !tells_apart),
            None => Alike::visibly(&self.puzzle),
        }
    }

    /// The figures that draw a position, on the near bank and on the far one. Each is a person, and
    /// if they stand for a large kind, how many of that kind are on their bank.
    pub fn on_banks(&self, alike: &Alike, position: Position) -> [Vec<(u32, Option<usize>)>; 2] {
        let people = self.puzzle.people();
        [position.near(), position.far(people)].map(|bank| {
            let figure = |person: u32| {
                let kind = alike.kind_of(person);
                let there = kind & bank;
                if kind.len() <= MOST_DRAWN_OF_A_KIND {
                    Some((person, None))
                } else {
                    let is_first_there = there.people().next() == Some(person);
                    is_first_there.then_some((person, Some(there.len())))
                }
            };
            bank.people().filter_map(figure).collect()
        })
    }

    pub fn people(&self, positions: &[u32]) -> Vec<Person> {
        positions
            .iter()
            .map(|&position| self.person(position))
            .collect()
    }

    pub fn person(&self, position: u32) -> Person {
        let person = position as usize;
        match self.drawn.get(person) {
            Some(drawn) => drawn.clone(),
            None => self.person_in_crowd(person),
        }
    }

    fn person_in_crowd(&self, person: usize) -> Person {
        let name = self.puzzle.label(person);
        // The P of P27 would tell nobody apart.
        let has_initial = person < LETTERED_PEOPLE || self.puzzle.given_names().is_some();
        let tag = match name.chars().next() {
            Some(initial) if has_initial => String::from(initial),
            _ => String::new(),
        };
        Person {
            name: name.into(),
            tag: tag.into(),
            look: Look::plain(person),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::puzzle;

    #[test]
    fn people_of_the_same_name_have_tags_of_their_own() {
        let cast = Cast::new(puzzle("names=Ann,Anna,Al,Bo,C,Ann&times=1,2,3,4,5,6"));
        let tags: Vec<&str> = cast.drawn.iter().map(|person| &*person.tag).collect();
        assert_eq!(tags, ["An", "Aa", "Al", "B", "C", "A2"]);
    }

    #[test]
    fn alike_people_are_one_unless_their_figures_differ() {
        let wolf = Cast::new(puzzle(
            "names=Farmer,Wolf,Goat,Cabbage&times=1,1,1,1&carriers=A&guard=C-BD-A",
        ));
        assert!(wolf.alike(None).is_empty());
        assert_eq!(wolf.alike(Some(false)).groups(), [Group::of(&[1, 3])]);
        let twins = Cast::new(puzzle("times=2,2,7,7"));
        assert_eq!(twins.alike(None).groups().len(), 2);
        assert!(twins.alike(Some(true)).is_empty());
    }
}
