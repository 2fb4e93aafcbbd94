//! What must hold of every game. A new game is tested here as soon as it is in the list and has a built-in level.

use std::collections::HashSet;

use proptest::prelude::*;

use super::undo::Position;
use super::*;
use crate::level::bytes::{Unpacker, Version};
use crate::level::{Level, campaign};
use crate::rules::examples::{board, pose, seeded};
use crate::rules::{Cell, Facing, Sandbox, Stars};
use crate::search::job::finish;

fn first_level_of(game: &'static dyn Game) -> &'static Level {
    let mut levels = campaign::packs().iter().flat_map(|pack| pack.levels()).map(|(level, _)| level);
    levels.find(|level| level.game() == game).unwrap()
}

fn answer_key(level: &Level) -> Answer {
    finish(async |meter| level.game().answer_key(&level.setup, meter).await).unwrap()
}

#[test]
fn no_two_games_share_a_name_in_a_stored_format() {
    let infos = ALL.map(|game| game.info());
    assert_eq!(HashSet::from(infos.map(|info| info.hand_in_number)).len(), ALL.len());
    assert_eq!(HashSet::from(infos.map(|info| (info.board, info.key_suffix))).len(), ALL.len());
    assert_eq!(HashSet::from(infos.map(|info| (info.board, info.challenge_flag))).len(), ALL.len());
    assert_eq!(HashSet::from(infos.map(|info| (info.board, info.challenge_name))).len(), ALL.len());
}

#[test]
fn an_answer_comes_back_whole_from_a_code_and_from_a_file() {
    for game in ALL {
        let level = first_level_of(game);
        let answer = answer_key(level);
        let mut bytes = Vec::new();
        game.pack(&answer, &mut bytes);
        assert_eq!(game.unpack(&mut Unpacker::new(&bytes, Version::Third)).as_ref(), Ok(&answer));

        let stored = answer.stored(&level.setup).unwrap();
        assert_eq!((stored.game(), answer.game()), (game, game));
        assert_eq!(Some(stored.score()), answer.score(&level.setup));
        assert_eq!(stored.answer(), Some(answer));
    }
}

#[test]
fn nothing_beats_par_and_an_answer_key_at_par_earns_every_star() {
    for game in ALL {
        let level = first_level_of(game);
        let par = finish(async |meter| game.study(&level.setup, &[], meter).await).par.unwrap();
        let score = answer_key(level).score(&level.setup).unwrap();
        assert!(!game.info().scoring.beats(score, par), "{game:?}");
        assert!(score == par || !game.info().answer_key_is_at_par, "{game:?}");
        assert_eq!(game.stars(par, par), Stars::ALL);
    }
}

#[test]
fn a_game_gives_nothing_for_the_answer_of_another() {
    for game in ALL {
        for other in ALL.into_iter().filter(|&other| other != game) {
            let level = first_level_of(other);
            let answer = answer_key(level);
            assert_eq!(
                (game.score(&level.setup, &answer), game.allows(&level.setup, &answer)),
                (None, false)
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    /// The model keeps a copy of the moves after every change.
    #[test]
    fn undo_and_redo_walk_through_every_earlier_position(changes in prop::collection::vec((0..5, 0..6_usize), 0..40)) {
        let sandbox = Sandbox::new(board(&["...#.."]), pose(1, 1, Facing::East)).unwrap();
        let (mut layout, mut history) = (ConeLayout::new(sandbox, &[]), UndoHistory::default());
        let (mut earlier, mut later): (Vec<Vec<Cell>>, Vec<Vec<Cell>>) = (Vec::new(), Vec::new());
        for (change, x) in changes {
            let (before, cell) = (layout.moves().to_vec(), Cell::at(x, 0));
            let is_a_new_step = match change {
                0 => history.play(&mut layout, cell).is_ok(),
                1 => {
                    history.replace(&mut layout, &[cell]);
                    true
                }
                2 => {
                    history.restart(&mut layout);
                    prop_assert!(layout.moves().is_empty());
                    !before.is_empty()
                }
                3 => {
                    history.undo(&mut layout);
                    prop_assert_eq!(layout.moves(), earlier.last().unwrap_or(&before).as_slice());
                    later.extend(earlier.pop().map(|_| before.clone()));
                    false
                }
                _ => {
                    history.redo(&mut layout);
                    prop_assert_eq!(layout.moves(), later.last().unwrap_or(&before).as_slice());
                    earlier.extend(later.pop().map(|_| before.clone()));
                    false
                }
            };
            if is_a_new_step {
                earlier.push(before);
                later.clear();
            }
            prop_assert_eq!((history.can_undo(), history.can_redo()), (!earlier.is_empty(), !later.is_empty()));
        }
    }
}
