//! One search from nothing: divides a budget and a workspace between the stages.

use super::buckets::BUCKET;
use super::budget::{Budget, Spent};
use super::exact::{self, ENTRY, Graph, Node, Search, Trail};
use super::middle;
use super::plan::Plan;
use super::subject::{Findings, Subject};

/// A smaller table would make the default budget markedly weaker.
pub const LEAST_WORKSPACE: usize = 64 << 10;

/// A stage is tried if the budget is no more than so many times short of its likely cost, and a
/// proof is counted on if the budget is so many times that cost.
const ODDS: u64 = 16;

/// With fewer nodes, only a proof can improve on the careful move.
const LEAST_FOR_A_PLAN: u64 = 200;

/// The caller's scratch memory, of at least [`LEAST_WORKSPACE`] bytes.
pub trait Workspace {
    /// Its first `wanted` bytes, or all if it has fewer. Only those are touched.
    fn prefix(&mut self, wanted: usize) -> &mut [u8];
}

/// Everything is planned for `max_nodes`. A smaller `budget` only cuts the same search short.
pub fn think(
    subject: &Subject,
    max_nodes: u64,
    budget: &mut Budget,
    workspace: &mut dyn Workspace,
) -> Findings {
    let (root, mut findings) = (subject.root(), subject.first_findings());
    if findings.is_exact() {
        return findings;
    }
    let mut graph = Graph::EMPTY;
    let graph = graph.fill(root, subject.rules, subject.dice).map(|()| &graph);
    let cost = graph.map(|graph| exact::cost(graph, &Node::whole(graph)));
    let may_prove = cost.is_some_and(|cost| cost / ODDS <= max_nodes);
    let will_prove = cost.is_some_and(|cost| cost <= max_nodes / ODDS || max_nodes == u64::MAX);

    if let Some(graph) = graph.filter(|_| will_prove) {
        subject.start_at_the_centre(graph, &mut findings);
    } else if max_nodes >= LEAST_FOR_A_PLAN && (may_prove || subject.free_capture().is_none()) {
        // Where a proof is likely, little is taken from it.
        let is_likely = cost.is_some_and(|cost| cost <= max_nodes);
        let nodes = if is_likely { max_nodes / ODDS } else { max_nodes };
        plan(subject, graph, &mut findings, nodes, budget, workspace);
    }
    if let Some(graph) = graph.filter(|_| may_prove) {
        prove(subject, graph, &mut findings, max_nodes, budget, workspace);
    }
    findings
}

fn plan(
    subject: &Subject,
    graph: Option<&Graph>,
    findings: &mut Findings,
    max_nodes: u64,
    budget: &mut Budget,
    workspace: &mut dyn Workspace,
) {
    let for_stakes = max_nodes / 10;
    let allowed = (max_nodes - for_stakes).min(Plan::MOST);
    let cost =
        middle::cost(&subject.offer.rest, subject.rules).filter(|cost| cost / ODDS <= allowed);
    let bytes = table_bytes(workspace, cost.map_or(0, |cost| (cost * ODDS).min(allowed / 4)));
    bytes.fill(0);
    let table = &mut middle::Table::new(bytes, 1);
    let mut plan = Plan::new(cost.map_or(0, |_| allowed), for_stakes);
    // If it is cut off, the findings still hold its best line so far.
    let (Ok(()) | Err(Spent)) = plan.advance(subject, graph, findings, table, budget);
}

/// Searches in slices, between which the table grows. So its cost follows the work that is done.
/// Out of line, so that its trail is not on the stack while a plan is made.
#[inline(never)]
fn prove(
    subject: &Subject,
    graph: &Graph,
    findings: &mut Findings,
    max_nodes: u64,
    budget: &mut Budget,
    workspace: &mut dyn Workspace,
) {
    let (mut trail, mut entries, mut len) = (Trail::new(), (LEAST_WORKSPACE / ENTRY) as u64, 0);
    while budget.left > 0 && !findings.is_exact() {
        let bytes = table_bytes(workspace, entries.min(max_nodes));
        let old_len = core::mem::replace(&mut len, bytes.len());
        bytes[old_len..].fill(0);
        let mut table = exact::Table::new(bytes, 1);
        let has_grown = len > old_len;
        if has_grown {
            table.spread(old_len);
        }
        budget.share(if has_grown { entries / 2 } else { u64::MAX }, |budget| {
            subject
                .prove(findings, &mut Search { graph, table, trail: &mut trail, budget, toll: 1 });
        });
        entries *= 4;
    }
}

/// Aligned room for about so many entries of the exact table, as far as the workspace goes.
fn table_bytes(workspace: &mut dyn Workspace, entries: u64) -> &mut [u8] {
    let buckets = (entries / 4 + 1).min(u32::MAX.into()) + 1;
    let bytes = workspace.prefix(usize::try_from(buckets * BUCKET as u64).unwrap_or(usize::MAX));
    // A whole bucket is given up to alignment, so that the address cannot change a result.
    let start = bytes.as_ptr().addr().wrapping_neg() % BUCKET;
    let len = bytes.len() / BUCKET * BUCKET - BUCKET;
    &mut bytes[start..][..len]
}
