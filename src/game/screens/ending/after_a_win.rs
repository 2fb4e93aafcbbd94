//! Makes Next lead to the scorecard after a pack's last level is won, and to the finale after the win that
//! puts every built-in puzzle at par.

use bevy::prelude::*;

use super::finale::ShowFinale;
use super::scorecard::{ShowScorecard, has_a_scorecard};
use super::totals::Ending;
use crate::game::profile::Results;
use crate::game::shell::{LevelStarted, NextOverride, OpenLevel, Settle, Settling};
use crate::level::campaign::Course;
use crate::text::{pack_name, say};

pub fn plugin(app: &mut App) {
    app.add_observer(mark_if_not_all_at_par)
        .add_systems(Settle, set_where_next_leads.in_set(Settling::Follow));
}

/// Marks a built-in level that was opened while some puzzle was not yet won at par. If all are at par
/// afterwards, the win on this level is what completed them.
#[derive(Component)]
struct MayEarnPerfectEnding;

fn mark_if_not_all_at_par(on: On<LevelStarted>, results: Results, mut commands: Commands) {
    let is_built_in = results.levels.played().is_some_and(|open| Course::of(open.home()).is_some());
    if is_built_in && Ending::earned(&results) != Ending::Perfect {
        commands.entity(on.screen).insert(MayEarnPerfectEnding);
    }
}

/// Sets where Next leads on each open level, whenever the level or the results change.
fn set_where_next_leads(
    screens: Query<(Entity, Ref<OpenLevel>, Has<MayEarnPerfectEnding>)>,
    results: Results,
    mut commands: Commands,
) {
    for (screen, open, may_earn_perfect_ending) in &screens {
        let has_changed = open.is_changed() || results.are_changed();
        if !has_changed || !has_a_scorecard(&open) {
            continue;
        }
        let mut screen = commands.entity(screen);
        if may_earn_perfect_ending && Ending::earned(&results) == Ending::Perfect {
            screen.try_insert(NextOverride {
                action: ShowFinale.into(),
                label: say!("finale"),
                remark: Some(say!("last-par")),
            });
        } else if open.ends_its_pack() && results.best(&open.level, &open.key).is_some() {
            let (earned, count) = results.stars_in(open.pack());
            let remark = say!("end-of-pack", pack = pack_name(open.pack()), earned = earned, count = count);
            screen.try_insert(NextOverride {
                action: ShowScorecard.into(),
                label: say!("do-scorecard"),
                remark: Some(remark),
            });
        } else {
            screen.try_remove::<NextOverride>();
        }
    }
}
