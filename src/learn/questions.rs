//! The questions that several lessons ask, with the reason that each wrong answer gets.

use super::programs::Line;
use super::step::{Answer, Choice, Reply, Round, Task};
use super::view::{Look, Mark, Spot, View};
use crate::rules::{Board, Facing, Pose, Puzzle};
use crate::search::mistakes::{Mistake, RobotModel};
use crate::search::study::{Entry, Searcher, Trace};
use crate::text::{Phrase, say};

/// Every cell of a board, or else every pose on its floor and each of its walls.
pub fn spots(board: &Board, of_cells: bool) -> Vec<Spot> {
    let mut spots = Vec::new();
    for cell in board.cells() {
        if of_cells || !board.is_floor(cell) {
            spots.push(cell.into());
        } else {
            spots.extend(Facing::ALL.map(|facing| Spot::from(Pose { cell, facing })));
        }
    }
    spots
}

/// A round that is done by picking each of `wanted`. `why_not` gives the reply for any other of `spots`, from a copy of
/// the view on which that spot is already marked as wrong.
pub fn round(
    view: View,
    spots: Vec<Spot>,
    wanted: Vec<Mark>,
    why_not: impl Fn(Spot, View) -> Reply,
) -> Round {
    let mut wrong = Vec::new();
    for spot in spots {
        if wanted.iter().all(|mark| mark.spot != spot) {
            wrong.push((spot, why_not(spot, view.clone().with(|scene| scene.highlight(spot, Look::Wrong)))));
        }
    }
    Round { view, wanted, wrong }
}

/// The first entry among `entries` that is drawn on `spot`.
pub fn entry_on(spot: Spot, entries: &[Entry], trace: &Trace) -> Option<Entry> {
    entries.iter().copied().find(|entry| Spot::of(entry.state, trace) == spot)
}

/// Asks which entry comes out of the queue next. The queue is drawn with no entry singled out.
pub fn which_comes_out(puzzle: &Puzzle, trace: &Trace, moment: usize) -> Option<Task> {
    let next = trace.next_out(moment)?;
    let after = View::of_search(puzzle, trace, moment, Line::TakeOut);
    let mut view = after.clone().with(|scene| scene.highlight(Spot::of(next.state, trace), Look::Waiting));
    view.queue.as_mut()?.first_mut()?.look = Look::Waiting;
    let waiting = trace.waiting(moment);
    let why_not = |spot: Spot, mut view: View| {
        let place = waiting.iter().position(|entry| Spot::of(entry.state, trace) == spot);
        if let Some(mark) = place.and_then(|place| view.queue.as_mut()?.get_mut(place)) {
            mark.look = Look::Wrong;
        }
        let words = match (place, entry_on(spot, trace.seen_by(moment), trace)) {
            (Some(place), _) => say!("why-behind", count = place),
            (None, Some(_)) => say!("why-out-already"),
            (None, None) => say!("why-not-queued"),
        };
        Reply::still(words, view)
    };
    let wanted = vec![Mark::of(next, trace, Look::Next)];
    Some(Task::Pick {
        rounds: vec![round(view, spots(puzzle.board(), trace.is_of_cells), wanted, why_not)],
        after,
    })
}

/// Asks what the entry that comes out next puts in the queue. Returns `None` if that is nothing.
pub fn which_go_in(puzzle: &Puzzle, trace: &Trace, moment: usize) -> Option<Task> {
    let from = trace.next_out(moment)?;
    let wanted: Vec<Mark> =
        trace.next_in(moment).iter().map(|&entry| Mark::of(entry, trace, Look::Waiting)).collect();
    if wanted.is_empty() {
        return None;
    }
    let why_not = |spot: Spot, view: View| {
        let is_reached = trace.expansions[moment].dropped.iter().any(|&state| Spot::of(state, trace) == spot);
        if let Some(seen) = entry_on(spot, trace.seen_by(moment), trace)
            && (is_reached || seen == from)
        {
            let view = view.with(|scene| scene.draw_way(&trace.way_to(seen), trace, Look::Right));
            return Reply::still(
                say!("why-seen", count = seen.cost),
                View { line: Some(Line::CheckSeen), ..view },
            );
        }
        let line = vec![Spot::of(from.state, trace), spot];
        let words = why_no_move(puzzle.board(), from.state.pose, spot, trace.is_of_cells);
        Reply::still(words, view.with(|scene| scene.lines.push((line, Look::Wrong))))
    };
    let view = View::of_search(puzzle, trace, moment, Line::PutIn);
    let rounds = vec![round(view, spots(puzzle.board(), trace.is_of_cells), wanted, why_not)];
    Some(Task::Pick { rounds, after: View::of_search(puzzle, trace, moment + 1, Line::WhileQueue) })
}

/// Says why no single move leads from `from` to `spot`.
fn why_no_move(board: &Board, from: Pose, spot: Spot, is_of_cells: bool) -> Phrase {
    let cells_ahead = std::iter::successors(Some(from.cell), |cell| Some(cell.towards(from.facing)));
    let distance = cells_ahead.take_while(|&cell| board.contains(cell)).position(|cell| cell == spot.cell);
    match (spot.facing, distance) {
        _ if !board.is_floor(spot.cell) => say!("why-wall"),
        _ if is_of_cells => say!("why-not-beside"),
        _ if spot.cell == from.cell => say!("why-two-turns"),
        (_, None) => say!("why-not-ahead"),
        (Some(facing), Some(_)) if facing != from.facing => say!("why-go-keeps-facing"),
        (_, Some(4..)) => say!("why-too-far-ahead"),
        (_, Some(_)) => say!("why-wall-between"),
    }
}

/// The search of the commonest model of a mistake.
pub fn mistaken(mistake: Mistake, puzzle: &Puzzle) -> Option<Trace> {
    Some(Trace::of_model(RobotModel::of(mistake).first()?, puzzle))
}

/// The reply to a choice that is answered by running `trace` from `first`. It says what that search answers, and
/// what is right.
pub fn run_choice(answer: Phrase, puzzle: &Puzzle, trace: &Trace, first: usize, par: u32) -> Choice {
    let is_right = trace.answer == Some(par);
    let frames = View::to_the_end(puzzle, trace, first, &Searcher::RIGHT.run(puzzle));
    Choice::new(answer, is_right, verdict(trace, par), frames)
}

/// Says what a search answers, on a board where `par` is right.
pub fn verdict(trace: &Trace, par: u32) -> Phrase {
    match trace.answer {
        Some(answer) if answer == par => say!("ran-right", par = par),
        Some(answer) if answer < par => say!("ran-too-low", answer = answer, par = par),
        Some(answer) => say!("ran-too-high", answer = answer, par = par),
        None => say!("ran-out", par = par),
    }
}

/// A choice of one line of a program. Its reply lights that line, and shows what the line does.
pub fn line_choice(line: Line, right: Line, words: Phrase, view: View) -> Choice {
    let reply = Reply::still(words, View { line: Some(line), ..view });
    Choice { answer: Answer::Line(line), is_right: line == right, reply }
}
