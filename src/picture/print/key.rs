//! The key at the top of a worksheet: the rules that its levels need, and what each of their symbols means.

use super::figure::{BLACK, Figure};
use super::symbols::Symbol;
use super::type_case::Type;
use crate::level::Setup;
use crate::rules::{Facing, Machine, Tile, car};
use crate::text::{self, Language, Phrase, say};

const WORDS: Type = Type::plain(8.0);
/// The width and height of a symbol, in points.
const SYMBOL: f32 = 16.0;
/// The space between the columns of symbols, in points.
const GAP: f32 = 14.0;

/// The key for a worksheet with these boards. `more` is an extra sentence to put after the robot's task.
pub fn key(setups: &[&Setup], more: Option<Phrase>, language: Language, width: f32) -> Figure {
    let (puzzles, sandboxes): (Vec<&Setup>, Vec<&Setup>) =
        setups.iter().partition(|setup| setup.goal().is_some());
    let paragraph = |sentences: &[Phrase]| {
        let words: Vec<String> = sentences.iter().map(|sentence| language.say(sentence)).collect();
        Figure::stacked(Figure::paragraph(&words.join(" "), WORDS, width))
    };
    let mut parts = Vec::new();
    if !puzzles.is_empty() {
        let has_machines = puzzles.iter().any(|setup| setup.board().has_machines());
        let sentences = [Some(say!("sheet-task")), more, has_machines.then(|| say!("sheet-machines"))];
        parts.extend([paragraph(&Vec::from_iter(sentences.into_iter().flatten())), Figure::of_height(5.0)]);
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
    Figure::stacked(parts)
}

/// The symbols that appear in these puzzles, each with its meaning.
fn robot_symbols(puzzles: &[&Setup]) -> Vec<(Symbol, Phrase)> {
    let mut symbols = vec![(Symbol::ROBOT, say!("sheet-robot")), (Symbol::WALL, say!("sheet-wall"))];
    let has_a_goal = |is_turned: bool| {
        puzzles.iter().filter_map(|setup| setup.goal()).any(|goal| goal.facing.is_some() == is_turned)
    };
    if has_a_goal(true) {
        symbols.push((Symbol::GOAL, say!("sheet-goal")));
    }
    if has_a_goal(false) {
        symbols.push((Symbol::GOAL_ANY, say!("sheet-goal-any")));
    }
    let is_used = |tile: &&Tile| puzzles.iter().any(|setup| setup.board().tiles().contains(tile));
    for machine in Tile::ALL.iter().filter(is_used).filter_map(|tile| tile.machine()) {
        let entry = if let Machine::Belt(_) = machine {
            (Symbol::of_machine(Machine::Belt(Facing::East)), say!("sheet-belt"))
        } else {
            (Symbol::of_machine(machine), text::explain(machine))
        };
        if !symbols.contains(&entry) {
            symbols.push(entry);
        }
    }
    symbols
}

/// Lays out symbols three to a row, each beside its meaning.
fn legend(symbols: &[(Symbol, Phrase)], language: Language, width: f32) -> Vec<Figure> {
    let column = (width + GAP) / 3.0;
    let mut rows = Vec::new();
    for entries in symbols.chunks(3) {
        let mut row = Figure::default();
        for ((symbol, meaning), place) in entries.iter().zip([0.0, column, 2.0 * column]) {
            let words = Figure::stacked(Figure::paragraph(
                &language.say(meaning),
                Type::plain(7.2),
                column - GAP - SYMBOL - 5.0,
            ));
            symbol.draw(&mut row, (place + SYMBOL / 2.0, SYMBOL / 2.0), SYMBOL);
            if *symbol == Symbol::WALL {
                row.rectangle([place, 0.0, SYMBOL, SYMBOL], None, Some((BLACK, 0.4)));
            }
            let top = (SYMBOL - words.height).max(-2.0) / 2.0;
            row.place(words, place + SYMBOL + 5.0, top);
        }
        row.height = row.height.max(SYMBOL) + 4.0;
        rows.push(row);
    }
    rows
}
