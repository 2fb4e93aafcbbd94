//! The Solution screen, which plays a run at par on the timeline.

use bevy::prelude::*;

use super::replay::{self, replay};
use super::requests::{Coached, Demo, ROUTES, SEARCH, ShowRoutes, ShowSearch, ShowSolution};
use crate::game::board::{ShownRun, Trail, routes_of};
use crate::game::profile::{Help, HelpRequest, Spoiler};
use crate::game::shell::{Do, FollowUp, InSight, Navigate, Offers, Phase, Prepare, Settle, Settling};
use crate::game::timeline::Timeline;
use crate::game::ui::theme::TARGET;
use crate::game::ui::{AddPanel, Panels, Tape, TapeEntries, TopBar, TopBarScore, board_screen};
use crate::search;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(demonstrate)
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_systems(Update, shorten_the_way_ahead.in_set(Phase::Describe))
        .add_panel(panel);
}

#[derive(Component)]
#[require(Name::new("Solution"))]
struct SolutionScreen;

/// Marks the trail of the part of the solution that the robot has still to drive.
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
        Some((SolutionScreen, replay(run, timeline)))
    };
    commands.prepare(say!("searching"), work, |screen, commands| {
        if let Some(screen) = screen {
            commands.open(screen);
        }
    });
}

/// Offers the search and the routes with no request for help, because the solution has given the level away
/// already.
fn offer(mut offers: Single<&mut Offers, (With<SolutionScreen>, With<InSight>)>) {
    offers.add(SEARCH, ShowSearch);
    offers.add(ROUTES, ShowRoutes);
}

/// Handles [`Demo`] on a puzzle, by opening its solution or its search.
fn demonstrate(on: On<Do<Demo>>, puzzles: Query<(), With<Coached>>, mut commands: Commands) {
    if puzzles.contains(on.screen) {
        let request = HelpRequest::new(Spoiler::OnOpenLevel);
        commands.then(match on.action {
            Demo { search: false, paused } => request.then(ShowSolution { paused }),
            Demo { search: true, .. } => request.then(ShowSearch),
        });
    }
}

fn shorten_the_way_ahead(
    screens: Query<(Entity, &ShownRun, &Timeline), (With<SolutionScreen>, Changed<Timeline>)>,
    mut trails: Query<(&ChildOf, &mut Trail), With<WayAhead>>,
    mut commands: Commands,
) {
    for (screen, run, timeline) in &screens {
        let (first, _) = timeline.between();
        let mut is_drawn = false;
        for (_, mut trail) in trails.iter_mut().filter(|(child_of, _)| child_of.parent() == screen) {
            *trail = trail.clone().after(first as usize);
            is_drawn = true;
        }
        if !is_drawn {
            for trail in Trail::for_each_robot(&routes_of(run), Trail::par) {
                commands.spawn((
                    WayAhead,
                    ChildOf(screen),
                    Trail { height: 0, ..trail }.after(first as usize),
                ));
            }
        }
    }
}

fn panel(
    screen: Single<(Entity, &ShownRun, &Timeline), (With<SolutionScreen>, With<InSight>)>,
    help: Help,
    mut panels: Panels,
) {
    let (screen, run, timeline) = *screen;
    let step = timeline.step() as usize;
    let score = TopBarScore { count: timeline.step(), par: help.par_figure(run.count()), remark: None };
    let tape =
        Tape { entries: TapeEntries::Commands(run), par: Some(run.count()), step: Some(step), ..default() };
    panels.show(screen, |ui, hud| {
        let space =
            &mut TopBar { mode: Some(say!("do-solution")), note: None, score: Some(score) }.show(ui, hud);
        board_screen::timeline(ui, hud, space, timeline, replay::position(timeline));
        tape.show(ui, hud, space.strip(TARGET));
        board_screen::board(ui, hud, space, replay::bearings(run, timeline));
    });
}
