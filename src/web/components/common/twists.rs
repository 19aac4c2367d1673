//! A twist as a sentence, which lights up with its people.

use yew::prelude::*;

use crate::puzzle::{Puzzle, Rule};
use crate::text;
use crate::web::state::attention::Attention;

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
    let is_lit = attention.is_some_and(|attention| attention.lights(rule, puzzle));
    html! {
        <span class="twist" data-lit={is_lit.then_some("")}>{ text::rule(puzzle, rule) }</span>
    }
}
