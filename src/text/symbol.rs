//! Characters, as the readers see them.

pub const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// One character, as a reader sees it.
#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    /// A tab, a space of any width, or the byte order mark of a file that was joined on.
    Space,
    /// LF or CR.
    LineEnd,
    /// Any other ASCII character, a curly quote as the straight one, or an en dash as a hyphen.
    Ascii(u8),
    /// `×`.
    Times,
    /// Anything else. Only a comment may hold it.
    Foreign,
    End,
}

impl Symbol {
    /// Starts a comment, in the texts that have them.
    pub const COMMENT: Self = Self::Ascii(b'#');

    pub fn ascii(self) -> Option<u8> {
        match self {
            Self::Ascii(code) => Some(code),
            _ => None,
        }
    }

    pub fn digit(self) -> Option<u32> {
        char::from(self.ascii()?).to_digit(10)
    }

    /// In lower case.
    pub fn letter(self) -> Option<u8> {
        self.ascii().filter(u8::is_ascii_alphabetic).map(|it| it.to_ascii_lowercase())
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Space | Self::LineEnd)
    }

    /// Whether it may stand between the items of a list.
    pub fn is_separator(self) -> bool {
        self.is_blank() || matches!(self, Self::Ascii(b',' | b';'))
    }

    pub(super) const fn of(character: char) -> Self {
        match character {
            ' '
            | '\t'
            | '\u{A0}'
            | '\u{2000}'..='\u{200A}'
            | '\u{202F}'
            | '\u{205F}'
            | '\u{3000}'
            | BYTE_ORDER_MARK => Self::Space,
            '\n' | '\r' => Self::LineEnd,
            '“' | '”' | '„' => Self::Ascii(b'"'),
            '‘' | '’' | '‚' => Self::Ascii(b'\''),
            '–' => Self::Ascii(b'-'),
            '×' => Self::Times,
            ..'\u{80}' => Self::Ascii(character as u8),
            _ => Self::Foreign,
        }
    }

    /// For a byte that is no part of UTF-8.
    pub(super) fn of_windows_1252(code: u8) -> Self {
        match code {
            0xA0 => Self::Space,
            0x93 | 0x94 | 0x84 => Self::Ascii(b'"'),
            0x91 | 0x92 | 0x82 => Self::Ascii(b'\''),
            0x96 => Self::Ascii(b'-'),
            0xD7 => Self::Times,
            _ => Self::Foreign,
        }
    }
}

/// [`Symbol::of`] for ASCII.
pub static SYMBOLS: [Symbol; 128] = {
    let mut table = [Symbol::Foreign; 128];
    let mut code = 0u8;
    while code < 128 {
        table[code as usize] = Symbol::of(code as char);
        code += 1;
    }
    table
};
