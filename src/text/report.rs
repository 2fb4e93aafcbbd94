//! Formats an error in a level file for the terminal, in the style of a compiler's errors.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::{Language, Phrase, printable};
use crate::level::ReadError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

/// Formats an error with ANSI colours: its cause, its file and position, the line with the fault underlined,
/// and advice on how to fix it.
pub fn report(error: &ReadError, severity: Severity) -> String {
    let phrase = Phrase::from(error.fault());
    let level = if severity == Severity::Error { Level::ERROR } else { Level::WARNING };
    let title = level.primary_title(phrase.to_string());
    let origin = printable(error.origin());
    let mut group = match error.place() {
        None => title.element(Origin::path(origin)),
        Some(place) => {
            // The excerpt may be only part of the line, and the renderer would count columns from its start.
            // So the position is given as a separate element.
            let shown = |part: &str| printable(&part.replace('\t', "    "));
            let start = shown(&place.excerpt[..place.mark.start]).len();
            let mark = start..start + shown(&place.excerpt[place.mark.clone()]).len();
            let line = Snippet::source(shown(&place.excerpt)).line_start(place.line);
            title
                .element(Origin::path(origin).line(place.line).char_column(place.column))
                .element(line.annotation(AnnotationKind::Primary.span(mark)))
        }
    };
    if let Some(help) = Language::English.attribute(&phrase, Some("help")) {
        group = group.element(Level::HELP.message(help));
    }
    // The snippet has no path of its own, so the renderer puts an empty `:::` heading above it. Remove that.
    let is_empty_heading = |line: &&str| anstream::adapter::strip_str(line).to_string().trim() == ":::";
    Renderer::styled()
        .render(&[group])
        .lines()
        .filter(|line| !is_empty_heading(line))
        .collect::<Vec<_>>()
        .join("\n")
}
