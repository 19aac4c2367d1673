//! Twists as sentences, and the marks that stand for them there and on the figures.

use yew::prelude::*;

use super::Icon;
use crate::puzzle::{Puzzle, Rule, TwistKind};
use crate::text;
use crate::web::state::attention::Attention;

#[derive(PartialEq, Properties)]
pub struct MarksProps {
    /// `None` for the weight limit.
    pub kind: Option<TwistKind>,
}

#[component]
pub fn Marks(MarksProps { kind }: &MarksProps) -> Html {
    let mut names = kind
        .map_or(&["weight"][..], |kind| kind.spec().icons)
        .to_vec();
    names.dedup();
    html! {
        <span class="marks">
            for name in names {
                <Icon {name} />
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct SentenceProps {
    pub puzzle: Puzzle,
    pub rule: Rule,
    #[prop_or_default]
    pub attention: Option<Attention>,
}

#[component]
pub fn TwistSentence(
    &SentenceProps {
        ref puzzle,
        rule,
        attention,
    }: &SentenceProps,
) -> Html {
    let kind = if let Rule::Twist(twist) = rule {
        Some(twist.kind())
    } else {
        None
    };
    let is_lit = attention.is_some_and(|it| it.lights(rule, puzzle));
    html! { <span class="twist" data-lit={is_lit.then_some("")}><Marks {kind} />{ text::rule(puzzle, rule) }</span> }
}
