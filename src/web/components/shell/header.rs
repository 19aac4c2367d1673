//! The title, the modes and the tools.

use yew::prelude::*;

use crate::link::Mode;
use crate::locale::Locale;
use crate::text::{self, Text, t};
use crate::web::components::ViewProps;
use crate::web::components::common::{Button, Icon, Select, set_to};
use crate::web::state::Action;
use crate::web::state::dialog::Dialog;
use crate::web::view::heading::HeadingView;
use crate::web::view::shell::HeaderView;
use crate::web::{browser, store};

#[component]
pub fn Header(ViewProps { view }: &ViewProps<HeaderView>) -> Html {
    let HeaderView {
        mode,
        has_modes,
        heading,
        tab_title,
        full_page,
    } = view;
    // On a phone a game has the screen to itself, and the style sheet folds the rest behind Menu.
    let is_unfolded = use_state_eq(|| false);
    let setter = is_unfolded.setter();
    use_effect_with((*mode, heading.clone()), move |_| setter.set(false));
    use_effect_with(tab_title.clone(), |title| {
        browser::set_tab_title(&title.plain());
    });
    let modes = Mode::ALL
        .into_iter()
        .filter(|each| *has_modes || each == mode);
    let switch_to = |mode| store::on(Action::Mode(mode));
    let open = |dialog| store::on(Action::Open(dialog));
    html! {
        <header data-unfolded={is_unfolded.then_some("")}>
            <h1>
                <Icon name="flame" />
                if let Some(HeadingView { place, title }) = heading.clone() {
                    <span class="titled" dir="auto"><small>{ place }</small>{ " " }{ title }</span>
                } else {
                    { t!("title") }
                }
            </h1>
            <nav class="switch" aria-label={t!("modes")}>
                for each in modes {
                    <Button pressed={each == *mode} onclick={switch_to(each)}>
                        { t!("mode", mode = each.key()) }
                    </Button>
                }
            </nav>
            <div class="tools">
                <Button icon="puzzles" onclick={open(Dialog::Puzzles)}>{ t!("puzzles") }</Button>
                <Button class="make" icon="pencil" onclick={open(Dialog::Make)}>
                    { t!("make") }
                </Button>
                <Button class="share" icon="share" onclick={open(Dialog::Share)}>
                    { t!("share") }
                </Button>
                if *mode == Mode::Play {
                    <Button
                        class="menu-button"
                        icon="menu"
                        label={t!("menu")}
                        expanded={*is_unfolded}
                        onclick={set_to(&is_unfolded, !*is_unfolded)}
                    />
                }
                if let Some(href) = full_page.clone() {
                    <a {href} target="_blank" rel="noopener">{ t!("open-in-full") }</a>
                }
            </div>
            { preferences() }
        </header>
    }
}

/// The language and the theme.
fn preferences() -> Html {
    let options = Locale::ALL
        .map(|locale| Text::from(locale.own_name()))
        .to_vec();
    let chosen = text::locale() as usize;
    let onchange = store::with(|index: usize| Action::Language(Locale::ALL[index]));
    html! {
        <div class="preferences">
            <span class="language" title={t!("language")} translate="no">
                <Icon name="language" />
                <Select label={t!("language")} {options} {chosen} {onchange} />
            </span>
            <Button icon="theme" label={t!("switch-theme")} onclick={|_| browser::toggle_theme()} />
        </div>
    }
}
