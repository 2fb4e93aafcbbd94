//! Sends random actions to the game, and draws its panels in between. The test checks that nothing panics,
//! that every screen is reached, that no entity is leaked, and that a second run does exactly the same.

use std::collections::BTreeSet;

use bevy_egui::egui;

use super::*;
use crate::game::platform::Keeping;
use crate::game::profile::{Copies, UsersFiles};
use crate::game::screens::coach::{Compare, Drive};
use crate::game::screens::daily::Today;
use crate::game::screens::editor::{IMPROVE, NAME};
use crate::game::screens::home::Discard;
use crate::game::screens::packs::{RENAME, Restore, ShowLevelSheet, ShowStudent, TITLE};
use crate::game::screens::share::STUDENT;
use crate::game::shell::{CloseWith, Lobby, Seeds, WallClock, Workers};
use crate::game::ui::{lay_out, theme};
use crate::learn::Rival;
use crate::level::{campaign, code, commands};
use crate::search::generate::Dice;
use crate::search::mistakes::Mistake;
use crate::workshop::LevelLocation;

/// The screens that lie too deep for chance to be sure of reaching them. A test of their own begins on each.
const SELDOM_REACHED: [&str; 2] = ["Compare", "Rename"];

fn any<T: Clone>(dice: &mut Dice, things: &[T]) -> T {
    things[dice.below(things.len())].clone()
}

/// Picks a random action. Most are verbs that the top screen offers, so that the run gets deep into the game.
fn any_action(game: &mut Game, dice: &mut Dice) -> Action {
    let at = pos2(dice.below(160) as f32 / 10.0 - 2.0, dice.below(140) as f32 / 10.0 - 2.0);
    let drafts: Vec<u64> = game.resource::<Stored<Drafts>>().0.keys().copied().collect();
    if game.screen() == "Menu" && drafts.len() > 3 {
        return Discard { id: any(dice, &drafts), confirmed: Some(Copies::Kept) }.into();
    }
    if game.screen() == "Removed" && dice.below(5) == 0 {
        let newest = |files: UsersFiles| files.workshop().recently_removed()?.entries().into_iter().next();
        if let Some(entry) = game.app.world_mut().run_system_once(newest).unwrap() {
            return Restore(entry).into();
        }
    }
    if game.screen() == "Preferences" && dice.below(10) == 0 {
        return EditSite.into();
    }
    if game.screen() == "Rivals" && dice.below(3) == 0 {
        let rivals = Rival::all_for(&game.case().level.setup);
        return CloseWith(Compare(any(dice, &rivals)).into()).into();
    }
    if game.screen() == "Grades" && dice.below(5) == 0 {
        return any(dice, &[ShowStudent(0).into(), Open::Text(HANDED_IN.into()).into()]);
    }
    if let Some(Lobby(home @ Home::Path(folder))) = game.top().get::<Lobby>()
        && let Some(slot) = game.resource::<KnownPacks>().find(home).and_then(|pack| pack.slots.last())
        && dice.below(5) == 0
    {
        let place = LevelLocation { pack: folder.clone(), file: slot.file.clone().unwrap(), case: slot.case };
        return ShowLevelSheet {
            place,
            slot: Box::new(slot.clone()),
            name: "Level".to_owned().into(),
            is_first: false,
            is_last: false,
        }
        .into();
    }
    let mut verbs: Vec<Verb> = game.resource::<Verbs>().iter().collect();
    match dice.below(100) {
        0..4 => Pointer::Down { at, opposite: dice.below(2) == 0 }.into(),
        4..16 => {
            let swipe = Pointer::Swipe(at - pos2(6.0, 5.0));
            any(dice, &[Pointer::Drag(at), Pointer::Up, Pointer::Click(at), Pointer::Hover(Some(at)), swipe])
                .into()
        }
        16..18 => TimelineControl::Scrub(dice.below(101) as f64 / 100.0).into(),
        18 => TimelineControl::Seek(dice.below(120) as u32).into(),
        19 => AwaitKey(any(dice, &verbs)).into(),
        20 => {
            let text = any(dice, &["3L", "Go 9", "", "로봇\n\""]).into();
            Typed { field: any(dice, &[COMMANDS, NAME, TITLE, STUDENT, SITE]), text }.into()
        }
        21 => {
            let codes = [sample(), night_shift()].map(|level| code::write(&level, None));
            let pack = code::write_pack(&default(), &[&sample(), &town()]).unwrap();
            Open::Text(
                any(dice, &["Puzzle(", "RR1", &codes[0], &codes[1], &codes[1], &pack, HANDED_IN]).into(),
            )
            .into()
        }
        22 => {
            let packs = campaign::packs();
            let pack = &packs[dice.below(packs.len() + 1).min(packs.len() - 1)];
            GoTo(Box::new(OpenLevel::of(pack, dice.below(pack.slots.len())).unwrap())).into()
        }
        23 => {
            let open = game.screens().find_map(|screen| screen.get::<OpenLevel>());
            let solution = open.and_then(|open| crate::solve(open.level.setup.puzzle()?));
            let solution = solution.unwrap_or_default();
            any(
                dice,
                &[Typed { field: COMMANDS, text: commands::write(&solution) }.into(), Drive(solution).into()],
            )
        }
        24 => OpenDraft(drafts.first().copied().unwrap_or(0)).into(),
        25..29 => BACK.into(),
        29..40 => any(dice, &verbs).into(),
        _ => {
            verbs.retain(|&verb| game.top().get::<Offers>().unwrap().has(verb));
            any(dice, &verbs).into()
        }
    }
}

fn draw_panels(game: &mut Game, ctx: &egui::Context, size: egui::Vec2) {
    let input =
        egui::RawInput { screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size)), ..default() };
    let mut output = ctx.run_ui(input, |ui| lay_out(game.app.world_mut(), ui.ctx()));
    output.textures_delta.clear();
    assert!(output.shapes.len() > 1, "{} drew nothing", game.screen());
    for clipped in &output.shapes {
        // In a debug build, egui paints this warning over two widgets that have the same id.
        if let egui::Shape::Text(text) = &clipped.shape {
            assert!(!text.galley.text().contains("use of widget ID"), "{}", game.screen());
        }
    }
}

/// Goes back to the home screen, and counts the screens and pieces that still exist. The count grows if a
/// closed screen leaves any behind.
fn things(game: &mut Game) -> usize {
    while game.screen() != "Menu" {
        game.perform(&[BACK]);
    }
    let world = game.settle().app.world_mut();
    world.query_filtered::<(), Or<(With<Transform>, With<ChildOf>)>>().iter(world).count()
}

/// Removes everything that could make two runs differ: threads, the clock, the date and random seeds. This is
/// added in place of the file watcher, which reports from a thread of its own.
fn make_it_repeat(app: &mut App) {
    let mut workers = app.world_mut().resource_mut::<Workers>();
    workers.has_threads = false;
    workers.slices_a_frame = Some(1);
    app.insert_resource(Seeds { dice: Some(Dice::new(14503)) })
        .insert_resource(WallClock { stopped_at: Some("2027-01-04T09:00:00Z".parse().unwrap()) })
        .insert_resource(Today(jiff::civil::date(2027, 1, 4)))
        .insert_resource(Keeping::AtRisk)
        // With several threads, systems that have no order between them could run in a different order each
        // time.
        .edit_schedule(Update, |schedule| {
            schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        });
}

/// What a run of random actions has seen.
#[derive(Default)]
struct Course {
    /// The top screen and the current level after each batch of actions.
    steps: Vec<(&'static str, Option<crate::level::Key>)>,
    /// The screens whose panels have been drawn.
    drawn: BTreeSet<&'static str>,
    /// How many times the robot's sprite was checked against the rules.
    robots_checked: usize,
}

fn run(batches: usize) -> Course {
    let home = tempfile::tempdir().unwrap();
    let (levels, removed) = (home.path().join("levels"), home.path().join("removed"));
    // An export leaves out a hidden folder and says so, which lets the run reach the screen `LeftOut`.
    std::fs::create_dir_all(levels.join(".hidden")).unwrap();
    let places =
        Places { levels: Some(levels), removed: Some(removed), is_in_an_app: true, ..Places::in_memory() };
    let mut game = Game::with_more(places, Opening::Menu, make_it_repeat);
    let mut dice = Dice::new(1726);
    let ctx = egui::Context::default();
    theme::install(&ctx, game.settings().theme);
    let things_at_first = things(&mut game);
    let mut course = Course::default();
    for batch in 0..batches {
        let actions = [(); 8].map(|()| any_action(&mut game, &mut dice));
        game.act(actions);
        // Improve works for many frames, and one of the random presses would always cancel it.
        if game.screen() == "Editor" && !course.drawn.contains("Improve") {
            game.perform(&[IMPROVE]).until(|game| game.screen() != "Working");
        }
        let is_new = course.drawn.insert(game.screen());
        if is_new || batch % 5 == 0 {
            draw_panels(
                &mut game,
                &ctx,
                any(&mut dice, &[egui::vec2(1280.0, 720.0), egui::vec2(390.0, 844.0)]),
            );
        }
        if game.screen() == "Play" && batch % 4 == 0 && game.settle().screen() == "Play" {
            let (level, run) = (game.case().level, game.case().run());
            assert_eq!(game.drawn(), Run::replay(level.setup.puzzle().unwrap(), &run.unwrap()).0.pose());
            course.robots_checked += 1;
        }
        let level = game.screens().find_map(|screen| Some(screen.get::<OpenLevel>()?.key.clone()));
        course.steps.push((game.screen(), level));
    }
    assert_eq!(things(&mut game), things_at_first);
    course
}

#[test]
fn a_hundred_thousand_random_actions_break_nothing_and_take_the_same_course_again() {
    let course = run(12_500);
    assert!(course.robots_checked > 200, "{}", course.robots_checked);
    let missed: Vec<&str> = SCREENS
        .split(' ')
        .filter(|screen| !course.drawn.contains(screen) && !SELDOM_REACHED.contains(screen))
        .collect();
    assert!(missed.is_empty(), "never reached: {missed:?}");
    let again = run(2_500);
    assert_eq!(again.steps.iter().zip(&course.steps).position(|(again, first)| again != first), None);
}

/// A game with one of the [`SELDOM_REACHED`] screens on top, and its levels in `home`.
fn opened_on(screen: &str, home: &Path) -> Game {
    let places = Places { levels: Some(home.to_owned()), ..Places::in_memory() };
    if screen == "Compare" {
        let pack = Pack::new(Home::Nowhere, vec![Slot::new(sample())]);
        return Game::with_more(
            places,
            Opening::Mistake { pack, mistake: Mistake::MarksCells },
            make_it_repeat,
        );
    }
    std::fs::write(home.join("a.ron"), crate::level::ron::write(&sample())).unwrap();
    let mut game = Game::with_more(places, Opening::Menu, make_it_repeat);
    game.act([ShowLevelSheet {
        place: LevelLocation { pack: home.to_owned(), file: "a.ron".into(), case: 0 },
        slot: Box::new(Slot::new(sample())),
        name: "Level".to_owned().into(),
        is_first: true,
        is_last: true,
    }]);
    game.perform(&[RENAME]);
    game
}

#[test]
fn random_actions_break_nothing_on_the_screens_that_are_seldom_reached() {
    let mut dice = Dice::new(1726);
    for screen in SELDOM_REACHED.repeat(5) {
        let home = tempfile::tempdir().unwrap();
        let mut game = opened_on(screen, home.path());
        game.until(|game| game.screen() == screen);
        let ctx = egui::Context::default();
        theme::install(&ctx, game.settings().theme);
        for _ in 0..20 {
            draw_panels(
                &mut game,
                &ctx,
                any(&mut dice, &[egui::vec2(1280.0, 720.0), egui::vec2(390.0, 844.0)]),
            );
            let action = any_action(&mut game, &mut dice);
            game.act([action]);
        }
    }
}
