//! The menu: all that a screen can do and has no button for. Each feature lists its own verbs in it.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Frame, Ui, vec2};

use super::hud::{AddPanel, Hud, Panels};
use super::icons;
use super::room::Shape;
use super::theme::{Type, bold};
use crate::game::board::{ZOOM_FIT, ZOOM_IN, ZOOM_OUT};
use crate::game::profile::FORGET;
use crate::game::shell::{
    Act, AddVerbs, Close, CloseWith, Do, InSight, Navigate, Offers, OpenLevel, QUIT, REDO, RESTART, Screen,
    Section, Settle, Settling, Verb,
};
use crate::text::{Phrase, say};

pub const MENU: Verb = Verb::new("do-menu", "F10");
/// The width of a column of entries.
const COLUMN: f32 = 250.0;

pub fn plugin(app: &mut App) {
    let zoom = [
        (ZOOM_IN, icons::MAGNIFYING_GLASS_PLUS),
        (ZOOM_OUT, icons::MAGNIFYING_GLASS_MINUS),
        (ZOOM_FIT, icons::CORNERS_OUT),
    ];
    app.add_verbs(Section::Window, 25, &[MENU])
        .add_links(
            Group::Level,
            10,
            [Link::new(RESTART, icons::ARROW_COUNTER_CLOCKWISE), Link::new(REDO, icons::ARROW_U_UP_RIGHT)],
        )
        .add_links(Group::Level, 90, [Link::new(FORGET, icons::TRASH)])
        .add_links(Group::View, 50, zoom.map(|(verb, icon)| Link::new(verb, icon)))
        .add_links(Group::Game, 90, [Link::new(QUIT, icons::SIGN_OUT)])
        .add_systems(Settle, (offer.in_set(Settling::OfferEverywhere), pass_on.in_set(Settling::PassOn)))
        .add_observer(open)
        .add_dialog(panel);
}

/// A heading in the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Coach,
    Level,
    Board,
    /// Only for windows in which a timeline has no room for all its buttons.
    Timeline,
    View,
    Game,
}

impl From<Group> for Phrase {
    fn from(group: Group) -> Self {
        match group {
            Group::Coach => say!("do-coach"),
            Group::Level => say!("keys-coach"),
            Group::Board => say!("keys-board"),
            Group::Timeline => say!("keys-timeline"),
            Group::View => say!("menu-view"),
            Group::Game => say!("menu-game"),
        }
    }
}

/// A verb in the menu, which shows wherever it is on offer.
#[derive(Clone, Copy)]
pub struct Link {
    pub verb: Verb,
    pub icon: &'static str,
    /// The message on it.
    pub label: &'static str,
    pub suits: fn(&OpenLevel) -> bool,
}

impl Link {
    pub fn new(verb: Verb, icon: &'static str) -> Self {
        Self { verb, icon, label: verb.id, suits: |_| true }
    }
}

#[derive(Resource, Default)]
pub struct Links(Vec<(Group, u8, Link)>);

impl Links {
    pub fn in_group(&self, wanted: Group) -> impl Iterator<Item = Link> {
        self.0.iter().filter(move |(group, ..)| *group == wanted).map(|&(_, _, link)| link)
    }
}

pub trait AddLinks {
    /// Within a group, links of a lower `rank` come first.
    fn add_links(&mut self, group: Group, rank: u8, links: impl IntoIterator<Item = Link>) -> &mut Self;
}

impl AddLinks for App {
    fn add_links(&mut self, group: Group, rank: u8, links: impl IntoIterator<Item = Link>) -> &mut Self {
        let mut all = self.world_mut().get_resource_or_init::<Links>();
        all.0.extend(links.into_iter().map(|link| (group, rank, link)));
        all.0.sort_by_key(|&(group, rank, _)| (group, rank));
        self
    }
}

/// A group that a screen has a button of its own for, and that its menu leaves out.
#[derive(Component)]
pub struct Unlisted(pub Group);

/// A dialog that closes to do one of some verbs on the screen beneath. Their keys work in it.
#[derive(Component)]
#[require(Screen::Dialog)]
pub struct Sheet {
    pub beneath: Entity,
    pub verbs: Vec<Verb>,
    /// The verb that opened it, and closes it.
    pub opener: Verb,
}

#[derive(Component)]
#[require(Name::new("More"))]
struct Menu(Vec<(Group, Link)>);

#[derive(Clone, Debug)]
struct ShowMenu;

impl Act for ShowMenu {}

fn offer(mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    for (screen, mut offers) in &mut screens {
        if *screen != Screen::Dialog {
            offers.add(MENU, ShowMenu);
        }
    }
}

fn open(on: On<Do<ShowMenu>>, links: Res<Links>, unlisted: Query<&Unlisted>, mut commands: Commands) {
    let is_listed = |group: Group| !unlisted.get(on.screen).is_ok_and(|unlisted| unlisted.0 == group);
    let listed: Vec<(Group, Link)> = links
        .0
        .iter()
        .filter(|(group, ..)| is_listed(*group))
        .map(|&(group, _, link)| (group, link))
        .collect();
    let verbs = links.0.iter().map(|(_, _, link)| link.verb).collect();
    commands.open((Menu(listed), Sheet { beneath: on.screen, verbs, opener: MENU }));
}

fn pass_on(mut sheets: Query<(&Sheet, &mut Offers)>, screens: Query<&Offers, Without<Sheet>>) {
    for (sheet, mut offers) in &mut sheets {
        let Ok(beneath) = screens.get(sheet.beneath) else { continue };
        for &verb in sheet.verbs.iter().filter(|&&verb| beneath.has(verb)) {
            match beneath.is_on(verb) {
                Some(is_on) => offers.add_switch(verb, CloseWith(verb.into()), is_on),
                None => offers.add(verb, CloseWith(verb.into())),
            }
        }
        offers.add(sheet.opener, Close);
    }
}

fn panel(dialog: Single<(Entity, &Menu), With<InSight>>, mut panels: Panels) {
    let (screen, Menu(links)) = *dialog;
    panels.show(screen, |ui, hud| {
        let is_shown = |&&(group, link): &&(Group, Link)| {
            hud.offers(link.verb)
                && hud.level.is_none_or(link.suits)
                && (group != Group::Timeline || hud.shape != Shape::Wide)
        };
        let shown: Vec<(Group, Link)> = links.iter().filter(is_shown).copied().collect();
        let fits = (shown.len() + 5) as f32 * hud.least_height() < ui.max_rect().height() - 60.0;
        let columns = if !fits && ui.max_rect().width() > 2.0 * COLUMN + 50.0 { 2 } else { 1 };
        hud.sheet(ui, MENU.into(), Align2::RIGHT_TOP, COLUMN * columns as f32, |ui, hud| {
            ui.columns(columns, |columns| {
                let mut count = 0;
                for group in shown.chunk_by(|a, b| a.0 == b.0) {
                    // A group goes in the column that its middle falls in.
                    let column = (count + group.len() / 2) * columns.len() / shown.len();
                    let ui = &mut columns[column];
                    count += group.len();
                    ui.add_space(6.0);
                    Frame::new()
                        .inner_margin(vec2(12.0, 0.0))
                        .show(ui, |ui| hud.heading(ui, group[0].0.into()));
                    ui.add_space(3.0);
                    for &(_, link) in group {
                        hud.entry(ui, link, None);
                    }
                }
            });
        });
    });
}

impl Hud<'_> {
    /// A row of a sheet: an icon, a label with perhaps a line under it, and the key.
    pub fn entry(&mut self, ui: &mut Ui, link: Link, about: Option<Phrase>) {
        let palette = self.palette;
        let about = about
            .map(|about| self.wrapped(ui, about, Type::Small, palette.muted, ui.available_width() - 84.0, 2));
        let under = about.as_ref().map_or(0.0, |about| about.size().y);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), self.least_height().max(under + 32.0)));
        let (label, is_on) = (self.say(say!(link.label)), self.offers.is_on(link.verb));
        let response = self.control(ui, rect, link.verb, &label, is_on);
        self.well(
            ui,
            &response,
            rect,
            10,
            if is_on == Some(true) { palette.button } else { Color32::TRANSPARENT },
        );

        let (painter, ink) =
            (ui.painter(), palette.text.gamma_multiply(if self.offers(link.verb) { 1.0 } else { 0.4 }));
        let icon = if is_on == Some(true) { icons::CHECK } else { link.icon };
        painter.text(rect.left_center() + vec2(21.0, 0.0), Align2::CENTER_CENTER, icon, bold(19.0), ink);
        let name = painter.text(
            rect.left_center() + vec2(42.0, -under / 2.0),
            Align2::LEFT_CENTER,
            label,
            Type::Strong.font(),
            ink,
        );
        if let Some(about) = about {
            painter.galley(name.left_bottom(), about, palette.muted);
        }
        painter.text(
            rect.right_center() - vec2(12.0, 0.0),
            Align2::RIGHT_CENTER,
            self.key(link.verb),
            Type::Label.font(),
            palette.muted,
        );
    }
}
