//! How each person is known: by a look and a label, the same everywhere on the page.

use std::rc::Rc;

use crate::puzzle::{
    Alike, COLOURS, Edit, FIGURES, Group, Look, Position, Puzzle, USUAL_WEIGHT, Weight,
};
use crate::solve::lineup::{fastest, people};

const FASTEST_FEW: usize = 4;
const MOST_DRAWN_OF_A_KIND: usize = 4;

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
        let person = |((name, tag), look): ((&String, String), Look)| Person {
            name: name.clone().into(),
            tag: tag.into(),
            look,
        };
        let drawn = names
            .iter()
            .zip(tags(&names))
            .zip(looks)
            .map(person)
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
        let mut lifted_limit = self.lifted_limit.clone();
        match (edit, &mut lifted_limit) {
            (Edit::Time(..) | Edit::Torch(_) | Edit::Words(..), _) => {
                return Self {
                    puzzle,
                    ..self.clone()
                };
            }
            (Edit::Add, Some((weights, _))) => weights.push(USUAL_WEIGHT),
            (&Edit::Remove(person), Some((weights, _))) => _ = weights.remove(person),
            (Edit::WeightLimit(_), lifted) => {
                *lifted = self.puzzle.weights().map(Vec::from).zip(self.puzzle.load());
            }
            _ => {}
        }
        Self {
            lifted_limit,
            with_chosen_figure: self.chosen_figures_after(edit),
            ..Self::new(puzzle)
        }
    }

    fn chosen_figures_after(&self, edit: &Edit) -> Group {
        let chosen = self.with_chosen_figure;
        match *edit {
            _ if self.is_crowd() => chosen,
            Edit::Look(person, look) if look.figure != self.person(person as u32).look.figure => {
                chosen | Group::of(&[person as u32])
            }
            Edit::Remove(person) => chosen.closed_up(person as u32),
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
        let usual = || {
            (
                vec![USUAL_WEIGHT; self.puzzle.people()],
                self.puzzle.usual_load(),
            )
        };
        Edit::WeightLimit(Some(self.lifted_limit.clone().unwrap_or_else(usual)))
    }

    /// Everyone, unless they are a crowd.
    pub fn drawn(&self) -> &[Person] {
        &self.drawn
    }

    /// Whether there are too many people to draw everything about them on every frame of a drag.
    pub fn is_many(&self) -> bool {
        self.puzzle.people() > 10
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

    /// Those whom the page takes as one. `None` leaves that to their figures.
    pub fn alike(&self, tells_apart: Option<bool>) -> Alike {
        match tells_apart {
            Some(tells_apart) => Alike::if_wanted(&self.puzzle, !tells_apart),
            None => Alike::visibly(&self.puzzle),
        }
    }

    /// The figures that draw a position, on the near bank and on the far one. One figure with a
    /// number stands for those of a large kind.
    pub fn on_banks(&self, alike: &Alike, position: Position) -> [Vec<(u32, Option<usize>)>; 2] {
        let people = self.puzzle.people();
        [position.near(), position.far(people)].map(|bank| {
            let figure = |person: u32| {
                let kind = alike.kind_of(person);
                let there = kind & bank;
                if kind.len() <= MOST_DRAWN_OF_A_KIND {
                    Some((person, None))
                } else {
                    (there.people().next() == Some(person)).then_some((person, Some(there.len())))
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
        self.drawn.get(person).cloned().unwrap_or_else(|| {
            let name = self.puzzle.label(person);
            // The P of P27 would tell nobody apart.
            let has_initial = person < 26 || self.puzzle.given_names().is_some();
            let tag: String = name.chars().take(has_initial.into()).collect();
            Person {
                name: name.into(),
                tag: tag.into(),
                look: Look::plain(person),
            }
        })
    }
}

/// For each name, the shortest form that nobody else would have.
fn tags(names: &[String]) -> Vec<String> {
    let start = |name: &str, length| {
        name.chars()
            .filter(|it| !it.is_whitespace())
            .take(length)
            .collect::<String>()
    };
    let mut tags = vec![String::new(); names.len()];
    let short = names
        .iter()
        .map(|name| tag(name, names))
        .collect::<Vec<_>>();
    for forms in [short, names.iter().map(|name| start(name, 3)).collect()] {
        for (person, form) in forms.iter().enumerate() {
            if tags[person].is_empty()
                && forms.iter().chain(&tags).filter(|it| *it == form).count() == 1
            {
                tags[person].clone_from(form);
            }
        }
    }
    for (person, name) in names.iter().enumerate() {
        if tags[person].is_empty() {
            let mut numbered =
                (1..=names.len()).map(|number| format!("{}{number}", start(name, 1)));
            tags[person] = numbered.find(|tag| !tags.contains(tag)).unwrap_or_default();
        }
    }
    tags
}

/// The initial; if it is shared, with the character that best sets the name apart, other than a
/// space or a mark.
fn tag(name: &str, everyone: &[String]) -> String {
    let initial = name.chars().next();
    let rivals = || {
        everyone
            .iter()
            .filter(|other| *other != name && other.chars().next() == initial)
    };
    let telling = (name.chars().enumerate().skip(1))
        .filter(|(_, character)| character.is_alphanumeric() && rivals().next().is_some())
        .min_by_key(|&(at, mine)| {
            rivals()
                .filter(|other| other.chars().nth(at) == Some(mine))
                .count()
        });
    initial
        .into_iter()
        .chain(telling.map(|(_, character)| character))
        .collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{puzzle, seeded};

    #[test]
    fn tags_tell_people_apart() {
        let cast = Cast::new(puzzle("names=Ann,Anna,Al,Bo,C,Ann&times=1,2,3,4,5,6"));
        let tags: Vec<&str> = cast.drawn.iter().map(|person| &*person.tag).collect();
        assert_eq!(tags, ["An", "Aa", "Al", "B", "C", "A2"]);
        assert_eq!(
            super::tags(&["Jan", "Jon", "Jay", "Joy"].map(String::from)),
            ["Jan", "Jon", "Jay", "Joy"]
        );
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

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn no_two_tags_are_the_same(names in prop::collection::hash_set("[Ja1][ab12]{0,4}", 1..=20)) {
            let mut tags = tags(&Vec::from_iter(names));
            tags.sort();
            prop_assert!(!tags[0].is_empty() && tags.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
}
