//! What each screen says, and what it keeps to itself.

mod mishaps;
mod pages;
mod play;
mod secrets;
mod sets;
mod watch;
mod words;

use super::play::{ConsoleView, Remark};
use super::share::ShareView;
use super::workbench::WorkbenchView;
use super::*;
use crate::game::Turn;
use crate::link::Mode;
use crate::text::Text;
use crate::web::state::Action;
use crate::web::state::dialog::{Dialog, Spoiler};
use crate::web::state::tests::{
    CLASSIC, CLASSIC_LESSON, FINISH, SOLUTION, TODAY, Tab, UNDO, after, edit, slide,
};

/// With ordinary spaces, where the page keeps a number and its unit together.
fn plain(text: &Text) -> String {
    text.plain().replace('\u{a0}', " ")
}

impl Tab {
    fn view(&self) -> View {
        view(&Rc::new(self.state.clone()))
    }

    fn workbench(&self) -> Rc<WorkbenchView> {
        match self.view().screen {
            ScreenView::Watch(watch) => watch.workbench.clone(),
            ScreenView::Why(why) => why.workbench.clone(),
            ScreenView::Play(_) => panic!("the screen is Play"),
        }
    }

    fn play_view(&self) -> Rc<PlayView> {
        match self.view().screen {
            ScreenView::Play(play) => play.get(),
            _ => panic!("the screen is not Play"),
        }
    }

    fn verdict(&self) -> String {
        match self.state.mode() {
            Mode::Play => plain(&self.play_view().verdict.words),
            _ => plain(&self.workbench().verdict.words),
        }
    }

    fn remark(&self) -> String {
        match &self.console().remark {
            Some(Remark::Refusal(words) | Remark::Hint(words) | Remark::Ending(words)) => {
                plain(words)
            }
            None => String::new(),
        }
    }

    fn console(&self) -> Rc<ConsoleView> {
        self.play_view().console.clone().expect("no game is on")
    }

    fn dialog(&self, dialog: Dialog) -> Rc<DialogView> {
        self.clone()
            .then([Action::Open(dialog)])
            .view()
            .dialog
            .unwrap()
            .get()
    }

    fn share(&self) -> Rc<ShareView> {
        match &*self.dialog(Dialog::Share) {
            DialogView::Share(share) => share.clone(),
            other => panic!("{other:?}"),
        }
    }
}

#[track_caller]
fn assert_says(said: &str, parts: &[&str]) {
    for part in parts {
        assert!(said.contains(part), "“{said}” lacks “{part}”");
    }
}
