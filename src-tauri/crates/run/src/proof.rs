//! What is proved about the steps of a timeline, and the searches that prove more.

use std::ops::RangeInclusive;
use std::sync::Arc;

use mooncake_engine::{Budget, Cell, Control, Move, Verdict, solve, solve_near};

use crate::{Run, Step, Timeline, Via};

/// A kind can have dozens of tiles, and a hint must not wait for a search of each.
const MOST_PARTNERS_TRIED: usize = 4;

impl Step {
    pub fn solution(&self) -> Option<&[Move]> {
        self.verdict.as_deref()?.solution()
    }

    pub fn is_proved_lost(&self) -> bool {
        self.verdict.as_deref() == Some(&Verdict::Lost)
    }

    fn is_decided(&self) -> bool {
        self.solution().is_some() || self.is_proved_lost()
    }

    /// Decides this step by the one before it, where that needs no search.
    pub(crate) fn inherit(&mut self, earlier: &Self) {
        if !self.is_decided() {
            self.verdict = earlier.verdict_after(self.via).or(self.verdict.take());
        }
    }

    /// What follows for the next step without any search.
    pub(crate) fn verdict_after(&self, via: Via) -> Option<Arc<Verdict>> {
        let Via::Move(played) = via else { return None };
        if self.is_proved_lost() {
            return self.verdict.clone();
        }
        let (first, rest) = self.solution()?.split_first()?;
        (*first == played).then(|| Arc::new(Verdict::Winnable(rest.to_vec())))
    }
}

impl Run {
    /// The moves by which this run cleared its starting board, if it did so without a shuffle.
    pub fn solution(&self) -> Option<Vec<Move>> {
        let mut timeline = Timeline::new(self.start.clone());
        for entry in &self.log {
            timeline.apply(&entry.event).ok()?;
        }
        let moves = timeline.steps[..=timeline.cursor()]
            .iter()
            .skip(1)
            .map(|step| match step.via {
                Via::Move(played) => Some(played),
                Via::Deal | Via::Shuffle => None,
            });
        timeline.position().is_won().then(|| moves.collect())?
    }
}

impl Timeline {
    /// Keeps `solution` as the proof of a step, if it really clears that position.
    pub fn prove(&mut self, index: usize, solution: Vec<Move>) -> bool {
        let holds = |step: &Step| step.layout.position().is_solved_by(&solution);
        let proved = self.steps.get(index).is_some_and(holds);
        if proved {
            self.learn(index, Verdict::Winnable(solution));
        }
        proved
    }

    /// Takes over the verdicts that a search found on its copy of this timeline.
    pub fn learn_from(&mut self, copy: &Self) {
        for (step, searched) in self.steps.iter_mut().zip(&copy.steps) {
            let adds = searched.is_decided() || step.verdict.is_none();
            if adds && Arc::ptr_eq(&step.layout, &searched.layout) {
                step.verdict.clone_from(&searched.verdict);
                step.doubtful |= searched.doubtful;
            }
        }
        // Play may have gone on while the search ran.
        for later in 1..self.steps.len() {
            let earlier = self.steps[later - 1].clone();
            self.steps[later].inherit(&earlier);
        }
    }

    /// Searches a step under the full budget, unless it has a verdict already. A cancelled search
    /// leaves it without one.
    pub fn decide(&mut self, index: usize, control: &Control) -> &Step {
        if self.steps[index].verdict.is_none() {
            let verdict = self.search(index, Budget::APP, control);
            if !control.is_cancelled() {
                self.learn(index, verdict);
            }
        }
        &self.steps[index]
    }

    /// Decides the current step, looking for a solution that begins with the tile on `favourite`.
    pub fn plan(&mut self, favourite: Option<Cell>, control: &Control) {
        let index = self.cursor();
        let step = self.decide(index, control);
        let (Some(favourite), Some(solution)) = (favourite, step.solution()) else {
            return;
        };
        let uses_favourite = |candidate: &Move| candidate.cells().contains(&favourite);
        if solution.first().is_some_and(uses_favourite) {
            return;
        }
        let position = step.layout.position();
        let mut partners: Vec<_> = position
            .moves()
            .into_iter()
            .filter(uses_favourite)
            .collect();
        partners.sort_by_key(|partner| !solution.contains(partner));
        let preferred = partners
            .into_iter()
            .take(MOST_PARTNERS_TRIED)
            .find_map(|partner| {
                let mut after = position.clone();
                after.play(partner).ok()?;
                let verdict = solve_near(&after, position, solution, Budget::QUICK, control);
                Some([&[partner], verdict.solution()?].concat())
            });
        if let Some(solution) = preferred {
            self.learn(index, Verdict::Winnable(solution));
        }
    }

    /// The last step up to the current one that can be proved winnable.
    pub fn last_winnable(&mut self, control: &Control) -> Option<usize> {
        let mut end = self.cursor();
        loop {
            // Only a shuffle mends a lost board, so each stretch of moves is searched by itself.
            let by_move = |step: &Step| matches!(step.via, Via::Move(_));
            let first = self.steps[..=end].iter().rposition(|it| !by_move(it))?;
            while self.narrow(first..=end, control) {}
            match self.last_proved(end) {
                Some(last) if last >= first => return Some(last),
                _ => end = first.checked_sub(1)?,
            }
        }
    }

    /// One search toward the last winnable step of a stretch of moves: quick ones bisect, and the
    /// full budget confirms the boundary. Returns false once there is nothing left to search.
    pub(crate) fn narrow(&mut self, stretch: RangeInclusive<usize>, control: &Control) -> bool {
        let (first, end) = stretch.into_inner();
        let next = self.last_proved(end).map_or(0, |last| last + 1).max(first);
        if next > end || self.steps[next].verdict.is_some() || control.is_cancelled() {
            return false;
        }
        let untried = |step: &&Step| step.verdict.is_none() && !step.doubtful;
        match self.steps[next..=end].iter().take_while(untried).count() {
            0 => _ = self.decide(next, control),
            open => self.probe(next + open / 2, control),
        }
        true
    }

    fn last_proved(&self, up_to: usize) -> Option<usize> {
        self.steps[..=up_to]
            .iter()
            .rposition(|step| step.solution().is_some())
    }

    /// Searches a step under the quick budget.
    pub(crate) fn probe(&mut self, index: usize, control: &Control) {
        match self.search(index, Budget::QUICK, control) {
            Verdict::Unknown => self.steps[index].doubtful = !control.is_cancelled(),
            decided => self.learn(index, decided),
        }
    }

    fn search(&self, index: usize, budget: Budget, control: &Control) -> Verdict {
        let position = self.steps[index].layout.position();
        let earlier = self.last_proved(index).filter(|&proved| {
            self.steps[proved + 1..=index]
                .iter()
                .all(|step| step.via != Via::Shuffle)
        });
        match earlier.map(|proved| &self.steps[proved]) {
            Some(step) => {
                let solution = step.solution().unwrap_or_default();
                solve_near(position, step.layout.position(), solution, budget, control)
            }
            None => solve(position, budget, control),
        }
    }

    /// Records a verdict, and all that follows from it for the moves before and after.
    fn learn(&mut self, index: usize, verdict: Verdict) {
        self.steps[index].verdict = Some(Arc::new(verdict));
        for later in index + 1..self.steps.len() {
            let Some(verdict) = self.steps[later - 1].verdict_after(self.steps[later].via) else {
                break;
            };
            self.steps[later].verdict = Some(verdict);
        }
        for earlier in (0..index).rev() {
            let next = &self.steps[earlier + 1];
            let (Via::Move(played), Some(rest)) = (next.via, next.solution()) else {
                break;
            };
            if self.steps[earlier].solution().is_some() {
                break;
            }
            let solution = [&[played], rest].concat();
            self.steps[earlier].verdict = Some(Arc::new(Verdict::Winnable(solution)));
        }
    }
}
