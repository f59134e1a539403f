//! Files that are neither UTF-8 nor UTF-16.

use encoding_rs::{GB18030, SHIFT_JIS, WINDOWS_1252};

use super::reading::{drawn, grid, named_grid, points, tokens};

#[test]
fn titles_and_comments_pass_in_any_encoding() {
    for (encoding, words) in [
        (GB18030, "仓库的障碍物"),
        (SHIFT_JIS, "倉庫の壁"),
        (WINDOWS_1252, "Entrée du dépôt"),
    ] {
        let saved = |text: String| encoding.encode(&text).0.into_owned();
        let list = format!("{words}\nx,y,{words}\n# {words}\n8,6,{words}\n");
        assert_eq!(points(saved(list)), Ok(vec![[8, 6]]), "{words}");
        let picture = saved(format!("{words}\n.#\n..\n"));
        assert_eq!(grid(&picture), drawn(&[".#", ".."]), "{words}");
        assert_eq!(named_grid("#", &picture), drawn(&[".#", ".."]), "{words}");
    }
}

#[test]
fn data_in_another_encoding_is_refused() {
    let western = |text: &str| WINDOWS_1252.encode(text).0.into_owned();
    let chinese = |text| GB18030.encode(text).0;
    for message in [
        named_grid("#", western("····\n····\n")).unwrap_err(),
        named_grid("#", western("····\n·#··\n")).unwrap_err(),
        named_grid("x", western("··\nxx\n")).unwrap_err(),
        named_grid("x", western(&"··\n".repeat(20))).unwrap_err(),
        named_grid("墙", chinese("空空\n墙空\n")).unwrap_err(),
        grid(chinese("．＃\n．．\n")).unwrap_err(),
        points(western("8\u{a0}6\n")).unwrap_err(),
        tokens(chinese("８，６\n")).unwrap_err(),
    ] {
        assert!(message.contains("save it as UTF-8"), "{message}");
    }
}

#[test]
fn a_workbook_is_to_be_saved_as_csv() {
    // How xlsx and xls files start.
    for start in [
        &b"PK\x03\x04\x14\0\x06\0"[..],
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0",
    ] {
        for message in [grid(start).unwrap_err(), points(start).unwrap_err()] {
            assert!(message.contains("save it as CSV"), "{message}");
        }
    }
}
