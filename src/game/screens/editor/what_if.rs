//! What if: a badge on each cell where the chosen tool would change par.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::painting::Painting;
use super::screen::Editor;
use crate::game::board::{Badge, Badges, DrawnSetup, Tone, centre};
use crate::game::shell::{AddJob, Compute, Settle, Settling};
use crate::rules::{Board, Cell};
use crate::search::what_if::{self, ParChange, Trial};

pub fn plugin(app: &mut App) {
    app.add_job::<WhatIf>()
        .register_required_components::<Editor, CurrentTrial>()
        .add_systems(Settle, (restart_search, draw).chain().in_set(Settling::Follow));
}

/// The result of the search: a badge for each cell on which the tool would change par.
#[derive(Component)]
pub struct WhatIf(Vec<Badge>);

/// The edit that the current search tries on each cell, or `None` while What if is off.
#[derive(Component, Default, PartialEq)]
struct CurrentTrial(Option<Trial>);

/// The badge that shows how using the tool on a cell would change par.
fn badge((cell, change): (Cell, ParChange), board: &Board) -> Badge {
    let (text, tone) = match change {
        ParChange::By(by @ 1..) => (format!("+{by}"), Tone::Attention),
        ParChange::By(by) => (format!("−{}", -by), Tone::Par),
        ParChange::Cuts => ("×".to_owned(), Tone::Loss),
        ParChange::Opens(par) => (format!("={par}"), Tone::Par),
    };
    // On a machine the badge moves to a corner, so that it hides neither the machine nor the mark of an idle
    // one.
    let offset = if board.tile(cell).is_machine() { vec2(-0.18, 0.26) } else { vec2(0.0, 0.0) };
    Badge { at: centre(cell) + offset, text, tone }
}

/// Starts the search again when the board or the tool changes, or when What if is switched on.
fn restart_search(
    mut screens: Query<(Entity, &Editor, &Painting, Ref<DrawnSetup>, &mut CurrentTrial)>,
    mut commands: Commands,
) {
    for (screen, editor, painting, setup, mut current) in &mut screens {
        let wanted = editor.shows_what_if.then(|| painting.tool.trial());
        if !current.set_if_neq(CurrentTrial(wanted)) && !setup.is_changed() {
            continue;
        }
        commands.entity(screen).discard::<WhatIf>();
        if let Some(trial) = wanted
            && let Some(puzzle) = setup.puzzle().cloned()
            && what_if::fits(&puzzle)
        {
            commands.entity(screen).compute(move |meter| async move {
                let changes = what_if::changes(&puzzle, trial, &meter).await;
                WhatIf(changes.into_iter().map(|change| badge(change, puzzle.board())).collect())
            });
        }
    }
}

fn draw(
    mut screens: Query<
        (Option<&WhatIf>, &mut Badges),
        (With<Editor>, Or<(Changed<CurrentTrial>, Changed<DrawnSetup>, Added<WhatIf>)>),
    >,
) {
    for (what_if, mut badges) in &mut screens {
        badges.0 = what_if.map(|what_if| what_if.0.clone()).unwrap_or_default();
    }
}
