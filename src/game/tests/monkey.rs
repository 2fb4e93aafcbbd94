use std::collections::BTreeSet;

use super::*;
use crate::game::action::Field;
use crate::game::session::Stage;
use crate::level::{campaign, code, commands};
use crate::search::generate::Dice;

fn any_action(game: &Game, dice: &mut Dice) -> Action {
    let mut place = || pos2(dice.below(160) as f32 / 10.0 - 2.0, dice.below(140) as f32 / 10.0 - 2.0);
    let (at, session) = (place(), game.session());
    let drafts = &session.cx.profile.drafts.0;
    if game.screen() == "Menu" && drafts.len() > 3 {
        return Action::DropDraft {
            id: *drafts.keys().nth(dice.below(drafts.len())).unwrap(),
            confirmed: true,
        };
    }
    match dice.below(100) {
        0..4 => Action::Pointer(Pointer::Down { at, opposite: dice.below(2) == 0 }),
        4..16 => {
            let pointers = [
                Pointer::Drag(at),
                Pointer::Up,
                Pointer::Click(at),
                Pointer::Hover(Some(at)),
                Pointer::Swipe(at - pos2(6.0, 5.0)),
            ];
            Action::Pointer(pointers[dice.below(5)])
        }
        16..18 => Action::Seek(dice.below(101) as f64 / 100.0),
        18..20 => Action::Pick(dice.below(120)),
        20 => Action::Type(
            [Field::Commands, Field::Name][dice.below(2)],
            ["3L", "Go 9", "", "로봇\n\""][dice.below(4)].into(),
        ),
        21 => Action::OpenText(["Puzzle(", "RR1", &code::write(&sample(), None)][dice.below(3)].into()),
        22 => {
            let pack =
                &campaign::packs()[dice.below(campaign::packs().len() + 3).min(campaign::packs().len() - 1)];
            Action::Play(Box::new(Stage::of(pack, dice.below(pack.slots.len())).unwrap()))
        }
        23 => {
            let solution = session.cx.stage().and_then(|stage| crate::solve(stage.level.setup.puzzle()?));
            Action::Type(Field::Commands, commands::write(&solution.unwrap_or_default()))
        }
        24 => Action::OpenDraft {
            id: session.cx.profile.drafts.0.keys().next().copied().unwrap_or(0),
            agreed: false,
        },
        25..29 => Action::Do(Verb::Back),
        29..40 => Action::Do(Verb::ALL[dice.below(Verb::ALL.len())]),
        _ => {
            let top = session.visible().last().unwrap().as_ref();
            let offered: Vec<Verb> =
                Verb::ALL.iter().copied().filter(|&verb| session.offers(top, verb)).collect();
            Action::Do(offered[dice.below(offered.len())])
        }
    }
}

#[test]
fn a_hundred_thousand_random_actions_break_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut session = session(None, Opening::Menu);
    session.cx.profile.levels = Some(home.path().to_owned());
    let (mut game, mut dice) = (Game::with(session, home.path()), Dice::new(1726));
    let entities = game.settle().app.world().entities().count_spawned();
    let (mut screens, mut checked) = (BTreeSet::new(), 0);
    for batch in 0..25_000 {
        let actions = [(); 4].map(|()| any_action(&game, &mut dice));
        screens.insert(game.act(actions).screen());
        if game.screen() == "Play" && batch % 4 == 0 && game.settle().screen() == "Play" {
            let Case { level, run } = game.case();
            assert_eq!(game.drawn(), Run::replay(level.setup.puzzle().unwrap(), &run.unwrap()).0.pose());
            checked += 1;
        }
    }
    assert_eq!(game.app.world().entities().count_spawned(), entities);
    assert!(checked > 200, "{checked}");
    let all = "Challenge Confirm Details Editor Faulty Help Menu PathDialog Play Preferences Review Routes Sandbox Search Share Solution TypedRun Working";
    assert_eq!(screens, all.split(' ').collect());
}
