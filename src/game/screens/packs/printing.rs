//! Print: saves a pack's worksheet as a PDF, and its answer key too if the rule for help allows that.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::platform::{self, ABILITIES};
use crate::game::profile::{Help, Locale, Ruling, Spoiler};
use crate::game::screens::share::Deliver;
use crate::game::shell::{Act, Do, FollowUp, Notify, Prepare, Verb};
use crate::level::pack::Pack;
use crate::search::job::Meter;
use crate::text::{Phrase, say};

pub const PRINT: Verb = Verb::new("do-print", "Ctrl+P");

pub fn plugin(app: &mut App) {
    if ABILITIES.can_print {
        app.add_observer(print);
    }
}

#[derive(Clone, Debug)]
pub struct Print(pub Arc<Pack>);

impl Act for Print {}

fn print(on: On<Do<Print>>, help: Help, locale: Res<Locale>, mut commands: Commands) {
    let pack = on.action.0.clone();
    let language = locale.0;
    let title = pack.title().unwrap_or_default();
    let mut sheets = vec![(title.clone(), false)];
    if let Ruling::Refused(why) = help.ruling(&Spoiler::AnswerKey(pack.clone())) {
        commands.notify(why);
    } else {
        sheets.push((format!("{title:.40} {}", locale.say(say!("sheet-answers"))), true));
    }
    let work = move |meter: Meter| async move {
        // Spending the whole budget makes the job pause here. Laying out the pack cannot be interrupted, so
        // it should not begin in the frame in which Print was pressed.
        meter.spend(usize::MAX).await;
        let file = |(name, has_answers): (String, bool)| {
            Ok(Deliver { name, ending: ".pdf", bytes: platform::worksheet(&pack, language, has_answers)? })
        };
        sheets.into_iter().map(file).collect::<Result<Vec<Deliver>, Phrase>>()
    };
    commands.prepare(say!("working"), work, |files, commands| match files {
        Ok(files) => {
            for file in files {
                commands.then(file);
            }
        }
        Err(why) => commands.warn(why),
    });
}
