//! The languages that the page speaks.
//!
//! It uses nothing else of the crate.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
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
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::Chinese => "zh",
            Self::German => "de",
            Self::French => "fr",
        }
    }

    /// What its speakers call it, which is the same in every catalogue.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
            Self::Chinese => "简体中文",
            Self::German => "Deutsch",
            Self::French => "Français",
        }
    }

    pub fn decimal_mark(self) -> char {
        match self {
            Self::English | Self::Chinese => '.',
            Self::Spanish | Self::German | Self::French => ',',
        }
    }

    /// The decimal mark where a tag such as `es-MX` says that the language is spoken.
    pub fn decimal_mark_in(self, tag: &str) -> char {
        // As in the Unicode CLDR. `419` is Latin America as a whole.
        const SPANISH_WITH_A_POINT: [&str; 13] = [
            "419", "BZ", "CU", "DO", "GT", "HN", "MX", "NI", "PA", "PE", "PR", "SV", "US",
        ];
        let has_point = |region: &str| {
            SPANISH_WITH_A_POINT
                .iter()
                .any(|known| known.eq_ignore_ascii_case(region))
        };
        if self == Self::Spanish && tag.split(['-', '_']).skip(1).any(has_point) {
            '.'
        } else {
            self.decimal_mark()
        }
    }

    /// The language of a tag such as `es` or `es-MX`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_']).next()?;
        Self::ALL
            .into_iter()
            .find(|locale| locale.key().eq_ignore_ascii_case(language))
    }
}
