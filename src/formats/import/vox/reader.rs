//! The values that `.vox` chunks are made of. Each read gives `None` if the bytes run out, and a length from
//! the file is compared with what is left before it is added to anything, so no sum can overflow.

use std::str::FromStr;

pub struct Reader<'a> {
    rest: &'a [u8],
    offset: usize,
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a [u8], offset: usize) -> Self {
        Self { rest: file.get(offset..).unwrap_or_default(), offset }
    }

    /// Where the next byte is in the file.
    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn take(&mut self, bytes: u32) -> Option<Self> {
        let taken = Self { rest: self.rest.split_off(..usize::try_from(bytes).ok()?)?, offset: self.offset };
        self.offset += taken.rest.len();
        Some(taken)
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.take(4)?.rest.try_into().ok().map(u32::from_le_bytes)
    }

    /// A count, and then that many items.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.u32()?).map(|_| item(self)).collect()
    }

    pub fn dict(&mut self) -> Option<Dict<'a>> {
        self.list(|pair| Some((pair.string()?, pair.string()?))).map(Dict)
    }

    fn string(&mut self) -> Option<&'a [u8]> {
        let length = self.u32()?;
        Some(self.take(length)?.rest)
    }
}

/// Keys and values stay bytes, since the format does not say how they are encoded.
pub struct Dict<'a>(Vec<(&'a [u8], &'a [u8])>);

impl Dict<'_> {
    /// An empty value counts as absent.
    pub fn get(&self, key: &str) -> Option<&[u8]> {
        self.0
            .iter()
            .rfind(|(own, value)| *own == key.as_bytes() && !value.is_empty())
            .map(|&(_, value)| value)
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.get(key) == Some(b"1")
    }

    /// The numbers under `key`, or `default` if it is absent. Gives `None` if it holds anything else.
    pub fn numbers_or<T: FromStr, const N: usize>(&self, key: &str, default: [T; N]) -> Option<[T; N]> {
        let Some(value) = self.get(key) else { return Some(default) };
        let words = str::from_utf8(value).ok()?.split_whitespace().take(N);
        words.map(|word| word.parse().ok()).collect::<Option<Vec<T>>>()?.try_into().ok()
    }
}
