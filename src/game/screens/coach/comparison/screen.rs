//! The screen that plays a comparison on the timeline. It opens paused, and pauses again where the two part.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use crate::game::profile::{HelpRequest, Spoiler, Stored};
use crate::game::screens::learn::{LEARN, ShowCourse};
use crate::game::shell::{
    Act, Do, FollowUp, InSight, Navigate, Notify, Offers, OpenLevels, Phase, Prepare, Screen, Settle,
    Settling, Verb,
};
use crate::game::timeline::{Advanced, Timeline};
use crate::game::ui::study::listing::{self, LINE_HEIGHT};
use crate::game::ui::study::{arrow, figure, prose, queue};
use crate::game::ui::theme::TextKind;
use crate::game::ui::{AddPanel, Button, Hud, Panels, TopBar, WindowShape, board_screen, label};
use crate::learn::{Comparison, Program, Rival, View};
use crate::search::mistakes::Mistake;
use crate::store::settings::{ProgrammingLanguage, Settings};
use crate::text::say;

pub const COMPARE: Verb = Verb::new("do-compare", "C");

/// The fraction of an upright window's height that the words take.
const CARD_SHARE: f32 = 0.24;

pub fn plugin(app: &mut App) {
    app.add_observer(demonstrate)
        .add_observer(open)
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_systems(Update, (pause_at_the_parting, look_up_the_view).chain().in_set(Phase::React))
        .add_panel(panel);
}

#[derive(Component)]
#[require(Screen::Board, Name::new("Compare"))]
pub struct ComparisonScreen {
    comparison: Comparison,
    /// The step of the timeline that `view` is of. A view of a large board is too much work to make in every frame.
    step: usize,
    view: View,
}

/// Opens the comparison with this rival, in place of any other.
#[derive(Clone, Debug)]
pub struct Compare(pub Rival);

/// What `parbot demo --search --mistake` does once its level is open.
#[derive(Clone, Debug)]
pub struct DemoMistake(pub Mistake);

impl Act for Compare {}
impl Act for DemoMistake {}

fn demonstrate(on: On<Do<DemoMistake>>, mut commands: Commands) {
    let DemoMistake(mistake) = on.action;
    // A search shows the best route, but the car's run gives nothing away.
    let spoiler = if mistake.is_about_the_car() { Spoiler::Nudge } else { Spoiler::OnOpenLevel };
    commands.then(HelpRequest::new(spoiler).then(Compare(Rival::Mistake(mistake))));
}

fn open(
    on: On<Do<Compare>>,
    levels: OpenLevels,
    screens: Query<(), With<ComparisonScreen>>,
    mut commands: Commands,
) {
    let Some(open) = levels.current() else { return };
    let (rival, setup) = (on.action.0, open.level.setup.clone());
    if let Some(why) = rival.refusal(&setup) {
        return commands.notify(why);
    }
    if screens.contains(on.screen) {
        commands.close();
    }
    let work = move |meter| async move {
        let comparison = Comparison::run(rival, &setup, &meter).await?;
        let length = comparison.length() as u32;
        let mut timeline = Timeline::new(length, (length / 12).max(2));
        timeline.seek(0);
        Some((ComparisonScreen { view: comparison.view(0), step: 0, comparison }, timeline))
    };
    commands.prepare(say!("searching"), work, |screen, commands| {
        if let Some(screen) = screen {
            commands.open(screen);
        }
    });
}

/// Offers the lesson that teaches the mistake, or the one about other searches.
fn offer(screen: Single<(&ComparisonScreen, &mut Offers), With<InSight>>) {
    let (screen, mut offers) = screen.into_inner();
    offers.add(LEARN, ShowCourse(Some(screen.comparison.rival.lesson())));
}

fn pause_at_the_parting(
    mut advanced: MessageReader<Advanced>,
    mut screens: Query<(&ComparisonScreen, &mut Timeline)>,
) {
    for &Advanced { screen, from, to } in advanced.read() {
        if let Ok((screen, mut timeline)) = screens.get_mut(screen)
            && let Some(parting) = screen.comparison.parting_step()
            && (from + 1..=to).contains(&(parting as u32))
        {
            timeline.seek(parting as u32);
        }
    }
}

fn look_up_the_view(screen: Single<(&mut ComparisonScreen, &Timeline), Changed<Timeline>>) {
    let (mut screen, timeline) = screen.into_inner();
    let step = timeline.step() as usize;
    if screen.step != step {
        screen.view = screen.comparison.view(step);
        screen.step = step;
    }
}

fn panel(
    screen: Single<(Entity, &ComparisonScreen, &Timeline), With<InSight>>,
    settings: Res<Stored<Settings>>,
    mut panels: Panels,
) {
    let (screen, shown, timeline) = *screen;
    let lesson = Button::new(LEARN).labelled(say!("to-lesson", number = shown.comparison.rival.lesson()));
    panels.show(screen, |ui, hud| {
        let space = &mut TopBar { mode: Some(say!("compare-title")), ..default() }.show(ui, hud);
        space.least_card_height = (space.window.height() * CARD_SHARE).round();
        board_screen::timeline(
            ui,
            hud,
            space,
            timeline,
            say!("compare-step", step = shown.step, count = timeline.length()),
        );
        let foot = if space.shape == WindowShape::Wide { vec![COMPARE.into(), lesson] } else { Vec::new() };
        board_screen::card(ui, hud, space, foot, |ui, hud| explain(shown, settings.programs, ui, hud));
        if !space.is_short
            && let Some(marks) = &shown.view.queue
        {
            queue::show(
                say!("the-queue"),
                marks.iter().copied(),
                space.under_the_board(queue::HEIGHT),
                ui,
                hud,
            );
        }
        figure::show(&shown.view.scenes, &[], space.rest(), ui, hud);
    });
}

fn explain(shown: &ComparisonScreen, language: ProgrammingLanguage, ui: &mut Ui, hud: &mut Hud) {
    let kind = if hud.shape == WindowShape::Wide { TextKind::Body } else { TextKind::Small };
    for words in shown.comparison.words(shown.step) {
        prose::show(ui, hud, words, kind.font());
    }
    if let Some(line) = shown.view.line {
        label::small(ui, hud, say!("compare-line"));
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT));
        listing::running_line(Program::new(line.problem(), language).quote(line), row, ui, hud);
    }
    if shown.view.queue.is_some() {
        label::small(ui, hud, say!("compare-others-queue"));
        arrow::legend(ui, hud);
    }
}
