//! Every `$ latpath` line in the docs is run, and must print what the docs show.

use std::fs;

use crate::sandbox::{Sandbox, text, workspace};

/// Runs the `console` blocks of a page in one folder, and returns how many commands they held.
fn run_page(page: &str) -> usize {
    let (sandbox, mut commands) = (Sandbox::new().with_files_of(page), 0);
    let folder = std::path::Path::new(crate::sandbox::BINARY)
        .parent()
        .unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let markdown = fs::read_to_string(workspace().join(page)).unwrap();
    for block in markdown.split("```console").skip(1) {
        let (block, _) = block.split_once("```").unwrap();
        for entry in block.split("\n$ ").skip(1) {
            let (line, expected) = entry.split_once('\n').unwrap_or((entry, ""));
            let mut shell = sandbox.tool("sh");
            shell
                .env_clear()
                .env("PATH", &path)
                .args(["-c", &format!("exec 2>&1; {line}")]);
            assert_eq!(
                text(shell.output().unwrap().stdout).trim_end(),
                expected.trim_end(),
                "{page}: {line}"
            );
            commands += 1;
        }
    }
    commands
}

#[test]
fn the_docs_show_real_output() {
    assert!(run_page("docs/recipes.md") >= 25);
    for page in [
        "README.md",
        "docs/commands.md",
        "docs/steps.md",
        "docs/statistics.md",
        "docs/chance.md",
        "docs/formulas.md",
        "docs/input.md",
        "docs/methods.md",
        "docs/checking.md",
        "docs/problems.md",
        "docs/quickstart.zh-CN.md",
    ] {
        assert!(run_page(page) > 0, "{page}");
    }
}
