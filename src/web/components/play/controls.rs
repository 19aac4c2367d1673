//! The buttons of the game, and what it has to say to the player.

use yew::prelude::*;

use crate::course::LESSONS;
use crate::format::link::Mode;
use crate::game::{Standing, Turn};
use crate::puzzle::Puzzle;
use crate::text::{self, Text, t};
use crate::web::browser::{self, focus};
use crate::web::components::common::{Badge, Button, TwistSentence, flag};
use crate::web::hooks::use_dispatch;
use crate::web::state::cast::Cast;
use crate::web::state::links::Sharing;
use crate::web::state::navigation;
use crate::web::state::play::{self, GameView};
use crate::web::state::shell::{self, Dialog};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    /// `None` with too many people to play.
    pub game: Option<GameView>,
}

#[component]
pub fn GameControls(Props { cast, game }: &Props) -> Html {
    let dispatch = use_dispatch();
    // On a phone, the twists can push the reason for a refusal off the screen.
    use_effect_with(game.as_ref().and_then(|view| view.play.refusal.clone()), |refusal| {
        if refusal.is_some() {
            browser::reveal("#advice");
        }
    });
    let Some(view) = game else {
        return html! {
            <div class="row controls">
                <Button class="primary" onclick={dispatch.on(shell::Action::Open(Dialog::Puzzles))}>{ t!("choose-a-puzzle") }</Button>
            </div>
        };
    };
    let (game, people) = (&view.play.game, cast.puzzle.people());
    let on = |turn| dispatch.on(play::Action::Turn(turn));
    let (is_on, has_table) = (view.standing == Standing::Playing, view.table.is_some());
    let way = if game.position(people).torch_is_near() { "forward" } else { "back" };
    let has_long_names = cast.drawn().iter().any(|person| person.name.len() > 6);
    let density = if has_long_names { Some("named") } else { (people > 8).then_some("many") };
    let (tone, advice) = advice(&cast.puzzle, view).unzip();
    html! {
        <div class="controls play">
            if !cast.puzzle.rules().are_plain() {
                <ul class="twist-list" aria-label={t!("twists")}>
                    for rule in cast.puzzle.rules().added() {
                        <li><TwistSentence puzzle={cast.puzzle.clone()} {rule} /></li>
                    }
                </ul>
            }
            <div class={classes!("choices", density)} role="group" aria-label={t!("heading-who")}>
                for position in 0..people as u32 {
                    <Choice key={position} cast={cast.clone()} view={view.clone()} {position} />
                }
            </div>
            <div class="row turns" role="group" aria-label={t!("game")}>
                <Button class="primary cross" icon={way} enabled={is_on} onclick={on(Turn::Cross)}>{ t!("cross") }</Button>
                <Button icon="undo" label={t!("undo-move")} enabled={game.made() > 0} onclick={on(Turn::Undo)} />
                <Button icon="redo" label={t!("redo-move")} enabled={game.can_redo()} onclick={on(Turn::Redo)} />
                <Button icon="restart" label={t!("restart")} enabled={game.made() > 0} onclick={on(Turn::Restart)} />
                <Button class="hint" icon="hint" enabled={has_table && view.standing != Standing::Won} onclick={on(Turn::Hint)}>{ t!("hint") }</Button>
                <Button class="quiet" enabled={has_table && is_on} onclick={on(Turn::GiveUp)}>{ t!("give-up") }</Button>
            </div>
            <p id="advice" role="status" class={tone}>{ advice.unwrap_or_default() }</p>
            <div class="row">
                if view.is_won {
                    <AfterWin lesson={view.won_lesson} />
                } else if view.standing == Standing::Lost {
                    <Button class="primary" onclick={on(Turn::Rewind)}>{ t!("rewind") }</Button>
                    <Button onclick={on(Turn::Restart)}>{ t!("start-again") }</Button>
                }
            </div>
        </div>
    }
}

/// A refusal, a hint, or what a solved lesson teaches, after the class that it is shown in.
fn advice(puzzle: &Puzzle, view: &GameView) -> Option<(&'static str, Text)> {
    if let Some(refusal) = &view.play.refusal {
        return Some(("problem", text::refusal(puzzle, refusal)));
    }
    let hint =
        view.table.as_ref().and_then(|table| view.play.game.advice(puzzle, table, view.torch));
    let idea = || view.won_lesson.map(|lesson| text::lesson(&LESSONS[lesson]).idea);
    Some(("note", hint.map(|hint| text::advice(puzzle, hint)).or_else(idea)?))
}

#[derive(PartialEq, Properties)]
struct ChoiceProps {
    cast: Cast,
    view: GameView,
    position: u32,
}

#[component]
fn Choice(&ChoiceProps { ref cast, ref view, position }: &ChoiceProps) -> Html {
    let onclick = use_dispatch().on(play::Action::Turn(Turn::Toggle(position)));
    let (puzzle, game, person) = (&cast.puzzle, &view.play.game, cast.person(position));
    let banks = game.position(puzzle.people());
    let time = text::duration(puzzle, puzzle.pace(&[position]));
    let facts = match puzzle.weights() {
        Some(weights) => t!("time-and-weight", time = time, weight = weights[position as usize]),
        None => time,
    };
    html! {
        <button type="button" tabindex="0" aria-label={t!("choice", name = &*person.name, facts = facts)}
            title={if banks.near().contains(position) { t!("on-near-bank") } else { t!("on-far-bank") }}
            aria-pressed={flag(game.chosen.contains(position))} data-colour={person.colour()}
            data-lit={flag(banks.with_torch(puzzle.people()).contains(position))} {onclick}>
            <Badge {person} />{ " " }
            <span class="muted">{ facts }</span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct AfterWinProps {
    lesson: Option<usize>,
}

#[component]
fn AfterWin(AfterWinProps { lesson }: &AfterWinProps) -> Html {
    let dispatch = use_dispatch();
    // This button is about to go, and the one for Why is where the keyboard should then be.
    let explain = dispatch.on(navigation::Action::Mode(Mode::Why)).reform(|_| {
        browser::element("nav button:last-child").inspect(focus::give_to);
    });
    html! {
        <>
            if let Some(next) = lesson.and_then(|lesson| LESSONS.get(lesson + 1)?.puzzle()) {
                <Button class="primary" onclick={dispatch.on(navigation::Action::Visit(next, Mode::Play))}>{ t!("next-puzzle") }</Button>
            } else {
                <Button class="primary" onclick={dispatch.on(shell::Action::Open(Dialog::Puzzles))}>{ t!("another-puzzle") }</Button>
            }
            <Button onclick={dispatch.on(shell::Action::Open(Dialog::Share(Sharing::Challenge)))}>{ t!("send-result") }</Button>
            <Button onclick={explain}>{ t!("see-the-reason") }</Button>
        </>
    }
}
