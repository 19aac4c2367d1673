//! Serde adapters that send a large array between threads as one buffer. A crowd's millions of
//! numbers would take seconds one by one.

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serializer};
use serde_bytes::ByteBuf;

pub fn serialize<T: Pod, S: Serializer>(numbers: &[T], out: S) -> Result<S::Ok, S::Error> {
    out.serialize_bytes(bytemuck::cast_slice(numbers))
}

pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(input: D) -> Result<Vec<T>, D::Error> {
    ByteBuf::deserialize(input).map(|bytes| bytemuck::pod_collect_to_vec(&bytes))
}

pub mod amounts {
    use std::sync::Arc;

    use serde::{Deserializer, Serializer};

    use crate::puzzle::Amount;

    pub fn serialize<S: Serializer>(amounts: &[Amount], out: S) -> Result<S::Ok, S::Error> {
        super::serialize(
            &amounts
                .iter()
                .map(|it| it.thousandths())
                .collect::<Vec<_>>(),
            out,
        )
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Arc<Vec<Amount>>, D::Error> {
        Ok(Arc::new(
            super::deserialize(input)?
                .into_iter()
                .map(Amount::from_thousandths)
                .collect(),
        ))
    }
}

/// One name a line, since no name holds a line break.
pub mod names {
    use std::sync::Arc;

    use serde::{Deserializer, Serializer};

    use crate::puzzle::names::Names;

    #[expect(
        clippy::ref_option,
        reason = "serde hands over a reference to the field"
    )]
    pub fn serialize<S: Serializer>(names: &Option<Arc<Names>>, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_bytes(
            names
                .as_ref()
                .map(|it| it.given.join("\n"))
                .unwrap_or_default()
                .as_bytes(),
        )
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        input: D,
    ) -> Result<Option<Arc<Names>>, D::Error> {
        let bytes: Vec<u8> = super::deserialize(input)?;
        Ok(Names::new(
            String::from_utf8_lossy(&bytes)
                .lines()
                .map(String::from)
                .collect(),
        ))
    }
}
