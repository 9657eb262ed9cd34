//! The file that the program is running from.

use std::path::PathBuf;
use std::{env, fs, io};

pub fn own_path() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    // macOS gives the link that the program was started by.
    if program.is_symlink() { program.canonicalize().ok() } else { Some(program) }
}

/// The program's bytes, for an exported folder.
pub fn copy_for_players() -> io::Result<Vec<u8>> {
    let mut program = fs::read(env::current_exe()?)?;
    hide_console(&mut program);
    Ok(program)
}

/// Windows opens a console beside a program whose PE header asks for one, and a player has no use for it.
/// Any other system's program is left as it is.
fn hide_console(program: &mut [u8]) -> Option<()> {
    const HEADER_POINTER_AT: usize = 0x3C;
    const SUBSYSTEM_AT: usize = 92;
    const WINDOWED_SUBSYSTEM: u16 = 2;
    let pointer = program.get(HEADER_POINTER_AT..).filter(|_| program.starts_with(b"MZ"))?.first_chunk()?;
    let start = u32::from_le_bytes(*pointer) as usize;
    let header = program.get_mut(start..).filter(|header| header.starts_with(b"PE\0\0"))?;
    *header.get_mut(SUBSYSTEM_AT..)?.first_chunk_mut()? = WINDOWED_SUBSYSTEM.to_le_bytes();
    Some(())
}
