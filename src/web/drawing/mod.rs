//! What both the page and the worker draw with.

pub mod bar;
pub mod cast;
pub mod memo;
pub mod parts;
