//! Serde adapters that send a puzzle's times and its names between threads as one buffer each.

pub mod amounts {
    use std::sync::Arc;

    use serde::{Deserializer, Serializer};

    use crate::buffer;
    use crate::puzzle::Amount;

    pub fn serialize<S: Serializer>(amounts: &[Amount], out: S) -> Result<S::Ok, S::Error> {
        let thousandths: Vec<u64> = amounts.iter().map(|amount| amount.thousandths()).collect();
        buffer::serialize(&thousandths, out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Arc<Vec<Amount>>, D::Error> {
        let thousandths: Vec<u64> = buffer::deserialize(input)?;
        let amounts = thousandths.into_iter().map(Amount::from_thousandths);
        Ok(Arc::new(amounts.collect()))
    }
}

/// One name a line, since no name holds a line break.
pub mod names {
    use std::sync::Arc;

    use serde::{Deserializer, Serializer};

    use crate::buffer;
    use crate::puzzle::names::Names;

    #[expect(
        clippy::ref_option,
        reason = "serde hands over a reference to the field"
    )]
    pub fn serialize<S: Serializer>(names: &Option<Arc<Names>>, out: S) -> Result<S::Ok, S::Error> {
        let lines = names.as_ref().map(|names| names.given.join("\n"));
        out.serialize_bytes(lines.unwrap_or_default().as_bytes())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        input: D,
    ) -> Result<Option<Arc<Names>>, D::Error> {
        let bytes: Vec<u8> = buffer::deserialize(input)?;
        let text = String::from_utf8_lossy(&bytes);
        Ok(Names::new(text.lines().map(String::from).collect()))
    }
}
