//! The card on which a lesson sets the scene, asks, replies to what the learner did, and then explains.

use bevy_egui::egui::{
    Align2, Color32, FontId, Frame, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2,
};

use super::lesson::{LearnersAction, LessonScreen};
use crate::game::board::Tone;
use crate::game::ui::study::prose;
use crate::game::ui::theme::{GAP, TARGET, TextKind, bold};
use crate::game::ui::{Hud, WindowShape, callout, icons, label, surface};
use crate::learn::{Answer, Program, Sitting};
use crate::store::settings::ProgrammingLanguage;
use crate::text::{Phrase, say};

pub fn show(lesson: &LessonScreen, language: ProgrammingLanguage, ui: &mut Ui, hud: &mut Hud) {
    let (sitting, palette) = (&lesson.sitting, hud.colours.on_card);
    let is_large = hud.shape == WindowShape::Wide && ui.ctx().viewport_rect().height() >= 660.0;
    let (size, margin) = if is_large { (17.0, 18) } else { (14.5, 11) };
    let frame = Frame::new().fill(palette.ground).stroke(Stroke::new(1.5, palette.edge)).corner_radius(18);
    frame.inner_margin(margin).show(ui, |ui| {
        ui.set_width(ui.available_width());
        hud.in_palette(palette, |hud| {
            prose::show(ui, hud, sitting.step().setting.clone(), FontId::proportional(size));
            let request_top = ui.cursor().top();
            prose::show(ui, hud, sitting.step().request.clone(), bold(size + 1.5));
            choices(sitting, language, ui, hud);
            let reply_top = ui.cursor().top();
            reply(sitting, FontId::proportional(size), ui, hud);

            // After each action the reply is brought into sight, with as much of the question as there is room for.
            let seen = (lesson.actions, sitting.is_playing());
            let before = ui
                .data_mut(|data| data.get_temp_mut_or_default::<Option<(u32, bool)>>(ui.id()).replace(seen));
            if before.is_some_and(|before| before != seen) {
                let bottom = ui.min_rect().bottom() + f32::from(margin);
                let top = (bottom - ui.clip_rect().height() + 2.0 * GAP).clamp(request_top, reply_top);
                let shown = top..=bottom.min(top + ui.clip_rect().height() - 2.0 * GAP);
                ui.scroll_to_rect(Rect::from_x_y_ranges(ui.min_rect().x_range(), shown), None);
            }
        });
    });
}

/// Shows what the learner's last action led to, how many spots are still to be found, and at last the conclusion.
fn reply(sitting: &Sitting, font: FontId, ui: &mut Ui, hud: &mut Hud) {
    let palette = hud.palette;
    let mut boxed = |colour: Color32, words: Phrase, hud: &mut Hud| {
        callout::show(ui, hud, colour, |ui, hud| prose::show(ui, hud, words, font.clone()));
    };
    if sitting.is_playing() {
        return boxed(palette.line, say!("learn-running"), hud);
    }
    let conclusion = sitting.step().conclusion.clone();
    let praised =
        |words: Phrase| if sitting.has_answered() { say!("learn-right", words = words) } else { words };
    match (sitting.reply(), sitting.is_done()) {
        (Some((words, true)), _) => boxed(Tone::Loss.line(), say!("learn-wrong", words = words.clone()), hud),
        (Some((words, false)), false) => boxed(palette.line, words.clone(), hud),
        (Some((words, false)), true) => {
            let first = praised(words.clone());
            boxed(Tone::Par.line(), say!("two-paragraphs", first = first, second = conclusion), hud);
        }
        (None, true) => boxed(Tone::Par.line(), praised(conclusion), hud),
        (None, false) => {}
    }
    if !sitting.is_done()
        && let Some((found, count @ 2..)) = sitting.tally()
    {
        let tally = say!("learn-found", found = found, count = count);
        hud.announce(tally.clone());
        label::show(ui, hud, tally, TextKind::Strong, palette.muted);
    }
}

/// Shows a button for each answer, in as few rows as their words allow. Those that have been tried say how they did.
fn choices(sitting: &Sitting, language: ProgrammingLanguage, ui: &mut Ui, hud: &mut Hud) {
    const PADDING: f32 = 30.0;
    let choices = sitting.choices();
    let mut labels = Vec::new();
    for (choice, _) in &choices {
        let words = match &choice.answer {
            Answer::Words(words) => hud.say(words.clone()),
            &Answer::Line(line) => format!("`{}`", Program::new(line.problem(), language).quote(line)),
        };
        let mut job = prose::job(&words, TextKind::Strong.font(), hud.palette.text, Color32::TRANSPARENT);
        job.wrap.max_width = ui.available_width() - 2.0 * PADDING;
        labels.push(ui.painter().layout_job(job));
    }
    let Some(widest) = labels.iter().map(|label| label.size().x + 2.0 * PADDING).reduce(f32::max) else {
        return;
    };
    let width_in = |columns: usize| (ui.available_width() + 6.0) / columns as f32;
    let fits = |&columns: &usize| labels.len() % columns == 0 && width_in(columns) >= widest;
    let columns = (1..=labels.len()).rfind(fits).unwrap_or(1);
    let pitch = vec2(
        width_in(columns),
        labels.iter().map(|label| label.size().y + 12.0).fold(TARGET, f32::max) + 6.0,
    );
    let (_, all) =
        ui.allocate_space(vec2(ui.available_width(), pitch.y * (labels.len() / columns) as f32 - 6.0));

    for (index, (words, (choice, is_tried))) in labels.into_iter().zip(choices).enumerate() {
        let corner = all.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        let response = ui.interact(
            Rect::from_min_size(corner, pitch - vec2(6.0, 6.0)),
            ui.id().with(index),
            Sense::click(),
        );
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, words.text()));
        let (tone, icon) = if choice.is_right { (Tone::Par, icons::CHECK) } else { (Tone::Loss, icons::X) };
        let is_judged = is_tried && !sitting.is_playing();
        let fill =
            if is_judged { hud.palette.button.lerp_to_gamma(tone.colour(), 0.4) } else { hud.palette.button };
        let top = surface::raised(ui, hud, &response, fill);
        ui.painter().galley(top.center() - words.size() / 2.0, words, hud.palette.text);
        if is_judged {
            ui.painter().text(
                top.left_center() + vec2(15.0, 0.0),
                Align2::CENTER_CENTER,
                icon,
                bold(15.0),
                hud.palette.text,
            );
        }
        if response.clicked() {
            hud.act(LearnersAction::Choose(index));
            // With no focus, Enter goes on to the next step.
            if choice.is_right {
                response.surrender_focus();
            }
        }
    }
}
