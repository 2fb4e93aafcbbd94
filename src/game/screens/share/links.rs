//! Makes the text that Share copies: a link if a site is known, and otherwise the code under a line that says what
//! opens it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::platform::{self, ABILITIES};
use crate::game::profile::{Locale, Stored};
use crate::level::alias::Alias;
use crate::level::site::Site;
use crate::store::settings::Settings;
use crate::text::say;

#[derive(SystemParam)]
pub struct Links<'w> {
    settings: Res<'w, Stored<Settings>>,
    pub locale: Res<'w, Locale>,
}

impl Links<'_> {
    /// The site that links lead to. A page always links to itself, even if it has imported a desktop's settings.
    pub fn site(&self) -> Option<Site> {
        let chosen = if ABILITIES.is_a_page { None } else { self.settings.site.clone() };
        Site::read(&chosen.or_else(platform::site)?)
    }

    /// The text to send to a friend for the code of a level or a pack.
    pub fn to_code(&self, code: &str) -> String {
        match self.site() {
            Some(site) => site.link(code),
            None => format!("{}\n{code}", self.locale.say(say!("how-to-open-a-code"))),
        }
    }

    pub fn to_lesson(&self, number: usize) -> String {
        match self.site() {
            Some(site) => site.link(&format!("learn-{number}")),
            None => self.locale.say(say!("how-to-open-a-lesson", number = number)),
        }
    }

    pub fn to_alias(&self, alias: Alias) -> String {
        match self.site() {
            Some(site) => site.link(&alias.to_string()),
            None => self.locale.say(say!("how-to-open-an-alias", alias = alias.to_string())),
        }
    }
}
