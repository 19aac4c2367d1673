//! What stands around the puzzle.

mod footer;
mod header;
mod notice;

pub use footer::Footer;
pub use header::Header;
pub use notice::NoticeBar;
