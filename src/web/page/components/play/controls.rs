//! The buttons of the game, and what it has to say to the player.

use yew::prelude::*;

use crate::course::LESSONS;
use crate::format::link::{Mode, View};
use crate::game::Standing;
use crate::web::drawing::parts::{Button, badge, boxed, flag, group, say, text};
use crate::web::page::browser::{self, focus};
use crate::web::page::components::Dispatch;
use crate::web::page::state::{Action, Dialog, Sharing, State, Turn};

pub fn controls(state: &State, dispatch: &Dispatch) -> Html {
    if !state.is_playing() {
        let puzzles = Button::new("Choose a puzzle")
            .class("primary")
            .view(dispatch.on(Action::Dialog(Some(Dialog::Puzzles))));
        return boxed("div", "row controls", [puzzles]);
    }
    let (game, people) = (&state.play.game, state.puzzle().people());
    let turn = |button: Button, is_enabled, turn| {
        button.enabled(is_enabled).view(dispatch.on(Action::Turn(turn)))
    };
    let (standing, has_table) = (state.standing(), state.play.table.is_some());
    let is_on = standing == Standing::Playing;
    let way = if game.position(people).torch_is_near() { "forward" } else { "back" };
    let buttons = vec![
        turn(Button::new("Cross").icon(way).class("primary cross"), is_on, Turn::Cross),
        turn(Button::symbol("undo", "Undo move"), game.made() > 0, Turn::Undo),
        turn(Button::symbol("redo", "Redo move"), game.can_redo(), Turn::Redo),
        turn(Button::symbol("restart", "Restart"), game.made() > 0, Turn::Restart),
        turn(
            Button::new("Hint").icon("hint").class("hint"),
            has_table && standing != Standing::Won,
            Turn::Hint,
        ),
        turn(Button::new("Give up").class("quiet"), has_table && is_on, Turn::GiveUp),
    ];
    let (tone, message) = message(state);
    let has_long_names = state.cast.drawn().iter().any(|person| person.name.len() > 6);
    let class = if has_long_names {
        "choices named"
    } else if people > 8 {
        "choices many"
    } else {
        "choices"
    };
    boxed(
        "div",
        "controls play",
        [
            group(
                class,
                "Who crosses",
                (0..people as u32).map(|person| choice(state, person, dispatch)).collect(),
            ),
            group("row turns", "Game", buttons),
            html! { <p id="advice" role="status" class={tone}>{ say(message) }</p> },
            boxed("div", "row", way_on(state, standing, dispatch)),
        ],
    )
}

fn choice(state: &State, position: u32, dispatch: &Dispatch) -> Html {
    let (puzzle, game, person) = (state.puzzle(), &state.play.game, state.cast.person(position));
    let banks = game.position(puzzle.people());
    let weight =
        puzzle.weight_limit().map(|limit| format!(", weight {}", limit.weights[position as usize]));
    let facts = puzzle.lasting(puzzle.pace(&[position])) + &weight.unwrap_or_default();
    let bank = if banks.near().contains(position) { "On the near bank" } else { "On the far bank" };
    html! {
        <button type="button" tabindex="0" aria-label={format!("{}, {facts}", person.name)} title={bank}
            aria-pressed={flag(game.chosen.contains(position))} data-colour={person.colour()}
            data-lit={flag(banks.lit(puzzle.people()).contains(position))}
            onclick={dispatch.on(Action::Turn(Turn::Toggle(position)))}>
            { badge(&person, &person.name) }{ text("span", "muted", format!(" {facts}")) }
        </button>
    }
}

/// A refusal, a hint, or what a solved lesson teaches.
fn message(state: &State) -> (&'static str, String) {
    let play = &state.play;
    let hint = play
        .table
        .as_ref()
        .and_then(|table| play.game.hint_words(state.puzzle(), table, state.torch_in_play()));
    match (&play.refusal, hint) {
        (Some(refusal), _) => ("problem", refusal.clone()),
        (_, Some(words)) => ("note", words),
        _ => match state.has_won().then(|| state.lesson()).flatten() {
            Some(lesson) => ("note", LESSONS[lesson].idea.into()),
            None => ("", String::new()),
        },
    }
}

/// What to do once the game is over.
fn way_on(state: &State, standing: Standing, dispatch: &Dispatch) -> Vec<Html> {
    let button =
        |label: &str, class, action| Button::new(label).class(class).view(dispatch.on(action));
    if state.has_won() {
        let next = state.lesson().and_then(|lesson| LESSONS.get(lesson + 1)?.puzzle());
        let onward = match next {
            Some(puzzle) => button(
                "Next puzzle",
                "primary",
                Action::Visit(puzzle, View { mode: Mode::Play, ..View::default() }),
            ),
            None => button("Another puzzle", "primary", Action::Dialog(Some(Dialog::Puzzles))),
        };
        let explain = dispatch.on(Action::Mode(Mode::Why)).reform(|_| {
            browser::element("nav button:last-child").inspect(focus::give_to);
        });
        let share = Action::Dialog(Some(Dialog::Share(Sharing::Challenge)));
        vec![
            onward,
            button("Send your result", "", share),
            Button::new("See the reason").view(explain),
        ]
    } else if standing == Standing::Lost {
        vec![
            button("Undo as far as needed", "primary", Action::Turn(Turn::Rewind)),
            button("Start again", "", Action::Turn(Turn::Restart)),
        ]
    } else {
        Vec::new()
    }
}
