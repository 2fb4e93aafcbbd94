//! Times the general search on boards with machines and on twins, and compares it with the `pathfinding` crate's `bfs` on
//! the same rules.

mod common;

use std::error::Error;
use std::hint::black_box;

use common::side_by_side;
use parbot::internal::{State, next_states};
use parbot::{Puzzle, Setup};
use pathfinding::prelude::bfs;

fn main() -> Result<(), Box<dyn Error>> {
    println!("| board | parcels | switch | par | Parbot, ms | `bfs` | with a solution, ms |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for (rows, cols, parcels, has_switch) in [
        (9, 9, 3, true),
        (10, 10, 0, false),
        (10, 10, 3, true),
        (100, 100, 0, false),
        (100, 100, 3, true),
        (2048, 2048, 0, false),
        (512, 512, 3, true),
        (64, 128, 8, true),
    ] {
        let switch = if has_switch { "yes" } else { "no" };
        row(
            &format!("{rows}x{cols} | {parcels} | {switch}"),
            &common::factory(rows, cols, parcels, has_switch)?,
        )?;
    }
    println!("\n| twins | parcels | switch | par | Parbot, ms | `bfs` | with a solution, ms |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for (side, parcels, has_switch) in [(8, 0, false), (8, 3, true), (32, 0, false)] {
        let switch = if has_switch { "yes" } else { "no" };
        row(&format!("{side}x{side} | {parcels} | {switch}"), &common::twins(side, parcels, has_switch)?)?;
    }
    Ok(())
}

/// Prints the row of the level in `text`, after the cells in `head`.
fn row(head: &str, text: &str) -> Result<(), Box<dyn Error>> {
    let Setup::Puzzle(puzzle) = parbot::read_levels("factory", text.as_bytes())?.remove(0).setup else {
        return Err("a sandbox".into());
    };
    let par = parbot::par(&puzzle);
    assert_eq!(crate_bfs(&puzzle), par);
    let [ours, theirs, solution] = side_by_side([
        &|| _ = black_box(parbot::par(&puzzle)),
        &|| _ = black_box(crate_bfs(&puzzle)),
        &|| _ = black_box(parbot::solve(&puzzle)),
    ]);
    let par = par.ok_or("no route")?;
    let ratio = theirs / ours;
    println!("| {head} | {par} | {ours:.3} | {ratio:.1}x | {solution:.3} |");
    Ok(())
}

fn crate_bfs(puzzle: &Puzzle) -> Option<u32> {
    let way = bfs(&State::start(puzzle), |&state| next_states(puzzle, state), |state| state.is_goal(puzzle))?;
    Some(way.len() as u32 - 1)
}
