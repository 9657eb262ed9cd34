//! The passes that fill the G-buffer: blocks first, then things.

mod billboards;
pub mod blocks;
mod faces;
mod grain;
mod props;
mod row_mask;
pub mod things;
