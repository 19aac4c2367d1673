//! The languages that the page speaks.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    #[default]
    English,
    Spanish,
    Chinese,
    German,
    French,
}

impl Locale {
    pub const ALL: [Self; 5] = [
        Self::English,
        Self::Spanish,
        Self::Chinese,
        Self::German,
        Self::French,
    ];

    /// What links, files and flags call it.
    pub fn key(self) -> &'static str {
        ["en", "es", "zh", "de", "fr"][self as usize]
    }

    /// What its speakers call it, which is the same in every catalogue.
    pub fn own_name(self) -> &'static str {
        ["English", "Español", "简体中文", "Deutsch", "Français"][self as usize]
    }

    pub fn decimal_mark(self) -> char {
        if matches!(self, Self::English | Self::Chinese) {
            '.'
        } else {
            ','
        }
    }

    /// From a tag such as `es` or `es-MX`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_']).next()?;
        Self::ALL
            .into_iter()
            .find(|it| it.key().eq_ignore_ascii_case(language))
    }
}
