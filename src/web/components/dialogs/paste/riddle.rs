//! The draft of a riddle: the ordinary editor, beside the text, in which the words that were used
//! are marked.

use std::rc::Rc;

use yew::prelude::*;

use crate::puzzle::Puzzle;
use crate::read::riddle::{Highlight, PuzzlePart};
use crate::text::t;
use crate::web::components::common::{Button, InView};
use crate::web::components::dialogs::preview::open_puzzle;
use crate::web::components::editor::PuzzleEditor;
use crate::web::state::drafts::DraftsAction;
use crate::web::store;
use crate::web::view::dialog::PasteView;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<PasteView>,
    /// The text that was read.
    pub text: AttrValue,
    pub marks: Vec<Highlight>,
    /// What the text was read as.
    pub drafted: Puzzle,
    /// Whether the box still holds the text that was read.
    pub is_current: bool,
    /// What stands beside the button that takes the puzzle.
    pub children: Html,
}

#[component]
pub fn RiddleDraft(props: &Props) -> Html {
    use_effect_with(props.drafted.clone(), |drafted| {
        store::send(DraftsAction::Drafted(drafted.clone()));
    });
    // Whoever comes back from adding a twist goes on in the editor.
    let was_edited = use_memo((), |()| {
        let riddle = props.view.riddle.as_ref();
        riddle.is_some_and(|riddle| riddle.drafted == props.drafted && riddle.is_edited())
    });
    let Some(riddle) = &props.view.riddle else {
        return Html::default();
    };
    let is_ready = props.is_current && riddle.drafted == props.drafted;
    html! {
        <>
            <p class="note" role="status">{ t!("draft-of-riddle") }</p>
            <div class="drafted">
                <p
                    class="riddle"
                    translate="no"
                    tabindex="0"
                    role="group"
                    aria-label={t!("the-riddle")}
                >
                    { marked(&props.text, &props.marks) }
                </p>
                <InView when={*was_edited}><PuzzleEditor view={riddle.editor.clone()} /></InView>
            </div>
            <div class="row accept">
                <Button
                    class="primary"
                    enabled={is_ready}
                    onclick={open_puzzle(&riddle.editor.cast.puzzle, props.view.mode)}
                >
                    { t!("use-this-puzzle") }
                </Button>
                { props.children.clone() }
            </div>
        </>
    }
}

fn marked(text: &str, marks: &[Highlight]) -> Html {
    let mut pieces = Vec::new();
    let mut end = 0;
    for Highlight { span, part } in marks {
        let part = match part {
            PuzzlePart::Person => "person",
            PuzzlePart::Torch => "torch",
            PuzzlePart::Bridge => "bridge",
            PuzzlePart::Twist => "twist",
        };
        let before = &text[end..span.start];
        let used = &text[span.clone()];
        pieces.push(html! { <>{ before }<mark data-part={part}>{ used }</mark></> });
        end = span.end;
    }
    html! { <>{ for pieces }{ &text[end..] }</> }
}
