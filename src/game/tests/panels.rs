//! Tests of the egui panels, and helpers that find and click their widgets by the labels that a screen reader
//! gets.

use bevy_egui::egui::accesskit::{Role, Toggled};
use bevy_egui::egui::{self, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::*;
use crate::game::screens::play::Topic;
use crate::game::ui::{lay_out, theme};
use crate::store::resume::Resume;

pub type Panels = Harness<'static, Game>;

/// Opens `level` for a player who has already been shown every tip.
pub fn panels(level: Level, size: egui::Vec2) -> Panels {
    let places = Places::in_memory();
    let topics =
        [Topic::all_on(night_shift().setup.puzzle().unwrap()), vec![Topic::Hint, Topic::Arrow]].concat();
    let introduce =
        |resume: &mut Resume| resume.introduced.extend(topics.iter().map(|it| it.stored_name().to_owned()));
    LoadedDocument::<Resume>::load(&places.data, &mut Vec::new()).update(introduce).unwrap();
    in_panels(Game::with(places, opening(level)), size)
}

pub fn opened(opening: Opening, size: egui::Vec2) -> Panels {
    in_panels(Game::with(Places::in_memory(), opening), size)
}

/// Wraps `game` in a harness that draws its panels in a window of `size`. The game's time is stopped, so that
/// notices do not expire and timelines do not advance.
pub fn in_panels(mut game: Game, size: egui::Vec2) -> Panels {
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    game.app.world_mut().resource_mut::<Notices>().clear();
    let mut has_fonts = false;
    let frame = move |ui: &mut egui::Ui, game: &mut Game| {
        if has_fonts {
            lay_out(game.app.world_mut(), ui.ctx());
            game.frame();
        } else {
            theme::install(ui.ctx(), game.settings().theme);
            has_fonts = true;
        }
    };
    let mut harness = Harness::builder().with_size(size).build_ui_state(frame, game);
    harness.run_steps(2);
    harness
}

pub fn on_sample() -> Panels {
    panels(sample(), vec2(1280.0, 720.0))
}

pub fn click(panels: &mut Panels, labels: &[&str]) {
    for label in labels {
        panels.query_all_by_label(label).last().unwrap_or_else(|| panic!("no {label}")).click();
        panels.run_steps(5);
        assert_no_escaped_line_break(panels);
    }
}

/// A message that is turned into a `String` and then shown is taken for a user's text, and has its line breaks escaped.
#[track_caller]
fn assert_no_escaped_line_break(panels: &Panels) {
    for text in texts(panels) {
        assert!(!text.text().contains(r"\n"), "{}", text.text());
    }
}

/// Every piece of text that was painted in the last frame.
pub fn texts(panels: &Panels) -> Vec<std::sync::Arc<egui::Galley>> {
    let shapes = panels.output().shapes.iter();
    shapes
        .filter_map(|clipped| {
            if let egui::Shape::Text(text) = &clipped.shape { Some(text.galley.clone()) } else { None }
        })
        .collect()
}

/// Lets five seconds of the game's time pass, and then stops it again.
pub fn let_time_pass(panels: &mut Panels) {
    for (milliseconds, steps) in [(200, 25), (0, 1)] {
        panels
            .state_mut()
            .app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(milliseconds)));
        panels.run_steps(steps);
    }
}

pub fn steer(panels: &mut Panels, commands: &str) {
    let names: Vec<String> =
        crate::level::commands::read(commands).unwrap().iter().map(|read| read.0.to_string()).collect();
    click(panels, &names.iter().map(String::as_str).collect::<Vec<_>>());
}

pub fn shows(panels: &Panels, part_of_a_label: &str) -> bool {
    panels.query_all_by_label_contains(part_of_a_label).next().is_some()
}

#[track_caller]
pub fn assert_shows(panels: &Panels, labels: &[&str]) {
    for label in labels {
        assert!(shows(panels, label), "no {label}");
    }
    assert_no_escaped_line_break(panels);
}

#[test]
fn the_play_panel_counts_describes_the_robot_and_says_when_the_facing_is_wrong() {
    let mut panels = on_sample();
    assert_shows(&panels, &["Par 9", "row 4, col 2, south; one clear cell ahead"]);
    click(&mut panels, &["Hints"]);
    assert_shows(&panels, &["3 stars · 9 commands", "2 stars · up to 12"]);
    click(&mut panels, &["Close"]);
    steer(&mut panels, &AT_PAR[..8]);
    assert_shows(&panels, &["Commands 8", "8 Go 1", "the same way as the goal"]);
}

#[test]
fn the_settings_hide_par_and_show_the_commands_left() {
    let mut panels = on_sample();
    click(
        &mut panels,
        &[
            "Menu",
            "Settings",
            "Hide par until a level is won: On",
            "Show commands still needed (counts as help): On",
            "Close",
        ],
    );
    assert_shows(&panels, &["Par ?", "9 to go"]);
    click(&mut panels, &["Hints"]);
    assert_shows(&panels, &["You have seen help"]);
}

#[test]
fn the_card_hides_the_slips_the_review_shows_them_and_back_returns_to_the_card() {
    let mut panels = on_sample();
    steer(&mut panels, "LLL1R12R3R1L");
    let_time_pass(&mut panels);
    assert_shows(&panels, &["2 stars · 3 over par"]);
    assert!(!shows(&panels, "+2") && panels.state().on_board::<Badges>().is_empty());
    click(&mut panels, &["Show where I slipped"]);
    assert_shows(&panels, &["1 Turn left +2", "6 Go 1 +1"]);
    assert!(panels.query_by_label_contains("better:").is_none());
    click(&mut panels, &["Show best way", "Go ahead", "6 Go 1 +1 better: Go 3"]);
    assert_shows(&panels, &["Robot at row 3, col 1, north", "A route at par"]);
    click(&mut panels, &["Back"]);
    assert_shows(&panels, &["Show where I slipped"]);
    assert!(!shows(&panels, "+2"));
}

#[test]
fn a_single_step_of_the_search_shows_what_became_of_each_command() {
    let mut panels = on_sample();
    click(&mut panels, &["Hints", "Search", "Go ahead", "To the start", "One arrow at a time"]);
    panels.state_mut().act([TimelineControl::Seek(1)]);
    panels.run_steps(2);
    assert_shows(
        &panels,
        &[
            "Go 1 queued",
            "Go 2 blocked",
            "Turn right queued",
            "Place 3 in the queue",
            "row 5, col 2, south, at 1",
        ],
    );
    click(&mut panels, &["To the end"]);
    assert_shows(&panels, &["par is 9"]);
}

#[test]
fn why_par_lists_the_routes_that_differ() {
    let mut levels =
        crate::level::campaign::packs().iter().flat_map(|pack| &pack.slots).filter_map(|slot| slot.level());
    let measures = |level: &Level| crate::search::measures::Measures::now(level.setup.puzzle()?);
    let level = levels.find(|level| measures(level).is_some_and(|found| found.distance_trap() > 1)).unwrap();
    let (mut panels, found) = (panels(level.clone(), vec2(1280.0, 720.0)), measures(level).unwrap());
    click(&mut panels, &["Hints", "Why par", "Go ahead"]);
    assert_shows(
        &panels,
        &[
            "Fewest cells",
            &format!("{} commands", found.par()),
            &format!("{} commands", found.fewest_cells.as_ref().unwrap().count()),
        ],
    );
}

#[test]
fn a_typed_run_names_its_blocked_go() {
    let mut panels = on_sample();
    click(&mut panels, &["Hints", "Type run"]);
    panels.get_by_role(Role::MultilineTextInput).type_text("R 2");
    panels.run_steps(2);
    click(&mut panels, &["Run"]);
    assert_shows(&panels, &["Command 2, Go 2, is blocked"]);
}

#[test]
fn the_sandbox_says_why_the_car_stopped() {
    let mut panels = panels(Level::new("Town", Setup::Sandbox(sample_sandbox())), vec2(1280.0, 720.0));
    click(&mut panels, &["To the end"]);
    assert_shows(&panels, &["Cleaned 57", "Reachable 59", "grass behind. It missed the 2 striped cells"]);
}

#[test]
fn share_speaks_of_a_score_only_once_the_level_is_won() {
    let mut panels = on_sample();
    steer(&mut panels, &AT_PAR[..2]);
    panels.state_mut().choose("share");
    panels.run_steps(3);
    assert_shows(&panels, &["Copy with my moves so far", "in its Workshop. pb3-"]);
    panels.state_mut().choose("back").steer(&AT_PAR[2..]).choose("share");
    panels.run_steps(3);
    assert_shows(&panels, &["Copy with my score"]);
}

#[test]
fn help_is_about_the_screen_beneath() {
    let mut sandbox = panels(Level::new("", Setup::Sandbox(sample_sandbox())), vec2(1280.0, 720.0));
    click(&mut sandbox, &["Menu", "Help"]);
    assert_shows(&sandbox, &["The car takes no commands", "Up I", "Use the tool X", "Step forward →"]);
    click(&mut sandbox, &["Close", "Menu", "Edit", "Menu", "Help"]);
    assert_shows(&sandbox, &["Paint the board", "Up ↑", "Use the tool Space"]);
}

#[test]
fn lines_pasted_into_a_name_are_joined_by_spaces() {
    let mut panels = on_sample();
    click(&mut panels, &["Menu", "Edit", "Go ahead", "Menu", "Name, note and hint"]);
    panels.event(egui::Event::Text("One\r\ntwo\tthree\n".into()));
    panels.run_steps(3);
    click(&mut panels, &["Done"]);
    assert_shows(&panels, &["One two three"]);
}

#[test]
fn a_press_that_lasts_seconds_is_still_a_click() {
    let mut panels = on_sample();
    let at = panels.get_by_label("Go 1").rect().center();
    panels.drag_at(at);
    panels.run_steps(20);
    panels.drop_at(at);
    panels.run_steps(3);
    assert_shows(&panels, &["Commands 1"]);
}

pub fn click_at(panels: &mut Panels, pos: egui::Pos2) {
    let button = |pressed| egui::Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: default(),
    };
    for pressed in [true, false] {
        panels.input_mut().events.extend([egui::Event::PointerMoved(pos), button(pressed)]);
        panels.step();
    }
}

#[test]
fn the_second_half_of_a_double_click_does_nothing_on_the_screen_that_the_first_brought_up() {
    let mut panels = on_sample();
    steer(&mut panels, "R1");
    click(&mut panels, &["Menu"]);
    // The menu's Close button overlaps the button that opens the menu, so one point is on both.
    let both = panels
        .get_by_label("Close")
        .rect()
        .intersect(panels.get_by_role_and_label(Role::Button, "Menu").rect())
        .center();
    click_at(&mut panels, both);
    click_at(&mut panels, both);
    panels.run_steps(5);
    assert_eq!(panels.state().screen(), "Play");
    click_at(&mut panels, both);
    panels.run_steps(1);
    assert_eq!(panels.state().screen(), "More");
}

#[test]
fn a_double_click_does_not_answer_its_own_question() {
    let mut panels = panels(town(), vec2(1280.0, 720.0));
    panels.state_mut().dab(3, 3);
    let back = panels.get_by_label("Levels").rect().center();
    click_at(&mut panels, back);
    click_at(&mut panels, back);
    panels.run_steps(1);
    assert_shows(&panels, &["Go ahead"]);
}

#[test]
fn the_search_opens_from_the_solution() {
    let (mut game, _home) = playing(sample());
    assert_eq!(game.perform(&[SOLUTION, SOLUTION, SEARCH]).screen(), "Search");
}

#[test]
fn the_menu_says_which_switches_are_on_and_its_keys_work_in_it() {
    let mut panels = panels(town(), vec2(700.0, 1000.0));
    click(&mut panels, &["Menu", "Heat map", "Menu"]);
    let is_on =
        |panels: &Panels| panels.get_by_label("Heat map").accesskit_node().toggled() == Some(Toggled::True);
    assert!(is_on(&panels));
    assert_eq!(panels.state_mut().perform(&[HEAT]).screen(), "Sandbox");
    panels.run_steps(2);
    click(&mut panels, &["Menu"]);
    assert!(!is_on(&panels));
}

#[test]
fn a_long_tape_keeps_the_last_command_and_the_first_slip_in_sight() {
    let mut panels = panels(factory(&[&".".repeat(301)], (1, 301)), vec2(390.0, 844.0));
    panels.state_mut().steer(&("3".repeat(50) + "12" + &"3".repeat(30)));
    panels.run_steps(2);
    assert_shows(&panels, &["82 Go 3"]);
    assert!(panels.query_by_label("51 Go 1").is_none());
    panels.state_mut().steer(&"3".repeat(19));
    let_time_pass(&mut panels);
    click(&mut panels, &["Show where I slipped"]);
    assert_shows(&panels, &["1 over par", "51 Go 1 +1"]);
}

#[test]
fn coordinates_show_in_the_editor_and_the_search_unless_the_setting_says_otherwise() {
    use crate::store::settings::Coordinates::*;
    // At a phone's size no keys are shown, so the only text "6" is the number of the board's last column.
    let has_rulers = |panels: &Panels| texts(panels).iter().any(|text| text.text() == "6");
    for (coordinates, in_play, in_editor) in
        [(Never, false, false), (ForWork, false, true), (Always, true, true)]
    {
        let mut panels = panels(sample(), vec2(390.0, 844.0));
        panels.state_mut().act([Configure(Box::new(Settings { coordinates, ..default() }))]);
        panels.run_steps(3);
        let has_the_line = texts(&panels).iter().any(|text| text.text().starts_with("Robot at row 4"));
        assert_eq!((has_rulers(&panels), has_the_line), (in_play, in_play));
        panels.state_mut().edit();
        panels.run_steps(3);
        assert_eq!(has_rulers(&panels), in_editor);
    }
}

#[test]
fn a_stranded_robot_is_told_how_far_to_undo_and_its_review_marks_the_command() {
    let mut panels = panels(factory(&[".v.", "#v#", "#v#", "#v#", "#.#"], (1, 3)), vec2(1280.0, 720.0));
    steer(&mut panels, "LR1L");
    click(&mut panels, &["Hints", "Hint"]);
    assert_shows(
        &panels,
        &["stuck: there is no way to the goal from here. Undo 2 commands", "undo 4", "Hide"],
    );
    panels.state_mut().act([Open::Text("LR1L".into())]).perform(&[MAIN, REVEAL, REVEAL]);
    panels.run_steps(3);
    assert_shows(&panels, &["3 Go 1 stuck better: Go 2", "Command 3 got the robot stuck"]);
}

#[test]
fn a_missing_command_is_called_broken_and_the_editor_gives_it_back() {
    let mut panels = panels(night_shift(), vec2(1280.0, 720.0));
    assert_shows(&panels, &["Go 1, broken"]);
    panels.state_mut().edit();
    panels.run_steps(3);
    click(&mut panels, &["The robot has Go 1", "Play-test"]);
    assert!(panels.query_by_label("Go 1").is_some());
    click(&mut panels, &["Menu", "Help"]);
    assert_shows(
        &panels,
        &["Belt:", "Turntable:", "Grate:", "Parcel:", "Switch:", "Shut gate:", "Open gate:"],
    );
}

#[test]
fn a_hidden_par_is_hidden_on_every_screen_until_the_level_is_won() {
    let hide = Configure(Box::new(Settings { hide_par: true, ..default() }));
    let shared = Open::Text(crate::level::code::write(
        &sample(),
        crate::solve(&sample_puzzle()).map(Answer::Run).as_ref(),
    ));
    for (level, first, verbs, label) in [
        (sample(), None, &[EDIT, EDIT][..], "Par ?"),
        (sample(), None, &[EDIT, EDIT, MIRROR, PLAY_TEST], "Par ?"),
        (sample(), None, &[SOLUTION, SOLUTION], "Par ?"),
        (sample(), Some(shared), &[MAIN], "Par ?"),
        (town(), None, &[CHALLENGE], "Best possible ?"),
    ] {
        let mut panels = panels(level, vec2(1280.0, 720.0));
        panels.state_mut().act([hide.clone()]).act(first).perform(verbs);
        panels.run_steps(3);
        assert_shows(&panels, &[label]);
        assert!(panels.query_all_by_label_contains("3 stars").next().is_none(), "{verbs:?}");
    }
}

#[test]
fn after_a_click_on_a_blank_part_of_a_dialog_typing_goes_on_where_it_was() {
    let mut panels = on_sample();
    click(&mut panels, &["Menu", "Edit", "Go ahead", "Menu", "Name, note and hint"]);
    panels.event(egui::Event::Text("Yard".into()));
    panels.run_steps(2);
    let blank = panels.get_by_label("Name, note and hint").rect().right_center() + vec2(80.0, 0.0);
    click_at(&mut panels, blank);
    panels.run_steps(3);
    panels.event(egui::Event::Text("s".into()));
    panels.run_steps(2);
    click(&mut panels, &["Done"]);
    assert_shows(&panels, &["Yards"]);
}

#[test]
fn a_paste_that_is_too_long_for_a_name_is_refused_with_the_limit_and_a_long_run_is_driven() {
    let mut panels = on_sample();
    click(&mut panels, &["Hints", "Type run"]);
    panels.event(egui::Event::Paste("LR".repeat(20_000) + AT_PAR));
    panels.run_steps(3);
    assert_shows(&panels, &["This run is not shown"]);
    click(&mut panels, &["Run"]);
    assert_shows(&panels, &["Commands 40009"]);

    click(&mut panels, &["Menu", "Edit", "Go ahead", "Menu", "Name, note and hint"]);
    panels.event(egui::Event::Paste("x".repeat(1001)));
    panels.run_steps(3);
    click(&mut panels, &["Done"]);
    assert_shows(&panels, &["takes at most 1000", "Factory floor"]);
}
