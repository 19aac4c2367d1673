//! The twists in use, the weight limit among them.

use yew::prelude::*;

use super::field::Field;
use crate::puzzle::{Edit, Rule, Twist, limits};
use crate::read::setting::Setting;
use crate::text::{self, t};
use crate::web::components::common::{Badge, Button, TwistSentence};
use crate::web::state::attention::Attention;
use crate::web::state::cast::Cast;
use crate::web::state::dialog::Dialog;
use crate::web::state::editor::{EditorAction, Typing};
use crate::web::{state, store};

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
    let open = |twist| store::on(state::Action::Open(Dialog::Twist(twist)));
    let remove = |twist: Twist| {
        let rest = Edit::Twists(puzzle.without(&[Rule::Twist(twist)]).twists().into());
        store::on(EditorAction::Edit(rest))
    };
    let twists = puzzle
        .rules()
        .added()
        .into_iter()
        .enumerate()
        .filter_map(|(place, rule)| match rule {
            Rule::Twist(twist) => Some((place, twist)),
            Rule::WeightLimit => None,
        });
    let scope = text::homes(puzzle)
        .unwrap_or_default()
        .then(text::scope(puzzle));
    html! {
        <div class="stack twists">
            for (place, twist) in twists {
                <div class="row heading" key={twist.to_string()} data-rule={place.to_string()}>
                    <Button class="sentence" onclick={open(Some(twist))}>
                        <TwistSentence puzzle={puzzle.clone()} rule={Rule::Twist(twist)} attention={*attention} />
                    </Button>
                    <Button icon="close" label={t!("remove-twist", rule = text::rule(puzzle, Rule::Twist(twist)))} onclick={remove(twist)} />
                </div>
            }
            if *tells_scope && !scope.is_empty() {
                <p key="scope" class="muted">{ scope }</p>
            }
            { weights(cast, typing.as_ref()) }
        </div>
    }
}

fn weights(cast: &Cast, typing: Option<&Typing>) -> Html {
    let Some((load, weights)) = cast.puzzle.load().zip(cast.puzzle.weights()) else {
        return Html::default();
    };
    html! {
        <div key="weights" class="weights">
            <div class="weight load">
                <span class="twist">{ t!("the-bridge-bears") }</span>
                <Field setting={Setting::Load} label={t!("bridge-bears")} value={load.to_string()} typing={typing.cloned()} />
                <Button icon="close" label={t!("remove-weight-limit")} onclick={store::on(EditorAction::Edit(Edit::WeightLimit(None)))} />
            </div>
            for (position, (person, weight)) in cast.drawn().iter().zip(weights).enumerate() {
                <div class="weight" key={position}>
                    <Badge person={person.clone()} />
                    <Field setting={Setting::Weight(position)} label={t!("weight-of", name = &*person.name)}
                        value={weight.to_string()} typing={typing.cloned()} />
                </div>
            }
        </div>
    }
}
