//! The scene with its gauge, and the verdict under it.

use yew::prelude::*;

use super::Dispatch;
use super::panel::{failure, progress};
use super::play::standing_words;
use super::scene::scene;
use crate::format::link::Mode;
use crate::solve::Verdict;
use crate::web::drawing::parts::{Button, boxed, icon, percent, say, text};
use crate::web::page::browser;
use crate::web::page::state::{Action, Lane, Plan, State};

pub fn stage(state: &State, is_narrow: bool, dispatch: &Dispatch) -> Html {
    let picture = boxed(
        "div",
        "picture",
        [
            scene(state, is_narrow, dispatch),
            gauge(state),
            fill_button(state.fills_screen, dispatch),
        ],
    );
    let failed = state.status(Lane::Solve).outcome.and_then(Result::err);
    let failure = failed.map(|message| failure(&message, Some(dispatch)));
    boxed("div", "stage", [picture, verdict(state), failure.unwrap_or_default()])
}

fn fill_button(fills: bool, dispatch: &Dispatch) -> Html {
    let dispatch = dispatch.clone();
    let toggle = move |_| {
        browser::set_fullscreen(!fills);
        dispatch.send(Action::FillScreen(!fills));
    };
    let button = if fills {
        Button::symbol("close", "Leave full screen")
    } else {
        Button::symbol("fill", "Fill the screen")
    };
    button.class("symbol fill").view(toggle.into())
}

/// How much of the torch is left.
fn gauge(state: &State) -> Html {
    let Some(torch) = state.torch() else { return Html::default() };
    let left = torch.saturating_sub(state.playback.elapsed());
    let is_walking = state.playback.at().share > 0.0 && !state.playback.is_dark();
    let shown =
        if is_walking { left.rounded_up_to(state.people_scale.step).min(torch) } else { left };
    let reading = match state.spot {
        Some(spot) => format!("{} to go from here", state.puzzle().lasting(spot.to_go)),
        None if state.is_dark() => "The torch is out".into(),
        None if state.playback.elapsed() > torch => "The torch would be out by now".into(),
        None => format!("{} left", state.puzzle().lasting(shown)),
    };
    html! {
        <div class="gauge" aria-hidden="true">
            { icon("flame") }
            <i hidden={state.spot.is_some()} style={format!("--left:{}", percent(left.share_of(torch)))} />
            { say(reading) }
        </div>
    }
}

/// The answer, as a tone, a headline and what follows it.
pub fn verdict_words(state: &State) -> (&'static str, String, String) {
    if state.mode == Mode::Play {
        return standing_words(state);
    }
    if state.answer.is_none() {
        let percent = state.status(Lane::Solve).progress;
        let headline = percent.map_or("Not solved.".into(), |percent| progress("Solving", percent));
        return ("waiting", headline, String::new());
    }
    let verdict = Verdict::new(state.puzzle(), state.best());
    let most = state.partial.as_ref().map(|partial| (partial.end().across, partial.total()));
    let (headline, rest) = verdict.words(state.puzzle(), most);
    match (other_plan_words(state), verdict) {
        (Some((tone, own)), Verdict::Fits { total, .. }) => {
            (tone, own, format!("The best takes {}.", state.puzzle().lasting(total)))
        }
        (Some((_, own)), _) => ("bad", own, format!("{headline} {rest}")),
        (None, _) => (if verdict.fits() { "good" } else { "bad" }, headline, rest),
    }
}

/// While the scene plays a plan that is slower than the best, or stops early, the verdict speaks
/// of that plan first.
fn other_plan_words(state: &State) -> Option<(&'static str, String)> {
    let puzzle = state.puzzle();
    let end = state.timeline(state.plan).filter(|_| state.plan != Plan::Most)?.end();
    let total = puzzle.lasting(end.elapsed);
    if end.across < puzzle.people() {
        let (across, people) = (end.across, puzzle.people());
        return Some((
            "",
            format!("These moves stop after {total}, with {across} of {people} across."),
        ));
    }
    match (state.best()?, state.torch()?) {
        (best, _) if end.elapsed == best => None,
        (_, torch) if end.elapsed <= torch => Some(("", format!("This plan takes {total}."))),
        (_, torch) => {
            let late = puzzle.lasting(end.elapsed - torch);
            Some(("bad", format!("This plan takes {total}: {late} too long.")))
        }
    }
}

fn verdict(state: &State) -> Html {
    let (tone, headline, rest) = verdict_words(state);
    html! {
        <p id="verdict" data-tone={tone}>{ text("strong", "", headline + " ") }{ say(rest) }</p>
    }
}
