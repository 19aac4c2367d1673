//! Choosing someone's figure, colour and skin tone.

use yew::prelude::*;

use crate::puzzle::{COLOURS, Edit, FIGURES, Look, SKINS};
use crate::text::t;
use crate::web::components::common::{Button, flag};
use crate::web::components::scene::mannequin;
use crate::web::state::editor::EditorAction;
use crate::web::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub person: usize,
    pub look: Look,
}

#[component]
pub fn LookDialog(&Props { person, look }: &Props) -> Html {
    let choose = |look| store::on(EditorAction::Edit(Edit::Look(person, look)));
    html! {
        <div class="stack looks">
            <h3>{ t!("colours") }</h3>
            <div class="colours" role="group" aria-label={t!("colours")}>
                for (colour, key) in COLOURS.into_iter().enumerate() {
                    <button
                        type="button"
                        tabindex="0"
                        data-colour={key}
                        aria-label={t!("colour", colour = key)}
                        aria-pressed={flag(colour == look.colour)}
                        onclick={choose(Look { colour, ..look })}
                    />
                }
            </div>
            <h3>{ t!("skins") }</h3>
            <div class="skins" role="group" aria-label={t!("skins")}>
                for skin in 0..SKINS {
                    <button
                        type="button"
                        tabindex="0"
                        data-skin={(skin + 1).to_string()}
                        aria-label={t!("skin", number = skin + 1, tones = SKINS)}
                        aria-pressed={flag(skin == look.skin)}
                        onclick={choose(Look { skin, ..look })}
                    />
                }
            </div>
            <h3>{ t!("figures") }</h3>
            <div class="figures" role="group" aria-label={t!("figures")}>
                for (figure, key) in FIGURES.into_iter().enumerate() {
                    <Button
                        label={t!("figure", figure = key)}
                        pressed={figure == look.figure}
                        onclick={choose(Look { figure, ..look })}
                    >
                        { mannequin(Look { figure, ..look }) }
                    </Button>
                }
            </div>
        </div>
    }
}
