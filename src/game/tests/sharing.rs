//! What Share copies on the desktop, with a site and with none.

use super::*;
use crate::game::screens::daily::{PlayDaily, Today};
use crate::level::code;

fn with_a_site(game: &mut Game) -> &mut Game {
    game.perform(&[SETTINGS]).act([EditSite]).type_in(SITE, " example.org/parbot/ ").choose("main back")
}

#[test]
fn with_a_site_a_level_is_shared_as_a_link_that_opens_it() {
    let (mut game, _home) = playing(night_shift());
    let link = with_a_site(&mut game).perform(&[SHARE, COPY_LEVEL]).copied();
    assert_eq!(link, format!("https://example.org/parbot/#{}", code::write(&night_shift(), None)));
    assert_eq!(in_menu().0.paste(&link).open_level().level, night_shift());
}

#[test]
fn with_no_site_the_code_comes_with_a_line_that_says_what_opens_it() {
    let (mut game, _home) = playing(night_shift());
    // An address that cannot be read stands for none, even in a build that was given a site.
    game.act([Configure(Box::new(Settings { site: Some(String::new()), ..default() }))]);
    let message = game.perform(&[SHARE, COPY_LEVEL]).copied();
    assert!(message.lines().next().unwrap().contains("Parbot") && message.lines().count() == 2, "{message}");
    assert_eq!(in_menu().0.paste(&message).open_level().level, night_shift());
}

#[test]
fn words_that_are_no_address_are_not_stored_as_the_site() {
    let (mut game, _home) = in_menu();
    game.perform(&[SETTINGS]).act([EditSite]).type_in(SITE, "my site").perform(&[MAIN]);
    assert_eq!((game.screen(), game.settings().site), ("Site", None));
}

#[test]
fn the_dailys_text_has_its_link_and_counts_the_tries_until_par() {
    let (mut game, _home) = in_menu();
    let date = jiff::civil::date(2027, 1, 4);
    game.app.insert_resource(Today(date));
    with_a_site(&mut game).act([PlayDaily(date)]).until(|game| game.screen() == "Play");
    game.steer("L").choose("restart").win(2).choose("restart").win(0).choose("restart").win(0);
    let text = game.choose("share copy-result").copied();
    assert!(
        text.contains("3 tries") && text.ends_with("https://example.org/parbot/#daily:2027-01-04"),
        "{text}"
    );
}
