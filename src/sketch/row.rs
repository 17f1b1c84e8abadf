//! Writes a row of cells in the caller's format.

use super::{Format, Grid};
use crate::cpu::Cpu;

/// Writes a row at the start of `out`, from words of 64 cells with the first in the high bit.
/// Whole words are written where they fit, so what follows the row in `out` may be spoilt.
#[inline(always)]
pub fn write(cpu: Cpu, grid: Grid, words: &[u64], out: &mut [u8]) {
    match grid.format {
        Format::Text => {
            write_words(
                words,
                out,
                #[inline(always)]
                |word, room| unpack(cpu, word, b'0', room),
            );
            out[grid.width()] = b'\n';
        }
        Format::Bytes => write_words(
            words,
            out,
            #[inline(always)]
            |word, room| unpack(cpu, word, 0, room),
        ),
        Format::Bits => write_words(words, out, |word, room| *room = word.to_be_bytes()),
    }
}

#[inline(always)]
fn write_words<const N: usize>(words: &[u64], out: &mut [u8], convert: impl Fn(u64, &mut [u8; N])) {
    let (rooms, rest) = out.as_chunks_mut();
    for (&word, room) in words.iter().zip(rooms.iter_mut()) {
        convert(word, room);
    }
    if let Some(&word) = words.get(rooms.len()) {
        let mut room = [0; N];
        convert(word, &mut room);
        rest.copy_from_slice(&room[..rest.len()]);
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
