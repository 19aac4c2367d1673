//! Days, sets and hand-ins take much code to unpack, which the sliders need not wait for. In a
//! release it is a part of its own, like those in components/lazy.rs.

use crate::format::link::{Link, LinkError, LinkFault};
use crate::generate::Day;
use crate::puzzle::Puzzle;
use crate::text;
use crate::web::state::Action;
use crate::web::state::route::Mark;
use crate::web::state::unpacking::follow;

pub struct Unpacker {
    pub follow: fn(&str, Mark) -> Result<Action, LinkError>,
    pub day_puzzle: fn(Day) -> Option<Puzzle>,
}

#[cfg(split)]
#[wasm_split_helpers::wasm_split(packed, fallible)]
fn fetch() -> Result<Unpacker, wasm_split_helpers::SplitLoaderError> {
    Ok(Unpacker {
        follow,
        day_puzzle: text::day_puzzle,
    })
}

#[cfg(not(split))]
fn fetch() -> std::future::Ready<Result<Unpacker, std::convert::Infallible>> {
    std::future::ready(Ok(Unpacker {
        follow,
        day_puzzle: text::day_puzzle,
    }))
}

pub async fn unpacker() -> Result<Unpacker, LinkError> {
    fetch().await.map_err(|_| LinkFault::NotLoaded.in_link())
}

pub fn is_packed(link: &Result<Link, LinkError>) -> bool {
    match link {
        Ok(link) => link.view().day.is_some(),
        Err(error) => error.is_parcel(),
    }
}
