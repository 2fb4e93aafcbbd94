//! Collects what a screen reader should say in each frame: first what has just happened, and then any text
//! that has newly appeared.

use bevy::prelude::*;

use crate::game::platform::Announcement;
use crate::game::profile::Locale;
use crate::game::ui::{LayOutPanels, PanelOrder, PanelOutput};
use crate::text::Phrase;

/// A silent character that is added to every second announcement. A screen reader ignores text that has not
/// changed, so without it the same words would not be spoken twice running.
const NO_BREAK_SPACE: char = '\u{a0}';

pub fn plugin(app: &mut App) {
    app.init_resource::<Speech>().add_systems(LayOutPanels, announce.in_set(PanelOrder::Finish));
}

/// The phrases waiting to be spoken, about what has happened since the panels were last laid out.
#[derive(Resource, Default)]
pub struct Speech(Vec<Phrase>);

impl Speech {
    pub fn say(&mut self, phrase: Phrase) {
        // Only the last few phrases are kept, because a typed or pasted run can make thousands in one frame.
        self.0.drain(..self.0.len().saturating_sub(8));
        self.0.push(phrase);
    }
}

pub(super) fn announce(
    output: Res<PanelOutput>,
    locale: Res<Locale>,
    mut speech: ResMut<Speech>,
    mut announcement: ResMut<Announcement>,
) {
    let mut news: Vec<String> = speech.0.drain(..).map(|phrase| locale.say(phrase)).collect();
    for line in &output.spoken {
        if !announcement.on_show.contains(line) && !news.contains(line) {
            news.push(line.clone());
        }
    }
    let mut news = news.join("\n");
    if news.is_empty() {
        news.clone_from(&announcement.news);
    } else if !announcement.news.ends_with(NO_BREAK_SPACE) {
        news.push(NO_BREAK_SPACE);
    }
    announcement.set_if_neq(Announcement { on_show: output.spoken.clone(), news, language: locale.0.tag() });
}
