//! Finds things that are allowed in a level but are probably mistakes, such as a gate with no switch.

use super::{Fault, Setup};
use crate::rules::Cell;

/// Each warning about `setup`, and the cell that it is about.
pub fn warnings(setup: &Setup) -> Vec<(Fault, Cell)> {
    let summary = setup.board().machine_summary();
    match (summary.first_gate, summary.first_switch) {
        (Some(gate), None) => vec![(Fault::GatesWithoutSwitch(gate), gate)],
        (None, Some(switch)) => vec![(Fault::SwitchWithoutGates(switch), switch)],
        (Some(_), Some(_)) | (None, None) => Vec::new(),
    }
}
