//! A game through the C ABI. A call that fails must leave its block as it was.

use super::api::{
    self, CAPTURES, Choice, DRAWN, FREE, Library, MOVES, Options, PRESET, SAFE, Setup, Square,
    Standing,
};
use super::calls::{Outcome, attempt, buffer, dirty, string, value};
use super::oracle::dots::{self, line_count};

/// Cloning copies the block's bytes, as `memcpy` would.
#[derive(Clone)]
pub struct Game<'a> {
    pub library: &'a Library,
    pub block: Vec<u32>,
}

/// Everything that can be asked about a game.
#[derive(Debug, PartialEq)]
pub struct View {
    pub setup: Setup,
    pub standing: Standing,
    pub owners: Vec<u8>,
    pub drawn: Vec<u32>,
    pub free: Vec<u32>,
    pub presets: Vec<u32>,
    pub moves: Vec<u32>,
    pub movers: Vec<u8>,
    pub safe: Vec<u32>,
    pub captures: Vec<u32>,
    pub boxes: Vec<Square>,
    pub text: String,
}

type Query<T> = unsafe extern "C" fn(*const u32, *mut T, usize, *mut usize, *mut api::Error) -> i32;

pub const NO_LIMIT: Options = Options { max_nodes: u64::MAX, level: api::BEST, seed: 0 };

/// The least workspace, and dirty.
pub fn workspace(library: &Library) -> Vec<u8> {
    // SAFETY: no pointers.
    vec![dirty(); unsafe { (library.dots_search_size)(64, 64) }]
}

pub fn two_players((width, height): (u32, u32), rules: u32) -> Setup {
    Setup { width, height, players: 2, rules }
}

impl<'a> Game<'a> {
    pub fn new(library: &'a Library, Setup { width, height, players, rules }: Setup) -> Self {
        // SAFETY: the block has the size that the library asks for.
        unsafe {
            let size = (library.dots_game_size)(width, height);
            let mut block = vec![dirty(); size / 4];
            attempt(|error| {
                (library.dots_game_init)(
                    block.as_mut_ptr(),
                    size,
                    width,
                    height,
                    players,
                    rules,
                    error,
                )
            })
            .unwrap();
            Self { library, block }
        }
    }

    pub fn after(library: &'a Library, setup: Setup, moves: &[u32]) -> Self {
        let mut game = Self::new(library, setup);
        for &line in moves {
            // SAFETY: the block is a game.
            attempt(|error| unsafe {
                (library.dots_game_move)(game.block.as_mut_ptr(), line, error)
            })
            .unwrap();
        }
        game
    }

    /// A game in which all other lines have been played.
    pub fn with_free(library: &'a Library, setup: Setup, free: &[u32]) -> Self {
        let drawn =
            (1..=line_count((setup.width, setup.height))).filter(|line| !free.contains(line));
        Self::after(library, setup, &Vec::from_iter(drawn))
    }

    /// Plays carefully until `left` lines are free, which leaves chains, loops and joints.
    pub fn careful(library: &'a Library, setup: Setup, left: u32, seed: u32) -> Self {
        let (mut game, mut workspace) = (Self::new(library, setup), workspace(library));
        while game.standing().lines_left > left {
            let options = Options { level: api::CAREFUL, seed, ..NO_LIMIT };
            game.play(game.search(options, &mut workspace).unwrap().line).unwrap();
        }
        game
    }

    /// A board whose boxes are all one chain, which winds from the top left down the rows.
    pub fn snake(library: &'a Library, side: u32, rules: u32) -> Self {
        let sides = |x, y| dots::sides((side, side), x, y);
        let path = Vec::from_iter((0..side * side).map(|at| {
            let (x, y) = (at % side, at / side);
            sides(if y % 2 == 0 { x } else { side - 1 - x }, y)
        }));
        let shared = |pair: &[[u32; 4]]| pair[0].into_iter().find(|it| pair[1].contains(it));
        let mut free = Vec::from_iter(path.windows(2).filter_map(shared));
        free.extend([1, path[path.len() - 1].into_iter().max().unwrap()]);
        Self::with_free(library, two_players((side, side), rules), &free)
    }

    fn change(
        &mut self,
        call: impl FnOnce(&Library, *mut u32, *mut api::Error) -> i32,
    ) -> Outcome<()> {
        let before = self.block.clone();
        let outcome = attempt(|error| call(self.library, self.block.as_mut_ptr(), error));
        assert!(outcome.is_ok() || self.block == before, "a failure changed the game");
        outcome
    }

    pub fn play(&mut self, line: u32) -> Outcome<()> {
        // SAFETY: the block is a game.
        self.change(|library, game, error| unsafe { (library.dots_game_move)(game, line, error) })
    }

    pub fn undo(&mut self) -> Outcome<()> {
        // SAFETY: the block is a game.
        self.change(|library, game, error| unsafe { (library.dots_game_undo)(game, error) })
    }

    pub fn preset(&mut self, lines: &[u32]) -> Outcome<()> {
        // SAFETY: the block is a game, and the pointer is valid for its length.
        self.change(|library, game, error| unsafe {
            (library.dots_game_preset)(game, lines.as_ptr(), lines.len(), error)
        })
    }

    pub fn arrange(&mut self, lines: &[u32], owners: &[u8], player: u32) -> Outcome<()> {
        let (count, boxes) = (lines.len(), owners.len());
        // SAFETY: the block is a game, and the pointers are valid for their lengths.
        self.change(|library, game, error| unsafe {
            (library.dots_game_arrange)(
                game,
                lines.as_ptr(),
                count,
                owners.as_ptr(),
                boxes,
                player,
                error,
            )
        })
    }

    pub fn text(&self) -> Outcome<String> {
        // SAFETY: the block is a game, and every pointer is valid for its length.
        string(|out, cap, len, error| unsafe {
            (self.library.dots_game_write)(self.block.as_ptr(), out, cap, len, error)
        })
    }

    /// No fault may touch the block, even one that asking for the size does not show. Only a large
    /// board may leave zeros, in the last 32nd.
    pub fn read(library: &'a Library, text: &[u8]) -> Outcome<Self> {
        let read = |block: &mut [u32], size: &mut usize| {
            let (game, cap) = (block.as_mut_ptr(), size_of_val(block));
            // SAFETY: every pointer is valid for its length.
            attempt(|error| unsafe {
                (library.dots_game_read)(text.as_ptr(), text.len(), game, cap, size, error)
            })
        };
        let (mut size, mut len, mut spare) = (0, 0, [dirty(); 64]);
        let failure = read(&mut [], &mut size).unwrap_err();
        if failure.status != api::BUFFER_TOO_SMALL {
            assert_eq!(read(&mut spare, &mut len).as_ref(), Err(&failure));
            assert_eq!((spare, size, len), (dirty(), 0, 0));
            return Err(failure);
        }
        let mut game = Self { library, block: vec![dirty(); size / 4 + 1] };
        let outcome = read(&mut game.block, &mut len);
        assert_eq!(game.block.pop(), Some(dirty()));
        assert_eq!(
            (len, game.try_header().is_ok()),
            outcome.as_ref().map_or((0, false), |()| (size, true))
        );
        let spare = if size > 320_000 { size / 4 / 32 } else { 0 };
        let (used, spare) = game.block.split_at(size / 4 - spare);
        assert!(outcome.is_ok() || used.iter().all(|&word| word == dirty::<u32>()));
        assert!(outcome.is_ok() || spare.iter().all(|word| [0, dirty()].contains(word)));
        outcome.map(|()| game)
    }

    /// Reads a text into this game's block.
    pub fn read_over(&mut self, text: &[u8]) -> Outcome<()> {
        let cap = size_of_val(&self.block[..]);
        // SAFETY: every pointer is valid for its length.
        self.change(|library, game, error| unsafe {
            (library.dots_game_read)(text.as_ptr(), text.len(), game, cap, &mut 0, error)
        })
    }

    pub fn try_header(&self) -> Outcome<(Setup, Standing)> {
        let (library, game) = (self.library, self.block.as_ptr());
        // SAFETY: the block is a game.
        unsafe {
            let setup = value(|out, error| (library.dots_game_settings)(game, out, error))?;
            Ok((setup, value(|out, error| (library.dots_game_standing)(game, out, error))?))
        }
    }

    pub fn standing(&self) -> Standing {
        self.try_header().unwrap().1
    }

    /// The boxes of the player who is to move, less the other's.
    pub fn lead(&self) -> i32 {
        let Standing { player, scores, .. } = self.standing();
        2 * scores[player as usize] as i32 - scores.iter().sum::<u32>() as i32
    }

    pub fn lines(&self, listing: u32) -> Outcome<Vec<u32>> {
        // SAFETY: the block is a game, and every pointer is valid for its length.
        buffer(|out, cap, len, error| unsafe {
            (self.library.dots_game_lines)(self.block.as_ptr(), listing, out, cap, len, error)
        })
    }

    pub fn owners(&self) -> Outcome<Vec<u8>> {
        self.list(self.library.dots_game_owners)
    }

    fn list<T: Clone + PartialEq>(&self, query: Query<T>) -> Outcome<Vec<T>> {
        // SAFETY: the block is a game, and every pointer is valid for its length.
        buffer(|out, cap, len, error| unsafe { query(self.block.as_ptr(), out, cap, len, error) })
    }

    pub fn search(&self, options: Options, workspace: &mut [u8]) -> Outcome<Choice> {
        let (game, start, cap) = (self.block.as_ptr(), workspace.as_mut_ptr(), workspace.len());
        // SAFETY: the block is a game, and every pointer is valid for its length.
        value(|out, error| unsafe {
            (self.library.dots_search)(game, &options, start, cap, out, error)
        })
    }

    /// Plays to the end with the options for each player, and returns the scores.
    pub fn play_out<const N: usize>(
        mut self,
        options: [Options; N],
        workspace: &mut [u8],
    ) -> [u32; N] {
        loop {
            let Standing { player, lines_left, scores } = self.standing();
            if lines_left == 0 {
                return std::array::from_fn(|player| scores[player]);
            }
            self.play(self.search(options[player as usize], workspace).unwrap().line).unwrap();
        }
    }

    pub fn try_view(&self) -> Outcome<View> {
        let (setup, standing) = self.try_header()?;
        Ok(View {
            setup,
            standing,
            owners: self.owners()?,
            drawn: self.lines(DRAWN)?,
            free: self.lines(FREE)?,
            presets: self.lines(PRESET)?,
            moves: self.lines(MOVES)?,
            movers: self.list(self.library.dots_game_movers)?,
            safe: self.lines(SAFE)?,
            captures: self.lines(CAPTURES)?,
            boxes: self.list(self.library.dots_game_boxes)?,
            text: self.text()?,
        })
    }

    pub fn view(&self) -> View {
        self.try_view().unwrap()
    }
}
