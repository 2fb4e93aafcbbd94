//! Playing levels that have machines, and placing machines in the editor.

use super::*;
use crate::game::board::{Badge, Marker, MovingParts, Parcel, Placement, ShownLayer, Tip, Trail};
use crate::game::screens::coach::{FOLLOW, NEXT_LAYER};
use crate::game::screens::editor::{PLACE_GOAL, SWITCH_KIND, WHAT_IF, machine_verb};
use crate::game::sound::Cue;
use crate::picture::art::Art;
use crate::rules::Facing::*;
use crate::rules::{Command, Layer, Tile};

const BELT: Verb = machine_verb(Tile::BeltEast).unwrap();
const TURNTABLE: Verb = machine_verb(Tile::TurntableRight).unwrap();
const GRATE: Verb = machine_verb(Tile::Grate).unwrap();
const PARCEL: Verb = machine_verb(Tile::Parcel).unwrap();
const SWITCH: Verb = machine_verb(Tile::Switch).unwrap();
const GATE: Verb = machine_verb(Tile::GateShut).unwrap();

impl Game {
    pub(super) fn pieces<C: Component>(&self) -> Vec<EntityRef<'_>> {
        let children = self.on_board::<Children>().iter().map(|child| self.app.world().entity(child));
        children.filter(EntityRef::contains::<C>).collect()
    }

    fn parcel_cells(&self) -> Vec<Cell> {
        let places =
            self.pieces::<Parcel>().into_iter().map(|parcel| parcel.get::<Placement>().unwrap().stance);
        places.map(|at| Cell::at(at.x as usize, at.y as usize)).collect()
    }

    fn own_badges(&self) -> Vec<&str> {
        self.pieces::<Badge>().iter().map(|piece| piece.get::<Badge>().unwrap().text.as_str()).collect()
    }

    fn map(&self) -> Vec<String> {
        self.case().level.setup.board().lines().collect()
    }

    /// Gives `commands` one at a time, letting each finish its animation, and returns the sounds that were
    /// played.
    pub(super) fn hear(&mut self, commands: &str) -> Vec<Cue> {
        let mut cues = Vec::new();
        for letter in commands.chars() {
            self.steer(&letter.to_string());
            for _ in 0..10 {
                cues.extend(self.app.world_mut().resource_mut::<Messages<Cue>>().drain());
                self.frame();
            }
        }
        cues
    }
}

#[test]
fn each_machine_is_heard_as_the_drawn_robot_sets_it_off() {
    let (mut game, _home) = playing(factory(&[".>R#.", "##*#=", "##o#.", "##~#."], (4, 5)));
    let go = Cue::Command(Command::Go1);
    assert_eq!(
        game.hear("1111"),
        [go, Cue::Belt, Cue::Turntable, go, Cue::Parcel, go, Cue::Gates, Cue::Grate]
    );
    assert_eq!(game.drawn(), pose(3, 3, South));
}

#[test]
fn a_parcel_rides_along_the_gates_flip_and_undo_puts_everything_back() {
    let (mut game, _home) = playing(factory(&[".*o=.", "####*"], (1, 5)));
    assert_eq!(game.settle().own_badges(), ["2"]);
    game.steer("11").settle();
    assert_eq!((game.parcel_cells(), game.own_badges()), (vec![cell(1, 3), cell(2, 5)], vec!["1"]));
    assert_eq!(game.on_board::<MovingParts>().gates, Some(1.0));
    game.perform(&[UNDO, UNDO]).settle();
    assert_eq!((game.parcel_cells(), game.own_badges()), (vec![cell(1, 2), cell(2, 5)], vec!["2"]));
    assert_eq!(game.on_board::<MovingParts>().gates, Some(0.0));
}

#[test]
fn a_refused_command_says_why_until_the_next_move() {
    for (map, key, why) in [
        (".#..", "2", "would hit a wall"),
        (".=..", "1", "shut gate"),
        (".~..", "1", "stop on a grate"),
        (".>~.", "1", "belts would leave the robot on a grate"),
    ] {
        let (mut game, _home) = playing(factory(&[map], (1, 4)));
        assert!(game.steer(key).notices().contains(why), "{map}");
        assert_eq!((game.commands().as_str(), game.steer("L").notices().as_str()), ("", ""));
        assert!(game.steer("1").notices().contains("leave the board"));
    }
    let (mut game, _home) = playing(night_shift());
    assert!(game.steer("1").notices().contains("Go 1 is broken"));
}

#[test]
fn the_markers_show_the_ride_and_the_facing_in_which_a_go_would_end() {
    let (mut game, _home) = playing(factory(&[".v~.", "#L#."], (2, 4)));
    game.settle();
    let arts: Vec<Art> =
        game.pieces::<Marker>().iter().map(|piece| piece.get::<Marker>().unwrap().art).collect();
    assert_eq!(arts, [Art::TURN_LEFT, Art::GO_1, Art::GO_REFUSED, Art::GO_3, Art::TURN_RIGHT]);
    let ghost = crate::picture::Stance::of(pose(2, 2, North));
    assert!(game.pieces::<Placement>().iter().any(|piece| piece.get::<Placement>().unwrap().stance == ghost));
    let ride = [pos2(1.5, 0.5), pos2(1.5, 1.5)];
    assert!(game.pieces::<Trail>().iter().any(|piece| piece.get::<Trail>().unwrap().route.points() == ride));
}

#[test]
fn pointing_or_holding_explains_a_machine_as_it_stands_now() {
    let (mut game, _home) = playing(factory(&[".o=.."], (1, 5)));
    let gate = pos2(2.5, 0.5);
    let tip = |game: &mut Game| {
        game.act([Pointer::Hover(Some(gate))]).on_board::<Tip>().0.clone().unwrap().to_string()
    };
    assert!(tip(&mut game).starts_with("Shut gate"));
    assert!(tip(game.steer("1").settle()).starts_with("Open gate"));
    assert!(game.act([Pointer::Hold(pos2(1.5, 0.5))]).notices().starts_with("Switch"));
    assert_eq!(game.commands(), "1");
}

#[test]
fn a_win_and_an_unfinished_run_with_machines_are_there_in_the_next_window() {
    let level = factory(&[".*>v", "###.", "###."], (3, 4));
    let (mut game, home) = playing(level.clone());
    game.steer("11").settle();
    let mut later = Game::at(home.path(), Opening::Menu);
    assert_eq!(later.perform(&[MAIN]).case().level, level);
    assert_eq!((later.settle().drawn(), later.parcel_cells()), (pose(2, 4, East), vec![cell(2, 4)]));
    assert_eq!(later.steer("R1").stored(&level).unwrap().best().unwrap().score, 4);
}

#[test]
fn the_search_view_follows_the_search_into_each_layer_unless_one_is_chosen() {
    let (mut game, _home) = playing(factory(&[".*o=."], (1, 5)));
    let shown = |game: &mut Game| game.on_board::<ShownLayer>().0;
    let layer = |aboard, is_flipped| Layer { aboard, is_flipped };
    assert_eq!(shown(game.perform(&[SEARCH, SEARCH, TO_START])), layer(0, false));
    assert_eq!(shown(game.act([TimelineControl::Seek(2)])), layer(1, true));
    assert_eq!(shown(game.perform(&[NEXT_LAYER, NEXT_LAYER])), layer(1, false));
    assert_eq!(shown(game.act([TimelineControl::Seek(3)])), layer(1, false));
    assert_eq!(shown(game.perform(&[FOLLOW])), layer(1, true));
    assert_eq!(shown(game.act([TimelineControl::Seek(5)])), layer(1, false));
    assert_eq!(shown(game.perform(&[TO_END])), layer(1, true));
}

#[test]
fn every_machine_is_painted_turned_kept_in_a_draft_and_undone() {
    let (mut game, _home) = playing(factory(&[".......", ".......", "......."], (3, 7)));
    game.edit().perform(&[BELT]).drag((1, 2), (1, 4)).drag((2, 1), (3, 1)).dab(1, 4);
    game.perform(&[TURNTABLE]).dab(2, 2).dab(2, 3).dab(2, 3);
    game.perform(&[GRATE]).dab(2, 4).perform(&[PARCEL]).dab(2, 5).perform(&[SWITCH]).dab(2, 6);
    game.perform(&[GATE]).dab(3, 2).perform(&[GATE]).dab(3, 3);
    assert_eq!(game.map(), [".>>v...", "vRL~*o.", "v=-...."]);
    assert_eq!(game.drafts(), [game.case().level]);
    assert_eq!(game.perform(&[MIRROR]).map(), ["...v<<.", ".o*~RLv", "....-=v"]);
    assert!(game.perform(&[SWITCH_KIND]).notices().contains("has no machines"));
    assert_eq!(game.perform(&[UNDO, UNDO, UNDO]).map(), [".>>v...", "vRL~*o.", "v=....."]);
}

#[test]
fn the_editor_says_why_it_will_not_put_a_piece_on_a_machine_or_lay_a_ninth_parcel() {
    let level = factory(&[".********.."], (1, 11));
    let (mut game, _home) = playing(level.clone());
    assert!(game.edit().perform(&[PLACE_GOAL]).dab(1, 3).notices().contains("the goal on a parcel"));
    assert!(game.perform(&[PARCEL]).dab(1, 10).notices().contains("at most 8 parcels"));
    assert_eq!(game.case().level, level);
}

#[test]
fn the_editor_marks_idle_machines_and_what_if_follows_the_tool() {
    let (mut game, _home) = playing(factory(&[".~....."], (1, 7)));
    assert_eq!(game.edit().own_badges(), ["zZ"]);
    let badges = |game: &mut Game| -> Vec<(usize, String)> {
        game.on_board::<Badges>().iter().map(|badge| (badge.at.x as usize + 1, badge.text.clone())).collect()
    };
    assert_eq!(badges(game.perform(&[WHAT_IF])).len(), 5);
    assert_eq!(badges(game.perform(&[GRATE])), [(4, "+1".into())]);
}
