//! The key at the top of a worksheet: the rules that its levels need, and what each of their symbols means.

use super::drawing::{BLACK, VectorDrawing};
use super::symbols::Symbol;
use super::text_style::TextStyle;
use crate::level::Setup;
use crate::rules::{Tile, car};
use crate::text::{self, Language, Phrase, say};

const RULES_STYLE: TextStyle = TextStyle::plain(8.0);
/// The width and height of a symbol, in points.
const SYMBOL_SIZE: f32 = 16.0;
/// The space between the columns of symbols, in points.
const GAP: f32 = 14.0;

/// The key for a worksheet with these boards. `more` is an extra sentence to put after the robot's task.
pub fn key(setups: &[&Setup], more: Option<Phrase>, language: Language, width: f32) -> VectorDrawing {
    let (puzzles, sandboxes): (Vec<&Setup>, Vec<&Setup>) =
        setups.iter().partition(|setup| setup.goal().is_some());
    let paragraph = |sentences: &[Phrase]| {
        let words: Vec<String> = sentences.iter().map(|sentence| language.say(sentence)).collect();
        VectorDrawing::text_block(&words.join(" "), RULES_STYLE, width)
    };
    let mut parts = Vec::new();
    if !puzzles.is_empty() {
        let mut sentences = vec![say!("sheet-task")];
        sentences.extend(more);
        if puzzles.iter().any(|setup| setup.board().has_machines()) {
            sentences.push(say!("sheet-machines"));
        }
        if puzzles.iter().any(|setup| setup.twin().is_some()) {
            sentences.push(say!("twins-rules"));
        }
        parts.extend([paragraph(&sentences), VectorDrawing::of_height(5.0)]);
        parts.extend(legend(&robot_symbols(&puzzles), language, width));
    }
    if !sandboxes.is_empty() {
        parts.extend(legend(
            &[(Symbol::CAR, say!("sheet-car")), (Symbol::WALL, say!("sheet-kerb"))],
            language,
            width,
        ));
        let rules = car::Rule::ALL.map(|rule| [Phrase::from(format!("({})", rule.number())), rule.into()]);
        parts.push(paragraph(rules.as_flattened()));
    }
    VectorDrawing::stacked(parts)
}

/// The symbols that appear in these puzzles, each with its meaning.
fn robot_symbols(puzzles: &[&Setup]) -> Vec<(Symbol, Phrase)> {
    let mut symbols = vec![(Symbol::ROBOT, say!("sheet-robot")), (Symbol::WALL, say!("sheet-wall"))];
    let has_a_goal = |has_a_facing: bool| {
        puzzles.iter().flat_map(|setup| setup.goals()).any(|goal| goal.facing.is_some() == has_a_facing)
    };
    if has_a_goal(true) {
        symbols.push((Symbol::GOAL, say!("sheet-goal")));
    }
    if has_a_goal(false) {
        symbols.push((Symbol::GOAL_ANY, say!("sheet-goal-any")));
    }
    let is_used = |tile: &Tile| puzzles.iter().any(|setup| setup.board().tiles().contains(tile));
    for machine in Tile::ALL.into_iter().filter(|tile| tile.is_machine() && is_used(tile)) {
        // One entry stands for all the ways that a machine can point.
        let shown = if machine.facing().is_some() { machine.main_form() } else { machine };
        let entry = (Symbol::of_machine(shown), text::machines::explain_on_worksheet(shown));
        if !symbols.contains(&entry) {
            symbols.push(entry);
        }
    }
    symbols
}

/// Lays out symbols three to a row, each beside its meaning.
fn legend(symbols: &[(Symbol, Phrase)], language: Language, width: f32) -> Vec<VectorDrawing> {
    let column = (width + GAP) / 3.0;
    let mut rows = Vec::new();
    for entries in symbols.chunks(3) {
        let mut row = VectorDrawing::default();
        for ((symbol, meaning), place) in entries.iter().zip([0.0, column, 2.0 * column]) {
            let words = VectorDrawing::text_block(
                &language.say(meaning),
                TextStyle::plain(7.2),
                column - GAP - SYMBOL_SIZE - 5.0,
            );
            symbol.draw(&mut row, (place + SYMBOL_SIZE / 2.0, SYMBOL_SIZE / 2.0), SYMBOL_SIZE);
            if *symbol == Symbol::WALL {
                row.rectangle([place, 0.0, SYMBOL_SIZE, SYMBOL_SIZE], None, Some((BLACK, 0.4)));
            }
            let top = (SYMBOL_SIZE - words.height).max(-2.0) / 2.0;
            row.place(words, place + SYMBOL_SIZE + 5.0, top);
        }
        row.height = row.height.max(SYMBOL_SIZE) + 4.0;
        rows.push(row);
    }
    rows
}
