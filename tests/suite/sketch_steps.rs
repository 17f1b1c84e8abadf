//! The sketch, a move at a time. `agree::on_move_text` covers reading too.

use fastrand::Rng;

use crate::support::api::{BITS, BYTES, Move, TEXT};
use crate::support::build::SHIPPED;
use crate::support::calls::attempt;
use crate::support::inputs;

#[test]
fn moves_know_their_bytes() {
    let moves = [
        Move { offset: 5, length: 4, direction: 1, distance: 7 },
        Move { offset: 12, length: 12, direction: 3, distance: u32::MAX },
    ];
    assert_eq!(SHIPPED.read("\u{FEFF}['e 07', W99999999999]".as_bytes()).unwrap(), moves);
}

/// Lays the rows of a drawing out with a stride, and with nothing after the last cell.
fn lay_out(grid: &[u8], height: u32, format: u32, stride: i32) -> Vec<u8> {
    let mut rows: Vec<&[u8]> = grid.chunks(grid.len() / height as usize).collect();
    let cells = rows[0].len() - usize::from(format == TEXT);
    if stride == 0 {
        return grid[..grid.len() - rows[0].len() + cells].to_vec();
    }
    if stride < 0 {
        rows.reverse();
    }
    let padding = vec![0x5A; stride.unsigned_abs() as usize - cells];
    Vec::from_iter(rows.iter().map(|row| &row[..cells])).join(&padding[..])
}

#[test]
fn stepping_through_a_list_equals_drawing_it() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let (width, height, format) =
            (rng.u32(1..90), rng.u32(1..20), [TEXT, BYTES, BITS][rng.usize(..3)]);
        let cells = if format == BITS { width.div_ceil(8) } else { width } as i32;
        let stride = (cells + rng.i32(0..5)) * rng.i32(-1..=1);
        let (count, farthest) = (rng.usize(..30), [3, 30, u32::MAX][rng.usize(..3)]);
        let text = inputs::moves(&mut rng, count, farthest).join(" ");
        let draw = |text: &str| {
            lay_out(
                &SHIPPED.draw_text(text.as_bytes(), (width, height), format).unwrap(),
                height,
                format,
                stride,
            )
        };

        let (mut pixels, mut pen) = (draw(""), [0, 0]);
        for step in SHIPPED.read(text.as_bytes()).unwrap() {
            let (start, cap) = (pixels.as_mut_ptr(), pixels.len());
            // SAFETY: every pointer is valid for its length.
            attempt(|error| unsafe {
                (SHIPPED.sketch_step)(
                    start,
                    cap,
                    stride,
                    width,
                    height,
                    format,
                    &mut pen,
                    step.direction,
                    step.distance,
                    error,
                )
            })
            .unwrap();
        }
        assert_eq!(
            pixels,
            draw(&text),
            "{width}x{height}, format {format}, stride {stride}: {text}"
        );
    }
}
