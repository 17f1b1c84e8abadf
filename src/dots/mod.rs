//! Dots and boxes: the puzzle (`play`), lists in a text (`read`), the game, and the opponent.
//!
//! Each of these words has one meaning here.
//!
//! | Word | Meaning |
//! |---|---|
//! | line | it joins two dots, and is *free* or *drawn* |
//! | box, `Square` | it has four lines as its *sides*, and is *complete* once they are drawn |
//! | border | the outside of the board |
//! | degree | how many sides of a box are free |
//! | three-sided | a box of degree 1; a *capture* is the line that completes it |
//! | link | a box of degree 2 |
//! | joint | a box of degree 3 or 4 |
//! | safe | a free line that leaves no box three-sided or complete |
//! | quiet | a position with no three-sided box |
//! | strand | free lines that follow each other through links; a safe line is one without links |
//! | loop, chain | a strand with links that closes on itself, and one that does not |
//! | long | a strand of three links or more |
//! | to open | to draw a line of a chain or loop, and so *offer* its links; never an adjective |
//! | sacrifice | a move that opens a chain or loop |
//! | rest | the quiet position that is left once all of an offer is taken |
//! | to double-deal | to leave the last boxes of an offer as dominoes, so that the other must draw |
//! | leftover | the box or domino that a player leaves of an offer, to draw a line elsewhere |
//! | control | the player has it who will not have to open the first long strand |
//! | reply | what a player does with an offer: takes all, double-deals, or leaves a leftover |
//! | turn | all the lines that one player draws in a row |
//! | node | a quiet position in a search, and the unit of its budget: the time to try one |
//! | score | the boxes that a player owns |
//! | opinion | what a stage that guesses makes of a line; a curve turns it into a *chance* |
//! | margin | of the boxes that are not complete, what the mover gets less what the other gets |

mod bits;
mod board;
pub mod game;
mod hash;
mod item;
mod name;
mod notation;
mod play;
mod read;
pub mod rules;
pub mod search;
pub mod set;

pub use board::{Board, Location, MAX_SIDE, Orientation};
pub use name::Name;
pub use play::{Drawn, Output as PlayOutput};
pub use read::CheckedList;
pub use rules::Rules;
