//! The dialog in which the player chooses the difficulty at which Endless begins.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Frame, vec2};

use super::generating::OpenNewPuzzle;
use super::round::Round;
use crate::game::profile::{Results, Stored};
use crate::game::shell::{Act, Do, FollowUp, InSight, Navigate, Offers, OpenLevel, Verb};
use crate::game::ui::{AddPanel, MenuEntry, Panels, Sheet, dialog, icons, label};
use crate::search::generate::Difficulty;
use crate::store::resume::{Resume, Tally};
use crate::text::say;

pub const ENDLESS: Verb = Verb::new("endless", "E");
pub const EASY: Verb = Verb::new("easy", "1");
pub const MEDIUM: Verb = Verb::new("medium", "2");
pub const HARD: Verb = Verb::new("hard", "3");
pub const EXPERT: Verb = Verb::new("expert", "4");

/// The verb of each difficulty, in the order of `Difficulty::ALL`.
const DIFFICULTIES: [Verb; 4] = [EASY, MEDIUM, HARD, EXPERT];

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(begin).add_dialog(panel);
}

/// Marks the dialog.
#[derive(Component)]
#[require(Name::new("Endless"))]
struct DifficultyDialog;

/// Opens the dialog.
#[derive(Clone, Debug)]
struct ChooseDifficulty;

/// Starts Endless at a difficulty, or goes on with the series that was started at it.
#[derive(Clone, Debug)]
struct Begin(Difficulty);

impl Act for ChooseDifficulty {}
impl Act for Begin {}

/// Offers the verb that opens the dialog, and the verbs that start a difficulty directly.
pub fn offer_difficulties(offers: &mut Offers) {
    offers.add(ENDLESS, ChooseDifficulty);
    for (verb, difficulty) in DIFFICULTIES.into_iter().zip(Difficulty::ALL) {
        offers.add(verb, Begin(difficulty));
    }
}

/// The last puzzle that was opened in the series that began at `start`, and its round.
fn last_puzzle(start: Difficulty, resume: &Resume) -> Option<(Round, OpenLevel)> {
    let (level, tally) = resume.last_dealt(start)?;
    let round = Round { start, tally };
    Some((round, round.with(level)))
}

/// Each difficulty remembers its last puzzle, since no menu lists generated puzzles. Choosing the difficulty
/// reopens that puzzle, unless it is won and has no unfinished attempt, in which case the next one is
/// generated.
fn begin(on: On<Do<Begin>>, resume: Res<Stored<Resume>>, results: Results, mut commands: Commands) {
    let Begin(start) = on.action;
    let Some((round, open)) = last_puzzle(start, &resume) else {
        commands.then(OpenNewPuzzle(Round { start, tally: Tally::default() }));
        return;
    };
    let is_done_with = results.best(&open.level, &open.key).is_some() && !resume.has(&open.key);
    if is_done_with {
        commands.then(OpenNewPuzzle(round.after(&open, &results)));
    } else {
        commands.go_to(open);
    }
}

fn open(on: On<Do<ChooseDifficulty>>, mut commands: Commands) {
    commands.open((
        DifficultyDialog,
        Sheet { beneath: on.screen, verbs: DIFFICULTIES.to_vec(), opener: ENDLESS },
    ));
}

fn panel(
    screen: Single<Entity, (With<DifficultyDialog>, With<InSight>)>,
    resume: Res<Stored<Resume>>,
    results: Results,
    mut panels: Panels,
) {
    let signs =
        [icons::CELL_SIGNAL_LOW, icons::CELL_SIGNAL_MEDIUM, icons::CELL_SIGNAL_HIGH, icons::CELL_SIGNAL_FULL];
    let about = ["about-easy", "about-medium", "about-hard", "about-expert"];
    panels.show(*screen, |ui, hud| {
        dialog::sheet(ui, hud, ENDLESS.into(), Align2::CENTER_CENTER, 340.0, |ui, hud| {
            Frame::new()
                .inner_margin(vec2(12.0, 6.0))
                .show(ui, |ui| label::small(ui, hud, say!("endless-help")));
            for (index, difficulty) in Difficulty::ALL.into_iter().enumerate() {
                let about = match last_puzzle(difficulty, &resume)
                    .map(|(round, open)| round.after(&open, &results))
                {
                    Some(round) => say!("endless-goes-on", tally = round.tally),
                    None => say!(about[index]),
                };
                MenuEntry::new(DIFFICULTIES[index], signs[index]).show(ui, hud, Some(about));
            }
        });
    });
}
