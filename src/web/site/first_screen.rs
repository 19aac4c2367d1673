//! What a page shows to a newcomer: the state that its address comes to, without a browser.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context, Result};
use yew::prelude::*;

use crate::built_in::famous::FAMOUS;
use crate::generate::Day;
use crate::link::Page;
use crate::text::{self, Text, t};
use crate::web::components::Layout;
use crate::web::components::article::Article;
use crate::web::state::animation::{Animator, Frame};
use crate::web::state::drafts::Drafts;
use crate::web::state::history::EntryMark;
use crate::web::state::progress::Progress;
use crate::web::state::route::Route;
use crate::web::state::solving::SolvingAction;
use crate::web::state::{Action, Effect, State, unpacking};
use crate::web::view::article::ArticleView;
use crate::web::view::{self, ScreenView, View};
use crate::web::worker::jobs::Job;

pub struct FirstScreen {
    pub page: Page,
    pub state: Rc<State>,
    pub frame: Frame,
}

impl FirstScreen {
    pub fn of(page: Page) -> Result<Self> {
        let arrival = unpacking::follow("", page, EntryMark::default())?;
        let progress = Progress::new(HashMap::new());
        let state = State::new(Route::default(), progress, Drafts::default(), Day(1));
        let state = settled(&state, &arrival)?;
        let mut animator = Animator::new(false);
        animator.load(state.animation());
        Ok(Self {
            page,
            frame: animator.frame(None),
            state: state.into(),
        })
    }

    /// What the tab and a search engine call the page.
    pub fn title(&self) -> Text {
        self.view().header.tab_title
    }

    /// The title in the page's preview.
    pub fn heading(&self) -> Text {
        match self.page.famous {
            Some(place) => text::built_in_title(&FAMOUS[place]),
            None => t!("title"),
        }
    }

    pub fn description(&self) -> Text {
        match self.page.famous {
            Some(place) => text::riddle(&FAMOUS[place], self.state.puzzle()),
            None => t!("front-door-description"),
        }
    }

    pub fn stand_in(&self) -> Html {
        html! {
            <ContextProvider<Frame> context={self.frame.clone()}>
                <Layout view={Rc::new(self.view())} />
            </ContextProvider<Frame>>
        }
    }

    /// `site` leads from this page to the site's folder.
    pub fn article(&self, site: &str) -> Html {
        let puzzle = self.state.puzzle().with_torch(self.state.target());
        html! { <Article view={ArticleView::new(self.page, &puzzle, site)} /> }
    }

    fn view(&self) -> View {
        let mut view = view::view(&self.state);
        // The day on which the page will be read is not known.
        if let ScreenView::Watch(watch) = &mut view.screen
            && let Some(watch) = Rc::get_mut(watch)
            && let Some(workbench) = Rc::get_mut(&mut watch.workbench)
            && let Some(offer) = &mut workbench.offer
        {
            offer.words = t!("offer-any-day");
        }
        view
    }
}

/// The state after an action, and after the work that it asks for.
fn settled(state: &State, action: &Action) -> Result<State> {
    const TOO_LARGE: &str = "a page's puzzle must be solved without a worker";
    let (mut state, effects) = state.reduce(action);
    for effect in effects {
        let reply = match effect {
            Effect::Solve(Some(work)) => {
                let found = work.run_if_quick().context(TOO_LARGE)?;
                SolvingAction::Done((work, found).into()).into()
            }
            Effect::Shade(Some(job)) => match job.run_if_quick() {
                Some(ranges) => Action::Shaded(job, ranges.into()),
                None => continue,
            },
            _ => continue,
        };
        state = settled(&state, &reply)?;
    }
    Ok(state)
}
