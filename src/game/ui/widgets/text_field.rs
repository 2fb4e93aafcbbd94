//! Text fields. The screen owns the text, and a field reports each edit to it as a [`Typed`] action.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{Event, Id, Margin, StrokeKind, TextEdit, Ui, vec2};

use super::label::rich;
use crate::game::platform::{ABILITIES, PageField};
use crate::game::ui::hud::Hud;
use crate::game::ui::theme::{TARGET, TextKind};
use crate::game::ui::typed::{Field, Typed};
use crate::text::say;

/// Shows a labelled text field. With `takes_focus`, it gets the keyboard when its dialog opens.
pub fn show(ui: &mut Ui, hud: &mut Hud, field: Field, text: &str, takes_focus: bool) {
    let label = ui.label(rich(hud.say(say!(field.label)).to_uppercase(), TextKind::Label, hud.palette.muted));
    // The text can be over the limit only if it comes from a draft that an older release stored.
    let text = &text.chars().take(field.limit).collect::<String>();
    if ABILITIES.is_a_page {
        return leave_to_the_page(ui, hud, field, text, takes_focus);
    }
    let mut edited = text.to_owned();
    let id = ui.id().with(field);
    // egui would need gigabytes of memory to lay out a paste of megabytes. So a paste that is over the limit
    // bypasses egui and goes straight to the screen, which refuses it.
    if ui.memory(|memory| memory.has_focus(id))
        && let Some(pasted) = ui.input_mut(|input| take_long_paste(&mut input.events, field.limit))
    {
        hud.act(Typed { field, text: format!("{text}{pasted}") });
    }
    let edit = if field.is_multiline {
        TextEdit::multiline(&mut edited).desired_rows(3)
    } else {
        ui.input_mut(|input| keep_to_one_line(&mut input.events));
        TextEdit::singleline(&mut edited)
    };
    // The field ignores Enter, which presses the dialog's main button.
    let edit = edit.id(id).return_key(None).desired_width(f32::INFINITY).margin(Margin::symmetric(10, 13));
    let response = ui.add(edit).labelled_by(label.id);
    // A click on a blank part of the dialog clears egui's focus. The field that last had the focus then takes
    // it back.
    let last_used = Id::new(("field last used", hud.visit));
    let is_unattended = ui.memory(|memory| memory.focused().is_none());
    match ui.data(|data| data.get_temp::<Field>(last_used)) {
        Some(last) if last == field && is_unattended => response.request_focus(),
        None if takes_focus => {
            response.request_focus();
            // A suggested name is selected, so that typing replaces it.
            if !field.is_multiline {
                select_all(ui, id, text);
            }
        }
        Some(_) | None => {}
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(last_used, field));
    }
    if edited != *text {
        hud.act(Typed { field, text: edited });
    }
}

/// In a browser, draws only the field's background, and asks the web page to lay an HTML field over it.
fn leave_to_the_page(ui: &mut Ui, hud: &mut Hud, field: Field, text: &str, takes_focus: bool) {
    let (_, rect) =
        ui.allocate_space(vec2(ui.available_width(), if field.is_multiline { 80.0 } else { TARGET }));
    ui.painter().rect(rect, 6, hud.palette.panel, (1.0, hud.palette.line), StrokeKind::Inside);
    let zoom = ui.ctx().zoom_factor();
    let shown = rect.intersect(ui.clip_rect()) * zoom;
    if hud.is_on_top {
        let on_the_page = PageField {
            id: field.label,
            label: hud.say(say!(field.label)),
            text: text.to_owned(),
            place: [shown.left(), shown.top(), shown.width().max(0.0), shown.height().max(0.0)],
            // A phone's browser zooms in on a field whose text is smaller than 16 pixels.
            font_size: (TextKind::Body.font().size * zoom).max(16.0),
            ink: hud.palette.text.to_hex(),
            is_multiline: field.is_multiline,
            takes_focus,
            // Shortcuts that are not on offer are listed too. The text that puts one on offer may have been typed
            // since the last frame.
            shortcuts: hud.keymap.while_typing().map(|(chord, _)| chord.stored()).collect(),
        };
        hud.output.page_fields.push((field, on_the_page));
    }
}

fn select_all(ui: &Ui, field: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), field).unwrap_or_default();
    let whole = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(whole));
    state.store(ui.ctx(), field);
}

/// Finds a typed or pasted text of more than `limit` characters in `events`, and takes it out.
fn take_long_paste(events: &mut [Event], limit: usize) -> Option<String> {
    for event in events {
        if let Event::Text(text) | Event::Paste(text) = event
            && text.chars().nth(limit).is_some()
        {
            return Some(std::mem::take(text));
        }
    }
    None
}

/// Replaces line breaks and tabs in pasted text with spaces, and drops the line breaks at its end.
fn keep_to_one_line(events: &mut [Event]) {
    for event in events {
        if let Event::Text(text) | Event::Paste(text) = event {
            *text = text.trim_end_matches(['\r', '\n']).replace("\r\n", " ").replace(['\r', '\n', '\t'], " ");
        }
    }
}
