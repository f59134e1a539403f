//! Runs a program in a job object, which Windows also kills if this process dies.

use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{fs, io};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};
use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_CONTROL_C_EXIT, STATUS_DLL_NOT_FOUND,
    STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};

const REMOVAL_TRIES: usize = 10;

pub struct Supervisor {
    origin: Instant,
}

impl Supervisor {
    pub fn new(scratch: Option<PathBuf>) -> io::Result<Self> {
        if let Some(scratch) = scratch {
            let end = move || {
                // The program gets Ctrl-C too, and holds its files until it has ended.
                for _ in (0..REMOVAL_TRIES).take_while(|_| fs::remove_dir_all(&scratch).is_err()) {
                    std::thread::sleep(Duration::from_millis(50));
                }
                std::process::exit(STATUS_CONTROL_C_EXIT)
            };
            ctrlc::set_handler(end).map_err(io::Error::other)?;
        }
        // Programs inherit this mode, so neither a crash nor a missing DLL opens a dialog.
        // SAFETY: the call only sets flags of this process.
        #[allow(unsafe_code)]
        unsafe {
            SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX)
        };
        Ok(Self {
            origin: Instant::now(),
        })
    }

    pub fn start(&self, command: Command) -> io::Result<Group> {
        let mut command = CommandWrap::from(command);
        Ok(Group(command.wrap(KillOnDrop).wrap(JobObject).spawn()?))
    }

    pub fn clock(&self) -> Duration {
        self.origin.elapsed()
    }

    /// The linker fixes the size of an .exe's stack.
    pub fn has_large_stack(&self) -> bool {
        false
    }
}

/// A program and all that it started. A drop kills them.
pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    /// How the program itself ended, if it has. The job would also wait for its children.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.0.inner_mut().try_wait()?;
        if status.and_then(|status| status.code()) == Some(STATUS_DLL_NOT_FOUND) {
            return Err(io::Error::other(
                "it needs a DLL that is not on the PATH; link it with -static",
            ));
        }
        Ok(status)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // An error means that there is nothing left to kill.
        let _ = self.0.kill();
    }
}

/// The name of the exception that killed a program, if one of the usual ones did.
pub fn crash_name(status: ExitStatus) -> Option<&'static str> {
    match status.code()? {
        STATUS_ACCESS_VIOLATION => Some("an access violation"),
        STATUS_STACK_OVERFLOW => Some("a stack overflow"),
        STATUS_INTEGER_DIVIDE_BY_ZERO => Some("a division by zero"),
        _ => None,
    }
}
