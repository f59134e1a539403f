//! What changes on a terminal.

use std::fs::File;
use std::io::Read;
use std::process::Command;

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{Winsize, tcsetwinsize};

use crate::sandbox::{Sandbox, text};

/// The status, and all that reaches a terminal of this width.
pub fn on_terminal(mut command: Command, columns: u16) -> (Option<i32>, String) {
    let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
    let name = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    let screen = File::options().write(true).open(name).unwrap();
    tcsetwinsize(
        &screen,
        Winsize {
            ws_row: 24,
            ws_col: columns,
            ws_xpixel: 0,
            ws_ypixel: 0,
        },
    )
    .unwrap();
    command
        .env("TERM", "xterm")
        .stdout(screen.try_clone().unwrap())
        .stderr(screen);
    let mut child = command.spawn().unwrap();
    drop(command);
    let mut shown = Vec::new();
    // Linux reports the end of a terminal as an error.
    let _ = File::from(master).read_to_end(&mut shown);
    (
        child.wait().unwrap().code(),
        text(shown).replace("\r\n", "\n"),
    )
}

#[test]
fn colour_adds_nothing_but_colour_and_honours_no_color() {
    let (sandbox, line) = (Sandbox::new(), "show 4 4 --knight 0,4 --path DDDDRRRR");
    let (_, coloured) = on_terminal(sandbox.latpath(line), 80);
    let mut plain = sandbox.latpath(line);
    plain.env("NO_COLOR", "1");
    let (_, plain) = on_terminal(plain, 80);
    assert_eq!(plain.trim_end(), sandbox.answer(line));
    assert_ne!(coloured, plain);
    let pieces = coloured.split('\x1b').enumerate();
    let stripped = pieces.map(|(index, piece)| {
        if index == 0 {
            piece
        } else {
            piece.split_once('m').unwrap().1
        }
    });
    assert_eq!(stripped.collect::<String>(), plain);
}

#[test]
fn a_wide_board_is_never_wrapped() {
    let show = |line| {
        let sandbox = Sandbox::new();
        let mut command = sandbox.latpath(line);
        command.env("NO_COLOR", "1");
        let (status, shown) = on_terminal(command, 40);
        format!("$ latpath {line}\n{shown}[status {}]\n", status.unwrap())
    };
    insta::assert_snapshot!(
        show("show 5 11 --knight 1,6 --path DDDDDRRRRRRRRRRR") + &show("show 5 30")
    );
}

#[test]
fn a_list_stops_after_100_and_says_how_many_there_are() {
    let sandbox = Sandbox::new();
    let (_, shown) = on_terminal(sandbox.latpath("paths 5 5"), 80);
    let (list, note) = shown.trim_end().rsplit_once('\n').unwrap();
    assert_eq!(list, sandbox.answer("paths 5 5 --limit 100"));
    assert!(
        note.starts_with("These are the first 100 of 252 paths"),
        "{note}"
    );
    assert_eq!(
        on_terminal(sandbox.latpath("paths 99 1"), 200)
            .1
            .lines()
            .count(),
        100
    );
    assert_eq!(sandbox.answer("paths 5 5").lines().count(), 252);
}
