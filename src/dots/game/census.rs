//! What a saved game's lists draw, found without touching a game that may be in the block.
//!
//! The lines are gathered in a set. That is on the stack for a board of up to 180 a side, and else
//! in the [spare bytes](super::block::spare) of the block.

use crate::dots::bits;
use crate::dots::board::Board;
use crate::dots::read::CheckedList;

const LINES_ON_THE_STACK: usize = 1 << 16;

pub struct Census {
    /// The offset and the number of the first line that is drawn a second time.
    pub repeat: Option<(usize, u32)>,
    /// How many boxes the presets complete, up to that line.
    pub complete: usize,
}

impl Census {
    /// The bytes of workspace that it takes on this board.
    pub fn workspace_size(board: Board) -> usize {
        let lines = board.line_count();
        if lines > LINES_ON_THE_STACK { 4 * lines.div_ceil(32) } else { 0 }
    }

    /// `workspace` is zeros, before and after. This is out of line, so that the set is not on the
    /// stack while an error is put into words.
    #[inline(never)]
    pub fn of(
        board: Board,
        presets: &CheckedList,
        moves: &CheckedList,
        workspace: &mut [u8],
    ) -> Self {
        let mut on_the_stack = [0; LINES_ON_THE_STACK / 32];
        let set = match workspace {
            [] => &mut on_the_stack,
            _ => bytemuck::cast_slice_mut(workspace),
        };
        let mut complete = 0;
        let mut items = presets.items().chain(moves.items());
        let repeat = items.find(|&(at, number)| {
            let line = number as usize - 1;
            let is_repeat = bits::get(set, line);
            bits::set(set, line);
            if at < presets.end && !is_repeat {
                let sides = board.boxes_beside(line).map(|square| board.sides(square.top));
                complete += sides.filter(|it| it.iter().all(|&side| bits::get(set, side))).count();
            }
            is_repeat
        });
        workspace.fill(0);
        Self { repeat, complete }
    }
}
