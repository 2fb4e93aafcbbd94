//! Import: reads an export, a pack or a level, and plans where its files go. It never overwrites a file.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::change::{Change, ChangeKind, PathContent};
use super::commit::Workshop;
use super::export::{LEVELS, MANIFEST, VERSION};
use super::names::{allowed_everywhere, file_name_of, free_name};
use crate::level::containers::archive::{self, Allowance};
use crate::level::files::{Files, is_user_file};
use crate::level::folder::{self, COVER};
use crate::level::pack::Pack;
use crate::level::source::{Source, check_size, unreadable};
use crate::level::{Fault, ReadError, read, ron};
use crate::store::{AnyDocument, StoreError, from_versioned};

/// Everything that was read for an import, before any of it is written.
#[derive(Clone, Debug, Default)]
pub struct Imported {
    /// The stored documents, such as progress and settings.
    pub documents: Vec<AnyDocument>,
    /// The path and bytes of each file. Paths are relative to the levels folder, with `/` between the parts.
    files: Vec<(String, Vec<u8>)>,
}

impl Imported {
    /// Reads the bytes of one file: an exported zip file, a single stored document, or any level or pack.
    /// `origin` is the file's path or name.
    pub fn read(origin: &str, bytes: &[u8]) -> Result<Self, ReadError> {
        let error = |fault: Fault| ReadError::new(origin, fault, None);
        let name = file_name_of(Path::new(origin));
        if archive::is_zip(bytes) || name.to_lowercase().ends_with(".zip") {
            return Self::unzip(bytes).map_err(error);
        }
        if let Some(document) = AnyDocument::recognise(&name, bytes) {
            let mut document = document.map_err(|trouble| error(fault_of(trouble)))?;
            // The document's paths refer to another machine, so none of them has a new place here.
            document.relocate(&|_| None);
            return Ok(Self { documents: vec![document], files: Vec::new() });
        }
        let source = Source::decode(origin.to_owned(), bytes.to_vec())?;
        let pack = Pack::of(&source, &read(&source, None)?, None);
        let files = if pack.cover.is_some() {
            split_into_files(&pack, &name, &source)
        } else {
            vec![(name, bytes.to_vec())]
        };
        Ok(Self { documents: Vec::new(), files })
    }

    /// Reads a file or a folder. A folder is either an export that has been unzipped, which Safari does
    /// without asking, or an export in the older format that has no manifest.
    pub fn open(files: &dyn Files, path: &Path) -> Result<Self, ReadError> {
        let bytes_of =
            |file: &Path| files.bytes(file).map_err(|error| unreadable(&file.display().to_string(), &error));
        let folder = if path.ends_with(MANIFEST) { path.parent().unwrap_or(path) } else { path };
        if !files.is_folder(folder) {
            return Self::read(&path.display().to_string(), &bytes_of(path)?);
        }
        let error = |fault: Fault| ReadError::new(folder.display(), fault, None);
        let (mut members, mut allowance) = (Vec::new(), Allowance::default());
        for file in files.list(folder, usize::MAX, is_user_file) {
            let file = file?;
            let bytes = bytes_of(&file)?;
            allowance.count_bytes(bytes.len()).map_err(error)?;
            members.push((folder::with_slashes(file.strip_prefix(folder).unwrap_or(&file)), bytes));
        }
        Self::from_members(members).map_err(error)
    }

    /// True if a file is an export or a stored document, which only Import can open.
    pub fn is_only_for_import(name: &str, bytes: &[u8]) -> bool {
        if archive::is_zip(bytes) {
            // A zip file stores its members' names uncompressed, so this recognises even a damaged export.
            return bytes.windows(MANIFEST.len()).any(|part| part == MANIFEST.as_bytes());
        }
        AnyDocument::recognise(name, bytes).is_some()
    }

    fn unzip(bytes: &[u8]) -> Result<Self, Fault> {
        let as_damage = |fault: Fault| {
            if let Fault::DamagedArchive(cause) = fault { Fault::DamagedExport(cause) } else { fault }
        };
        check_size(bytes)?;
        let mut allowance = Allowance::default();
        let mut members = Vec::new();
        for member in archive::members(bytes, &mut allowance).map_err(as_damage)? {
            if member.is_user_file() {
                members.push((member.name, member.bytes.map_err(as_damage)?));
            }
        }
        Self::from_members(members)
    }

    /// Reads an export from the names and bytes of the files in it.
    fn from_members(members: Vec<(String, Vec<u8>)>) -> Result<Self, Fault> {
        // The export may have been unzipped and zipped again. It may then be inside a folder, and macOS may
        // have decomposed the Hangul in its names. So the names are normalised, and the manifest marks the
        // root.
        let mut members: BTreeMap<String, Vec<u8>> =
            members.into_iter().map(|(name, bytes)| (name.nfc().collect(), bytes)).collect();
        let roots = members.keys().filter_map(|name| name.strip_suffix(MANIFEST));
        let Some(root) = roots.min_by_key(|root| root.len()).map(str::to_owned) else {
            return Self::from_older_format(members);
        };
        let manifest = members.remove(&format!("{root}{MANIFEST}")).unwrap_or_default();
        let names: Vec<String> = from_versioned(MANIFEST.to_owned(), manifest, VERSION).map_err(fault_of)?;
        let mut imported = Self::default();
        for name in names {
            let key: String = format!("{root}{name}").nfc().collect();
            let bytes = members.remove(&key).ok_or_else(|| Fault::DamagedExport(format!("{name:.200}")))?;
            if let Some(inside) = name.strip_prefix(LEVELS).and_then(|rest| rest.strip_prefix('/')) {
                imported.files.push((inside.to_owned(), bytes));
            } else {
                // A kind of document that this version does not know was written by a newer one.
                let document = AnyDocument::named(&name, bytes).ok_or(Fault::NewerExport)?;
                imported.documents.push(document.map_err(fault_of)?);
            }
        }
        Ok(imported)
    }

    /// Reads an export in the older format: a folder of documents and levels with no manifest. It is
    /// recognised by `progress.ron`, which it always has.
    fn from_older_format(members: BTreeMap<String, Vec<u8>>) -> Result<Self, Fault> {
        if !members.keys().any(|name| name.ends_with("progress.ron")) {
            return Err(Fault::NotAnExport);
        }
        let mut imported = Self::default();
        for (name, bytes) in members {
            match Self::read(&name, &bytes) {
                Ok(one) => {
                    imported.documents.extend(one.documents);
                    imported.files.extend(one.files);
                }
                Err(error) if Self::is_only_for_import(&name, &bytes) => return Err(error.fault().clone()),
                // A level with an error in it is still the user's work, so it is imported as it is.
                Err(_) => {
                    imported.files.push((name.rsplit('/').next().unwrap_or_default().to_owned(), bytes));
                }
            }
        }
        Ok(imported)
    }
}

fn fault_of(trouble: StoreError) -> Fault {
    match trouble {
        StoreError::Newer { .. } => Fault::NewerExport,
        StoreError::Unreadable { file, cause } | StoreError::NotSaved { file, cause } => {
            Fault::DamagedExport(format!("{file}: {cause}"))
        }
    }
}

/// Splits a pack that is in one file into a file for each level and a cover, since the Workshop can edit a
/// pack only as a folder.
fn split_into_files(pack: &Pack, file_name: &str, source: &Source) -> Vec<(String, Vec<u8>)> {
    let folder = Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy();
    let (mut files, mut order) = (Vec::new(), Vec::new());
    for slot in &pack.slots {
        let Some((level, text)) = slot.level().zip(slot.ron()) else { continue };
        let name = folder::with_slashes(&free_name(Path::new(""), &level.name, ".ron", |name| {
            order.contains(&folder::with_slashes(name))
        }));
        files.push((format!("{folder}/{name}"), text.into_bytes()));
        order.push(name);
    }
    let comments_above =
        if ron::is_ron(&source.text) { &source.text[..ron::first_token(&source.text).start] } else { "" };
    files.push((
        format!("{folder}/{COVER}"),
        ron::write_cover(&pack.outer_cover(), &order, comments_above).into_bytes(),
    ));
    files
}

/// Makes one component of a path from an export safe to use. It cannot lead out of its folder, since a
/// component such as `..` or `C:` is replaced.
fn safe_component(part: &str) -> String {
    let is_plain = |character: char| !character.is_control() && !r#"\/:*?"<>|"#.contains(character);
    let is_harmless_here =
        cfg!(not(windows)) && part.chars().all(is_plain) && !part.trim_matches('.').is_empty();
    if is_harmless_here { part.to_owned() } else { allowed_everywhere(part) }
}

impl Workshop<'_> {
    /// Returns the change that adds the imported files, and the imported documents with their paths updated
    /// to where those files will be.
    pub fn plan_import(&self, imported: &Imported) -> (Change, Vec<AnyDocument>) {
        // A pack's files must stay together, so files are grouped by the first component of their paths, and
        // each group is placed as a whole.
        let mut groups: BTreeMap<&str, Vec<(PathBuf, PathContent)>> = BTreeMap::new();
        for (name, bytes) in &imported.files {
            let mut parts = name.split('/');
            let first = parts.next().unwrap_or_default();
            groups
                .entry(first)
                .or_default()
                .push((parts.map(safe_component).collect(), PathContent::File(bytes.clone())));
        }
        let (mut edits, mut places) = (Vec::new(), HashMap::new());
        for (first, files) in groups {
            let wanted = self.levels.join(safe_component(first));
            // A cover at the top level only orders the loose levels. If the user has one already, theirs is
            // kept.
            if first == COVER && self.volume.is_taken(&wanted) {
                continue;
            }
            let (place, more) = self.find_place(&wanted, files);
            places.insert(PathBuf::from(first), place);
            edits.extend(more);
        }
        let new_path = |path: &Path| {
            let mut parts = path.strip_prefix(LEVELS).ok()?.iter();
            let Some(first) = parts.next() else { return Some(self.levels.to_owned()) };
            let mut new = places.get(Path::new(first))?.clone();
            new.extend(parts.map(|part| safe_component(&part.to_string_lossy())));
            Some(new)
        };
        let mut documents = imported.documents.clone();
        for document in &mut documents {
            document.relocate(&new_path);
        }
        (Change::new(ChangeKind::Import, "", edits), documents)
    }
}
