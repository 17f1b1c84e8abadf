//! Reads moves from decoded text, and toggles cell by cell.

use super::text::{END, Place, decode};
use crate::support::api::{BITS, BYTES, Move};

struct Reader {
    text: Vec<(char, Place)>,
    at: usize,
}

impl Reader {
    fn take(&mut self, set: &str) -> Result<char, Place> {
        let (character, place) = self.text[self.at];
        if !set.contains(character) {
            return Err(place);
        }
        self.at += 1;
        Ok(character)
    }

    fn take_all(&mut self, set: &str) -> String {
        std::iter::from_fn(|| self.take(set).ok()).collect()
    }

    fn offset(&self) -> u64 {
        self.text[self.at].1.0
    }

    fn bare_move(&mut self) -> Result<Move, Place> {
        const DIGITS: &str = "0123456789";
        let offset = self.offset();
        let direction = "NESW".find(self.take("NESW")?).unwrap() as u32;
        self.take_all(" ");
        let digits = format!("{}{}", self.take(DIGITS)?, self.take_all(DIGITS));
        let distance = digits.parse().unwrap_or(u32::MAX);
        Ok(Move { offset, length: self.offset() - offset, direction, distance })
    }
}

pub fn read(bytes: &[u8]) -> Result<Vec<Move>, Place> {
    const SEPARATORS: &str = " \n,;";
    let (mut reader, mut moves) = (Reader { text: decode(bytes), at: 0 }, Vec::new());
    reader.take_all(SEPARATORS);
    let closer = reader.take("{[").map_or(END, |opener| if opener == '{' { '}' } else { ']' });
    reader.take_all(SEPARATORS);
    while reader.text[reader.at].0 != closer {
        let quote = reader.take("\"'");
        moves.push(reader.bare_move()?);
        if let Ok(quote) = quote {
            reader.take(&quote.to_string())?;
        }
        reader.take_all(SEPARATORS);
    }
    if closer != END {
        reader.at += 1;
        reader.take_all(SEPARATORS);
    }
    reader.take(&END.to_string()).map(|_| moves)
}

/// Reads an element of `moves[]`.
pub fn read_element(bytes: &[u8]) -> Option<Move> {
    // The padding keeps a byte order mark or a Ctrl-Z from being taken as a file's.
    let mut reader = Reader { text: decode(&[b" ", bytes, b" "].concat()), at: 0 };
    reader.take_all(" \n");
    let step = reader.bare_move().ok()?;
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
