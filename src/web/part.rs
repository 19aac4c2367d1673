//! Code that the first download leaves out.
//!
//! A release is built with `--cfg split`, and scripts/finish-page then moves each part to a module
//! of its own. In any other build, a part is there from the start.
//!
//! It may use no other module.

#[cfg(split)]
pub use wasm_split_helpers::SplitLoaderError as LoadError;
#[cfg(not(split))]
pub type LoadError = std::convert::Infallible;

/// Defines an async function that fetches a part, and gives a value of it. Code that is reached
/// only through that value goes with the part, which takes the function's name.
macro_rules! part {
    ($name:ident: $type:ty = $value:expr) => {
        #[cfg(split)]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<$type, $crate::web::part::LoadError> {
            Ok($value)
        }

        #[cfg(not(split))]
        fn $name() -> std::future::Ready<Result<$type, $crate::web::part::LoadError>> {
            std::future::ready(Ok($value))
        }
    };
}
pub(super) use part;
