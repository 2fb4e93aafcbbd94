//! The four common mistakes, each run on the board that `docs/search.md` gives for it.

use std::collections::{HashSet, VecDeque};

use crate::rules::{Command, Pose, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    MarksCells,
    JumpsWalls,
    StopsAtSeen,
    QueuesUTurns,
}

/// Breadth-first search as it is usually written, with one mistake or none.
fn search(puzzle: &Puzzle, mistake: Option<Mistake>) -> Option<u32> {
    let makes = |wanted| mistake == Some(wanted);
    let mut seen = HashSet::from([puzzle.start()]);
    let mut queue = VecDeque::from([(puzzle.start(), 0)]);
    while let Some((pose, count)) = queue.pop_front() {
        if puzzle.goal().accepts(pose) {
            return Some(count);
        }
        let mut next: Vec<(Pose, u32)> = Vec::new();
        let mut ahead = pose;
        for _ in 0..3 {
            ahead.cell = ahead.cell.towards(pose.facing);
            if !puzzle.board().is_floor(ahead.cell) {
                if makes(Mistake::JumpsWalls) {
                    continue;
                }
                break;
            }
            if makes(Mistake::StopsAtSeen) && seen.contains(&ahead) {
                break;
            }
            if makes(Mistake::MarksCells) && seen.iter().any(|seen| seen.cell == ahead.cell) {
                continue;
            }
            next.push((ahead, 1));
        }
        next.extend(
            [Command::TurnLeft, Command::TurnRight]
                .map(|turn| (puzzle.board().apply(pose, turn).unwrap(), 1)),
        );
        if makes(Mistake::QueuesUTurns) {
            next.push((pose.turned(pose.facing.opposite()), 2));
        }
        for (pose, cost) in next {
            if seen.insert(pose) {
                queue.push_back((pose, count + cost));
            }
        }
    }
    None
}

#[test]
fn each_board_in_the_manual_exposes_its_mistake() {
    let sections: Vec<&str> = include_str!("../../../docs/search.md").split("\n### ").skip(1).collect();
    let mistakes = [Mistake::MarksCells, Mistake::JumpsWalls, Mistake::StopsAtSeen, Mistake::QueuesUTurns];
    assert_eq!(sections.len(), mistakes.len());
    for (section, mistake) in sections.into_iter().zip(mistakes) {
        let text = section.split("```").find_map(|block| block.strip_prefix("ron\n")).unwrap();
        let level = crate::level::ron::read(text).unwrap();
        let puzzle = level.setup.puzzle().unwrap();
        let (par, wrong) = (crate::par(puzzle).unwrap(), search(puzzle, Some(mistake)).unwrap());
        assert_eq!(search(puzzle, None), Some(par));
        assert_ne!(par, wrong, "{mistake:?}");
        assert!(
            section.contains(&format!("Par is {par}, and the mistake gives {wrong}.")),
            "{mistake:?}: {par}, {wrong}"
        );
    }
}
