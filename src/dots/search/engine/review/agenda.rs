//! Which job is next.

use bytemuck::{Pod, Zeroable};

use super::job::{Job, Task};
use super::remark::Remark;

/// Proofs get so many nodes first, which settle the end of most games.
const HEAD_START: u64 = 20_000;

/// While a proof is near, proofs get so many nodes for each that judging gets. Otherwise it is the
/// other way round.
const LION_S_SHARE: u64 = 7;

/// A proof is near if the nodes so far fall short of its likely cost by no more than so many
/// doublings. That is the cost of a margin, and a result takes far less.
const NEAR: u32 = 8;

/// A move is first judged with so many nodes, and then with four times as many, again and again.
const GLANCE: u64 = 2000;
const DEEPEST: u8 = 6;

/// A move that seems to cost nothing is judged as if it cost so much.
const LEAST_SUSPICION: i32 = 60;

/// How far a review has come. All zeros is none.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Agenda {
    /// The game's fingerprint.
    game: u64,
    /// The nodes that have gone into each [`Task`].
    pub nodes: [u64; 2],
    pub job: Job,
    positions: u32,
    /// Before this position, nothing can be proven or judged.
    pub horizon: u32,
}

impl Agenda {
    pub fn new(game: u64, positions: usize) -> Self {
        Self { game, positions: positions as u32, ..Self::zeroed() }
    }

    pub fn is_about(&self, game: u64, positions: usize) -> bool {
        (self.game, self.positions()) == (game, positions)
    }

    pub fn positions(&self) -> usize {
        self.positions as usize
    }

    /// Takes up the next job, unless one is in hand.
    pub fn has_a_job(&mut self, remarks: &[Remark]) -> bool {
        if !self.job.is_in_hand() {
            self.job = self.next_job(remarks).unwrap_or(Job::zeroed());
        }
        self.job.is_in_hand()
    }

    fn next_job(&self, remarks: &[Remark]) -> Option<Job> {
        let [proving, judging] = self.nodes;
        let mut positions = self.horizon as usize..remarks.len();
        let to_judge = (positions.start..positions.end - 1)
            .filter_map(|at| Some((urgency(&remarks[at], &remarks[at + 1])?, at)))
            .max();
        let is_open = |&at: &usize| !remarks[at].is_settled() && remarks[at].cost != Remark::NEVER;
        let to_prove = positions.rfind(is_open).filter(|&at| {
            let is_near = u32::from(remarks[at].cost) <= (1 + proving + judging).ilog2() + NEAR;
            let is_due = if is_near {
                proving / LION_S_SHARE <= judging
            } else {
                proving <= judging / LION_S_SHARE
            };
            // Every move gets its glance early, so that a short review has something to say.
            proving < HEAD_START || to_judge.is_none_or(|it| is_due && remarks[it.1].depth > 0)
        });
        let proof = to_prove.map(|at| Job::new(Task::Prove, at, HEAD_START.max(proving / 4)));
        proof
            .or(to_judge
                .map(|(_, at)| Job::new(Task::Judge, at, GLANCE << (2 * remarks[at].depth))))
    }
}

/// How much a move needs to be judged once more, if at all.
fn urgency(remark: &Remark, next: &Remark) -> Option<u64> {
    let is_proven = remark.is_settled() && next.is_settled();
    let gap = remark.rival().zip(remark.guess()).map_or(0, |(rival, own)| rival.1 - own);
    let suspicion = (LEAST_SUSPICION + gap.clamp(0, 300)) as u64;
    match remark.depth {
        _ if is_proven => None,
        0 => Some(u64::MAX),
        depth @ ..DEEPEST => Some((suspicion * suspicion) << (2 * (DEEPEST - depth))),
        _ => None,
    }
}
