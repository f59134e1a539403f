//! A hidden file that takes its target's place once it is whole.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use crate::unfinished::Unfinished;

pub struct Draft {
    pub file: File,
    path: PathBuf,
    unfinished: Unfinished,
}

impl Draft {
    pub fn beside(target: &Path) -> io::Result<Self> {
        let folder = target.parent().filter(|folder| *folder != Path::new(""));
        let mut options = OpenOptions::new();
        options.write(true).create_new(true);
        // A new target gets the usual permissions. An old one may be private, so its draft is.
        #[cfg(unix)]
        if let Ok(old) = fs::metadata(target) {
            use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
            options.mode(old.mode() & 0o600);
        }
        let mut unfinished = Unfinished::default();
        let (file, path) = unfinished.create(|| {
            // Our own `open` gives errors that do not name the draft.
            let named = tempfile::Builder::new()
                .prefix(".latpath-")
                .make_in(folder.unwrap_or(Path::new(".")), |path| options.open(path))?;
            Ok(named.keep()?)
        })?;
        Ok(Self {
            file,
            path,
            unfinished,
        })
    }

    pub fn replace(self, target: &Path) -> io::Result<()> {
        if let Ok(old) = fs::metadata(target) {
            copy_access(&old, &self.file)?;
        }
        self.unfinished.keep(|| fs::rename(&self.path, target))
    }
}

#[cfg(unix)]
fn copy_access(old: &Metadata, file: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    let mut mode = old.mode();
    if file.metadata()?.gid() != old.gid() && fchown(file, None, Some(old.gid())).is_err() {
        // The rights were another group's, so this one gets no more than everybody has.
        mode &= !0o070 | (mode & 0o007) << 3;
    }
    file.set_permissions(fs::Permissions::from_mode(mode))
}

#[cfg(not(unix))]
fn copy_access(old: &Metadata, file: &File) -> io::Result<()> {
    file.set_permissions(old.permissions())
}
