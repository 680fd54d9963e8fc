use super::opened;
use crate::{
    engine::{
        Rules,
        testing::{mutate, mutate_text},
    },
    games::minefield::{
        Deal, Minefield, Setup, Shape,
        formats::{FormatError::*, *},
    },
};

const BOARD: &str = "..x-...-x..";
const BYTES: [u8; 8] = [3, 3, 0, 2, 2, 0, 0, 2];
const HEX: &str = "03 03 00 02 02 00 00 02";

#[test]
fn mbf_has_width_before_height_and_column_before_row() {
    assert_eq!(write_mbf(&parse_board(BOARD).unwrap()), BYTES);
    assert_eq!(to_hex(&BYTES), HEX);
    assert_eq!(read_file(&BYTES), parse_board(BOARD));
    assert_eq!(read_file(&[3, 2, 0, 1, 2, 1]), parse_board("...-..x"));
}

#[test]
fn large_boards_survive_a_round_trip() {
    for mines in [300, 2600, 9999] {
        let deal = opened(Setup::new(100, 100, mines), false, 0).deal_again();
        let bytes = write_mbf(&deal);
        assert_eq!(bytes[2..4], (mines as u16).to_be_bytes());
        assert_eq!(read_file(&bytes).unwrap().mines(), deal.mines());
    }
}

#[test]
fn hex_is_read_as_people_and_tools_write_it() {
    for text in [
        HEX,
        "0303000202000002",
        "\u{feff}03 03 00 02\r\n02\u{a0}00\t00 02\r\n",
        "0x03, 0x03, 0x00, 0x02, 0X02, 0x00, 0x00, 0x02",
        "03-03-00-02-02-00-00-02",
    ] {
        assert_eq!(read_hex(text), parse_board(BOARD), "{text}");
        assert_eq!(read_file(text.as_bytes()), parse_board(BOARD), "{text}");
    }
    assert_eq!(read_hex("0B 01 00 01 0a 00"), parse_board("..........x"));
}

#[test]
fn each_fault_is_named() {
    let size = |rows, cols| Size(Shape { rows, cols });
    let length = |expected, found| Length { expected, found };
    for (text, error) in [
        ("", NoHeader),
        ("03 03 00 0", HalfByte),
        ("03 03 0g", NotHex('g')),
        ("65 03 00 00", size(3, 101)),
        ("03 03 00 02 02 00", length(8, 6)),
        ("03 03 00 00 02 00", length(4, 6)),
        ("03 02 00 02 02 00 00 02", OffBoard(2)),
        ("03 03 00 02 02 00 02 00", Repeated(2)),
        ("02 01 00 02 00 00 01 00", NoSafeCell),
    ] {
        assert_eq!(read_hex(text), Err(error), "{text}");
    }
    for (text, error) in [
        ("", size(1, 0)),
        (".", size(1, 1)),
        ("..-.", Ragged(2)),
        (".o", Character('o')),
        ("xx", NoSafeCell),
    ] {
        assert_eq!(parse_board(text), Err(error), "{text}");
    }
    assert_eq!(read_file(&BYTES[..7]), Err(length(8, 7)));
    assert_eq!(read_file(&vec![0; MAX_INPUT_BYTES + 1]), Err(TooLarge));
}

#[test]
fn whatever_a_parser_accepts_can_be_played() {
    let check = |read: Result<Deal, _>| assert!(read.iter().all(|d| Minefield::start(d).is_ok()));
    mutate(&[&BYTES, HEX.as_bytes()], |bytes| check(read_file(bytes)));
    mutate_text(&[HEX], |text| check(read_hex(text)));
    mutate_text(&[BOARD, ".x"], |text| check(parse_board(text)));
}
