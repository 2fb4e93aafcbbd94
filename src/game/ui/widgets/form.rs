//! A dialog's text fields, and what has been typed in them.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::text_field;
use crate::game::shell::{Do, Notices, Screen, WantsText};
use crate::game::ui::hud::Hud;
use crate::game::ui::typed::{Field, Typed};

pub fn plugin(app: &mut App) {
    app.add_observer(type_in);
}

#[derive(Component)]
#[require(Screen::Dialog, WantsText)]
pub struct Form(Vec<(Field, String)>);

impl Form {
    pub fn new<'a>(fields: impl IntoIterator<Item = (Field, &'a String)>) -> Self {
        Self(fields.into_iter().map(|(field, text)| (field, text.clone())).collect())
    }

    pub fn text(&self, wanted: Field) -> &str {
        self.0.iter().find(|(field, _)| *field == wanted).map_or("", |(_, text)| text)
    }

    /// Shows every field. The first gets the keyboard when the dialog opens.
    pub fn show(&self, ui: &mut Ui, hud: &mut Hud) {
        for (index, (field, text)) in self.0.iter().enumerate() {
            text_field::show(ui, hud, *field, text, index == 0);
        }
    }
}

fn type_in(on: On<Do<Typed>>, mut forms: Query<&mut Form>, mut notices: ResMut<Notices>) {
    if let Ok(mut form) = forms.get_mut(on.screen)
        && let Some((_, text)) = form.0.iter_mut().find(|(field, _)| *field == on.action.field)
        && on.action.fits(&mut notices)
    {
        text.clone_from(&on.action.text);
    }
}
