//! New puzzles, none of which comes twice in a visit.

use std::cell::RefCell;

use yew::prelude::*;

use crate::generate::{Generator, Level, Request};
use crate::link::Mode;
use crate::puzzle::Puzzle;
use crate::web::state::Action;
use crate::web::{browser, store};

thread_local! {
    static MADE: RefCell<Vec<Puzzle>> = RefCell::default();
}

pub fn new_puzzle(level: Level, has_twists: bool) -> Option<Puzzle> {
    let request = Request {
        has_twists,
        level: Some(level),
        ..Request::default()
    };
    let mut generator = Generator::new(request, browser::random().into()).ok()?;
    MADE.with_borrow(|made| {
        for puzzle in made {
            generator.avoid(puzzle);
        }
    });
    let puzzle = generator.find_with_idea(&mut |_| ()).ok()?;
    MADE.with_borrow_mut(|made| made.push(puzzle.clone()));
    Some(puzzle)
}

pub fn open_new(level: Level, has_twists: bool) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        if let Some(puzzle) = new_puzzle(level, has_twists) {
            store::send(Action::Visit(puzzle, Mode::Play));
        }
    })
}
