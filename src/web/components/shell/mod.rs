//! What stands around the screen: the `header`, the `notice` under it, and the `footer`.
//!
//! It may use `common`.

mod footer;
mod header;
mod notice;

pub use footer::Footer;
pub use header::Header;
pub use notice::NoticeBar;
