use insta_cmd::assert_cmd_snapshot;

use crate::sandbox::Sandbox;

#[test]
fn every_command_has_help() {
    let sandbox = Sandbox::new();
    assert_cmd_snapshot!("latpath", sandbox.latpath("--help"));
    for command in [
        "pawn",
        "rabbit",
        "count",
        "chance",
        "formula",
        "judge",
        "show",
        "paths",
        "check",
        "gen",
        "completions",
    ] {
        assert_cmd_snapshot!(command, sandbox.latpath(command).arg("--help"));
    }
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Sandbox::new().answer(&format!("completions {shell}"));
        assert!(
            script.contains("rabbit") && script.contains("diagonal-steps"),
            "{shell}"
        );
    }
    insta::assert_snapshot!(Sandbox::new().transcript(&["completions dos"]));
}

#[test]
fn the_powershell_script_is_ascii() {
    let script = Sandbox::new().answer("completions powershell");
    // The first character of 过河卒.
    assert!(script.is_ascii() && script.contains("(' + [char]0x8fc7 + '"));
}
