//! The player's settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Document, merge};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Shows the commands left at all times, which counts as help on each level that is played.
    pub show_commands_left: bool,
    /// Hides par until a level is won, so that a class can guess it.
    pub hide_par: bool,
    #[serde(skip_serializing_if = "Coordinates::is_default")]
    pub coordinates: Coordinates,
    /// A language tag such as `ko`, or `None` to use the system's language.
    pub language: Option<String>,
    pub theme: Theme,
    /// The interface's size, in per cent.
    pub scale: u16,
    /// The speed of animations, in per cent. 0 turns them off.
    pub animation: u16,
    /// The volume of sounds, in per cent.
    pub volume: u8,
    pub muted: bool,
    /// The key for each action that has been rebound.
    pub keys: BTreeMap<String, String>,
    /// The window's width and height.
    pub window: (u32, u32),
    pub full_screen: bool,
    /// The address of the site that shared links lead to, or `None` for the one that the game was built with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
    /// The language in which the course shows its programs.
    #[serde(skip_serializing_if = "ProgrammingLanguage::is_default")]
    pub programs: ProgrammingLanguage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProgrammingLanguage {
    #[default]
    Python,
    Cpp,
    Java,
}

impl ProgrammingLanguage {
    pub const ALL: [Self; 3] = [Self::Python, Self::Cpp, Self::Java];

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Cpp => "C++",
            Self::Java => "Java",
        }
    }

    fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    Dark,
    Light,
    HighContrast,
}

/// When to show the rulers beside the board, and the line that gives the robot's row and column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Coordinates {
    Never,
    /// Only on the screens that ask for them, such as the editor and the search view.
    #[default]
    ForWork,
    Always,
}

impl Coordinates {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub fn are_shown(self, screen_wants_them: bool) -> bool {
        match self {
            Self::Never => false,
            Self::ForWork => screen_wants_them,
            Self::Always => true,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            show_commands_left: false,
            hide_par: false,
            coordinates: Coordinates::default(),
            language: None,
            theme: Theme::Dark,
            scale: 100,
            animation: 100,
            volume: 75,
            muted: false,
            keys: BTreeMap::new(),
            window: (1280, 720),
            full_screen: false,
            site: None,
            programs: ProgrammingLanguage::default(),
        }
    }
}

impl Settings {
    /// How many times faster than usual animations run. It is infinite if they are turned off.
    pub fn pace(&self) -> f32 {
        if self.animation == 0 { f32::INFINITY } else { f32::from(self.animation) / 100.0 }
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u32 = 2;

    fn merge(&mut self, base: &Self, changed: &Self) {
        // Every field is named here, so that adding a setting without merging it is a compile error.
        let Self {
            show_commands_left,
            hide_par,
            coordinates,
            language,
            theme,
            scale,
            animation,
            volume,
            muted,
            keys,
            window,
            full_screen,
            site,
            programs,
        } = self;
        merge::value(show_commands_left, &base.show_commands_left, &changed.show_commands_left);
        merge::value(hide_par, &base.hide_par, &changed.hide_par);
        merge::value(coordinates, &base.coordinates, &changed.coordinates);
        merge::value(language, &base.language, &changed.language);
        merge::value(theme, &base.theme, &changed.theme);
        merge::value(scale, &base.scale, &changed.scale);
        merge::value(animation, &base.animation, &changed.animation);
        merge::value(volume, &base.volume, &changed.volume);
        merge::value(muted, &base.muted, &changed.muted);
        merge::value(window, &base.window, &changed.window);
        merge::value(full_screen, &base.full_screen, &changed.full_screen);
        merge::value(site, &base.site, &changed.site);
        merge::value(programs, &base.programs, &changed.programs);
        merge::entries_overwriting(keys, &base.keys, &changed.keys);
    }
}
