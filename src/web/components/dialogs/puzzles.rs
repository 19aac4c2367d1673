//! What there is to play: today's puzzle, sets that were sent, the famous puzzles, new ones and
//! the course.

use std::cell::Cell;

use yew::prelude::*;

use super::backup::Backup;
use super::course::{Course, FamousShelf};
use super::kept_crowds::KeptCrowds;
use super::make::open_worksheets;
use super::sets::{OpenSetFile, set_button};
use crate::game::Medal;
use crate::generate::Level;
use crate::link::Mode;
use crate::text::{self, Text, t};
use crate::web::components::ViewProps;
use crate::web::components::common::{
    Button, Checkbox, day_details, flag, open_day, open_famous, open_lesson, open_new, set_to,
};
use crate::web::state::Action;
use crate::web::state::dialog::{Dialog, SetPage};
use crate::web::state::progress::{DayState, Holding};
use crate::web::store;
use crate::web::view::dialog::ProgressView;
use crate::web::view::heading::day_number;
use crate::web::view::sets::how_far;

thread_local! {
    /// Whether new puzzles are to have twists. The choice outlives the dialog.
    static WANTS_TWISTS: Cell<bool> = const { Cell::new(true) };
}

#[component]
pub fn Puzzles(ViewProps { view }: &ViewProps<ProgressView>) -> Html {
    let open = |dialog| store::on(Action::Open(dialog));
    let progress = &view.progress;
    let wants_twists = use_state(|| WANTS_TWISTS.get());
    WANTS_TWISTS.set(*wants_twists);
    let received = progress.puzzle_sets(Holding::Received);
    let choose_lesson = {
        let ProgressView { progress, mode, .. } = view.clone();
        move |(place, event)| {
            let mode = if progress.is_solved(place) {
                mode
            } else {
                Mode::Play
            };
            open_lesson(place, mode).emit(event);
        }
    };
    let choose_famous = |(place, event)| open_famous(place, Mode::Play).emit(event);
    html! {
        <div class="stack puzzles">
            <div class="row">
                <Today view={view.clone()} />
                <Button icon="calendar" onclick={open(Dialog::Calendar)}>
                    { t!("past-days") }
                </Button>
            </div>
            if !received.is_empty() {
                <h3>{ t!("received-sets") }</h3>
                <ul class="sets">
                    for set in &received {
                        <li>{ set_button(set, how_far(progress, set), SetPage::Overview) }</li>
                    }
                </ul>
            }
            <FamousShelf progress={progress.clone()} onchoose={choose_famous} />
            <h3>{ t!("play-a-new-one") }</h3>
            <div class="row">
                for level in Level::ALL {
                    <Button onclick={open_new(level, *wants_twists)}>{ text::level(level) }</Button>
                }
                <Checkbox
                    label={t!("with-twists")}
                    checked={*wants_twists}
                    onchange={set_to(&wants_twists, !*wants_twists)}
                />
            </div>
            <Course progress={progress.clone()} onchoose={choose_lesson} />
            <div class="row"><OpenSetFile /></div>
            <KeptCrowds />
            <Backup progress={progress.clone()} />
            <p class="row spread muted">
                { t!("for-teachers") }
                <Button class="link" onclick={open(Dialog::Make)}>{ t!("make-a-set") }</Button>
                <Button class="link" onclick={open_worksheets(progress)}>
                    { t!("worksheets") }
                </Button>
            </p>
        </div>
    }
}

#[component]
fn Today(ViewProps { view }: &ViewProps<ProgressView>) -> Html {
    let ProgressView {
        ref progress,
        today,
        ..
    } = *view;
    let title = use_memo(today, |&day| {
        Some(text::day_words(day, &day.puzzle()?).title)
    });
    let Some(title) = title.as_deref() else {
        return Html::default();
    };
    let is_solved = progress.day(today) == DayState::Solved;
    let medal = progress.day_medal(today);
    html! {
        <button
            type="button"
            tabindex="0"
            class="primary today"
            data-solved={flag(is_solved)}
            data-medal={medal.map(Medal::key)}
            title={medal.map(|medal| text::medal(medal).plain())}
            onclick={open_day(today)}
        >
            <small>{ day_number(today, today) }</small>
            { " " }
            <strong>{ Text::verbatim(title) }</strong>
            { " " }
            <small>{ day_details(today) }</small>
            if is_solved {
                <span class="unseen">{ t!("solved") }</span>
            }
        </button>
    }
}
