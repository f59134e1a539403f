use super::reading::{points, saved_forms, tokens};

#[test]
fn numbers_read_the_same_however_they_are_saved() {
    for text in [
        "8 6\n10 -4\n",
        "8\t6\n 1e1   -4\n",
        "8,6,\n,,\n,10;-4\n",
        "(8, 6)\n[10,\u{a0}-4]\n",
        "\"8\",\"6\",\"\"\n'10'; \" -4 \"\n",
        "8.0 6.00\n1_0 -4.0\n",
        "（８，６）\n１０\u{3000}－４\n",
    ] {
        for bytes in saved_forms(text) {
            assert_eq!(points(&bytes), Ok(vec![[8, 6], [10, -4]]), "{bytes:?}");
            assert_eq!(tokens(&bytes), Ok(vec![8, 6, 10, -4]), "{bytes:?}");
        }
    }
}

#[test]
fn lists_take_comments_headers_and_titles() {
    let titles = "Bob's \"walls\n障碍物\n".repeat(5);
    for text in [
        "# 注释\n8 6 # one\n",
        "\"# a, b\"\nx y\n8 6\n",
        "Y,X\n6,8\n",
        &format!("{titles}\"y\";\"x\"\n6 8\n"),
    ] {
        for bytes in saved_forms(text) {
            assert_eq!(points(&bytes), Ok(vec![[8, 6]]), "{text}");
        }
    }
    assert!(
        points(format!("{titles}one more\nx y\n8 6\n"))
            .unwrap_err()
            .starts_with("in:1: ")
    );
}

#[test]
fn doubtful_lists_are_refused_at_their_line() {
    for (text, start) in [
        (
            "1 2\n8 O\n",
            "in:2: expected y, a whole number, found \"O\"",
        ),
        ("O 6\n1 2\n", "in:1: expected x"),
        ("title\n", "in:1: expected 2 numbers (x y), found 1 field"),
        ("1 2\nx y\n", "in:2: expected x"),
        ("x z\n1 2\n", "in:1: expected x"),
        ("1 2\r\r3 4 5\r", "in:3: expected 2 numbers"),
        ("1 2\r\r\n3\r\r\n", "in:2: expected 2 numbers"),
        ("8,,6\n", "in:1: expected no empty cell"),
        ("8 \"\" 6\n", "in:1: expected no empty cell"),
        ("1.000 6\n", "in:1: expected x, found \"1.000\""),
        ("1.23457E+11 6\n", "in:1: expected x, found"),
        ("\"1,5\",6\n", "in:1: expected no comma"),
        ("1,000\n", "in:1: expected y, found \"000\""),
        ("1\u{a0}050\n", "in:1: expected y, found \"050\""),
        ("\"8 6\n", "in:1: expected a closing quote"),
        ("1 2\n#N/A\n", "in:2: expected a number"),
        ("1 2\n\x1a\n3 4\n", "in:3: expected the end of the file"),
        ("1\0 \x002\0", "in:1: expected text"),
        (
            "1 \x1b[2J\n",
            "in:1: expected 2 numbers (x y), found 3 fields in \"1 \\u{1b}[2J\"",
        ),
    ] {
        let message = points(text).unwrap_err();
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

#[test]
fn an_error_cell_is_no_comment_in_any_language() {
    for cell in [
        "#####",
        "#SPILL!",
        "#WERT!",
        "#¡VALOR!",
        "#¿NOMBRE?",
        "#ДЕЛ/0!",
        "#值！",
        "#NV",
        "#N/D",
        "#Н/Д",
        "#HIÁNYZIK",
        "#n/a",
    ] {
        for line in [
            format!("{cell},2"),
            format!("{cell}\t2"),
            format!("{cell} 2"),
            format!(",\"{cell}\";\"2\""),
            format!("{cell},{cell}"),
        ] {
            let message = points(format!("1 1\n{line}\n")).unwrap_err();
            assert!(
                message.starts_with("in:2: expected a number, found the spreadsheet"),
                "{line}: {message}"
            );
        }
    }
    for line in ["#,3", "#NOM ?;3", "#SPILL!,"] {
        assert!(points(line).is_err(), "{line}");
    }
    for comment in [
        "#####",
        "#3,4",
        "# 3,4",
        "## 3 4",
        "#,3,4",
        "# 3",
        "### ###",
        "#why?",
        "#TODO!",
        "# really?,3",
        "#note! see row 3",
        "#x,y",
        "#level 2",
    ] {
        assert_eq!(
            points(format!("1 1\n{comment}\n")),
            Ok(vec![[1, 1]]),
            "{comment}"
        );
    }
}

#[test]
fn a_bracketed_number_is_not_positive() {
    for text in ["8,(1)\n", "( 1.00 )\t6\n", "（1） 6\n"] {
        for message in [points(text).unwrap_err(), tokens(text).unwrap_err()] {
            assert!(message.contains("negative number"), "{message}");
        }
    }
}

#[test]
fn a_line_of_one_record_may_bracket_it_in_any_way() {
    for text in [
        "[8] [6]\n((1, 2))\n",
        "[[8, 6]]\n[[1, 2]]\n",
        "8 [6]\n(1, 2),\n",
        ",x,y\n,8,6\n,,\n,1,2\n",
    ] {
        assert_eq!(points(text), Ok(vec![[8, 6], [1, 2]]), "{text}");
    }
}
