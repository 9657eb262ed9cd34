//! Limits on what one level may use in total. A small file can name a large one many times, so a limit on
//! each file is not enough.

#[derive(Clone, Copy)]
pub enum Quota {
    FileBytes,
    /// Text counts each time that it is parsed, which `like` and nested actions can make many times.
    ParsedBytes,
    Values,
    Pixels,
    /// An atlas is decoded whole, however little of it is used.
    UncroppedPixels,
    VoxelCells,
    /// Each tag and attribute of Tiled's files.
    XmlParts,
    /// The cells of every layer of a Tiled map.
    Tiles,
    CoveredCells,
    LitCells,
    /// Each placed thing has its own copy of its conditions, and of those of the groups that it is in.
    CopiedTests,
}

impl Quota {
    const ALL: [Self; 11] = [
        Self::FileBytes,
        Self::ParsedBytes,
        Self::Values,
        Self::Pixels,
        Self::UncroppedPixels,
        Self::VoxelCells,
        Self::XmlParts,
        Self::Tiles,
        Self::CoveredCells,
        Self::LitCells,
        Self::CopiedTests,
    ];

    fn limit(self) -> (usize, &'static str) {
        match self {
            Self::FileBytes => (256 << 20, "256 MiB of files"),
            Self::ParsedBytes => (256 << 20, "256 MiB of text, counting what `like` and `If` repeat"),
            Self::Values => (1_000_000, "a million names and values"),
            Self::Pixels => (20_000_000, "20 million pixels of pictures"),
            Self::UncroppedPixels => (100_000_000, "100 million pixels before cropping"),
            Self::VoxelCells => (40_000_000, "40 million cells of models"),
            Self::XmlParts => (2_000_000, "2 million tags and attributes"),
            Self::Tiles => (17_000_000, "17 million cells of tile layers"),
            Self::CoveredCells => (16_000_000, "16 million cells under things"),
            Self::LitCells => (2_000_000, "2 million cells within reach of lights"),
            Self::CopiedTests => (4_000_000, "4 million flags in the conditions of things"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("this passes the limit of {0}, in all")]
pub struct Overspent(&'static str);

#[derive(Clone, Copy, Debug, Default)]
pub struct Budget([usize; Quota::ALL.len()]);

impl Budget {
    pub fn spend(&mut self, quota: Quota, amount: usize) -> Result<(), Overspent> {
        let (most, words) = quota.limit();
        self.0[quota as usize] = self.spent(quota).saturating_add(amount);
        if self.spent(quota) <= most { Ok(()) } else { Err(Overspent(words)) }
    }

    pub fn spent(&self, quota: Quota) -> usize {
        self.0[quota as usize]
    }

    pub fn left(&self, quota: Quota) -> usize {
        quota.limit().0.saturating_sub(self.spent(quota))
    }

    /// What has been spent since `earlier`.
    pub fn since(&self, earlier: &Self) -> Self {
        Self(std::array::from_fn(|quota| self.0[quota] - earlier.0[quota]))
    }

    /// `None` if that would pass a limit.
    pub fn plus(mut self, cost: &Self) -> Option<Self> {
        Quota::ALL.into_iter().try_for_each(|quota| self.spend(quota, cost.spent(quota))).ok().and(Some(self))
    }

    /// Resets the budget for another level, apart from the bytes of files, which stay in memory.
    pub fn renew(&mut self) {
        let files = std::mem::take(self).spent(Quota::FileBytes);
        self.0[Quota::FileBytes as usize] = files;
    }
}
