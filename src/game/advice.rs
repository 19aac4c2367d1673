//! Hints, each saying a little more than the last.

use super::Game;
use crate::puzzle::{Puzzle, Time};
use crate::schedule::way;
use crate::solve::Obstacle;
use crate::solve::positions::{Group, Position, Table};
use crate::words::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Whether it can still be done, and if not, how far to undo.
    Outlook,
    Idea,
    /// The crossing itself, which is also chosen for the player.
    Crossing,
}

impl Game {
    pub fn take_hint(&mut self, table: &Table) {
        let best = table.best_move(self.position(table.people()));
        let next = match (self.hint, best) {
            (Some(Hint::Outlook), Some(_)) => Hint::Idea,
            (Some(Hint::Idea | Hint::Crossing), Some(best)) => {
                self.chosen = best;
                Hint::Crossing
            }
            _ => Hint::Outlook,
        };
        self.hints_taken += usize::from(self.hint.replace(next) != Some(next));
    }

    /// How many moves had been made when it could last be done. `None` if it never could.
    pub fn last_chance(&self, table: &Table, torch: Time) -> Option<usize> {
        let (mut position, mut elapsed, mut made) = (table.start(), Time::ZERO, 0_usize);
        let mut groups = self.groups();
        while table.to_go(position).is_some_and(|to_go| elapsed + to_go <= torch) {
            made += 1;
            let Some(group) = groups.next() else { break };
            (position, elapsed) = (position.after(group), elapsed + table.duration(group));
        }
        made.checked_sub(1)
    }

    pub fn hint_words(&self, puzzle: &Puzzle, table: &Table, torch: Time) -> Option<String> {
        let hint = self.hint?;
        let (position, last_chance) =
            (self.position(table.people()), self.last_chance(table, torch));
        let anyway = if last_chance == Some(self.made) {
            ""
        } else {
            "The torch will not last, but this is quickest. "
        };
        Some(match (hint, table.best_move(position)) {
            (Hint::Idea, Some(best)) => format!("{anyway}{}", idea(puzzle, table, position, best)),
            (Hint::Crossing, Some(best)) => {
                format!("{anyway}Send {}.", sending(puzzle, position, best))
            }
            _ => match (last_chance, Obstacle::find(puzzle)) {
                (_, Some(obstacle)) => format!("It cannot be done. {}", obstacle.explain(puzzle)),
                (None, _) => "It cannot be done with this torch, however you start.".into(),
                (Some(made), _) if made == self.made => "It can still be done from here.".into(),
                (Some(made), _) => format!(
                    "It can no longer be done from here. Undo {}.",
                    counted(self.made - made, "move")
                ),
            },
        })
    }
}

/// `A and B over`.
pub fn sending(puzzle: &Puzzle, from: Position, group: Group) -> String {
    format!("{} {}", puzzle.naming(&group.to_vec()), way(from.torch_is_near()))
}

/// What a best crossing is for, without saying who is in it.
pub fn idea(puzzle: &Puzzle, table: &Table, from: Position, best: Group) -> &'static str {
    let after = from.after(best);
    if after == Position::GOAL {
        return "Everyone who is left fits on the bridge.";
    }
    if !from.torch_is_near() {
        let pace = table.duration(best);
        let is_fastest =
            from.lit(table.people()).people().all(|person| puzzle.pace(&[person]) >= pace);
        return if is_fastest && best.len() == 1 {
            "Walking back gains no ground, so leave it to the fastest who can."
        } else {
            "The fastest alone will not do: think about who is needed on the near bank next."
        };
    }
    let later: Vec<Group> = table.finish(after).collect();
    let returning =
        best.people().filter(|&person| later.iter().any(|group| group.contains(person))).count();
    match (returning, best.len()) {
        (0, 1) => "Someone has to cross alone, while another waits to bring the torch back.",
        (0, _) => "Slow people should cross together, so that only the slowest one’s time counts.",
        (1, 1) => "The torch is needed on the far bank first, so send it with someone quick.",
        (1, _) => "Let someone fast go along as an escort, to bring the torch back.",
        _ => {
            "Get fast people over first, so that one can wait there and bring the torch back later."
        }
    }
}
