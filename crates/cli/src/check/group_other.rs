//! Stops a program and its children on Windows, where Ctrl-C reaches them all by itself.

use std::io;
use std::process::{Child, Command, ExitStatus};

pub fn fatal_signal(_: ExitStatus) -> Option<&'static str> {
    None
}

pub struct Supervisor;

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn start(&self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn is_interrupted(&self) -> bool {
        false
    }

    /// Errors are ignored here, since they mean that there is nothing left to stop.
    pub fn stop(&self, child: &mut Child) {
        if let Ok(None) = child.try_wait() {
            let _ = Command::new("taskkill")
                .args(["/F", "/T", "/PID", &child.id().to_string()])
                .output();
        }
        let _ = child.kill().and_then(|()| child.wait());
    }
}
