//! Formats a value into bytes, as there is no heap for a string.

use core::fmt::{self, Display, Write};

/// Counts all that is written, and keeps as much as fits.
struct Writer<'a> {
    bytes: &'a mut [u8],
    len: usize,
}

impl Write for Writer<'_> {
    fn write_str(&mut self, words: &str) -> fmt::Result {
        if let Some(room) = self.bytes.get_mut(self.len..) {
            let fits = words.len().min(room.len());
            room[..fits].copy_from_slice(&words.as_bytes()[..fits]);
        }
        self.len += words.len();
        Ok(())
    }
}

pub fn length_of(value: &dyn Display) -> usize {
    write_to(&mut [], value)
}

/// Returns the length of the whole text, whether or not it fits.
pub fn write_to(bytes: &mut [u8], value: &dyn Display) -> usize {
    let mut writer = Writer { bytes, len: 0 };
    // This writer never fails.
    let _ = write!(writer, "{value}");
    writer.len
}
