//! Reads moves from decoded text, and toggles cell by cell.

use super::text::{END, Place, Reader};
use crate::support::api::{BITS, BYTES, Move};

fn bare_move(reader: &mut Reader) -> Result<Move, Place> {
    let offset = reader.offset();
    let direction = "NESW".find(reader.take("NESW")?).unwrap() as u32;
    reader.take_all(" ");
    let distance = reader.number()?;
    Ok(Move { offset, length: reader.offset() - offset, direction, distance })
}

pub fn read(bytes: &[u8]) -> Result<Vec<Move>, Place> {
    Reader::new(bytes).list(&[("{", '}'), ("[", ']')], false, bare_move)
}

/// Reads an element of `moves[]`.
pub fn read_element(bytes: &[u8]) -> Option<Move> {
    // The padding keeps a byte order mark or a Ctrl-Z from being taken as a file's.
    let mut reader = Reader::new(&[b" ", bytes, b" "].concat());
    reader.take_all(" \n");
    let step = bare_move(&mut reader).ok()?;
    reader.take_all(" \n");
    reader.take(&END.to_string()).ok().map(|_| step)
}

pub fn draw(moves: &[Move], (width, height): (u32, u32), format: u32) -> Vec<u8> {
    let mut rows = vec![vec![0u8; width as usize]; height as usize];
    let (mut x, mut y) = (0, 0);
    for step in moves {
        for _ in 0..step.distance {
            match "NESW".as_bytes()[step.direction as usize] {
                b'N' if y > 0 => y -= 1,
                b'E' if x + 1 < width => x += 1,
                b'S' if y + 1 < height => y += 1,
                b'W' if x > 0 => x -= 1,
                _ => break,
            }
            rows[y as usize][x as usize] ^= 1;
        }
    }
    let pack = |eight: &[u8]| eight.iter().enumerate().map(|(at, cell)| cell << (7 - at)).sum();
    let write = |row: Vec<u8>| match format {
        BYTES => row,
        BITS => row.chunks(8).map(pack).collect(),
        _ => row.iter().map(|cell| b'0' + cell).chain([b'\n']).collect(),
    };
    rows.into_iter().flat_map(write).collect()
}
