//! The site's files, held in memory while the builder works on them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Files by their paths from the site's folder. They are in order, so a hash of them is the same everywhere.
#[derive(Clone, Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut files = Self::default();
        let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
        for entry in entries {
            let entry = entry?;
            let name = entry.file_name().display().to_string();
            if entry.file_type()?.is_dir() {
                files.add_folder(&name, Self::read(&entry.path())?);
            } else {
                files.insert(&name, fs::read(entry.path())?);
            }
        }
        Ok(files)
    }

    /// Writes these in a folder, in place of those that were read from it.
    pub fn replace_in(&self, folder: &Path, old: &Self) -> Result<()> {
        for path in old.paths() {
            fs::remove_file(folder.join(path))?;
        }
        for (path, content) in self.iter() {
            let file = folder.join(path);
            fs::create_dir_all(file.parent().unwrap_or(folder))?;
            fs::write(&file, content).with_context(|| path.to_owned())?;
        }
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, content)| (&**path, &**content))
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn get(&self, path: &str) -> Result<&[u8]> {
        Ok(self.0.get(path).with_context(|| missing(path))?)
    }

    pub fn insert(&mut self, path: &str, content: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), content.into());
    }

    pub fn add_folder(&mut self, name: &str, files: Self) {
        for (path, content) in files.0 {
            self.insert(&format!("{name}/{path}"), content);
        }
    }

    pub fn take_text(&mut self, path: &str) -> Result<String> {
        let content = self.0.remove(path).with_context(|| missing(path))?;
        String::from_utf8(content).with_context(|| path.to_owned())
    }

    /// Takes out the files with any of these extensions.
    pub fn take_all(&mut self, extensions: &[&str]) -> Self {
        let is_wanted = |path: &String, _: &mut _| extensions.iter().any(|end| path.ends_with(end));
        Self(self.0.extract_if(.., is_wanted).collect())
    }
}

fn missing(path: &str) -> String {
    format!("{path} is not among the staged files")
}
