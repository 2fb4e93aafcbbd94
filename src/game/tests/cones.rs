//! Cones, the game of placing cones so that the car cleans every cell.

use bevy_egui::egui::vec2;

use super::panels::{assert_shows, click, in_panels, let_time_pass, shows};
use super::*;
use crate::game::board::Cone;
use crate::game::platform::Announcement;
use crate::game::screens::coach::{Demo, ShowAnswer};
use crate::game::shell::Role;
use crate::level::grading::Grade;
use crate::level::{Answer, Cover, Terms, code};
use crate::rules::{Board, Stars, Tile};
use crate::store::resume::Resume;

impl Game {
    /// Clicks the middle of a cell.
    fn tap(&mut self, row: u8, col: u8) -> &mut Self {
        self.act([Pointer::Click(pos2(f32::from(col) - 0.5, f32::from(row) - 0.5))])
    }

    fn drawn_cones(&mut self) -> Vec<Cell> {
        let world = self.app.world_mut();
        let mut cells: Vec<Cell> = world.query::<&Cone>().iter(world).map(|cone| cone.cell).collect();
        cells.sort();
        cells
    }

    /// The number of cells that are hatched to show that the car's last run missed them.
    fn hatched(&self) -> usize {
        let Overlay::Cleaning { data, is_over: true, .. } = self.on_board::<Overlay>() else {
            panic!("no path")
        };
        data.0.iter().filter(|cell| cell[3] == 1).count()
    }
}

#[test]
fn cones_are_put_and_lifted_by_pointer_or_keys_and_undone() {
    let (mut game, _home) = playing(side_street());
    assert_eq!(game.tap(3, 3).choose("cursor-left put-cone").drawn_cones(), [cell(3, 3), cell(4, 5)]);
    assert_eq!(game.tap(3, 3).drawn_cones(), [cell(4, 5)]);
    assert_eq!(game.choose("restart").drawn_cones(), []);
    assert_eq!(game.choose("undo undo").drawn_cones(), [cell(3, 3), cell(4, 5)]);
    assert_eq!(game.choose("redo").drawn_cones(), [cell(4, 5)]);
    assert!(game.tap(4, 6).notices().contains("where the car starts"));
    assert!(game.tap(1, 1).notices().contains("on the road"));
    assert_eq!(game.case().cones(), [cell(4, 5)]);
}

#[test]
fn a_run_that_misses_leaves_its_path_and_its_end_and_the_car_goes_back() {
    let (mut game, _home) = playing(side_street());
    let missed = crate::search::cones::missed(side_street().setup.sandbox().unwrap(), &[]).unwrap() as usize;
    game.choose("run-car").settle().settle();
    assert_eq!((game.hatched(), game.drawn()), (missed, side_street().setup.start()));
    assert_eq!(game.on_board::<Badges>()[0].text, "stuck");
    // With another cone, that is no longer the path that the car would take.
    assert!(
        matches!(game.tap(3, 3).on_board::<Overlay>(), Overlay::None) && game.on_board::<Badges>().is_empty()
    );
    assert!(game.stored(&side_street()).is_none());
    // A click stops a run early. A run that is scrubbed to its end stays there, showing the cells that it
    // missed.
    assert_eq!(
        game.choose("run-car")
            .tap(3, 3)
            .choose("run-car")
            .act([TimelineControl::Scrub(1.0)])
            .settle()
            .hatched(),
        missed
    );
    assert_eq!(game.choose("step-back back").choose("cursor-up").screen(), "Cones");
}

#[test]
fn a_win_is_stored_when_the_run_is_asked_for_and_apart_from_the_best_start() {
    let (mut game, _home) = playing(side_street());
    let record = game.tap(4, 5).choose("run-car").stored(&side_street()).unwrap();
    assert_eq!((record.par, record.unassisted), (1, Some(StoredAnswer::Cones(vec![(4, 5)]))));
    assert!(game.stored(&Level { challenge: None, ..side_street() }).is_none());
    let mut panels = in_panels(game, vec2(1280.0, 720.0));
    let_time_pass(&mut panels);
    let_time_pass(&mut panels);
    assert_shows(&panels, &["3 stars · Par!", "One cone: the fewest possible", "1 Cone at row 4, column 5"]);
    click(&mut panels, &["Try again"]);
    assert_shows(&panels, &["Cones 0", "Par 1", "best 1"]);
}

#[test]
fn unfinished_cones_are_back_in_the_next_window() {
    let (mut game, home) = playing(side_street());
    game.tap(3, 3).choose("back");
    assert_eq!(game.read::<Resume>().cones.len(), 1);
    let mut next = Game::at(home.path(), Opening::Menu);
    assert_eq!(next.perform(&[MAIN]).case().cones(), [cell(3, 3)]);
}

#[test]
fn hints_give_the_moment_for_free_and_then_one_cone_and_all() {
    let (mut game, _home) = playing(side_street());
    assert_eq!(game.tap(2, 2).choose("hint").outlines()[0].corners[0], cell(4, 6));
    let mut panels = in_panels(game, vec2(1280.0, 720.0));
    assert_shows(&panels, &["as far as the cell with the ring"]);
    click(&mut panels, &["More", "Go ahead"]);
    assert_shows(&panels, &["Put a cone where the faint one is."]);
    assert!(panels.state().resource::<Announcement>().on_show.concat().contains("row 4, column 5"));
    click(&mut panels, &["More"]);
    assert_shows(&panels, &["For par, put a cone on each faint one"]);
    let game = panels.state_mut().tap(2, 2).tap(4, 5).choose("run-car");
    assert!(game.stored(&side_street()).unwrap().best().unwrap().assisted);
}

#[test]
fn a_lesson_withholds_hints_and_shared_cones() {
    let cover = Cover { terms: Terms { help: false, show_par: false }, ..default() };
    let (mut game, _home) = in_menu();
    game.paste(&code::write_pack(&cover, &[&side_street(), &sample()]).unwrap()).choose("hint hint");
    assert!(game.outlines().is_empty());
    let shared = LevelAndRun::with_cones(side_street(), &[cell(4, 5)]).code();
    assert_eq!(game.paste(&shared).act([Demo { paused: false, search: false }]).case().cones(), []);
    assert_shows(&in_panels(game, vec2(1280.0, 720.0)), &["Par ?", "Hint, locked"]);
}

#[test]
fn a_packs_scorecard_counts_its_cones() {
    let (mut game, _home) = in_menu();
    game.paste(&code::write_pack(&Cover::default(), &[&sample(), &side_street()]).unwrap());
    game.steer(AT_PAR).choose("next").tap(4, 5).choose("run-car next");
    assert_eq!(game.screen(), "Scorecard");
    assert_shows(&in_panels(game, vec2(1280.0, 720.0)), &["Side street · 1 / par 1", "Total · 10 / par 10"]);
}

#[test]
fn shared_cones_are_shown_after_asking_and_earn_nothing() {
    let (mut game, _home) = playing(side_street());
    let shared = game.tap(4, 5).choose("run-car share main").copied();
    let (mut other, _other_home) = in_menu();
    assert_eq!(other.paste(&shared).screen(), "Confirm");
    assert_eq!(other.choose("watch-shared").settle().case().cones(), [cell(4, 5)]);
    let record = other.stored(&side_street()).unwrap();
    assert!(record.revealed && record.best().is_none());
}

#[test]
fn a_students_cones_are_shown_and_leave_no_trace() {
    let (mut game, _home) = in_menu();
    let grade = Grade {
        answer: Answer::Cones(vec![cell(4, 5)]),
        count: 1,
        stars: Some(Stars::ALL),
        is_assisted: false,
    };
    let level = Box::new(OpenLevel::alone(side_street(), Role::Graded));
    assert_eq!(
        game.act([ShowAnswer { level, student: "Kim".into(), grade }]).settle().drawn_cones(),
        [cell(4, 5)]
    );
    game.choose("back");
    assert!(game.read::<Progress>().0.is_empty() && game.read::<Resume>().last.is_none());
}

#[test]
fn any_sandbox_within_the_limit_offers_cones() {
    let (mut game, _home) = playing(town());
    game.choose("cones")
        .until(|game| game.top().get::<Offers>().unwrap().has(RUN_CAR))
        .choose("hint hint hint");
    assert!(game.stored(&Level { challenge: Some(games::CONES), ..town() }).unwrap().revealed);
    assert!(game.stored(&town()).is_none());
    assert_eq!(game.choose("back").screen(), "Sandbox");

    let setup = Setup::with_floor_under_pieces(
        Board::from_fn(1, 151, |_| Tile::Floor),
        pose(1, 1, Facing::North),
        None,
    );
    let (game, _home) = playing(Level { challenge: Some(games::CONES), ..Level::new("Long", setup) });
    assert!(game.screen() == "Sandbox" && game.notices().contains("at most 150 cells"));
}

#[test]
fn a_sandbox_may_open_in_the_challenge_of_the_best_start() {
    let (mut game, _home) = playing(Level { challenge: Some(games::BEST_START), ..town() });
    game.until(|game| game.screen() == "Challenge");
}

#[test]
fn the_editor_shows_par_and_its_answers_and_sets_the_challenge() {
    let (mut game, _home) = playing(side_street());
    game.edit();
    let mut panels = in_panels(game, vec2(1280.0, 720.0));
    assert_shows(&panels, &["Par in Cones 1", "Answers at par 1"]);
    panels.state_mut().dab(4, 5);
    click(&mut panels, &["Opens as · Free play"]);
    assert_shows(&panels, &["Par in Cones 0"]);
    let game = panels.state_mut();
    assert_eq!(game.case().level.challenge, None);
    assert_eq!(game.choose("undo play-test").screen(), "Cones");
    assert_eq!(game.choose("back switch-kind").case().level.challenge, None);
}

#[test]
fn the_line_under_the_board_teaches_a_step_at_a_time_and_the_rules_wait_to_be_asked_for() {
    let (mut game, _home) = in_menu();
    game.paste("builtin:first-cone");
    let mut panels = in_panels(game, vec2(390.0, 844.0));
    assert_shows(&panels, &["Run it and watch"]);
    click(&mut panels, &["Run the car"]);
    assert!(!shows(&panels, "Road cleaned so far") && !shows(&panels, "back up one cell"));
    let_time_pass(&mut panels);
    let_time_pass(&mut panels);
    assert_shows(&panels, &["missed the 2 striped cells"]);
    panels.state_mut().tap(3, 3);
    click(&mut panels, &["How it drives"]);
    assert_shows(&panels, &["Now run the car", "back up one cell"]);
}
