//! Random actions on every screen, with the panels drawn between them.

use std::collections::BTreeSet;

use bevy_egui::egui;

use super::*;
use crate::game::editor::NAME;
use crate::game::home::Discard;
use crate::game::packs::{Place, ShowLevelSheet, TITLE};
use crate::game::share::STUDENT;
use crate::game::shell::Lobby;
use crate::game::ui::{lay_out, theme};
use crate::level::{campaign, code, commands};
use crate::search::generate::Dice;

fn any<T: Clone>(dice: &mut Dice, things: &[T]) -> T {
    things[dice.below(things.len())].clone()
}

fn any_action(game: &Game, dice: &mut Dice) -> Action {
    let at = pos2(dice.below(160) as f32 / 10.0 - 2.0, dice.below(140) as f32 / 10.0 - 2.0);
    let drafts: Vec<u64> = game.resource::<Stored<Drafts>>().0.keys().copied().collect();
    if game.screen() == "Menu" && drafts.len() > 3 {
        return Discard { id: any(dice, &drafts), confirmed: true }.into();
    }
    if let Some(Lobby(home)) = game.top().get::<Lobby>()
        && let Some(slot) = game.resource::<Shelves>().find(home).and_then(|pack| pack.slots.last())
        && dice.below(5) == 0
    {
        let place = Place { home: home.clone(), slot: slot.clone() };
        return ShowLevelSheet { place, name: "Level".to_owned().into() }.into();
    }
    let mut verbs: Vec<Verb> = game.resource::<Verbs>().iter().collect();
    match dice.below(100) {
        0..4 => Pointer::Down { at, opposite: dice.below(2) == 0 }.into(),
        4..16 => {
            let swipe = Pointer::Swipe(at - pos2(6.0, 5.0));
            any(dice, &[Pointer::Drag(at), Pointer::Up, Pointer::Click(at), Pointer::Hover(Some(at)), swipe])
                .into()
        }
        16..18 => Transport::Scrub(dice.below(101) as f64 / 100.0).into(),
        18 => Transport::Seek(dice.below(120) as u32).into(),
        19 => AwaitKey(any(dice, &verbs)).into(),
        20 => {
            let text = any(dice, &["3L", "Go 9", "", "로봇\n\""]).into();
            Typed { field: any(dice, &[COMMANDS, NAME, TITLE, STUDENT]), text }.into()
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
            Typed { field: COMMANDS, text: commands::write(&solution.unwrap_or_default()) }.into()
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
        // In a debug build, egui writes this over two controls that it cannot tell apart.
        if let egui::Shape::Text(text) = &clipped.shape {
            assert!(!text.galley.text().contains("use of widget ID"), "{}", game.screen());
        }
    }
}

/// Screens and pieces, which must all go with the screen that they came with.
fn things(game: &mut Game) -> usize {
    while game.screen() != "Menu" {
        game.perform(&[BACK]);
    }
    let world = game.settle().app.world_mut();
    world.query_filtered::<(), Or<(With<Transform>, With<ChildOf>)>>().iter(world).count()
}

#[test]
fn a_hundred_thousand_random_actions_break_nothing() {
    let home = tempfile::tempdir().unwrap();
    let places = Places { levels: Some(home.path().to_owned()), ..Places::in_memory() };
    let mut game = Game::with(places, Opening::Menu);
    let mut dice = Dice::new(1726);
    let ctx = egui::Context::default();
    theme::install(&ctx, game.settings().theme);
    let things_at_first = things(&mut game);
    let mut drawn = BTreeSet::new();
    let mut checked = 0;
    for batch in 0..12_500 {
        let actions = [(); 8].map(|()| any_action(&game, &mut dice));
        let is_new = drawn.insert(game.act(actions).screen());
        if is_new || batch % 5 == 0 {
            draw_panels(
                &mut game,
                &ctx,
                any(&mut dice, &[egui::vec2(1280.0, 720.0), egui::vec2(390.0, 844.0)]),
            );
        }
        if game.screen() == "Play" && batch % 4 == 0 && game.settle().screen() == "Play" {
            let LevelAndRun { level, run, .. } = game.case();
            assert_eq!(game.drawn(), Run::replay(level.setup.puzzle().unwrap(), &run.unwrap()).0.pose());
            checked += 1;
        }
    }
    assert_eq!(things(&mut game), things_at_first);
    assert!(checked > 200, "{checked}");
    assert_eq!(drawn, SCREENS.split(' ').collect());
}
