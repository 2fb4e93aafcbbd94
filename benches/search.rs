//! Times `par` on plain boards, and compares it with a simple queue search and with the `pathfinding` crate.
//!
//! The boards are generated. If `PARBOT_MAPS` names a folder, the level files in it are timed too.

mod common;

use std::error::Error;
use std::hint::black_box;

use common::{Grid, side_by_side};
use parbot::{Cell, Facing, Puzzle, Tile};
use pathfinding::prelude::{astar, bfs};

fn main() -> Result<(), Box<dyn Error>> {
    let mut texts: Vec<(String, Vec<u8>)> = Vec::new();
    for entry in std::env::var_os("PARBOT_MAPS").map(std::fs::read_dir).transpose()?.into_iter().flatten() {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ron") {
            texts.push((path.file_stem().unwrap_or_default().display().to_string(), std::fs::read(path)?));
        }
    }
    texts.sort();
    for (side, kind) in
        [100, 1000].into_iter().flat_map(|side| ["open", "scattered", "maze"].map(|kind| (side, kind)))
    {
        texts.push((format!("{kind} {side}"), Grid::generated(kind, side).judge_text(true).into_bytes()));
    }

    println!("| board | par | Parbot, ms | queue | `bfs` | `astar` |\n| --- | --- | --- | --- | --- | --- |");
    let mut ratios = Vec::new();
    for (name, text) in texts {
        let level = parbot::read_levels(&name, &text)?.remove(0);
        let puzzle = level.setup.puzzle().ok_or("a sandbox")?;
        let (grid, par) = (flatten(puzzle), parbot::par(puzzle));
        assert_eq!([grid.queue_search(), crate_bfs(&grid), crate_astar(&grid)], [par; 3], "{name}");
        let [ours, queue, bfs, astar] = side_by_side([
            &|| _ = black_box(parbot::par(puzzle)),
            &|| _ = black_box(grid.queue_search()),
            &|| _ = black_box(crate_bfs(&grid)),
            &|| _ = black_box(crate_astar(&grid)),
        ]);
        let par = par.ok_or("no route")?;
        println!(
            "| {name} | {par} | {ours:.3} | {:.1}x | {:.1}x | {:.1}x |",
            queue / ours,
            bfs / ours,
            astar / ours
        );
        if !name.starts_with("maze ") && !name.starts_with("maze-narrow") {
            ratios.push((queue / ours).ln());
        }
    }
    let mean = (ratios.iter().sum::<f64>() / ratios.len() as f64).exp();
    println!("\nGeometric mean against the queue, without the narrow mazes: {mean:.1}x\n");

    Ok(())
}

/// The puzzle as the flat arrays that the other searches work on.
fn flatten(puzzle: &Puzzle) -> Grid {
    let (board, goal) = (puzzle.board(), puzzle.goal());
    let (rows, cols) = (board.rows(), board.cols());
    let cells = (0..rows * cols).filter_map(|n| Cell::new(n / cols + 1, n % cols + 1));
    let pose = |cell: Cell, facing: Facing| 4 * ((cell.row() - 1) * cols + cell.col() - 1) + facing as usize;
    let (start, goal) = (
        pose(puzzle.start().cell, puzzle.start().facing),
        pose(goal.cell, goal.facing.unwrap_or(Facing::North)),
    );
    Grid { rows, cols, wall: cells.map(|cell| board.tile(cell) != Tile::Floor).collect(), start, goal }
}

/// A row, a column and a facing.
type Node = (u16, u16, u8);

fn node(grid: &Grid, pose: usize) -> Node {
    ((pose / 4 / grid.cols) as u16, (pose / 4 % grid.cols) as u16, (pose % 4) as u8)
}

fn successors(grid: &Grid, (y, x, facing): Node) -> impl Iterator<Item = Node> {
    let (down, right): (i16, i16) = [(-1, 0), (0, 1), (1, 0), (0, -1)][usize::from(facing)];
    let ahead = (1..=3).map(move |cells| {
        (y.wrapping_add_signed(down * cells), x.wrapping_add_signed(right * cells), facing)
    });
    let is_floor = |&(y, x, _): &Node| {
        let (y, x) = (usize::from(y), usize::from(x));
        y < grid.rows && x < grid.cols && !grid.wall[y * grid.cols + x]
    };
    ahead.take_while(is_floor).chain([(y, x, (facing + 1) % 4), (y, x, (facing + 3) % 4)])
}

fn crate_bfs(grid: &Grid) -> Option<u32> {
    let goal = node(grid, grid.goal);
    bfs(&node(grid, grid.start), |&from| successors(grid, from), |&at| at == goal)
        .map(|way| way.len() as u32 - 1)
}

/// A* with this estimate: the Go commands needed along each axis, plus one turn if both axes need some.
fn crate_astar(grid: &Grid) -> Option<u32> {
    let goal @ (goal_y, goal_x, _) = node(grid, grid.goal);
    let estimate = |&(y, x, _): &Node| {
        let (down, across) = (y.abs_diff(goal_y).div_ceil(3), x.abs_diff(goal_x).div_ceil(3));
        u32::from(down + across) + u32::from(down > 0 && across > 0)
    };
    astar(
        &node(grid, grid.start),
        |&from| successors(grid, from).map(|to| (to, 1)),
        estimate,
        |&at| at == goal,
    )
    .map(|(_, cost)| cost)
}
