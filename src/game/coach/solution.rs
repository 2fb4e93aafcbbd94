//! A run at par, on the timeline.

use bevy::prelude::*;

use super::replay::{self, replay};
use super::requests::{Coached, Demo, ShowSolution};
use crate::game::board::{ShownRun, Trail, route_of};
use crate::game::profile::{Reveal, Secrecy};
use crate::game::shell::{BACK, Do, FollowUp, InSight, Navigate, Phase, Prepare};
use crate::game::timeline::Timeline;
use crate::game::ui::{AddPanel, AroundBoard, Button, Figure, List, Panels, Row};
use crate::search;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(demonstrate)
        .add_systems(Update, shorten_the_way_ahead.in_set(Phase::Describe))
        .add_panel(panel);
}

#[derive(Component)]
#[require(Name::new("Solution"))]
struct Solution;

/// The trail that the robot has still to drive.
#[derive(Component)]
struct WayAhead;

fn open(on: On<Do<ShowSolution>>, runs: Query<&ShownRun>, mut commands: Commands) {
    let Ok(shown) = runs.get(on.screen) else { return };
    let (puzzle, paused) = (shown.puzzle().clone(), on.action.paused);
    let work = move |meter| async move {
        let run = search::solution(&puzzle, &meter).await?;
        let mut timeline = Timeline::of_run(&run);
        if paused {
            timeline.seek(0);
        }
        Some((Solution, replay(run, timeline)))
    };
    commands.prepare(say!("searching"), work, |screen, commands| {
        if let Some(screen) = screen {
            commands.open(screen);
        }
    });
}

fn demonstrate(on: On<Do<Demo>>, puzzles: Query<(), With<Coached>>, mut commands: Commands) {
    if puzzles.contains(on.screen) {
        commands.then(Reveal);
        commands.then(ShowSolution { paused: on.action.paused });
    }
}

fn shorten_the_way_ahead(
    screens: Query<(Entity, &ShownRun, &Timeline), (With<Solution>, Changed<Timeline>)>,
    mut trails: Query<(&ChildOf, &mut Trail), With<WayAhead>>,
    mut commands: Commands,
) {
    for (screen, run, timeline) in &screens {
        let (first, _) = timeline.between();
        if let Some((_, mut trail)) = trails.iter_mut().find(|(child_of, _)| child_of.parent() == screen) {
            *trail = trail.clone().after(first as usize);
        } else {
            let trail = Trail { height: 0, ..Trail::par(&route_of(run)) }.after(first as usize);
            commands.spawn((WayAhead, ChildOf(screen), trail));
        }
    }
}

fn panel(
    screen: Single<(Entity, &ShownRun, &Timeline), (With<Solution>, With<InSight>)>,
    secrecy: Secrecy,
    mut panels: Panels,
) {
    let (screen, run, timeline) = *screen;
    let step = timeline.step() as usize;
    let parts = AroundBoard {
        mode: Some(say!("do-solution")),
        caption: replay::caption(run, timeline),
        timeline: Some((timeline, replay::position(timeline))),
        footer: vec![vec![Button::new(BACK).labelled(say!("back-to-your-run"))]],
        ..default()
    };
    panels.show(screen, |ui, hud| {
        hud.around_board(ui, parts, |ui, hud| {
            let command = Figure::new(say!("command"), step, hud.palette.text);
            let par = Figure::new(say!("par"), secrecy.par_figure(run.count()), hud.palette.par);
            hud.figures(ui, [command, par]);
            hud.details(ui, |ui, hud| {
                let (commands, marked) = (run.commands(), step.checked_sub(1));
                let list = List { count: commands.len(), in_sight: marked, marked, seeks: true };
                hud.list(ui, list, |index| Row {
                    is_faint: index >= step,
                    ..Row::numbered(index, commands[index])
                });
            });
        });
    });
}
