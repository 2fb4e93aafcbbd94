use base64::Engine;

use super::*;
use crate::rules::{Cell, Facing, Tile};

#[test]
fn a_ten_by_ten_level_takes_at_most_60_characters() {
    let corner = Pose { cell: Cell::at(9, 9), facing: Facing::West };
    let goal = Goal { cell: corner.cell, facing: Some(Facing::South) };
    let setup = Setup::carved(Board::from_fn(10, 10, |_| Tile::Wall), corner, Some(goal));
    assert!(code::write(&Level::new("", setup), None).len() <= 60);
}

#[test]
fn a_code_cut_off_or_changed_anywhere_is_refused_as_damaged() {
    let code = code::write(&sample(), crate::search::solve(&sample_puzzle()).as_deref());
    for at in 4..code.len() {
        let other = if &code[at..=at] == "A" { "B" } else { "A" };
        for damaged in [code[..at].to_owned(), format!("{}{other}{}", &code[..at], &code[at + 1..])] {
            assert_eq!(reading(&damaged).unwrap_err().fault(), &Fault::Code(CodeFault::Damaged), "{damaged}");
        }
    }
    assert_eq!(reading(code.replace("pb1-", "pb2-")).unwrap_err().fault(), &Fault::Code(CodeFault::Newer));
}

#[test]
fn a_code_cannot_claim_a_board_past_the_limits() {
    let payload = [0, 0x81, 0x10, 1, 0];
    let bytes = [&payload[..], &crc32fast::hash(&payload).to_le_bytes()].concat();
    let code = format!("pb1-{}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bytes));
    assert_eq!(reading(code).unwrap_err().fault(), &Fault::Code(CodeFault::PastLimits));
}

#[test]
fn a_key_follows_the_board_and_pieces_alone_and_never_changes() {
    assert_eq!(sample().setup.key(), Key("07991201396751a88fb3a576f35b279e".into()));
    assert_ne!(edit::turn(&sample().setup, crate::rules::Piece::Goal).key(), sample().setup.key());
}
