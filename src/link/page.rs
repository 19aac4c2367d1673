//! The pages of the site: the front door and each famous puzzle, in each language.

use super::fields::PUNCTUATION;
use crate::built_in::famous::FAMOUS;
use crate::locale::Locale;
use crate::puzzle::Puzzle;

/// What a host serves for a folder. Some hosts need it spelled out.
pub const INDEX: &str = "index.html";

/// Each famous puzzle's cast in each language, which build.rs copies from the catalogues.
const CASTS: &str = include_str!(concat!(env!("OUT_DIR"), "/casts.txt"));

/// The folder of each famous puzzle's page, in the orders of `FAMOUS` and of [`Locale::ALL`].
/// People keep these addresses, so none may change.
#[rustfmt::skip]
const FOLDERS: [[&str; Locale::ALL.len()]; FAMOUS.len()] = [
    ["bridge-and-torch-riddle", "acertijo-del-puente", "guoqiao-wenti", "bruecken-raetsel", "enigme-du-pont"],
    ["concert-in-17-minutes", "concierto-en-17-minutos", "yuedui-guoqiao", "konzert-in-17-minuten", "concert-dans-17-minutes"],
    ["zombie-bridge", "puente-de-los-zombis", "jiangshi-qiao", "zombie-bruecke", "pont-des-zombies"],
    ["toys-hour", "hora-de-los-juguetes", "wanju-guoqiao", "stunde-der-spielzeuge", "heure-des-jouets"],
    ["family-with-a-lamp", "familia-con-lampara", "yijiaren-guoqiao", "familie-mit-lampe", "famille-a-la-lampe"],
    ["wolf-goat-and-cabbage", "lobo-cabra-y-repollo", "lang-yang-cai", "wolf-ziege-und-kohl", "loup-chevre-et-chou"],
    ["missionaries-and-cannibals", "misioneros-y-canibales", "chuanjiaoshi-yu-shirenzu", "missionare-und-kannibalen", "missionnaires-et-cannibales"],
    ["jealous-couples", "parejas-celosas", "chicu-de-fuqi", "eifersuechtige-paare", "couples-jaloux"],
    ["soldiers-and-two-boys", "soldados-y-dos-ninos", "shibing-yu-nanhai", "soldaten-und-zwei-jungen", "soldats-et-deux-garcons"],
    ["family-river-test", "prueba-del-rio", "yijiaren-guohe", "fluss-test", "test-de-la-riviere"],
];

/// A page of the site. The default is the front door, in English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// The index in `FAMOUS` of its puzzle. The front door has none.
    pub famous: Option<usize>,
    pub locale: Locale,
}

impl Page {
    pub fn all() -> impl Iterator<Item = Self> {
        Locale::ALL.into_iter().flat_map(|locale| {
            let puzzles = std::iter::once(None).chain((0..FAMOUS.len()).map(Some));
            puzzles.map(move |famous| Self { famous, locale })
        })
    }

    /// The language that it opens in. An English page is for everyone, and opens in the reader's.
    pub fn asked_locale(self) -> Option<Locale> {
        Some(self.locale).filter(|&locale| locale != Locale::English)
    }

    /// The name of the page's own folder. The front door has none.
    fn folder(self) -> Option<&'static str> {
        let language = Locale::ALL
            .iter()
            .position(|&locale| locale == self.locale)?;
        Some(FOLDERS[self.famous?][language])
    }

    /// The path from the site's folder, such as `es/lobo-cabra-y-repollo/`.
    pub fn path(self) -> String {
        let language = self.asked_locale().map(Locale::key);
        let folders = language.into_iter().chain(self.folder());
        folders.flat_map(|folder| [folder, "/"]).collect()
    }

    /// Its address, given that of the front door, which may end in [`INDEX`].
    pub fn url(self, site: &str) -> String {
        let folder = site.strip_suffix(INDEX).unwrap_or(site);
        let file = &site[folder.len()..];
        [folder, &self.path(), file].concat()
    }

    /// Its famous puzzle, with the cast in its language.
    pub fn puzzle(self) -> Option<Puzzle> {
        let famous = &FAMOUS[self.famous?];
        let label = format!("{} {} = ", self.locale.key(), famous.key);
        let cast = CASTS.lines().find_map(|line| line.strip_prefix(&label))?;
        let names: Vec<&str> = cast.split(',').collect();
        Some(famous.with_cast(&Puzzle::spelled_out(famous.link)?, &names))
    }

    /// The page at an address that starts from the site's folder.
    pub fn at(address: &str) -> Option<Self> {
        let folder = folder_of(address);
        Self::all().find(|page| page.path().trim_end_matches('/') == folder)
    }

    /// The famous puzzle's page that a whole address leads to, on whichever site.
    pub fn of_famous_at(address: &str) -> Option<Self> {
        let (_, last) = folder_of(address).rsplit_once('/')?;
        Self::all().find(|page| page.folder() == Some(last))
    }
}

/// An address up to the name of its last folder.
fn folder_of(address: &str) -> &str {
    let path = address.split(['?', '#']).next().unwrap_or_default();
    let path = path.trim().trim_end_matches(PUNCTUATION);
    let path = path.strip_suffix(INDEX).unwrap_or(path);
    path.trim_end_matches('/')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::paste;
    use crate::text;

    #[test]
    fn each_page_is_found_at_its_own_address_however_that_ends() {
        for page in Page::all() {
            let path = page.path();
            let endings = ["", "index.html", "?fbclid=1", "#mode=play", "index.html#"];
            for address in endings.map(|ending| format!("{path}{ending}")) {
                assert_eq!(Page::at(&address), Some(page), "{address}");
                let whole = format!("https://example.org/es/{address}");
                assert_eq!(Page::of_famous_at(&whole), page.famous.map(|_| page));
            }
            assert_eq!(Page::at(path.trim_end_matches('/')), Some(page));
        }
        assert_eq!(Page::at("de/lobo-cabra-y-repollo/"), None);
    }

    #[test]
    fn a_page_s_bare_address_reads_as_the_puzzle_that_the_page_shows() {
        for page in Page::all().filter(|page| page.famous.is_some()) {
            text::set_locale(page.locale, text::source(page.locale));
            let pasted = paste::read(page.url("https://example.org/").as_bytes()).unwrap();
            assert_eq!(Puzzle::new(pasted.setup).ok(), text::page_puzzle(page));
        }
    }

    #[test]
    fn a_site_that_is_opened_by_its_file_s_name_has_its_pages_named_likewise() {
        let page = Page::at("es/lobo-cabra-y-repollo").unwrap();
        assert_eq!(
            page.url("https://example.org/a/index.html"),
            "https://example.org/a/es/lobo-cabra-y-repollo/index.html"
        );
    }
}
