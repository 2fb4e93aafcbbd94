//! Export: saves all of the player's levels, results and settings as one zip file.

use bevy::prelude::*;

use crate::game::platform::{self, Request};
use crate::game::profile::{Documents, UsersFiles};
use crate::game::screens::share::Deliver;
use crate::game::shell::{
    Act, BACK, Do, FollowUp, InSight, Navigate, Notify, Offers, Screen, Settle, Settling, Verb,
};
use crate::game::ui::{AddPanel, Panels, close, dialog, fault, label};
use crate::level::{ReadError, code};
use crate::store::AnyDocument;
use crate::store::days::Days;
use crate::store::drafts::Drafts;
use crate::store::gradebooks::Gradebooks;
use crate::store::progress::Progress;
use crate::store::received_packs::ReceivedPacks;
use crate::store::resume::Resume;
use crate::store::settings::Settings;
use crate::text::say;

pub const EXPORT: Verb = Verb::new("do-export", "Ctrl+E");

/// The most files that the dialog lists as left out. Its title gives the full count.
const MOST_NAMED: usize = 200;

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::OfferEverywhere)).add_observer(export).add_dialog(panel);
}

#[derive(Clone, Debug)]
pub enum Export {
    ToAFile,
    /// Copies the export as a code, which Paste can import.
    ToTheClipboard,
}

impl Act for Export {}

/// The dialog that lists the files which could not be included in an export.
#[derive(Component)]
#[require(Screen::Dialog, Name::new("LeftOut"))]
struct LeftOut(Vec<ReadError>);

fn offer(mut screens: Query<(&Screen, Has<LeftOut>, &mut Offers), With<InSight>>) {
    for (screen, is_the_list, mut offers) in &mut screens {
        if *screen != Screen::Dialog {
            offers.add(EXPORT, Export::ToAFile);
        }
        if is_the_list {
            offers.main = Some(BACK);
        }
    }
}

fn export(on: On<Do<Export>>, files: UsersFiles, mut documents: Documents, mut commands: Commands) {
    // Another window may have stored newer results.
    documents.reload();
    let all = vec![
        AnyDocument::Progress(Progress::clone(&documents.progress)),
        AnyDocument::Days(Days::clone(&documents.days)),
        AnyDocument::Drafts(Drafts::clone(&documents.drafts)),
        AnyDocument::Resume(Box::new(Resume::clone(&documents.resume))),
        AnyDocument::ReceivedPacks(ReceivedPacks::clone(&documents.received_packs)),
        AnyDocument::Gradebooks(Gradebooks::clone(&documents.gradebooks)),
        AnyDocument::Settings(Settings::clone(&documents.settings)),
    ];
    let workshop = files.workshop();
    let export = match workshop.export(all) {
        Ok(export) => export,
        Err(error) => return commands.warn(say!("not-exported", cause = error.to_string())),
    };
    if !export.left_out.is_empty() {
        commands.open(LeftOut(export.left_out));
    }
    match on.action {
        Export::ToAFile => {
            commands.notify(say!("what-an-export-holds"));
            let name = format!("parbot export {}", platform::today());
            commands.then(Deliver { name, ending: ".zip", bytes: export.zip });
        }
        Export::ToTheClipboard => match code::write_export(&export.zip) {
            Ok(code) => commands.then(Request::Copy(code)),
            Err(_) => commands.warn(say!("too-much-to-copy")),
        },
    }
}

fn panel(dialogs: Query<(Entity, &LeftOut), With<InSight>>, mut panels: Panels) {
    for (screen, LeftOut(files)) in &dialogs {
        panels.show(screen, |ui, hud| {
            dialog::show(
                ui,
                hud,
                say!("left-out-of-the-export", count = files.len()),
                560.0,
                vec![close()],
                |ui, hud| {
                    label::body(ui, hud, say!("left-out-help"));
                    for error in files.iter().take(MOST_NAMED) {
                        fault::show_briefly(ui, hud, error);
                    }
                },
            );
        });
    }
}
