//! Counts the names and values in a file without keeping them, so that a huge one is refused before it is
//! parsed into a document. There, the three bytes of `(),` can take 600.

use std::fmt;

use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};

/// With fewer commas and colons than this, their number serves as the count, which saves a parse.
const WORTH_COUNTING: usize = 50_000;

/// Counting stops just past `most`, or at a syntax error.
pub fn count_values(text: &str, most: usize) -> usize {
    let marks = text.bytes().filter(|byte| matches!(byte, b',' | b':')).count();
    if marks < WORTH_COUNTING {
        return marks;
    }
    let mut counter = ValueCounter { count: 0, most };
    _ = ron::Options::default().from_str_seed(text, &mut counter);
    counter.count
}

struct ValueCounter {
    count: usize,
    most: usize,
}

impl<'de> DeserializeSeed<'de> for &mut ValueCounter {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.count += 1;
        if self.count > self.most {
            Err(Error::custom("too many values"))
        } else {
            deserializer.deserialize_any(self)
        }
    }
}

macro_rules! accept {
    ($($visit:ident($($value:ty)?)),*) => {
        $(fn $visit<E>(self $(, _: $value)?) -> Result<(), E> {
            Ok(())
        })*
    };
}

impl<'de> Visitor<'de> for &mut ValueCounter {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    accept!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64));
    accept!(visit_str(&str), visit_bytes(&[u8]), visit_none(), visit_unit());

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<(), D::Error> {
        self.deserialize(inner)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<(), D::Error> {
        self.deserialize(inner)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(&mut *self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<(), A::Error> {
        while table.next_key_seed(&mut *self)?.is_some() {
            table.next_value_seed(&mut *self)?;
        }
        Ok(())
    }
}
