//! Writes words of 64 cells, the first in the high bit, in the caller's format.

use super::Format;
use crate::cpu::{Cpu, vectorised};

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
                |word, room| unpack(cpu, word, off, room),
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

/// The eight cells of each byte: `0b1100_0001` gives `[1, 1, 0, 0, 0, 0, 0, 1]`.
static CELLS: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = table[byte >> 1] >> 8 | (byte as u64 & 1) << 56;
        byte += 1;
    }
    table
};

/// Gives `off` for each clear bit and `off + 1` for each set one.
#[inline(always)]
fn unpack(cpu: Cpu, word: u64, off: u8, cells: &mut [u8; 64]) {
    match cpu {
        #[cfg(avx2_kernels)]
        Cpu::Avx2(avx2) => super::avx2::unpack(avx2, word, off, cells),
        Cpu::Portable => {
            for (eight, byte) in cells.as_chunks_mut().0.iter_mut().zip(word.to_be_bytes()) {
                *eight = (CELLS[usize::from(byte)] | u64::from_le_bytes([off; 8])).to_le_bytes();
            }
        }
    }
}
