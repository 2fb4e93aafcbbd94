//! What happens while the par of a slow level is still being searched for.

use super::*;
use crate::game::profile::{Par, ParPending};
use crate::game::shell::Workers;

/// A game on a large level that is won by `1`, and in which no job gets past its first slice until `resume`.
fn paused_on_a_large_level() -> (Game, Level, tempfile::TempDir) {
    let row = format!("..~{}", ".".repeat(497));
    let level = factory(&[row.as_str(); 500], (1, 2));
    let home = tempfile::tempdir().unwrap();
    let pause = |app: &mut App| {
        let mut workers = app.world_mut().resource_mut::<Workers>();
        workers.has_threads = false;
        workers.slices_a_frame = Some(0);
    };
    let mut game = Game::with_more(Folders::under(home.path()).into(), opening(level.clone()), pause);
    game.home = home.path().to_owned();
    (game, level, home)
}

#[test]
fn a_win_is_stored_before_par_is_known_and_gets_its_stars_in_the_next_window() {
    let (mut game, level, home) = paused_on_a_large_level();
    assert!(game.has::<ParPending>() && !game.has::<Par>());
    let best = game.steer("1").stored(&level).unwrap().best().unwrap();
    assert_eq!((best.score, best.stars), (1, None));
    let next = &mut Game::at(home.path(), opening(level.clone()));
    next.until(|game| game.has::<Par>()).frame();
    assert!(next.stored(&level).unwrap().best().unwrap().is_at_par());
}

#[test]
fn help_counts_as_help_before_par_is_known() {
    let (mut game, level, _home) = paused_on_a_large_level();
    assert_eq!(game.choose("edit").screen(), "Play");
    assert_eq!(game.choose("edit").screen(), "Editor");
    assert!(game.stored(&level).unwrap().revealed);
}
