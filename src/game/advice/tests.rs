//! Holds the words of every hint and idea to the puzzle, by a search of its own.

use std::collections::HashSet;

use super::*;
use crate::built_in::BuiltIn;
use crate::built_in::course::LESSONS;
use crate::built_in::famous::FAMOUS;
use crate::explain::idea::{self, SurpriseKind};
use crate::game::Turn;
use crate::generate::Day;
use crate::testing::{puzzle, schedule};
use crate::text;

struct HintOracle<'a> {
    puzzle: &'a Puzzle,
    table: &'a Table,
}

impl HintOracle<'_> {
    fn paces(&self, group: Group) -> Vec<Time> {
        let mut paces: Vec<Time> = group
            .people()
            .map(|person| self.puzzle.pace(&[person]))
            .collect();
        paces.sort();
        paces
    }

    fn legal(&self, from: Position) -> Vec<Group> {
        let mut moves = Vec::new();
        self.table.each_move(from, |group| moves.push(group));
        moves
    }

    fn best(&self, from: Position) -> Vec<Group> {
        let is_best = |&group: &Group| {
            let rest = self.table.to_go(from.after(group));
            rest.map(|rest| rest + self.puzzle.pace(&group.to_vec())) == self.table.to_go(from)
        };
        let moves = self.legal(from).into_iter().filter(is_best);
        moves.filter(|_| !self.table.is_goal(from)).collect()
    }

    /// Whether the words for a kind of trick are true of a crossing.
    fn describes(&self, kind: SurpriseKind, from: Position, group: Group) -> bool {
        let own = self.paces(group);
        let waiting = Group(from.with_torch(self.puzzle.people()).0 & !group.0);
        let outpaces = |pace: Time| {
            self.paces(waiting)
                .first()
                .is_some_and(|&fastest| fastest < pace)
        };
        let is_over = from.torch_is_near();
        let home = |group| self.puzzle.journeys().home(from.after(group)).len();
        match kind {
            SurpriseKind::OutOfTurn => is_over && outpaces(own[own.len() - 1]),
            SurpriseKind::SlowTogether => is_over && own.len() > 1 && outpaces(own[0]),
            SurpriseKind::RoomToSpare => {
                (is_over || !self.puzzle.is_one_way())
                    && self.legal(from).iter().any(|party| party.len() > own.len())
            }
            SurpriseKind::SlowReturns => !is_over && outpaces(own[0]),
            SurpriseKind::SeveralReturn => !is_over && own.len() > 1,
            SurpriseKind::LeavesHome => !(group & self.puzzle.journeys().home(from)).is_empty(),
            SurpriseKind::SlowerParty => self
                .legal(from)
                .into_iter()
                .any(|other| home(other) == home(group) && self.paces(other).last() < own.last()),
        }
    }

    /// Whether some best way has a trick after so many crossings.
    fn has_trick(&self, from: Position, trick: Surprise) -> bool {
        let mut reached = HashSet::from([from]);
        for _ in 0..trick.index {
            let onward =
                |&at: &Position| self.best(at).into_iter().map(move |party| at.after(party));
            reached = reached.iter().flat_map(onward).collect();
        }
        reached.into_iter().any(|at| {
            self.best(at).contains(&trick.group) && self.describes(trick.kind, at, trick.group)
        })
    }

    fn holds(&self, idea: Idea, from: Position) -> bool {
        let here = self.paces(from.with_torch(self.puzzle.people()));
        let everyone = self.paces(Group::everyone(self.puzzle.people()));
        let fastest = here[0];
        let slowest = here[here.len() - 1];
        let best: Vec<Vec<Time>> = self
            .best(from)
            .into_iter()
            .map(|party| self.paces(party))
            .collect();
        let has = |test: &dyn Fn(&[Time]) -> bool| best.iter().any(|own| test(own));
        match idea {
            Idea::Finish => {
                let everyone = Group::everyone(self.puzzle.people());
                self.best(from)
                    .contains(&(everyone ^ self.puzzle.journeys().home(from)))
            }
            Idea::Party(count) => has(&|own| own.len() == count),
            Idea::FastestReturns => fastest < slowest && has(&|own| own == [fastest]),
            Idea::OtherReturns => fastest < slowest && !has(&|own| own == [fastest]),
            Idea::CrossAlone => !has(&|own| own.len() > 1),
            Idea::SlowTogether => has(&|own| own.len() > 1 && own[0] > everyone[0]),
            Idea::TorchFirst => has(&|own| own.len() == 1 && own[0] < slowest),
            Idea::Escort => has(&|own| own[0] < own[own.len() - 1]),
            Idea::FastFirst => has(&|own| own.len() > 1 && own[1] < slowest),
        }
    }

    /// Takes the second hint in every position that a game can come to and still be won from.
    /// The result is how many there are.
    fn check_hints(&self, game: &Game, torch: Time, seen: &mut HashSet<Position>) -> usize {
        let from = game.position(self.puzzle.journeys());
        let can_be_won = game.last_chance(self.table, torch) == Some(game.made());
        if self.table.is_goal(from) || !can_be_won || !seen.insert(from) {
            return 0;
        }
        let advice = second_hint(game, self.puzzle, self.table, torch);
        let is_true = match advice {
            Advice::Idea(idea) => self.holds(idea, from),
            Advice::Ahead(trick) => self.has_trick(from, trick),
            _ => false,
        };
        assert!(
            is_true,
            "{advice:?} after {} in {}",
            game.to_record(),
            self.puzzle.to_link()
        );
        let onward = self.legal(from).into_iter().map(|group| {
            let mut game = game.clone();
            game.cross(self.puzzle, group).unwrap();
            self.check_hints(&game, torch, seen)
        });
        1 + onward.sum::<usize>()
    }
}

fn second_hint(game: &Game, puzzle: &Puzzle, table: &Table, torch: Time) -> Advice {
    let mut game = game.clone();
    for _ in 0..2 {
        game.take_turn(Turn::Hint, puzzle, torch, Some(table))
            .unwrap();
    }
    game.advice(puzzle, table, torch).unwrap()
}

#[test]
fn every_hint_and_idea_is_true_in_the_lessons_the_famous_puzzles_and_200_days() {
    let lessons = LESSONS.iter().map(|lesson| lesson.puzzle().unwrap());
    let families = FAMOUS.iter().filter_map(|famous| famous.family);
    let sizes = families
        .flat_map(|family| [(4, 2), (4, 3), (5, 3)].map(|(size, room)| family.puzzle(size, room)));
    let famous = FAMOUS
        .iter()
        .map(BuiltIn::puzzle)
        .chain(sizes)
        .map(Option::unwrap);
    let days = (300..500).map(|number| Day(number).puzzle().unwrap());
    let others = [
        "times=1,1,1,1",
        "times=2,2,2,2,2&capacity=3",
        "times=1,1,1,5,5",
        "times=1,5,10,2,6,11&far=DEF",
        "times=1,2,5,10&stay=A",
        "times=1,4,5,10&far=A&stay=A",
        "times=3,1,8,4,9&far=BE&timid=C",
    ]
    .map(puzzle);
    let mut hints = 0;
    for puzzle in lessons.chain(famous).chain(days).chain(others) {
        let table = Table::new(&puzzle, &mut |_| ()).unwrap();
        let Some(best) = table.to_go(table.start()) else {
            continue;
        };
        let oracle = HintOracle {
            puzzle: &puzzle,
            table: &table,
        };
        // A long torch lets the game wander off the best ways too.
        for torch in [best, best * 3] {
            hints += oracle.check_hints(&Game::default(), torch, &mut HashSet::new());
        }
        if let Some(trick) = idea::idea(&puzzle, &table, []) {
            assert!(
                oracle.has_trick(table.start(), trick),
                "{}",
                puzzle.to_link()
            );
        }
    }
    assert!(hints > 5000, "{hints}");
}

#[test]
fn the_wolf_and_the_missionaries_are_hinted_at_by_their_own_trick() {
    for link in [
        "times=1,1,1,1&carriers=A&guard=C-BD-A&torch=7",
        "times=1,1,1,1,1,1&outnumber=ABC-DEF&torch=11",
    ] {
        let puzzle = puzzle(link);
        let table = Table::new(&puzzle, &mut |_| ()).unwrap();
        let advice = second_hint(&Game::default(), &puzzle, &table, puzzle.torch().unwrap());
        assert_eq!(
            text::advice(&puzzle, advice).plain(),
            "A best way from here has this later on: more than one person walks back."
        );
    }
}

/// A bare fact is always true, so the oracle would pass hints that never had more to say.
#[test]
fn each_idea_is_given_where_it_is_the_point() {
    for (link, moves, expected) in [
        ("times=1,2,5,10", "AB", Idea::FastFirst),
        ("times=1,2,5,10", "AB A", Idea::FastestReturns),
        ("times=1,2,5,10", "AB B", Idea::Party(1)),
        ("times=1,2,5,10", "AB A CD", Idea::SlowTogether),
        ("times=1,2,5,10", "AB A CD B AB", Idea::Finish),
        ("times=1,5,6,7", "AD", Idea::Escort),
        ("times=1,2,5&carriers=B", "AB B", Idea::OtherReturns),
        (
            "times=1,1,5&weights=4,4,8&load=8",
            "AB A C",
            Idea::CrossAlone,
        ),
        ("times=1,2,5,10&stay=A", "AD", Idea::Party(2)),
    ] {
        let puzzle = puzzle(link);
        let table = Table::new(&puzzle, &mut |_| ()).unwrap();
        let mut groups: Vec<Group> = schedule(moves).crossings().map(Group::of).collect();
        let last = groups.pop().unwrap();
        let from = groups.into_iter().fold(table.start(), Position::after);
        assert_eq!(
            idea(&puzzle, &table, from, last),
            expected,
            "{link} {moves}"
        );
    }
    let classic = Puzzle::classic();
    let table = Table::new(&classic, &mut |_| ()).unwrap();
    let hint = second_hint(&Game::default(), &classic, &table, Time::whole(17));
    assert_eq!(hint, Advice::Idea(Idea::FastFirst));
}
