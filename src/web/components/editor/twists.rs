//! The twists in use, the weight limit among them.

use yew::prelude::*;

use super::field::Field;
use crate::puzzle::{Edit, Puzzle, Rule, Twist, limits};
use crate::read::setting::Setting;
use crate::text::{self, t};
use crate::web::components::common::{Badge, Button, TwistSentence};
use crate::web::state::Action;
use crate::web::state::attention::Attention;
use crate::web::state::cast::Cast;
use crate::web::state::dialog::Dialog;
use crate::web::state::editor::{EditorAction, Typing};
use crate::web::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub typing: Option<Typing>,
    pub attention: Option<Attention>,
    /// Whether to say where the twists hold. A game says that with its rules.
    pub tells_scope: bool,
}

#[component]
pub fn Twists(
    Props {
        cast,
        typing,
        attention,
        tells_scope,
    }: &Props,
) -> Html {
    let puzzle = &cast.puzzle;
    if puzzle.people() > limits::TABLED_PEOPLE {
        return html! { <p class="muted">{ t!("twists-unavailable") }</p> };
    }
    let mut rows = Vec::new();
    for (place, rule) in puzzle.rules().added().into_iter().enumerate() {
        if let Rule::Twist(twist) = rule {
            rows.push(twist_row(puzzle, place, twist, *attention));
        }
    }
    let scope = text::homes(puzzle)
        .unwrap_or_default()
        .then(text::scope(puzzle));
    html! {
        <div class="stack twists">
            for row in rows {
                { row }
            }
            if *tells_scope && !scope.is_empty() {
                <p key="scope" class="muted">{ scope }</p>
            }
            { weights(cast, typing.as_ref()) }
        </div>
    }
}

/// `place` is the twist's place among the rules.
fn twist_row(puzzle: &Puzzle, place: usize, twist: Twist, attention: Option<Attention>) -> Html {
    let rule = Rule::Twist(twist);
    let change = store::on(Action::Open(Dialog::Twist(Some(twist))));
    let others = puzzle.without(&[rule]).twists().into();
    let remove = store::on(EditorAction::Edit(Edit::Twists(others)));
    let remove_label = t!("remove-twist", rule = text::rule(puzzle, rule));
    html! {
        <div class="row heading" key={twist.to_string()} data-rule={place.to_string()}>
            <Button class="sentence" onclick={change}>
                <TwistSentence puzzle={puzzle.clone()} {rule} {attention} />
            </Button>
            <Button icon="close" label={remove_label} onclick={remove} />
        </div>
    }
}

fn weights(cast: &Cast, typing: Option<&Typing>) -> Html {
    let (Some(load), Some(weights)) = (cast.puzzle.load(), cast.puzzle.weights()) else {
        return Html::default();
    };
    let remove = store::on(EditorAction::Edit(Edit::WeightLimit(None)));
    html! {
        <div key="weights" class="weights">
            <div class="weight load">
                <span class="twist">{ t!("the-bridge-bears") }</span>
                <Field
                    setting={Setting::Load}
                    label={t!("bridge-bears")}
                    value={load.to_string()}
                    typing={typing.cloned()}
                />
                <Button icon="close" label={t!("remove-weight-limit")} onclick={remove} />
            </div>
            for (position, (person, weight)) in cast.drawn().iter().zip(weights).enumerate() {
                <div class="weight" key={position}>
                    <Badge person={person.clone()} />
                    <Field
                        setting={Setting::Weight(position)}
                        label={t!("weight-of", name = &*person.name)}
                        value={weight.to_string()}
                        typing={typing.cloned()}
                    />
                </div>
            }
        </div>
    }
}
