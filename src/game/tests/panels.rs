//! The panels, found and clicked by their accessible labels.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{self, Rect, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::*;
use crate::game::ui::{lay_out, theme};
use crate::text::Language;

type Panels = Harness<'static, Game>;

fn panels(level: Level, size: egui::Vec2) -> Panels {
    let mut game = Game::with(Places::in_memory(), opening(level));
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

fn on_sample() -> Panels {
    panels(sample(), vec2(1280.0, 720.0))
}

fn click(panels: &mut Panels, labels: &[&str]) {
    for label in labels {
        panels.get_all_by_label(label).last().unwrap().click();
        panels.run_steps(5);
    }
}

fn steer(panels: &mut Panels, commands: &str) {
    let names: Vec<String> =
        crate::level::commands::read(commands).unwrap().iter().map(|read| read.0.to_string()).collect();
    click(panels, &names.iter().map(String::as_str).collect::<Vec<_>>());
}

#[track_caller]
fn assert_shows(panels: &Panels, labels: &[&str]) {
    for label in labels {
        assert!(panels.query_all_by_label_contains(label).next().is_some(), "no {label}");
    }
}

#[test]
fn the_play_panel_counts_describes_the_robot_and_says_when_the_facing_is_wrong() {
    let mut panels = on_sample();
    assert_shows(
        &panels,
        &["Par 9", "3 stars · at 9", "2 stars · up to 12", "row 4, col 2, south; one clear cell ahead"],
    );
    steer(&mut panels, &AT_PAR[..8]);
    assert_shows(&panels, &["Commands 8", "8 Go 1", "The goal wants east"]);
}

#[test]
fn hints_come_in_steps() {
    let mut panels = on_sample();
    steer(&mut panels, "R1LL");
    click(&mut panels, &["Hint", "Sure?"]);
    assert_shows(&panels, &["Undo 2 commands"]);
    click(&mut panels, &["More"]);
    assert_shows(&panels, &["To reach par:", "Your first Go must leave you farther"]);
    assert!(panels.query_by_label_contains("Best from here").is_none());
    click(&mut panels, &["More", "More"]);
    assert_shows(&panels, &["Best from here: Turn left", "rest of the way: 7 commands"]);
}

#[test]
fn the_settings_hide_par_and_show_the_commands_left() {
    let mut panels = on_sample();
    click(
        &mut panels,
        &[
            "Settings",
            "Hide par until a level is won: On",
            "Show commands left, which reveals each level: On",
            "Close",
        ],
    );
    assert_shows(&panels, &["Par ?", "Commands left 9", "You have seen help"]);
}

#[test]
fn a_review_marks_losses_and_then_reveals_better_commands() {
    let mut panels = on_sample();
    steer(&mut panels, "LLL1R12R3R1L");
    assert_shows(&panels, &["2 stars · 3 over par", "1 Turn left +2", "6 Go 1 +1"]);
    assert!(panels.query_by_label_contains("better:").is_none());
    click(&mut panels, &["Show better", "Sure?", "6 Go 1 +1 better: Go 3"]);
    assert_shows(&panels, &["Robot at row 3, col 1, north", "A route at par"]);
}

#[test]
fn a_single_step_of_the_search_shows_what_became_of_each_command() {
    let mut panels = on_sample();
    click(&mut panels, &["Search", "Sure?", "To the start", "By pose"]);
    panels.state_mut().act([Transport::Seek(1)]);
    panels.run_steps(2);
    assert_shows(
        &panels,
        &["Go 1 queued", "Go 2 blocked", "Turn right queued", "QUEUE: 3", "row 5, col 2, south (1)"],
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
    click(&mut panels, &["Why par", "Sure?"]);
    assert_shows(
        &panels,
        &[
            "Fewest cells",
            &format!("{} commands", found.par()),
            &format!("{} commands", found.fewest_cells.count()),
        ],
    );
}

#[test]
fn a_typed_run_names_its_blocked_go() {
    let mut panels = on_sample();
    click(&mut panels, &["Type run"]);
    panels.get_by_role(Role::MultilineTextInput).type_text("R 2");
    panels.run_steps(2);
    click(&mut panels, &["Run"]);
    assert_shows(&panels, &["Command 2, Go 2, is blocked"]);
}

#[test]
fn the_sandbox_says_why_the_car_stopped() {
    let mut panels = panels(Level::new("Town", Setup::Sandbox(sample_sandbox())), vec2(1280.0, 720.0));
    click(&mut panels, &["To the end"]);
    assert_shows(&panels, &["Cleaned 57", "Reachable 59", "kerb behind. It missed the 2 hatched cells"]);
}

#[test]
fn on_every_board_screen_each_button_has_a_label_and_lies_in_the_window_clear_of_the_others() {
    let screens = [
        (sample(), &[][..]),
        (sample(), &[SEARCH, SEARCH]),
        (sample(), &[SOLUTION, SOLUTION]),
        (sample(), &[EDIT, EDIT]),
        (town(), &[]),
        (town(), &[CHALLENGE]),
    ];
    for size in [vec2(800.0, 600.0), vec2(1280.0, 720.0), vec2(600.0, 900.0), vec2(390.0, 844.0)] {
        for ((level, verbs), language) in
            screens.iter().flat_map(|screen| Language::ALL.map(|language| (screen, language)))
        {
            let mut panels = panels(level.clone(), size);
            let settings = Settings { language: Some(language.tag().into()), ..default() };
            panels.state_mut().act([Configure(Box::new(settings))]).perform(verbs);
            panels.run_steps(3);
            let buttons: Vec<(Rect, String)> = panels
                .get_all_by_role(Role::Button)
                .map(|node| (node.rect(), node.accesskit_node().label().unwrap()))
                .collect();
            // The rows of a list begin with their number, and may be scrolled out of sight.
            let buttons: Vec<_> =
                buttons.into_iter().filter(|button| !button.1.starts_with(char::is_numeric)).collect();
            for (index, (rect, label)) in buttons.iter().enumerate() {
                assert!(
                    Rect::from_min_size(egui::Pos2::ZERO, size).contains_rect(*rect),
                    "{label} at {size}"
                );
                assert!(
                    buttons[..index].iter().all(|other| !other.0.intersects(rect.shrink(0.5))),
                    "{label} at {size}"
                );
            }
        }
    }
}

#[test]
fn help_is_about_the_screen_beneath() {
    let mut sandbox = panels(Level::new("", Setup::Sandbox(sample_sandbox())), vec2(1280.0, 720.0));
    click(&mut sandbox, &["Help"]);
    assert_shows(&sandbox, &["The car takes no commands", "Up I", "Use the tool X", "Step on →"]);
    click(&mut sandbox, &["Close", "Edit", "Help"]);
    assert_shows(&sandbox, &["Paint the board", "Up ↑", "Use the tool Space"]);
}

#[test]
fn lines_pasted_into_a_name_are_joined_by_spaces() {
    let mut panels = on_sample();
    click(&mut panels, &["Edit", "Edit", "Name and note"]);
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

fn click_at(panels: &mut Panels, pos: egui::Pos2) {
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
    steer(&mut panels, "R1R12R3R1L");
    let retry = panels.get_by_label("Retry from slip").rect();
    click_at(&mut panels, retry.right_center() - vec2(20.0, 0.0));
    click_at(&mut panels, retry.right_center() - vec2(20.0, 0.0));
    panels.run_steps(5);
    assert_shows(&panels, &["Commands 3", "Search"]);
    assert!(panels.query_by_label("Sure?").is_none());

    click_at(&mut panels, retry.right_center() - vec2(20.0, 0.0));
    panels.run_steps(1);
    assert_shows(&panels, &["Sure?"]);
}

#[test]
fn a_double_click_does_not_answer_its_own_question() {
    let mut panels = on_sample();
    let solution = panels.get_by_label("Solution").rect().center();
    click_at(&mut panels, solution);
    click_at(&mut panels, solution);
    panels.run_steps(1);
    assert_shows(&panels, &["Sure?"]);
}

#[test]
fn the_first_hint_on_an_untouched_level_is_its_catch_or_else_a_command() {
    for (level, hint) in
        [(sample(), "farther from the goal"), (factory(&["..."], (1, 3)), "Best from here: Go 2")]
    {
        let mut panels = panels(level, vec2(1280.0, 720.0));
        panels.state_mut().perform(&[HINT, HINT]);
        panels.run_steps(2);
        assert_shows(&panels, &[hint]);
        assert!(panels.query_by_label_contains("within reach").is_none());
    }
}

#[test]
fn a_stranded_robot_is_told_how_far_to_undo_and_its_review_marks_the_command() {
    let mut panels = panels(factory(&[".v.", "#v#", "#v#", "#v#", "#.#"], (1, 3)), vec2(1280.0, 720.0));
    steer(&mut panels, "LR1L");
    click(&mut panels, &["Hint", "Sure?"]);
    assert_shows(
        &panels,
        &["stranded: there is no way to the goal from here. Undo 2 commands", "undo 4", "Hide"],
    );
    panels.state_mut().act([Open::Text("LR1L".into())]).perform(&[MAIN, REVEAL]);
    panels.run_steps(3);
    assert_shows(&panels, &["3 Go 1 stranded better: Go 2", "Command 3 stranded the robot"]);
}

#[test]
fn the_catch_is_told_after_a_win_at_par_and_not_after_one_over_it() {
    for (commands, is_told) in [("2LL1", true), ("LR2LL1", false)] {
        let mut panels = panels(factory(&["..*"], (1, 2)), vec2(1280.0, 720.0));
        steer(&mut panels, commands);
        assert_shows(&panels, &["Retry"]);
        assert_eq!(panels.query_by_label("You must drive past the goal.").is_some(), is_told);
    }
}

#[test]
fn a_finger_held_on_a_machine_explains_it_and_does_not_press_its_marker() {
    let mut panels = panels(factory(&[".L.."], (1, 4)), vec2(390.0, 844.0));
    panels.run_steps(5);
    let pos = panels.state().resource::<crate::game::board::View>().to_screen(pos2(1.5, 0.5));
    for (phase, pressed, steps) in [(egui::TouchPhase::Start, true, 8), (egui::TouchPhase::End, false, 3)] {
        let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(0));
        panels.input_mut().events.extend([
            egui::Event::PointerMoved(pos),
            egui::Event::PointerButton {
                pos,
                button: egui::PointerButton::Primary,
                pressed,
                modifiers: default(),
            },
            egui::Event::Touch { device_id, id, phase, pos, force: None },
        ]);
        panels.run_steps(steps);
    }
    assert!(panels.state().notices().starts_with("Turntable"));
    assert_shows(&panels, &["Commands 0"]);
}

#[test]
fn a_missing_command_is_called_broken_and_the_editor_gives_it_back() {
    let mut panels = panels(night_shift(), vec2(1280.0, 720.0));
    assert_shows(&panels, &["Go 1, broken"]);
    panels.state_mut().edit();
    panels.run_steps(3);
    click(&mut panels, &["The robot has Go 1", "Play-test"]);
    assert!(panels.query_by_label("Go 1").is_some());
    click(&mut panels, &["Help"]);
    assert_shows(
        &panels,
        &["Belt:", "Turntable:", "Grate:", "Parcel:", "Switch:", "Shut gate:", "Open gate:"],
    );
}

#[test]
fn a_hidden_par_is_hidden_on_every_screen_until_the_level_is_won() {
    let hide = Configure(Box::new(Settings { hide_par: true, ..default() }));
    let shared = Open::Text(crate::level::code::write(&sample(), crate::solve(&sample_puzzle()).as_deref()));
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
    click(&mut panels, &["Edit", "Edit", "Name and note"]);
    panels.event(egui::Event::Text("Yard".into()));
    panels.run_steps(2);
    let blank = panels.get_by_label("Name, author and note").rect().right_center() + vec2(80.0, 0.0);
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
    click(&mut panels, &["Type run"]);
    panels.event(egui::Event::Paste("LR".repeat(20_000) + AT_PAR));
    panels.run_steps(3);
    assert_shows(&panels, &["This run is not shown"]);
    click(&mut panels, &["Run"]);
    assert_shows(&panels, &["Commands 40009"]);

    click(&mut panels, &["Edit", "Edit", "Name and note"]);
    panels.event(egui::Event::Paste("x".repeat(1001)));
    panels.run_steps(3);
    click(&mut panels, &["Done"]);
    assert_shows(&panels, &["takes at most 1000", "Factory floor"]);
}
