//! The Fluent catalogue, and the macro that takes a message from it.

use std::cell::{Cell, RefCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::Text;
use crate::locale::Locale;
use crate::puzzle;

const ENGLISH: &str = include_str!("../../static/locales/en.ftl");

/// The messages before any language is set. A release's page fetches only those that it needs.
const BUILT_IN: &str = if cfg!(all(split, feature = "page")) {
    ""
} else {
    ENGLISH
};

thread_local! {
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::new(bundle(Locale::English, BUILT_IN));
    static LOCALE: Cell<Locale> = Cell::default();
    static DECIMAL_MARK: Cell<char> = const { Cell::new('.') };
}

/// The language that messages are in.
pub fn locale() -> Locale {
    LOCALE.get()
}

/// Changes the language. Gives `None`, and changes nothing, if the source is no catalogue.
pub fn set_locale(locale: Locale, source: &str) -> Option<()> {
    let bundle = bundle(locale, source);
    if !bundle.has_message("title") {
        return None;
    }
    BUNDLE.set(bundle);
    LOCALE.set(locale);
    DECIMAL_MARK.set(locale.decimal_mark());
    Some(())
}

/// Adds to the messages of the present language.
pub fn add_messages(source: &str) {
    BUNDLE.with_borrow_mut(|bundle| bundle.add_resource_overriding(resource(source)));
}

/// Follows the region of a tag such as `es-MX`, until the language is changed.
pub fn set_region(tag: &str) {
    DECIMAL_MARK.set(locale().decimal_mark_in(tag));
}

/// The mark that numbers are written with.
pub fn decimal_mark() -> char {
    DECIMAL_MARK.get()
}

/// `1,234,567`, from its digits.
pub fn grouped(digits: &str) -> String {
    if digits.len() <= 3 {
        digits.into()
    } else {
        puzzle::grouped(digits, &t!("thousands-mark").0)
    }
}

/// A language's whole catalogue. The page fetches its catalogues instead, and so does not carry them.
#[cfg(any(test, feature = "cli", feature = "js", feature = "site"))]
pub fn source(locale: Locale) -> &'static str {
    match locale {
        Locale::English => ENGLISH,
        Locale::Spanish => include_str!("../../static/locales/es.ftl"),
        Locale::Chinese => include_str!("../../static/locales/zh.ftl"),
        Locale::German => include_str!("../../static/locales/de.ftl"),
        Locale::French => include_str!("../../static/locales/fr.ftl"),
    }
}

/// A message by its id, with its arguments: `t!("hint-undo", moves = 2_usize)`.
///
/// A test holds every use to the catalogue's ids and arguments.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($id, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use t;

/// What `t!` calls. A message that the catalogue lacks is given as its id.
pub fn message(id: &str, arguments: &[(&str, &dyn Argument)]) -> Text {
    let arguments: FluentArgs = arguments
        .iter()
        .map(|(name, argument)| (*name, argument.value()))
        .collect();
    BUNDLE.with_borrow(|bundle| {
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let format = |pattern| bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
        Text(pattern.map_or(id.into(), format).into_owned())
    })
}

fn bundle(locale: Locale, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(locale.key().parse().into_iter().collect());
    // Names are made harmless where they enter, and a terminal would show the isolating marks.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(&(number.value as u64).to_string())),
        _ => None,
    }));
    bundle.add_resource_overriding(resource(source));
    bundle
}

/// The messages that parse. Any others are left out.
fn resource(source: &str) -> FluentResource {
    FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound)
}

/// What a message can be given. Only a count chooses between plurals.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl Argument for usize {
    fn value(&self) -> FluentValue<'_> {
        (*self).into()
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for Text {
    fn value(&self) -> FluentValue<'_> {
        (&self.0).into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}
