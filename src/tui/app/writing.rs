//! Actions that write the game on the table to a file.

use std::io::ErrorKind;

use super::{App, Mode, edit};
use crate::tui::keys::Action;
use crate::tui::save::{self, Existing};

impl App {
    pub(super) fn suggested_name(&self) -> String {
        let file = self.open.place.origin.file_name();
        let stem = file.split('.').next().unwrap_or_default();
        let is_variation =
            self.open.game.as_ref().is_ok_and(|study| study.branch_point().is_some());
        format!(
            "{stem}-{}{}.txt",
            self.open.place.index,
            if is_variation { "-variation" } else { "" }
        )
    }

    pub(super) fn name_file(&mut self, mut name: String, action: Action) -> Mode {
        match action {
            Action::Cancel => Mode::Table,
            Action::Confirm if !name.trim().is_empty() => self.write(name, Existing::Keep),
            _ => {
                edit(&mut name, action);
                Mode::Naming(name)
            }
        }
    }

    pub(super) fn confirm_replace(&mut self, name: String, action: Action) -> Mode {
        match action {
            Action::Type('y' | 'Y') => self.write(name, Existing::Replace),
            Action::Cancel => Mode::Table,
            _ => Mode::Naming(name),
        }
    }

    fn write(&mut self, name: String, existing: Existing) -> Mode {
        let Ok(study) = &self.open.game else { return Mode::Table };
        match save::save(study.replay().game(), &save::path_of(name.trim()), existing) {
            Ok(()) => {
                self.notice = Some(format!("Wrote {name}."));
                Mode::Table
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Mode::ConfirmingReplace(name),
            Err(error) => {
                // The system's own message would name the temporary file.
                let reason = if error.kind() == ErrorKind::Other {
                    error.to_string()
                } else {
                    error.kind().to_string()
                };
                self.notice =
                    Some(format!("Cannot write {name}: {reason}. Edit the name, or press Esc."));
                Mode::Naming(name)
            }
        }
    }
}
