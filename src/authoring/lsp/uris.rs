//! Turns `file:` URIs into paths, and back.

use std::path::{Path, PathBuf};

use lsp_types::Uri;

/// `path` must be absolute.
pub fn file_uri(path: &Path) -> String {
    let path = path.to_string_lossy();
    let path = if cfg!(windows) { with_windows_root(&path) } else { format!("//{path}") };
    format!("file:{}", percent_encode(&path, "/:"))
}

/// `None` for another scheme, such as that of a buffer with no name yet.
pub fn path_of(uri: &Uri) -> Option<PathBuf> {
    uri.scheme().filter(|scheme| scheme.eq_lowercase("file"))?;
    let path = uri.path().as_estr().decode().into_string_lossy();
    let host =
        uri.authority().map(|authority| authority.as_str()).filter(|host| !["", "localhost"].contains(host));
    Some(match host {
        Some(host) => format!("//{host}{path}").into(),
        None if cfg!(windows) => path.trim_start_matches('/').into(),
        None => path.into_owned().into(),
    })
}

/// Some editors leave spaces, brackets or accents in a URI as they are, which the parser refuses.
pub fn made_valid(uri: &str) -> String {
    percent_encode(uri, "%/:@!$&'()*+,;=")
}

/// Encodes all but letters, digits, `-._~` and `kept`.
pub fn percent_encode(text: &str, kept: &str) -> String {
    let is_kept =
        |byte: &u8| byte.is_ascii_alphanumeric() || b"-._~".contains(byte) || kept.as_bytes().contains(byte);
    text.bytes()
        .map(|byte| if is_kept(&byte) { char::from(byte).into() } else { format!("%{byte:02X}") })
        .collect()
}

/// `C:\a` becomes `///C:/a`, and `\\host\a` becomes `//host/a`. A canonical path has `\\?\` before either.
fn with_windows_root(path: &str) -> String {
    let path = path.replace(r"\\?\UNC\", r"\\").replace(r"\\?\", "").replace('\\', "/");
    if path.starts_with("//") { path } else { format!("///{path}") }
}
