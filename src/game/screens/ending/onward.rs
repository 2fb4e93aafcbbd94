//! Makes Next lead to the scorecard after a pack's last level is won, and to the finale after the win that
//! puts every built-in puzzle at par.

use bevy::prelude::*;

use super::finale::ShowFinale;
use super::scorecard::{ShowScorecard, has_a_scorecard};
use super::standing::Ending;
use crate::game::profile::Results;
use crate::game::shell::{LevelStarted, OpenLevel, Sequel, Settle, Settling};
use crate::level::campaign::Course;
use crate::text::pack_name;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(note_the_stakes).add_systems(Settle, lead_on.in_set(Settling::Follow));
}

/// Marks a built-in level that was opened while some puzzle was not yet won at par. If all are at par
/// afterwards, the win on this level is what completed them.
#[derive(Component)]
struct MayPerfect;

fn note_the_stakes(on: On<LevelStarted>, results: Results, mut commands: Commands) {
    let is_built_in = results.levels.played().is_some_and(|open| Course::of(open.home()).is_some());
    if is_built_in && Ending::earned(&results) != Ending::Perfect {
        commands.entity(on.screen).insert(MayPerfect);
    }
}

/// Sets where Next leads on each open level, whenever the level or the results change.
fn lead_on(
    screens: Query<(Entity, Ref<OpenLevel>, Has<MayPerfect>)>,
    results: Results,
    mut commands: Commands,
) {
    for (screen, open, may_perfect) in
        screens.iter().filter(|(_, open, _)| open.is_changed() || results.are_changed())
    {
        if !has_a_scorecard(&open) {
            continue;
        }
        let mut screen = commands.entity(screen);
        if may_perfect && Ending::earned(&results) == Ending::Perfect {
            screen.try_insert(Sequel {
                action: ShowFinale.into(),
                label: say!("finale"),
                remark: Some(say!("last-par")),
            });
        } else if open.ends_its_pack() && results.best(&open.level, &open.key).is_some() {
            let (earned, count) = results.stars_in(open.pack());
            let remark = say!("end-of-pack", pack = pack_name(open.pack()), earned = earned, count = count);
            screen.try_insert(Sequel {
                action: ShowScorecard.into(),
                label: say!("do-scorecard"),
                remark: Some(remark),
            });
        } else {
            screen.try_remove::<Sequel>();
        }
    }
}
