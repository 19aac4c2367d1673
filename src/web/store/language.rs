//! Keeps the page's language the one that is wanted, and fetches its messages.

use std::cell::Cell;

use super::{send, state};
use crate::built_in::famous::FAMOUS;
use crate::link::Mode;
use crate::locale::Locale;
use crate::puzzle::Puzzle;
use crate::text;
use crate::web::browser::catalogues;
use crate::web::state::Action;
use crate::web::state::notice::Notice;

/// How many of the present language's messages have arrived.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Messages {
    None,
    First,
    All,
}

thread_local! {
    static MESSAGES: Cell<Messages> = const { Cell::new(Messages::None) };
}

pub fn is_loaded() -> bool {
    MESSAGES.get() != Messages::None
}

fn wanted() -> Locale {
    state()
        .wanted_locale()
        .unwrap_or_else(catalogues::preferred)
}

/// The famous puzzle of the page, while its names are still the language's and not the reader's.
fn posed_famous() -> Option<(usize, Puzzle)> {
    let place = state().famous_of_page()?;
    let puzzle = text::built_in_puzzle(&FAMOUS[place])?;
    (puzzle == *state().puzzle()).then_some((place, puzzle))
}

/// Changes to the language that is wanted, or says that it could not.
pub async fn load() {
    let locale = wanted();
    let posed = posed_famous();
    change_to(locale, || wanted() == locale).await;
    if let Some((place, before)) = posed
        && before == *state().puzzle()
        && let Some(translated) = text::built_in_puzzle(&FAMOUS[place])
        && translated != before
    {
        send(Action::VisitFamous(place, translated, Mode::Watch));
    }
    if wanted() == locale {
        let notice = if text::locale() == locale {
            state().notice.clone()
        } else {
            Some(Notice::NoLanguage(locale))
        };
        // The action has the page drawn again in the new language, even if the notice is the same.
        send(Action::Notify(notice));
    }
}

/// Changes to the language that will be wanted once a link is followed, given the link's own.
pub async fn load_for_link(of_link: Option<Locale>) {
    let locale = match of_link {
        Some(locale) if !state().route.has_chosen_locale => locale,
        _ => wanted(),
    };
    change_to(locale, || true).await;
}

/// If the messages cannot be fetched the language stays, or is English if there is none yet.
async fn change_to(locale: Locale, is_still_wanted: impl Fn() -> bool) {
    if !is_loaded() {
        if start_in(locale).await.is_none() && locale != Locale::English {
            start_in(Locale::English).await;
        }
    } else if locale != text::locale()
        // The parts that have arrived may use any message.
        && let Some(first) = catalogues::fetch_first(locale).await
        && let Some(later) = catalogues::fetch_later(locale).await
        && is_still_wanted()
        && catalogues::set_locale(locale, &(first + &later)).is_some()
    {
        MESSAGES.set(Messages::All);
    }
}

async fn start_in(locale: Locale) -> Option<()> {
    catalogues::set_locale(locale, &catalogues::fetch_first(locale).await?)?;
    MESSAGES.set(Messages::First);
    Some(())
}

/// A later part of the page, once the messages that it may use have arrived too.
pub async fn with_later_messages<T, E>(part: impl Future<Output = Result<T, E>>) -> Option<T> {
    let later = (MESSAGES.get() != Messages::All).then(|| catalogues::fetch_later(text::locale()));
    let part = part.await.ok()?;
    if let Some(later) = later {
        let later = later.await?;
        // Another part, or another language, may have brought them meanwhile.
        if MESSAGES.replace(Messages::All) != Messages::All {
            text::add_messages(&later);
        }
    }
    Some(part)
}
