//! Holds the state. An action that is sent here is reduced, and its effects run, there and then.
//! Drawing follows when Yew finds the time.
//!
//! - `listeners` and `shortcuts` turn the window's events and keys into actions.
//! - `history` writes the address and follows it, with `packed` for the links that take much code.
//! - `language` fetches the messages, and `work` runs the jobs that the reducer asks for.
//!
//! It may use `browser`, `view`, `state`, `part` and `worker`, and the modules outside `web`.

mod history;
mod language;
mod listeners;
mod packed;
mod shortcuts;
mod work;

use std::cell::RefCell;
use std::rc::Rc;

use yew::Callback;
use yew::platform::spawn_local;

use super::browser::timers::Timer;
use super::browser::{self, address, calendar, media, storage};
use super::state::animation::{Animator, Frame};
use super::state::drafts::Drafts;
use super::state::editor::EditorAction;
use super::state::notice::Notice;
use super::state::progress::Progress;
use super::state::route::{Route, Visits};
use super::state::{Action, Effect, State};
use super::view::{self, View};
use crate::generate::Day;
use crate::link::Page;
pub use language::with_later_messages;

const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";
/// How long a slider must be still for what waits on it to catch up.
const REST_MS: u32 = 120;

thread_local! {
    static STATE: RefCell<Rc<State>> = RefCell::new(Rc::new(State::new(
        first_route(),
        Progress::new(storage::read_all()),
        Drafts::restored(storage::read_for_tab),
        calendar::today(),
    )));
    static VIEW: RefCell<Option<Rc<View>>> = const { RefCell::new(None) };
    static ANIMATOR: RefCell<Animator> =
        RefCell::new(Animator::new(media::matches(REDUCED_MOTION)));
    static REST_TIMER: RefCell<Option<Timer>> = const { RefCell::new(None) };
    static ON_CHANGE: RefCell<Option<Callback<()>>> = RefCell::default();
}

/// The route before any link is followed. Its page and language stand even if the link is refused.
fn first_route() -> Route {
    let page = Page {
        famous: None,
        ..address::page()
    };
    Route {
        site: address::site().into(),
        has_pages: address::folder_of_pages().is_some(),
        page,
        locale: page.asked_locale(),
        is_framed: address::is_framed(),
        visits: Visits::new(browser::random()),
        ..Route::default()
    }
}

/// Follows the address, and ends when there is a page to draw. Without any language there is none.
pub async fn start() -> Option<()> {
    address::catch_up().await;
    history::arrive().await;
    listeners::listen();
    language::load().await;
    language::is_loaded().then_some(())
}

pub fn subscribe(on_change: Callback<()>) {
    ON_CHANGE.set(Some(on_change));
}

/// The view, which is worked out once for each state that is drawn.
pub fn view() -> Rc<View> {
    VIEW.with_borrow_mut(|view| {
        view.get_or_insert_with(|| view::view(&state()).into())
            .clone()
    })
}

fn state() -> Rc<State> {
    STATE.with_borrow(Rc::clone)
}

pub fn send(action: impl Into<Action>) {
    reduce(&action.into());
}

/// A listener that sends an action.
pub fn on<Event>(action: impl Into<Action>) -> Callback<Event> {
    listener(action.into())
}

/// A callback that makes an action of its value, and sends that.
pub fn with<T: 'static, A: Into<Action>>(action: impl Fn(T) -> A + 'static) -> Callback<T> {
    Callback::from(move |value| send(action(value)))
}

pub fn open_day(day: Day) {
    spawn_local(async move {
        let unpacker = packed::unpacker().await.ok();
        match unpacker.and_then(|unpacker| (unpacker.day_puzzle)(day)) {
            Some(puzzle) => send(Action::VisitDay(day, puzzle)),
            None => send(Action::Notify(Some(Notice::DayNotLoaded))),
        }
    });
}

/// Fetches what [`open_day`] needs, ahead of time.
pub async fn prefetch() {
    _ = packed::unpacker().await;
}

pub fn frame() -> Frame {
    ANIMATOR.with_borrow(|animator| animator.frame(state().shown_position()))
}

/// Moves the animation on. The state hears of it only when it stops.
pub fn tick(seconds: f64) {
    ANIMATOR.with_borrow_mut(|animator| animator.tick(seconds));
    report_motion();
}

/// This is apart from [`on`] so that the page has one copy of it for each kind of event, and not
/// one for each kind of action too.
fn listener<Event>(action: Action) -> Callback<Event> {
    Callback::from(move |_| reduce(&action))
}

fn reduce(action: &Action) {
    let (next, effects) = state().reduce(action);
    ANIMATOR.with_borrow_mut(|animator| animator.load(next.animation()));
    STATE.set(next.into());
    VIEW.set(None);
    for effect in effects {
        run(effect);
    }
    ON_CHANGE.with_borrow(|on_change| {
        if let Some(redraw) = on_change {
            redraw.emit(());
        }
    });
    report_motion();
}

fn run(effect: Effect) {
    match effect {
        Effect::History(write, entry) => history::change(write, *entry),
        Effect::Save(values) => save(values),
        Effect::SaveForTab(key, text) => _ = storage::write_for_tab(key, &text),
        Effect::Cue(control) => ANIMATOR.with_borrow_mut(|animator| animator.control(control)),
        Effect::Solve(wanted) => work::start(wanted),
        Effect::Shade(job) => work::shade(job),
        Effect::AwaitRest => {
            let timer = Timer::start(REST_MS, || send(EditorAction::Rest));
            REST_TIMER.set(Some(timer));
        }
        // Until something is drawn, `start` does this, and waits for it.
        Effect::LoadLocale if ON_CHANGE.with_borrow(Option::is_none) => {}
        Effect::LoadLocale => spawn_local(language::load()),
    }
}

fn save(values: Vec<(String, String)>) {
    let mut refused = Vec::new();
    for (key, value) in values {
        if storage::write(&key, &value).is_none() {
            refused.push(key);
        }
    }
    if !refused.is_empty() {
        send(Action::NotSaved(refused));
    }
}

fn report_motion() {
    let motion = ANIMATOR.with_borrow(Animator::motion);
    if motion != state().motion {
        reduce(&Action::Motion(motion));
    }
}
