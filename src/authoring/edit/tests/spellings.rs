//! The ways in which people lay a file out, and in which their editors save it.

#[derive(Clone, Copy, Debug)]
pub enum Layout {
    AsTyped,
    OneLine,
    NoLastCommas,
    TabsAndBlankLines,
    CommentsAfterValues,
    CommentOnTop,
    RawStrings,
    Escapes,
    BoxDrawing,
    ExplicitSome,
    CapitalColours,
}

impl Layout {
    pub const ALL: [Self; 11] = [
        Self::AsTyped,
        Self::OneLine,
        Self::NoLastCommas,
        Self::TabsAndBlankLines,
        Self::CommentsAfterValues,
        Self::CommentOnTop,
        Self::RawStrings,
        Self::Escapes,
        Self::BoxDrawing,
        Self::ExplicitSome,
        Self::CapitalColours,
    ];

    /// `text` has a comment only on a line of its own, and `#` only as a map's character.
    pub fn apply(self, text: &str) -> String {
        let lines = |change: &dyn Fn(&str) -> String| text.lines().map(change).collect::<String>();
        match self {
            Self::AsTyped => text.into(),
            Self::OneLine => {
                lines(&|line| if line.contains("//") { String::new() } else { line.trim().into() })
            }
            Self::NoLastCommas => {
                text.replace(",\n    ]", "\n    ]").replace(",\n    }", "\n    }").replace(",\n)", "\n)")
            }
            Self::TabsAndBlankLines => text.replace("    ", "\t").replace('\n', "\n\n"),
            Self::CommentsAfterValues => text.replace(",\n", " /* so, ( */ , // yes: \"]\n"),
            Self::CommentOnTop => {
                format!("// Model(\n/* mine */\n#![enable(implicit_some)]\n{text}// the end")
            }
            Self::RawStrings => lines(&|line| match line.trim().strip_suffix("\",") {
                Some(row) if row.starts_with('"') && !row.contains(':') => format!("        r{row}\",\n"),
                _ => format!("{line}\n"),
            }),
            Self::Escapes => text.replace('#', r"\u{23}").replace("\"lamp\"", r#""l\x61mp""#),
            Self::BoxDrawing => text.replace('#', "█").replace('@', "🙂"),
            Self::ExplicitSome => {
                text.replace("rain: 0.4", "rain: Some(0.4), sun: None").replace("yaw: 20", "yaw: Some(20.0)")
            }
            Self::CapitalColours => text.replace("cc", "CC"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Saving {
    Plain,
    ByteOrderMark,
    Crlf,
    Cr,
    Utf16,
    BigEndianUtf16,
    /// With `é` as the one byte that Windows-1252 has for it.
    Windows1252,
}

impl Saving {
    pub const ALL: [Self; 7] = [
        Self::Plain,
        Self::ByteOrderMark,
        Self::Crlf,
        Self::Cr,
        Self::Utf16,
        Self::BigEndianUtf16,
        Self::Windows1252,
    ];

    pub fn apply(self, text: &str) -> Vec<u8> {
        let marked = format!("\u{feff}{text}");
        match self {
            Self::Plain => text.into(),
            Self::ByteOrderMark => marked.into(),
            Self::Crlf => text.replace('\n', "\r\n").into(),
            Self::Cr => text.replace('\n', "\r").into(),
            Self::Utf16 => marked.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::BigEndianUtf16 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Windows1252 => text.split('é').map(str::as_bytes).collect::<Vec<_>>().join(&0xe9),
        }
    }
}
