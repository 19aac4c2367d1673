//! What stands around the puzzle.

mod footer;
mod header;
mod notice;
mod setting;
mod sizes;

pub use footer::Footer;
pub use header::Header;
pub use notice::NoticeBar;
pub use setting::setting;
pub use sizes::Sizes;
