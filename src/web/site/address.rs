//! The site's public address, which previews and search engines need in full.

use anyhow::{Result, ensure};

use crate::link::Page;

/// An address that ends in a slash, and needs no escaping in HTML or XML.
pub struct Address(String);

impl Address {
    pub fn new(address: &str) -> Result<Self> {
        let rest = ["https://", "http://"]
            .iter()
            .find_map(|scheme| address.strip_prefix(scheme));
        let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-:/_~%".contains(c);
        ensure!(
            rest.is_some_and(
                |rest| rest.starts_with(char::is_alphanumeric) && rest.chars().all(is_plain)
            ),
            "SITE_URL must be a plain address such as https://example.org/puzzle/, not '{address}'"
        );
        Ok(Self(format!("{}/", address.trim_end_matches('/'))))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The sitemap names no translations, since each page names its own.
    pub fn sitemap(&self) -> String {
        let entry = |page: Page| format!("<url><loc>{}</loc></url>\n", page.url(&self.0));
        let entries: String = Page::all().map(entry).collect();
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_address_is_taken() {
        for address in ["https://example.org/a", "https://example.org/a/"] {
            assert_eq!(
                Address::new(address).unwrap().as_str(),
                "https://example.org/a/"
            );
        }
        for address in [
            "example.org",
            "https://",
            "https://a.org/?b",
            "https://a.org/\"><b",
        ] {
            assert!(Address::new(address).is_err(), "{address}");
        }
    }
}
