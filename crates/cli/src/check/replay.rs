//! The line that runs a program on a failing input again.

use std::io::{self, Write};

use latpath_text::wording::shell_line;

/// A longer input is replayed from a file.
const INLINE_BYTES: usize = 200;

/// `command` is already quoted for the shell.
pub fn line(command: &str, input: &str) -> io::Result<String> {
    if cfg!(unix) && input.len() <= INLINE_BYTES {
        return Ok(format!("printf '{}' | {command}", printf_format(input)));
    }
    let mut file = tempfile::Builder::new()
        .prefix("latpath-")
        .suffix(".in")
        .tempfile()?;
    file.write_all(input.as_bytes())?;
    let line = format!("{command} < {}", shell_line([file.keep()?.1]));
    Ok(match cfg!(windows) {
        true => for_cmd_and_powershell(&line),
        false => line,
    })
}

/// A format that prints the input in any POSIX shell, between single quotes.
fn printf_format(input: &str) -> String {
    let spell = |(at, byte): (usize, u8)| match byte {
        b'\n' => "\\n".to_owned(),
        b'%' => "%%".to_owned(),
        // A leading dash would be an option.
        b' '..=b'~' if !b"'\\".contains(&byte) && (at, byte) != (0, b'-') => {
            char::from(byte).to_string()
        }
        _ => format!("\\{byte:03o}"),
    };
    input.bytes().enumerate().map(spell).collect()
}

/// PowerShell has no `<`, and its pipes recode the input, so both shells hand the line to cmd.
fn for_cmd_and_powershell(line: &str) -> String {
    if line.contains(['"', '%']) {
        // The two nest quotes differently. After `--%`, which cmd skips, PowerShell leaves them
        // alone. Without the `@`, cmd would strip a quote that comes first.
        format!("cmd --% /c @{line}")
    } else {
        format!("cmd /c \"{line}\"")
    }
}
