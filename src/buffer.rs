//! Serde adapters that send a large array between threads as one buffer. A crowd's millions of
//! numbers would take seconds one by one.
//!
//! It may use no other module.

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serializer};
use serde_bytes::ByteBuf;

pub fn serialize<T: Pod, S: Serializer>(numbers: &[T], out: S) -> Result<S::Ok, S::Error> {
    out.serialize_bytes(bytemuck::cast_slice(numbers))
}

pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(input: D) -> Result<Vec<T>, D::Error> {
    ByteBuf::deserialize(input).map(|bytes| bytemuck::pod_collect_to_vec(&bytes))
}
