//! A finished run, position by position, with the verdict on each.

use std::sync::Arc;

use mooncake_engine::{Control, Move, Verdict};

use crate::{Error, Event, Layout, Run, Step, Timeline, Via};

/// A slice of analysis starts no further search once it has made this many...
const SEARCHES_PER_SLICE: usize = 16;
/// ...or has looked at this many positions.
const POSITIONS_PER_SLICE: u64 = 10_000;

#[derive(Clone, Debug)]
pub struct Frame {
    pub layout: Arc<Layout>,
    /// What led here. `None` for the start.
    pub event: Option<Event>,
    pub at_ms: u32,
    /// The time since the frame before.
    pub took_ms: u32,
}

/// A move that left the winnable positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The last winnable frame. The event of the next one is the move.
    pub frame: usize,
    /// The next frame is lost, rather than unknown.
    pub proved: bool,
}

/// Cheap to clone, so that the analysis can go on in another thread.
#[derive(Clone, Debug)]
pub struct Review {
    frames: Arc<[Frame]>,
    /// By frame. Frames that undo and redo return to share a node, and so a verdict.
    node_of: Arc<[usize]>,
    /// Every position reached, each after the one that it came from.
    nodes: Vec<Node>,
}

#[derive(Clone, Debug)]
struct Node {
    step: Step,
    /// The node that a move led here from. `None` for the start and for a shuffle.
    parent: Option<usize>,
}

impl Review {
    /// Replays the run. Nothing is searched yet.
    pub fn new(run: &Run) -> Result<Self, Error> {
        let mut timeline = Timeline::new(run.start.clone());
        let (mut frames, mut node_of, mut nodes) = (Vec::<Frame>::new(), Vec::new(), Vec::new());
        // The node of each step of the timeline.
        let mut line: Vec<usize> = Vec::new();
        let entries = run.log.iter().map(|it| (it.at_ms, Some(&it.event)));
        for (at_ms, event) in [(0, None)].into_iter().chain(entries) {
            if !event.map_or(Ok(true), |event| timeline.apply(event))? {
                continue;
            }
            let step = timeline.current().clone();
            frames.push(Frame {
                layout: step.layout.clone(),
                event: event.cloned(),
                at_ms,
                took_ms: at_ms.saturating_sub(frames.last().map_or(0, |last| last.at_ms)),
            });
            if matches!(event, None | Some(Event::Move(_) | Event::Shuffle { .. })) {
                line.truncate(timeline.cursor());
                let parent = line.last().copied().filter(|_| step.via != Via::Shuffle);
                line.push(nodes.len());
                nodes.push(Node { step, parent });
            }
            node_of.push(line[timeline.cursor()]);
        }
        Ok(Self {
            frames: frames.into(),
            node_of: node_of.into(),
            nodes,
        })
    }

    /// Takes over the solutions known while the game was played. A search might miss them.
    pub fn learn_from(&mut self, played: &Timeline) {
        for at in 0..self.nodes.len() {
            let Node { step, parent } = &self.nodes[at];
            // Searches count on the proved positions of a line being its first ones.
            if parent.is_none_or(|parent| self.nodes[parent].step.solution().is_some()) {
                let same = |known: &&Step| known.layout.position() == step.layout.position();
                let mut proved = played.steps().iter().filter(|it| it.solution().is_some());
                if let Some(known) = proved.find(same) {
                    self.nodes[at].step.verdict.clone_from(&known.verdict);
                }
            }
        }
        self.inherit();
    }

    /// The start, then one for each entry that changed the position.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// `None` until the frame is analysed. Until all are, `Unknown` may still be decided.
    pub fn verdict(&self, frame: usize) -> Option<&Verdict> {
        self.nodes[*self.node_of.get(frame)?]
            .step
            .verdict
            .as_deref()
    }

    /// A move that keeps a winnable frame winnable.
    pub fn safe_move(&self, frame: usize) -> Option<Move> {
        self.verdict(frame)?.solution()?.first().copied()
    }

    pub fn is_analysed(&self) -> bool {
        self.last_unjudged().is_none()
    }

    /// Does a slice of the work that is left. A cancelled search leaves no verdict.
    pub fn analyse_some(&mut self, control: &Control) {
        let enough = control.progress() + POSITIONS_PER_SLICE;
        for _ in 0..SEARCHES_PER_SLICE {
            let more = control.progress() < enough && !control.is_cancelled();
            match self.last_unjudged() {
                Some(node) if more => self.search_toward(node, control),
                _ => break,
            }
        }
    }

    /// The mistakes found so far, in the order played.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mistake = |frame: usize| {
            let Some(Event::Move(_)) = self.frames[frame + 1].event else {
                return None;
            };
            let proved = match (self.verdict(frame)?, self.verdict(frame + 1)?) {
                (Verdict::Winnable(_), Verdict::Lost) => true,
                (Verdict::Winnable(_), Verdict::Unknown) => false,
                _ => return None,
            };
            Some(Mistake { frame, proved })
        };
        (0..self.frames.len() - 1).filter_map(mistake).collect()
    }

    /// The last line goes first: if it wins, it proves the most for nothing.
    fn last_unjudged(&self) -> Option<usize> {
        self.nodes.iter().rposition(|it| it.step.verdict.is_none())
    }

    /// One search on the moves that lead to an unjudged node.
    fn search_toward(&mut self, node: usize, control: &Control) {
        let mut line: Vec<_> =
            std::iter::successors(Some(node), |&at| self.nodes[at].parent).collect();
        line.reverse();
        let steps = line.iter().map(|&at| self.nodes[at].step.clone());
        let mut timeline = Timeline::along(steps.collect());
        timeline.judge_some(control);
        if control.is_cancelled() {
            return;
        }
        for (at, step) in line.into_iter().zip(timeline.steps) {
            self.nodes[at].step = step;
        }
        self.inherit();
    }

    /// Decides what follows without a search, on the lines that branch off too.
    fn inherit(&mut self) {
        for at in 0..self.nodes.len() {
            if let Some(parent) = self.nodes[at].parent {
                let earlier = self.nodes[parent].step.clone();
                self.nodes[at].step.inherit(&earlier);
            }
        }
    }
}

impl Timeline {
    /// Brings a line of moves one search nearer to a verdict on every step.
    fn judge_some(&mut self, control: &Control) {
        let end = self.cursor();
        if self.prove(end, Vec::new()) || self.narrow(0..=end, control) {
            return;
        }
        // The step after the last winnable one is unknown. Quick searches bisect those beyond it,
        // since a search that gives out at one step has even more to try at the steps before.
        let unjudged = |step: &Step| step.verdict.is_none();
        let gave_out = |step: &Step| unjudged(step) && step.doubtful;
        if let Some(last) = self.steps.iter().rposition(gave_out) {
            for step in &mut self.steps[..=last] {
                step.verdict
                    .get_or_insert_with(|| Arc::new(Verdict::Unknown));
            }
        } else if let Some(first) = self.steps.iter().position(unjudged) {
            let open = self.steps[first..].iter().take_while(|it| unjudged(it));
            self.probe(first + open.count() / 2, control);
        }
    }
}
