//! Making and naming the puzzles. Those that may come next are made while this one is played.

use bevy::prelude::*;

use super::round::Round;
use crate::game::profile::Locale;
use crate::game::shell::{Act, Clock, Do, Navigate, Phase, Prepare, Seeds, Task, Workers};
use crate::level::{Level, Setup};
use crate::rules::Puzzle;
use crate::search::generate::{Dice, Recipe, Rung, generate};
use crate::search::job::Meter;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(deal)
        .add_observer(order_spares)
        .add_systems(Update, make_spares.in_set(Phase::Describe));
}

/// Opens a new puzzle for a round.
#[derive(Clone, Copy, Debug)]
pub struct Deal(pub Round);

impl Act for Deal {}

/// A child of a puzzle's screen: the puzzle to follow it, if the player then stands on some rung.
#[derive(Component)]
pub struct Spare {
    rung: Rung,
    seed: u64,
    task: Option<Task<Puzzle>>,
    pub puzzle: Option<Puzzle>,
}

async fn make(rung: Rung, seed: u64, meter: Meter) -> Puzzle {
    generate(&Recipe::endless(rung, seed), &meter).await
}

fn deal(
    on: On<Do<Deal>>,
    spares: Query<&Spare>,
    locale: Res<Locale>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let Deal(round) = on.action;
    let name = name(&locale, seeds.fresh());
    let open = move |puzzle: Puzzle| round.with(Level::new(name, Setup::Puzzle(puzzle)));
    let spare = spares.iter().find(|spare| spare.rung == round.rung());
    if let Some(puzzle) = spare.and_then(|spare| spare.puzzle.clone()) {
        return commands.go_to(open(puzzle));
    }
    let seed = seeds.fresh();
    let work = move |meter| async move { open(make(round.rung(), seed, meter).await) };
    commands.prepare(say!("setting-traps"), work, |level, commands| commands.go_to(level));
}

/// Such as "Rusty gantry".
fn name(locale: &Locale, seed: u64) -> String {
    let mut dice = Dice::new(seed);
    let words = [say!("endless-adjectives"), say!("endless-nouns")].map(|list| {
        let list = locale.say(list);
        let words: Vec<&str> = list.split(',').collect();
        dice.pick(&words).trim().to_owned()
    });
    words.join(" ")
}

/// One for a player who does not reach par, which is needed at once if the puzzle is passed over, and one who does.
fn order_spares(on: On<Add, Round>, rounds: Query<&Round>, mut seeds: ResMut<Seeds>, mut commands: Commands) {
    let Ok(round) = rounds.get(on.entity) else { return };
    let mut rungs = vec![round.rung(), Rung::after(round.start, round.tally.at_par.saturating_add(1))];
    rungs.dedup();
    for rung in rungs {
        commands.spawn((ChildOf(on.entity), Spare { rung, seed: seeds.fresh(), task: None, puzzle: None }));
    }
}

/// They are made one at a time. Where there are no threads, the work waits while anything moves.
fn make_spares(mut spares: Query<&mut Spare>, clock: Res<Clock>, workers: Res<Workers>) {
    if clock.is_moving() && !workers.has_threads {
        return;
    }
    while let Some(mut spare) =
        spares.iter_mut().filter(|spare| spare.puzzle.is_none()).min_by_key(|spare| spare.rung)
    {
        let (rung, seed) = (spare.rung, spare.seed);
        let task = spare.task.get_or_insert_with(|| Task::start(&workers, |meter| make(rung, seed, meter)));
        let Some(puzzle) = task.take_at_leisure() else { return };
        spare.puzzle = Some(puzzle);
    }
}
