//! The dialog in which a student hands in their results on a pack, as a code or a file. The name that they
//! type is remembered for next time.

use std::sync::Arc;

use bevy::prelude::*;

use super::delivery::{Deliver, SAVE_FILE};
use crate::game::platform::Request;
use crate::game::profile::Stored;
use crate::game::shell::{
    Act, CloseWith, Do, FollowUp, InSight, MAIN, Navigate, Notices, Notify, Offers, OpenLevel, OpenLevels,
    Screen, Settle, Settling, Verb,
};
use crate::game::ui::{AddPanel, Button, Field, Form, Panels, cancel, dialog, label};
use crate::level::grading::tidy_name;
use crate::level::pack::Pack;
use crate::level::{HandIn, ProfileMark, code};
use crate::store::progress::Progress;
use crate::store::received_packs::ReceivedPacks;
use crate::text::{Phrase, pack_name, say};

pub const HAND_IN: Verb = Verb::new("do-hand-in", "F4");
pub const STUDENT: Field = Field::line("your-name", 100);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Settle,
        (offer_on_a_level.in_set(Settling::OfferEverywhere), offer_to_send.in_set(Settling::Offer)),
    )
    .add_observer(open)
    .add_observer(send)
    .add_dialog(panel);
}

/// Opens the dialog for a pack.
#[derive(Clone, Debug)]
pub struct ShowHandIn(pub Arc<Pack>);

/// Remembers the student's name, and gives them the hand-in's code: in a file, or on the clipboard.
#[derive(Clone, Debug)]
struct SendHandIn {
    hand_in: HandIn,
    is_a_file: bool,
}

impl Act for ShowHandIn {}
impl Act for SendHandIn {}

#[derive(Component)]
#[require(Name::new("HandIn"))]
struct HandInDialog {
    /// The name of the pack.
    title: Phrase,
    /// The results to hand in. The student's name is added when they are sent.
    hand_in: HandIn,
}

fn offer_on_a_level(levels: OpenLevels, mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    let Some(pack) = levels.current().and_then(OpenLevel::users_pack) else { return };
    for (screen, mut offers) in &mut screens {
        if *screen == Screen::Board {
            offers.add(HAND_IN, ShowHandIn(pack.clone()));
        }
    }
}

fn open(
    on: On<Do<ShowHandIn>>,
    mut progress: ResMut<Stored<Progress>>,
    received_packs: Res<Stored<ReceivedPacks>>,
    mut commands: Commands,
) {
    // Some levels may have been won in another tab.
    progress.reload();
    let pack = &on.action.0;
    let state = HandInDialog { title: pack_name(pack), hand_in: progress.hand_in(pack, "") };
    commands.open((state, Form::new([(STUDENT, &received_packs.student)])));
}

fn offer_to_send(mut dialogs: Query<(&HandInDialog, &Form, &mut Offers), With<InSight>>) {
    for (state, form, mut offers) in &mut dialogs {
        let student = tidy_name(form.text(STUDENT));
        if !student.is_empty() {
            let hand_in = HandIn { student, ..state.hand_in.clone() };
            offers.add(SAVE_FILE, CloseWith(SendHandIn { hand_in: hand_in.clone(), is_a_file: true }.into()));
            offers.add(MAIN, CloseWith(SendHandIn { hand_in, is_a_file: false }.into()));
        }
    }
}

fn send(
    on: On<Do<SendHandIn>>,
    mut received_packs: ResMut<Stored<ReceivedPacks>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let SendHandIn { hand_in, is_a_file } = &on.action;
    notices.report(received_packs.update(|received_packs| {
        received_packs.student.clone_from(&hand_in.student);
        received_packs.mark.get_or_insert_with(ProfileMark::random);
    }));
    let hand_in = &HandIn { profile: received_packs.mark, ..hand_in.clone() };
    match code::write_hand_in(hand_in) {
        Ok(code) if *is_a_file => {
            let name = format!("{:.24} {}", hand_in.title, hand_in.student);
            commands.then(Deliver { name, ending: ".txt", bytes: (code + "\n").into_bytes() });
        }
        Ok(code) => commands.then(Request::Copy(code)),
        Err(fault) => commands.warn((&fault).into()),
    }
}

fn panel(dialog: Single<(Entity, &HandInDialog, &Form), With<InSight>>, mut panels: Panels) {
    let (screen, HandInDialog { title, hand_in }, form) = *dialog;
    let buttons = vec![cancel(), SAVE_FILE.into(), Button::new(MAIN).labelled(say!("copy-the-code"))];
    let won = hand_in.entries.iter().filter(|entry| entry.answer.is_some()).count();
    panels.show(screen, |ui, hud| {
        dialog::show(
            ui,
            hud,
            say!("two-parts", first = HAND_IN, second = title.clone()),
            480.0,
            buttons,
            |ui, hud| {
                form.show(ui, hud);
                label::body(ui, hud, say!("hand-in-help", won = won, count = hand_in.entries.len()));
            },
        );
    });
}
