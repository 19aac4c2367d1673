//! A part of the view that is worked out only when it is drawn.
//!
//! Play and the dialogs are downloaded after the sliders. This lets the code that works out their
//! views go with them, and still keeps the state from every component.

use std::fmt;
use std::marker::PhantomData;
use std::rc::Rc;

use crate::web::state::State;

pub trait FromState {
    fn from_state(state: &State) -> Self;
}

pub struct Later<T> {
    state: Rc<State>,
    part: PhantomData<T>,
}

impl<T: FromState> Later<T> {
    pub(super) fn new(state: &Rc<State>) -> Self {
        Self {
            state: state.clone(),
            part: PhantomData,
        }
    }

    pub fn get(&self) -> Rc<T> {
        Rc::new(T::from_state(&self.state))
    }
}

impl<T> Clone for Later<T> {
    fn clone(&self) -> Self {
        Self {
            state: self.state.clone(),
            part: PhantomData,
        }
    }
}

/// Each action makes a new state. Whether the part has changed is known once it is worked out.
impl<T> PartialEq for Later<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl<T: FromState + fmt::Debug> fmt::Debug for Later<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(out)
    }
}
