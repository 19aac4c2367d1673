//! How far a search in Why has been stepped, and whether it runs by itself.
//!
//! A command says which way to go, and not which step to show. A busy page can take two commands
//! before it draws, and the second must go on from the first.

use crate::explain::search::Search;

/// More steps than any search takes.
const TO_THE_END: usize = usize::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Restart,
    Back,
    Forward,
    Finish,
    Play,
    Pause,
    /// The next step of a search that runs by itself is due.
    Tick,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stepper {
    /// How many steps the search is asked for. After an edit it takes as many again.
    pub steps: usize,
    is_running: bool,
}

impl Stepper {
    /// `shown` is the search as it was last drawn, which may have ended short of `steps`.
    pub fn after(self, command: Command, shown: &Search) -> Self {
        let last = shown.end.map_or(TO_THE_END, |_| shown.steps());
        let taken = self.steps.clamp(1, last);
        let (steps, is_running) = match command {
            Command::Restart => (0, false),
            Command::Back => (taken - 1, false),
            Command::Forward => (taken.saturating_add(1), false),
            Command::Finish => (TO_THE_END, false),
            // A search that has ended plays again from its start.
            Command::Play if taken == last => (0, true),
            Command::Play => (taken, true),
            Command::Pause => (taken, false),
            Command::Tick if self.is_running => (taken.saturating_add(1), true),
            Command::Tick => return self,
        };
        Self { steps, is_running }
    }

    pub fn is_running_in(self, search: &Search) -> bool {
        self.is_running && search.end.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::Command::{Back, Finish, Forward, Pause, Play, Restart, Tick};
    use super::*;
    use crate::explain::search::Algorithm;
    use crate::puzzle::{Alike, Puzzle};

    fn drawn(stepper: Stepper) -> Search {
        let classic = Puzzle::classic();
        Search::new(
            &classic,
            &Alike::default(),
            Algorithm::Dijkstra,
            None,
            stepper.steps,
        )
    }

    /// The step that is shown, and whether the search runs. It is drawn only between the lists.
    fn shown_after(lists: &[&[Command]]) -> (usize, bool) {
        let mut stepper = Stepper::default();
        for &commands in lists {
            let shown = drawn(stepper);
            for &command in commands {
                stepper = stepper.after(command, &shown);
            }
        }
        let shown = drawn(stepper);
        (shown.steps(), stepper.is_running_in(&shown))
    }

    #[test]
    fn commands_that_come_before_the_next_drawing_all_count() {
        assert_eq!(
            shown_after(&[&[Forward, Forward, Forward, Back]]),
            (3, false)
        );
        assert_eq!(shown_after(&[&[Play], &[Tick, Tick]]), (3, true));
    }

    #[test]
    fn a_tick_that_was_already_due_does_not_undo_a_stop() {
        assert_eq!(shown_after(&[&[Play], &[Pause, Tick]]), (1, false));
        assert_eq!(
            shown_after(&[&[Play], &[Finish, Tick]]),
            shown_after(&[&[Finish]])
        );
    }

    #[test]
    fn the_end_steps_back_by_one_and_plays_from_the_start() {
        let (last, _) = shown_after(&[&[Finish]]);
        assert_eq!(
            shown_after(&[&[Finish], &[Forward], &[Back]]),
            (last - 1, false)
        );
        assert_eq!(shown_after(&[&[Finish], &[Play]]), (1, true));
        assert_eq!(shown_after(&[&[Finish], &[Restart, Back]]), (1, false));
    }
}
