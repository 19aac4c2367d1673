//! The whole page: the state, its hooks, and which component stands where.

use yew::prelude::*;

use super::announcer::Announcer;
use super::dialogs::{Modal, dialog_content};
use super::editor::EditorCard;
use super::play::{GameControls, Moves};
use super::scene::Scene;
use super::shell::{Footer, Header, Intro, NoticeBar};
use super::stage::{Gauge, Stage, narration, verdict};
use super::watch::{EveryWay, PlanBars, ScheduleCard, Transport};
use super::why::Why;
use crate::format::link::Mode;
use crate::solve::Plan;
use crate::text::{self, Text, t};
use crate::web::hooks::{
    use_address, use_animation_frames, use_debounced, use_focus_keeper, use_media, use_shortcuts,
    use_solved_lessons, use_solver, use_window_events,
};
use crate::web::state::{Dispatch, State, playback};

/// A phone, upright or on its side, as in the style sheet.
const PHONE: &str = "(max-width: 640px), (max-width: 959px) and (max-height: 479px)";
/// How long a slider must be still for what waits on it to catch up.
const REST_MS: u32 = 120;

#[derive(PartialEq, Properties)]
pub struct AppProps {
    /// The address that the page was opened at.
    pub address: String,
}

#[component]
pub fn App(AppProps { address }: &AppProps) -> Html {
    let reduced_motion = use_media("(prefers-reduced-motion: reduce)");
    let is_phone = use_media(PHONE);
    let has_columns = use_media("(min-width: 960px)");
    let state = use_reducer(|| State::new(address, reduced_motion));
    let dispatch = Dispatch(state.dispatcher());
    let State { editor, solving, shell, .. } = &*state;
    let (cast, mode, frame, game) = (&editor.cast, shell.mode, state.frame(), state.game());

    let waiting = use_solver(solving, &dispatch);
    let solved_lessons = use_solved_lessons(game.as_ref().and_then(|game| game.won_lesson));
    let dragged = editor.is_dragging.then(|| cast.puzzle.clone());
    let is_moving = use_debounced(dragged.clone(), REST_MS) != dragged && editor.is_dragging;
    use_address(state.links(), shell.entry.clone(), editor.is_dragging, &dispatch);
    use_animation_frames(frame.is_running, dispatch.with(playback::Action::Tick));
    use_shortcuts(game.is_some(), shell.fills_screen, &dispatch);
    use_window_events(&dispatch);
    use_focus_keeper();
    use_effect_with((reduced_motion, dispatch.clone()), |(is_wanted, dispatch)| {
        dispatch.send(playback::Action::ReducedMotion(*is_wanted));
    });

    let (narration, verdict) = (narration(&cast.puzzle, &frame), verdict(&state, waiting.as_ref()));
    // Play lists the twists beside its controls, and the editor has room for many.
    let has_few_rules = mode != Mode::Play && cast.puzzle.rules().added().len() <= 3;
    let rules = if has_few_rules { text::rules(&cast.puzzle) } else { Text::default() };
    let is_beside_why =
        has_columns && mode == Mode::Why && !shell.fills_screen && !shell.is_embedded;
    let editor_card = html! {
        <EditorCard editor={editor.clone()} solving={solving.clone()} hides_answer={mode == Mode::Play}
            is_covered={shell.dialog.is_some()} {is_moving} />
    };

    html! {
        <ContextProvider<Dispatch> context={dispatch}>
            <div class="app" data-mode={mode.key()} data-fills={shell.fills_screen.then_some("")}
                data-embed={shell.is_embedded.then_some("")} data-many={cast.is_many().then_some("")}>
                <Header {mode} full_page={state.links().full_page()} />
                <NoticeBar notice={shell.notice.clone()} />
                <main>
                    <Intro people={cast.puzzle.people()} capacity={cast.puzzle.capacity()} {rules} />
                    <div class="side">
                        <Stage verdict={verdict.clone()} fills_screen={shell.fills_screen} {waiting}>
                            <Scene cast={cast.clone()} frame={frame.clone()} game={game.clone()} narration={narration.clone()}
                                is_narrow={is_phone || is_beside_why} fills_screen={shell.fills_screen} />
                            <Gauge puzzle={cast.puzzle.clone()} frame={frame.clone()} game={game.clone()}
                                torch={solving.torch()} step={editor.sliders.scale.step} />
                        </Stage>
                        if mode == Mode::Play {
                            <GameControls cast={cast.clone()} game={game.clone()} />
                            // On a phone the moves belong right under the game, and other details under the sliders.
                            <div class="details">
                                if let Some(game) = game {
                                    <Moves cast={cast.clone()} {game} solving={solving.clone()} />
                                }
                            </div>
                        } else {
                            <div class="controls">
                                <Transport is_running={frame.is_running} can_play={frame.animation.is_some()}
                                    speed={state.playback.speed} is_crowd={cast.is_crowd()} />
                                if mode == Mode::Watch {
                                    <PlanBars cast={cast.clone()} solving={solving.clone()} chosen={state.timeline(Plan::Chosen).cloned()}
                                        playing={state.plan()} frame={frame.clone()} narration={narration.clone()} {is_moving} />
                                }
                            </div>
                        }
                        if shell.is_embedded {
                            <details><summary>{ t!("change-the-puzzle") }</summary>{ editor_card }</details>
                        } else {
                            { editor_card }
                        }
                    </div>
                    if mode == Mode::Why {
                        <Why cast={cast.clone()} solving={solving.clone()} sliders={editor.sliders.clone()}
                            round={state.playback.round} position={frame.position} {is_moving} />
                    } else if mode == Mode::Watch && !shell.is_embedded {
                        <div class="details">
                            if let Some(animation) = &frame.animation {
                                <ScheduleCard cast={cast.clone()} plan={state.plan()} animation={animation.clone()}
                                    current={frame.at.crossing} {is_moving} />
                            }
                            if solving.verdict().is_some() {
                                <EveryWay cast={cast.clone()} playing={frame.animation.map(|it| it.timeline)} {is_moving} />
                            }
                        </div>
                    }
                </main>
                <Footer {mode} />
                <Modal content={dialog_content(&state, solved_lessons)} />
                // A slider moves the playhead along with it, which is no news.
                <Announcer verdict={verdict.words} narration={(!editor.is_dragging).then_some(narration)} />
            </div>
        </ContextProvider<Dispatch>>
    }
}
