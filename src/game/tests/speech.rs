//! What a screen reader is told.

use bevy_egui::egui::vec2;

use super::panels::{Panels, let_time_pass, panels};
use super::*;
use crate::game::platform::Announcement;
use crate::game::speech::{READ_DOWN, READ_LEFT, READ_RIGHT, READ_ROW, READ_UP};

fn on_machines() -> Panels {
    panels(factory(&[".>>R#", "..=*.", ".~.o."], (3, 1)), vec2(1280.0, 720.0))
}

fn news(panels: &mut Panels) -> String {
    panels.run_steps(2);
    panels.state().resource::<Announcement>().news.clone()
}

fn after(commands: &str, panels: &mut Panels) -> String {
    panels.state_mut().steer(commands);
    news(panels)
}

#[test]
fn each_step_machine_refusal_and_result_is_announced() {
    let panels = &mut on_machines();
    assert!(news(panels).starts_with("Factory\n0 / par 5\nRobot at row 1, col 1, east"));
    let ride = "Go 1\nThe belts carry the robot 2 cells.\nThe turntable turns it to face south.\n1 / par 5\nRobot at row 1, col 4, south";
    let heard = after("1", panels);
    assert!(heard.starts_with(ride), "{heard}");
    let (refused, again) = (after("3", panels), after("3", panels));
    assert!(
        refused.starts_with("Go 3 would leave the board")
            && refused.trim() == again.trim()
            && refused != again
    );
    assert!(after("1", panels).contains("It picks up a parcel."));
    assert!(after("1", panels).contains("The switch flips the gates."));
    after("R3", panels);
    let_time_pass(panels);
    assert!(news(panels).starts_with("3 stars · Par!\n5 commands: the fewest possible"));
}

#[test]
fn a_hint_is_announced_without_what_was_already_on_show() {
    let panels = &mut on_machines();
    panels.state_mut().perform(&[HINT]);
    assert_eq!(
        news(panels).trim(),
        "The best route stops on the cell with the ring.\nThe marked cell is at row 2, column 4."
    );
}

#[test]
fn the_cursor_reads_cells_and_rows_as_they_stand_and_goes_back_to_the_robot() {
    let panels = &mut on_machines();
    let read = |verbs: &[Verb], panels: &mut Panels| {
        let each = verbs.iter().map(|&verb| {
            panels.state_mut().perform(&[verb]);
            news(panels).trim().to_owned()
        });
        each.collect::<Vec<_>>().pop().unwrap()
    };
    assert_eq!(
        read(&[READ_ROW], panels),
        "Row 1: robot facing east on floor, belt east 2 times, right turntable, wall."
    );
    assert_eq!(read(&[READ_UP], panels), "The edge of the board.");
    assert_eq!(read(&[READ_DOWN, READ_RIGHT, READ_RIGHT], panels), "shut gate: row 2, column 3");
    assert_eq!(
        read(&[READ_DOWN, READ_ROW], panels),
        "Row 3: goal (any direction), grate, floor, switch, floor."
    );
    after("111", panels);
    assert_eq!(read(&[READ_UP], panels), "floor: row 2, column 4");
    assert_eq!(read(&[READ_LEFT], panels), "open gate: row 2, column 3");
    assert_eq!(panels.state().commands(), "111");
}

#[test]
fn a_cone_is_announced_however_it_comes_or_goes() {
    let panels = &mut panels(side_street(), vec2(1280.0, 720.0));
    news(panels);
    let (put, lifted) = ("Cone at row 4, column 5", "Cone removed from row 4, column 5");
    for (verbs, heard) in
        [("cursor-left put-cone", put), ("undo", lifted), ("redo", put), ("restart", lifted)]
    {
        panels.state_mut().choose(verbs);
        let news = news(panels);
        assert!(news.contains(heard), "{verbs}: {news}");
    }
}
