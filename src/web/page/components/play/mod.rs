//! Play mode. Until the player asks or finishes, nothing here depends on the best schedule.

mod controls;
mod moves;

pub use controls::controls;
pub use moves::moves;

use crate::game::Standing;
use crate::web::page::state::State;

/// How the game stands, as a tone, a headline and what follows it.
pub fn standing_words(state: &State) -> (&'static str, String, String) {
    if !state.is_playing() {
        return (
            "",
            "Play is for up to 16 people.".into(),
            "Watch and Why take any number.".into(),
        );
    }
    let (puzzle, game, torch) = (state.puzzle(), &state.play.game, state.torch_in_play());
    let (position, elapsed) = (game.position(puzzle.people()), game.elapsed(puzzle));
    let taken = puzzle.lasting(elapsed);
    match state.standing() {
        standing if game.shown() > 0 => {
            let rest = match standing {
                Standing::Won => "The torch lasts.".into(),
                _ => format!("That is {} too long.", puzzle.lasting(elapsed.saturating_sub(torch))),
            };
            (
                "",
                if game.shown() == game.made() {
                    format!("The best schedule takes {taken}.")
                } else {
                    format!("The best finish from there ends at {taken}.")
                },
                rest,
            )
        }
        Standing::Won => {
            let rest = match state.best() {
                Some(best) if best < elapsed => {
                    format!("Quicker is possible: the best takes {}.", puzzle.lasting(best))
                }
                Some(_) => "Nothing is quicker.".into(),
                None => String::new(),
            };
            ("good", format!("You did it, in {taken}!"), rest)
        }
        Standing::Lost => {
            ("bad", "The torch has gone out.".into(), "Undo a move, or start again.".into())
        }
        Standing::Playing if game.made() == 0 => {
            let limit = state
                .torch()
                .map(|torch| format!(" in {}", puzzle.lasting(torch)))
                .unwrap_or_default();
            (
                "",
                format!("Get everyone across{limit}."),
                "Choose who goes first, then Cross.".into(),
            )
        }
        Standing::Playing => {
            let across = position.far(puzzle.people()).len();
            let next = if position.torch_is_near() {
                "Who goes over next?"
            } else {
                "Who brings the torch back?"
            };
            ("", format!("{across} of {} across, after {taken}.", puzzle.people()), next.into())
        }
    }
}
