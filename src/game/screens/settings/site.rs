//! The dialog in which the player types the address of the site that their shared links lead to.

use bevy::prelude::*;

use crate::game::profile::{Configure, Stored};
use crate::game::shell::{Act, CloseWith, Do, InSight, MAIN, Navigate, Offers, Settle, Settling};
use crate::game::ui::{AddPanel, Button, Field, Form, Panels, callout, cancel, dialog, label};
use crate::level::site::Site;
use crate::store::settings::Settings;
use crate::text::say;

pub const SITE: Field = Field::line("site-address", 500);

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(Settle, offer.in_set(Settling::Offer)).add_dialog(panel);
}

/// Opens the dialog.
#[derive(Clone, Debug)]
pub struct EditSite;

impl Act for EditSite {}

#[derive(Component)]
#[require(Name::new("Site"))]
struct SiteDialog;

fn open(_: On<Do<EditSite>>, settings: Res<Stored<Settings>>, mut commands: Commands) {
    commands.open((SiteDialog, Form::new([(SITE, &settings.site.clone().unwrap_or_default())])));
}

/// Offers Done if the field has an address, or is empty so as to go back to the game's own site.
fn offer(dialog: Single<(&Form, &mut Offers), With<SiteDialog>>, settings: Res<Stored<Settings>>) {
    let (form, mut offers) = dialog.into_inner();
    let site = Site::read(form.text(SITE)).map(|site| site.to_string());
    if site.is_some() || form.text(SITE).trim().is_empty() {
        offers.add(MAIN, CloseWith(Configure(Box::new(Settings { site, ..settings.clone() })).into()));
    }
}

fn panel(dialog: Single<(Entity, &Form), (With<SiteDialog>, With<InSight>)>, mut panels: Panels) {
    let (screen, form) = *dialog;
    let buttons = vec![cancel(), Button::new(MAIN).labelled(say!("done"))];
    panels.show(screen, |ui, hud| {
        dialog::show(ui, hud, say!("site"), 460.0, buttons, |ui, hud| {
            form.show(ui, hud);
            label::body(ui, hud, say!("site-help"));
            if !hud.offers(MAIN) {
                callout::sentence(ui, hud, hud.palette.loss, say!("not-a-site"));
            }
        });
    });
}
