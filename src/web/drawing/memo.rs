//! Parts of the page that are drawn again only when they change.
//!
//! A component of its own would do the same for each, but Yew's machinery is compiled once for
//! every component, so those that need no hooks share this one.

use std::any::Any;
use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::{Key, VComp};

pub trait Part: PartialEq + 'static {
    fn view(&self) -> Html;
}

pub fn memo(part: impl Part) -> Html {
    mount(None, Rc::new(part))
}

/// For a list that grows and shrinks at its end. Without keys, Yew matches lists from the end.
pub fn memo_at(index: usize, part: impl Part) -> Html {
    mount(Some(index.into()), Rc::new(part))
}

/// Whatever was drawn in this place before, left as it is.
pub fn unchanged() -> Html {
    memo(Unchanged)
}

#[derive(PartialEq)]
struct Unchanged;

impl Part for Unchanged {
    fn view(&self) -> Html {
        Html::default()
    }
}

fn mount(key: Option<Key>, part: Rc<dyn AnyPart>) -> Html {
    VComp::new::<Memo>(Rc::new(Props { part }), key).into()
}

trait AnyPart: Any {
    fn draw(&self) -> Html;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<P: Part> AnyPart for P {
    fn draw(&self) -> Html {
        self.view()
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[derive(Properties)]
struct Props {
    part: Rc<dyn AnyPart>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        [self, other].iter().any(|props| props.part.equals(&Unchanged))
            || self.part.equals(&*other.part as &dyn Any)
    }
}

#[component]
fn Memo(props: &Props) -> Html {
    props.part.draw()
}
