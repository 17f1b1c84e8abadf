//! Writes words of 64 cells, the first in the high bit, in the caller's format.

use super::Format;
use crate::cpu::vectorised;

/// Writes each word `pitch` bytes after the last. A word is written whole where it fits, so it may
/// spoil what follows its row in `out`.
pub fn write(format: Format, words: &[u64], pitch: usize, out: &mut [u8]) {
    if format == Format::Bits {
        return place(words, pitch, out, |word, room| *room = word.to_be_bytes());
    }
    let off = if format == Format::Text { b'0' } else { 0 };
    vectorised(
        #[inline(always)]
        move |cpu| {
            place(
                words,
                pitch,
                out,
                #[inline(always)]
                |word, room| cpu.unpack(word, off, room),
            );
        },
    );
}

#[inline(always)]
fn place<const N: usize>(
    words: &[u64],
    pitch: usize,
    out: &mut [u8],
    convert: impl Fn(u64, &mut [u8; N]),
) {
    for (index, &word) in words.iter().enumerate() {
        let rest = &mut out[index * pitch..];
        if let Some(room) = rest.first_chunk_mut() {
            convert(word, room);
        } else {
            let mut room = [0; N];
            convert(word, &mut room);
            rest.copy_from_slice(&room[..rest.len()]);
        }
    }
}
