//! The verbs and actions that mean the same on every screen.

use super::{Context, Layer, Move, Role, Screen, Stage, opening, transfer};
use crate::game::action::{Action, Browse, Effect, ViewChange};
use crate::game::platform::IS_WEB;
use crate::game::scene::towards;
use crate::game::screens::dialogs::{Confirm, Faulty, Share};
use crate::game::screens::editor::{Editor, Origin};
use crate::game::screens::help::Help;
use crate::game::screens::menu;
use crate::game::screens::path_dialog::PathDialog;
use crate::game::screens::settings::Preferences;
use crate::game::verb::Verb;
use crate::level::Case;
use crate::level::source::Source;
use crate::store::Document;
use crate::store::settings::Settings;
use crate::text::say;

pub fn offers(verb: Verb, layer: Layer, cx: &Context) -> bool {
    match verb {
        Verb::FullScreen => true,
        Verb::Quit => !IS_WEB,
        Verb::Back => layer != Layer::Page,
        _ if layer == Layer::Dialog => false,
        Verb::Help | Verb::Settings | Verb::Open | Verb::Paste => true,
        Verb::OpenFolder => !IS_WEB,
        Verb::Import | Verb::Export => IS_WEB,
        _ if layer == Layer::Page => false,
        Verb::Share | Verb::ZoomIn | Verb::ZoomOut | Verb::ZoomFit => true,
        Verb::Edit => cx.played().is_some(),
        Verb::PlayTest => cx.stage().is_some_and(|stage| stage.role == Role::Tested),
        Verb::Next => cx.played().is_some_and(|stage| stage.has_next()),
        Verb::Forget => cx.record().is_some(),
        _ => Verb::PAN.contains(&verb),
    }
}

/// The open level's par, if `verb` would give it away. The editor draws a route at par.
pub fn gives_away(verb: Verb, cx: &Context) -> Option<u32> {
    if verb != Verb::Edit {
        return None;
    }
    crate::search::par(cx.played()?.level.setup.puzzle()?)
}

fn quit(cx: &mut Context) {
    let stored = cx.profile.retry();
    cx.report(stored);
    if cx.profile.has_unstored() {
        cx.push(Confirm::new(say!("quit-question"), say!("quit-anyway"), Action::Quit).or_by(Verb::Quit));
    } else {
        cx.effect(Effect::Quit);
    }
}

fn forget(stage: Stage, cx: &mut Context) {
    let stored = cx.profile.progress.update(|progress| drop(progress.0.remove(&stage.key)));
    cx.report(stored);
    let stored = cx.profile.resume.update(|resume| {
        resume.runs.remove(&stage.key);
        if stage.level.setup.puzzle().is_some() {
            resume.last = Some(stage.bookmark(false));
        }
    });
    cx.report(stored);
    cx.go(Move::Open(stage));
}

pub fn perform(verb: Verb, top: &dyn Screen, cx: &mut Context) {
    let zoom = |factor: f32| Effect::View(ViewChange::Zoom { factor, around: None });
    match verb {
        Verb::Back => cx.go(Move::Pop),
        Verb::PlayTest => cx.go(Move::Leave),
        Verb::Help => cx.push(Help::about(top, cx)),
        Verb::Settings => cx.push(Preferences::default()),
        Verb::Open => cx.effect(Effect::Browse(Browse::File)),
        Verb::OpenFolder => cx.effect(Effect::Browse(Browse::Folder)),
        Verb::Import => cx.effect(Effect::Browse(Browse::Import)),
        Verb::Export => transfer::export(cx),
        Verb::Paste => cx.effect(Effect::Paste),
        Verb::Quit => quit(cx),
        Verb::ZoomIn => cx.effect(zoom(1.4)),
        Verb::ZoomOut => cx.effect(zoom(1.0 / 1.4)),
        Verb::ZoomFit => cx.effect(Effect::View(ViewChange::Fit)),
        Verb::FullScreen => {
            let full_screen = !cx.profile.settings.full_screen;
            let stored = cx.profile.configure(|settings| settings.full_screen = full_screen);
            cx.report(stored);
        }
        Verb::Share => shown(top, cx).into_iter().for_each(|case| cx.push(Share::new(&case))),
        Verb::Edit => {
            if let Some(origin) = cx.stage().map(Origin::of) {
                Editor::open(origin, None, cx);
            }
        }
        Verb::Next => match cx.stage().map(|stage| (stage.role, stage.next())) {
            Some((Role::Endless(difficulty), _)) => menu::endless(difficulty, cx),
            Some((_, Some(next))) => cx.go(Move::Open(next)),
            _ => {}
        },
        Verb::Forget => cx.push(Confirm::new(say!("forget-question"), verb.into(), Action::ForgetLevel)),
        _ => {
            let way = verb.facing_in(Verb::PAN).map(towards).unwrap_or_default();
            cx.effect(Effect::View(ViewChange::Pan(way * -80.0)));
        }
    }
}

/// The open level as `top` shows it.
fn shown(top: &dyn Screen, cx: &Context) -> Option<Case> {
    let mut case = Case { level: cx.stage()?.level.clone(), run: None };
    top.amend(&mut case);
    Some(case)
}

/// Gives the action back if it is for the top screen.
pub fn handle(action: Action, cx: &mut Context) -> Option<Action> {
    match action {
        Action::View(change) => cx.effect(Effect::View(change)),
        Action::Play(stage) => cx.go(Move::Open(*stage)),
        Action::Show(error) => cx.push(Faulty(*error)),
        Action::OpenPath(path) => opening::path(&path, cx),
        Action::OpenFile(name, bytes) => opening::source(Source::decode(name, bytes), None, cx),
        Action::Quit => cx.effect(Effect::Quit),
        Action::Copied { succeeded: true } => cx.notify(say!("copied")),
        Action::Copied { succeeded: false } => cx.warn(say!("not-copied")),
        Action::Import(name, bytes) => transfer::import(name, bytes, cx),
        Action::NoClipboard => cx.notify(say!("no-clipboard")),
        Action::OpenText(text) => opening::text(text, cx),
        Action::NoFileDialog(Browse::SaveAs(_)) => cx.notify(say!("no-file-dialog")),
        Action::NoFileDialog(_) => cx.push(PathDialog::open(cx.profile.levels.as_deref())),
        Action::Configure(settings) => {
            // Only what differs from this window's settings was chosen here.
            let shown = Settings::clone(&cx.profile.settings);
            let stored = cx.profile.configure(|stored| stored.merge(&shown, &settings));
            cx.report(stored);
        }
        Action::ForgetLevel => forget(cx.played()?.clone(), cx),
        other => return Some(other),
    }
    None
}
