//! The card by which every list shows a level: its picture, name, par, machines and stars. Also the grid of cards.

use bevy::ecs::system::{Res, SystemParam};
use bevy_egui::egui::{Align2, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2};

use crate::game::profile::{Help, Proof, Results, Stored};
use crate::game::ui::theme::{GAP, TextKind, bold};
use crate::game::ui::{Hud, icons, label, scores, surface, thumbnails};
use crate::level::pack::{Home, Pack};
use crate::level::{Key, Level, ReadError};
use crate::picture::art::Art;
use crate::picture::tiles;
use crate::rules::Tile;
use crate::store::drafts::Drafts;
use crate::store::progress::Best;
use crate::text::{Phrase, level_name, say};

/// The heights of a card's parts: the line over its picture, and the two lines under it.
const HEAD: f32 = 30.0;
const CAPTION: f32 = 56.0;
const TALLEST_PICTURE: f32 = 190.0;
/// The least width of a card, for a page and for a dialog. A phone has two across in both.
pub const ON_A_PAGE: f32 = 200.0;
pub const IN_A_DIALOG: f32 = 160.0;
const MACHINE_SIDE: f32 = 18.0;

/// Lays out `count` cards in a grid, and calls `card` with the index and rectangle of each that is in or near view.
pub fn grid(ui: &mut Ui, count: usize, least_width: f32, mut card: impl FnMut(&mut Ui, usize, Rect)) {
    const GUTTER: f32 = 12.0;
    let width = ui.available_width() + GUTTER;
    let fit = (width / (least_width + GUTTER)) as usize;
    // A built-in pack has eight levels, so it gets two full rows of four if those fit.
    let across = if fit >= 4 && count == 8 { 4 } else { fit.clamp(2, 8) };
    let side = (width / across as f32).floor();
    let step = vec2(side, (side - 4.0 * GUTTER).min(TALLEST_PICTURE) + HEAD + CAPTION + GUTTER);
    let (_, all) = ui.allocate_space(vec2(width - GUTTER, step.y * count.div_ceil(across) as f32));
    for index in 0..count {
        let corner = all.min + step * vec2((index % across) as f32, (index / across) as f32);
        let rect = Rect::from_min_size(corner, step - Vec2::splat(GUTTER));
        // Cards just out of view are still added, so that the arrow keys can move the focus to them.
        if ui.clip_rect().expand(2.0 * step.y).intersects(rect) {
            card(ui, index, rect);
        }
    }
}

/// Looks up what the cards say.
#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    pub results: Results<'w, 's>,
    help: Help<'w, 's>,
    drafts: Res<'w, Stored<Drafts>>,
}

impl Cards<'_, '_> {
    /// The card of the level at `index` in `pack`.
    pub fn of<'a>(&self, pack: &'a Pack, index: usize) -> Card<'a> {
        let slot = &pack.slots[index];
        match &slot.content {
            Ok((level, key)) => Card {
                name: level_name(&pack.home, level),
                best: self.results.best(level, key),
                proof: self.results.pars.of_level(key, level),
                shows_par: self.help.card_shows_par(level, key, slot.terms),
                has_unsaved_changes: slot.own_file().is_some_and(|file| self.drafts.has_changes_for(file)),
                ..Card::plain(level, key)
            },
            Err(error) => {
                let file =
                    std::path::Path::new(error.origin()).file_name().unwrap_or_default().to_string_lossy();
                let place = error
                    .position()
                    .map_or_else(|| file.to_string(), |(line, column)| format!("{file}:{line}:{column}"));
                Card::new(Err(error), place.into())
            }
        }
    }
}

pub struct Card<'a> {
    content: Result<(&'a Level, &'a Key), &'a ReadError>,
    pub name: Phrase,
    best: Option<Best>,
    /// `None` for a level that has no par to show, and for a draft.
    pub proof: Option<Proof>,
    shows_par: bool,
    /// True if the editor has a draft of the level, which the card's picture and par do not show.
    has_unsaved_changes: bool,
    pub shows_stars: bool,
    /// The room to leave at the right of the name, for a button.
    pub button_room: f32,
    /// Whether the card is chosen, in a list from which several can be.
    pub is_chosen: Option<bool>,
}

impl<'a> Card<'a> {
    fn new(content: Result<(&'a Level, &'a Key), &'a ReadError>, name: Phrase) -> Self {
        let shows_stars = content.is_ok();
        Self {
            content,
            name,
            best: None,
            proof: None,
            shows_par: false,
            has_unsaved_changes: false,
            shows_stars,
            button_room: 0.0,
            is_chosen: None,
        }
    }

    /// A card with no par and no results.
    pub fn plain(level: &'a Level, key: &'a Key) -> Self {
        Self::new(Ok((level, key)), level_name(&Home::Nowhere, level))
    }

    /// Par, if it is known and may be shown.
    pub fn par(&self) -> Option<u32> {
        if self.shows_par { self.proof?.par() } else { None }
    }

    /// Draws the card as a button that fills `rect`.
    pub fn show(&self, rect: Rect, sense: Sense, ui: &Ui, hud: &Hud) -> Response {
        let palette = hud.palette;
        let response = ui.interact(rect, ui.id().with("card"), sense);
        response.widget_info(|| match self.is_chosen {
            Some(is_chosen) => {
                WidgetInfo::selected(WidgetType::Checkbox, true, is_chosen, self.in_words(hud))
            }
            None => WidgetInfo::labeled(WidgetType::Button, true, self.in_words(hud)),
        });
        let fill = if self.is_chosen == Some(true) { palette.tinted(palette.par) } else { palette.panel };
        surface::flat(ui, hud, &response, rect, 16, fill);

        let inner = rect.shrink2(vec2(12.0, 0.0));
        let picture = inner.with_min_y(rect.top() + HEAD).with_max_y(rect.bottom() - CAPTION);
        let words = inner.with_min_y(picture.bottom()).with_max_x(rect.right() - self.button_room.max(12.0));
        let name = label::fitted(
            ui,
            hud,
            self.name.clone(),
            TextKind::Strong.font(),
            12.0,
            palette.text,
            words.width(),
        );
        ui.painter().galley(words.left_top() + vec2(0.0, 17.0 - name.size().y / 2.0), name, palette.text);
        match self.content {
            Ok((level, key)) => {
                thumbnails::level(ui, picture, level, key, hud.colours.theme);
                self.facts(
                    level,
                    words.with_min_y(words.top() + 30.0).with_max_y(rect.bottom() - 6.0),
                    ui,
                    hud,
                );
            }
            Err(error) => {
                ui.painter().text(picture.min, Align2::LEFT_TOP, icons::WARNING, bold(22.0), palette.loss);
                let cause = label::wrapped(
                    ui,
                    hud,
                    error.fault().into(),
                    TextKind::Small,
                    palette.loss,
                    picture.width(),
                    4,
                );
                ui.painter().galley(picture.min + vec2(0.0, 28.0), cause, palette.loss);
            }
        }
        if self.has_unsaved_changes {
            let words = label::fitted(
                ui,
                hud,
                say!("unsaved-changes"),
                bold(13.0),
                10.0,
                palette.on_accent,
                picture.width() - 16.0,
            );
            let badge =
                Align2::CENTER_BOTTOM.anchor_size(picture.center_bottom(), words.size() + vec2(16.0, 6.0));
            ui.painter().rect_filled(badge, 9, palette.star);
            ui.painter().galley(badge.min + vec2(8.0, 3.0), words, palette.on_accent);
        }
        let head = rect.top() + HEAD / 2.0 + 2.0;
        if self.shows_stars {
            scores::paint_stars(ui, hud, pos2(inner.right() - 48.0, head), 16.0, self.stars(), 3);
        }
        if self.best.is_some_and(|best| best.assisted) {
            scores::mark_assisted(ui, hud, pos2(inner.right() - 60.0, head));
        }
        if let Some(is_chosen) = self.is_chosen {
            let tick = pos2(inner.left() + 9.0, head);
            ui.painter().circle(
                tick,
                10.0,
                if is_chosen { palette.par } else { palette.ground },
                (1.5, palette.muted),
            );
            if is_chosen {
                ui.painter().text(tick, Align2::CENTER_CENTER, icons::CHECK, bold(13.0), palette.ground);
            }
        }
        response
    }

    fn stars(&self) -> u8 {
        self.best.map_or(0, Best::star_count)
    }

    /// Par, or the warning that there is none. It is `None` if there is nothing to say of par.
    fn par_words(&self) -> Option<Phrase> {
        match self.proof? {
            Proof::NoRoute => Some(say!("cannot-be-won")),
            Proof::Par(par) if self.shows_par => Some(say!("par-of", par = par)),
            Proof::Par(_) => None,
            Proof::Searching => Some(say!("par-of", par = "…".to_owned())),
        }
    }

    /// Draws par, a small picture of each kind of machine, and the board's size, for as long as `line` has room.
    fn facts(&self, level: &Level, line: Rect, ui: &Ui, hud: &Hud) {
        let (palette, board) = (hud.palette, level.setup.board());
        let mut next = line.left_center();
        if let Some(words) = self.par_words() {
            let ink = if self.proof == Some(Proof::NoRoute) { palette.loss } else { palette.star };
            next.x =
                ui.painter().text(next, Align2::LEFT_CENTER, hud.say(words), bold(14.0), ink).right() + GAP;
        }
        let twin = level.setup.twin().map(|_| [(Art::BARE_FLOOR, 0), (Art::TWIN, 0)]);
        let machines =
            Tile::machine_kinds().filter(|&kind| board.machine_summary().first_of_kind(kind).is_some());
        for drawing in twin.into_iter().chain(machines.map(tiles::of_machine)) {
            let rect = Align2::LEFT_CENTER.anchor_size(next, Vec2::splat(MACHINE_SIDE));
            if rect.right() <= line.right() {
                thumbnails::drawing(ui, rect, drawing);
            }
            next.x = rect.right() + 3.0;
        }
        let size = format!("{} × {}", board.rows(), board.cols());
        let size = ui.painter().layout_no_wrap(size, TextKind::Small.font(), palette.muted);
        if next.x + size.size().x <= line.right() {
            ui.painter().galley(next + vec2(2.0, -size.size().y / 2.0), size, palette.muted);
        }
    }

    fn in_words(&self, hud: &Hud) -> String {
        let mut parts = vec![self.name.clone()];
        match self.content {
            Ok(_) if self.shows_stars => parts.push(say!("stars", count = self.stars())),
            Ok(_) => {}
            Err(error) => parts.push(error.fault().into()),
        }
        parts.extend(self.par_words());
        if self.has_unsaved_changes {
            parts.push(say!("unsaved-changes"));
        }
        parts.into_iter().map(|part| hud.say(part)).collect::<Vec<_>>().join(" · ")
    }
}
