//! Generates and names the puzzles of Endless. While one puzzle is played, those that might follow it are
//! generated in the background, so that Next seldom has to wait.

use bevy::prelude::*;

use super::round::Round;
use crate::game::profile::Locale;
use crate::game::shell::{Act, Clock, Do, Navigate, Phase, Prepare, Seeds, Task, Workers};
use crate::level::{Level, Setup};
use crate::rules::Puzzle;
use crate::search::generate::{Dice, EndlessStage, Recipe, generate};
use crate::search::job::Meter;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(open_new_puzzle)
        .add_observer(request_following_puzzles)
        .add_systems(Update, generate_following_puzzles.in_set(Phase::Describe));
}

/// Opens a newly generated puzzle for the round.
#[derive(Clone, Copy, Debug)]
pub struct OpenNewPuzzle(pub Round);

impl Act for OpenNewPuzzle {}

/// A puzzle that is generated ahead of time, in case the next round is at `stage`. Its entity is a child of
/// the current puzzle's screen, so leaving that screen cancels the work.
#[derive(Component)]
pub struct PreparedPuzzle {
    stage: EndlessStage,
    seed: u64,
    /// `None` until the work has begun.
    task: Option<Task<Puzzle>>,
    /// `None` until the work is done.
    pub puzzle: Option<Puzzle>,
}

async fn make(stage: EndlessStage, seed: u64, meter: Meter) -> Puzzle {
    generate(&Recipe::endless(stage, seed), &meter).await
}

/// Uses a puzzle that was generated ahead if one is ready, and otherwise generates one while the player
/// waits.
fn open_new_puzzle(
    on: On<Do<OpenNewPuzzle>>,
    prepared_puzzles: Query<&PreparedPuzzle>,
    locale: Res<Locale>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let OpenNewPuzzle(round) = on.action;
    let name = name(&locale, seeds.fresh());
    let open = move |puzzle: Puzzle| round.with(Level::new(name, Setup::Puzzle(puzzle)));
    let prepared = prepared_puzzles.iter().find(|prepared| prepared.stage == round.stage());
    if let Some(puzzle) = prepared.and_then(|prepared| prepared.puzzle.clone()) {
        commands.go_to(open(puzzle));
        return;
    }
    let seed = seeds.fresh();
    let work = move |meter| async move { open(make(round.stage(), seed, meter).await) };
    commands.prepare(say!("setting-traps"), work, |level, commands| commands.go_to(level));
}

/// A random adjective and noun in the player's language, such as "Rusty gantry".
fn name(locale: &Locale, seed: u64) -> String {
    let mut dice = Dice::new(seed);
    let words = [say!("endless-adjectives"), say!("endless-nouns")].map(|list| {
        let list = locale.say(list);
        let words: Vec<&str> = list.split(',').collect();
        dice.pick(&words).trim().to_owned()
    });
    words.join(" ")
}

/// When a round begins, asks for the puzzles that might follow it: one at the same stage, for a player who
/// skips this puzzle or misses par, and one at the next stage, for a player who reaches par.
fn request_following_puzzles(
    on: On<Add, Round>,
    rounds: Query<&Round>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let Ok(round) = rounds.get(on.entity) else { return };
    let mut stages =
        vec![round.stage(), EndlessStage::after(round.start, round.tally.at_par.saturating_add(1))];
    stages.dedup();
    for stage in stages {
        commands.spawn((
            ChildOf(on.entity),
            PreparedPuzzle { stage, seed: seeds.fresh(), task: None, puzzle: None },
        ));
    }
}

/// Generates the puzzles one at a time, the easier first, since a player who skips needs that one at once.
/// Without threads, the work pauses while anything is animating, to keep the animation smooth.
fn generate_following_puzzles(
    mut prepared_puzzles: Query<&mut PreparedPuzzle>,
    clock: Res<Clock>,
    workers: Res<Workers>,
) {
    if clock.is_moving() && !workers.has_threads {
        return;
    }
    while let Some(mut prepared) = prepared_puzzles
        .iter_mut()
        .filter(|prepared| prepared.puzzle.is_none())
        .min_by_key(|prepared| prepared.stage)
    {
        let (stage, seed) = (prepared.stage, prepared.seed);
        let task =
            prepared.task.get_or_insert_with(|| Task::start(&workers, |meter| make(stage, seed, meter)));
        let Some(puzzle) = task.take_at_low_priority() else { return };
        prepared.puzzle = Some(puzzle);
    }
}
