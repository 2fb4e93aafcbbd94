//! Reading what is imported, and finding places for its files. An import never replaces a file.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::change::{Change, Content, DeedKind};
use super::commit::Workshop;
use super::export::{LEVELS, MANIFEST, VERSION};
use super::names::{allowed_everywhere, free_name};
use crate::level::containers::archive::{self, Allowance};
use crate::level::files::{Files, is_a_users_own};
use crate::level::folder::{self, COVER};
use crate::level::pack::Pack;
use crate::level::source::{Source, unreadable};
use crate::level::{Fault, ReadError, read, ron};
use crate::store::{AnyDocument, Trouble, from_versioned};

/// All that is to be imported.
#[derive(Clone, Debug, Default)]
pub struct Imported {
    pub documents: Vec<AnyDocument>,
    /// Each file by its path in the levels folder, with `/` between the parts.
    files: Vec<(String, Vec<u8>)>,
}

impl Imported {
    /// Reads an export, one of the files that earlier exports were made of, or any level or pack.
    pub fn read(origin: &str, bytes: &[u8]) -> Result<Self, ReadError> {
        let error = |fault: Fault| ReadError::new(origin, fault, None);
        let name = Path::new(origin).file_name().unwrap_or_default().to_string_lossy();
        if archive::is_zip(bytes) || name.to_lowercase().ends_with(".zip") {
            return Self::unzip(bytes).map_err(error);
        }
        if let Some(document) = AnyDocument::recognise(&name, bytes) {
            let mut document = document.map_err(|trouble| error(fault_of(trouble)))?;
            // Its paths are those of another machine.
            document.relocate(&|_| None);
            return Ok(Self { documents: vec![document], files: Vec::new() });
        }
        let source = Source::decode(origin.to_owned(), bytes.to_vec())?;
        let pack = Pack::of(&source, &read(&source, None)?, None);
        let files = if pack.cover.is_some() {
            as_a_folder(&pack, &name, &source)
        } else {
            vec![(name.into(), bytes.to_vec())]
        };
        Ok(Self { documents: Vec::new(), files })
    }

    /// Reads a file, or a folder: an export that was unzipped, as Safari does unasked, or one of the earlier kind.
    pub fn open(files: &dyn Files, path: &Path) -> Result<Self, ReadError> {
        let bytes_of =
            |file: &Path| files.bytes(file).map_err(|error| unreadable(&file.display().to_string(), &error));
        let folder = if path.ends_with(MANIFEST) { path.parent().unwrap_or(path) } else { path };
        if !files.is_folder(folder) {
            return Self::read(&path.display().to_string(), &bytes_of(path)?);
        }
        let error = |fault: Fault| ReadError::new(folder.display(), fault, None);
        let (mut members, mut allowance) = (Vec::new(), Allowance::default());
        for file in files.list(folder, usize::MAX, is_a_users_own) {
            let file = file?;
            let bytes = bytes_of(&file)?;
            allowance.count_bytes(bytes.len()).map_err(error)?;
            members.push((folder::spelt(file.strip_prefix(folder).unwrap_or(&file)), bytes));
        }
        Self::from_members(members).map_err(error)
    }

    /// Whether a file is an export, or one of the stored documents, and so is no use to anything but Import.
    pub fn is_only_for_import(name: &str, bytes: &[u8]) -> bool {
        if archive::is_zip(bytes) {
            // A zip file has its names uncompressed, so even a damaged export is known.
            return bytes.windows(MANIFEST.len()).any(|part| part == MANIFEST.as_bytes());
        }
        AnyDocument::recognise(name, bytes).is_some()
    }

    fn unzip(bytes: &[u8]) -> Result<Self, Fault> {
        let as_damage = |fault: Fault| {
            if let Fault::DamagedArchive(cause) = fault { Fault::DamagedExport(cause) } else { fault }
        };
        let mut allowance = Allowance::default();
        allowance.admits(bytes)?;
        let mut members = Vec::new();
        for member in archive::members(bytes, &mut allowance).map_err(as_damage)? {
            if member.is_a_users_own() {
                members.push((member.name, member.bytes.map_err(as_damage)?));
            }
        }
        Self::from_members(members)
    }

    fn from_members(members: Vec<(String, Vec<u8>)>) -> Result<Self, Fault> {
        // It may have been zipped again inside a folder, and by a system that takes Hangul syllables apart.
        let mut members: BTreeMap<String, Vec<u8>> =
            members.into_iter().map(|(name, bytes)| (name.nfc().collect(), bytes)).collect();
        let roots = members.keys().filter_map(|name| name.strip_suffix(MANIFEST));
        let Some(root) = roots.min_by_key(|root| root.len()).map(str::to_owned) else {
            return Self::from_an_earlier_export(members);
        };
        let manifest = members.remove(&format!("{root}{MANIFEST}")).unwrap_or_default();
        let names: Vec<String> = from_versioned(MANIFEST.to_owned(), manifest, VERSION).map_err(fault_of)?;
        let mut imported = Self::default();
        for name in names {
            let key: String = format!("{root}{name}").nfc().collect();
            let bytes = members.remove(&key).ok_or_else(|| Fault::DamagedExport(format!("{name:.200}")))?;
            match name.strip_prefix(LEVELS).and_then(|rest| rest.strip_prefix('/')) {
                Some(inside) => imported.files.push((inside.to_owned(), bytes)),
                None => imported
                    .documents
                    .push(AnyDocument::named(&name, bytes).ok_or(Fault::NewerExport)?.map_err(fault_of)?),
            }
        }
        Ok(imported)
    }

    /// Such an export was a folder of documents and levels, and always had the progress.
    fn from_an_earlier_export(members: BTreeMap<String, Vec<u8>>) -> Result<Self, Fault> {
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
                // A level with a fault is still the user's work.
                Err(_) => {
                    imported.files.push((name.rsplit('/').next().unwrap_or_default().to_owned(), bytes));
                }
            }
        }
        Ok(imported)
    }
}

fn fault_of(trouble: Trouble) -> Fault {
    match trouble {
        Trouble::Newer { .. } => Fault::NewerExport,
        Trouble::Unreadable { file, cause } | Trouble::NotSaved { file, cause } => {
            Fault::DamagedExport(format!("{file}: {cause}"))
        }
    }
}

/// A pack that is one file becomes a folder, which is the form that the Workshop can change.
fn as_a_folder(pack: &Pack, file_name: &str, source: &Source) -> Vec<(String, Vec<u8>)> {
    let folder = Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy();
    let (mut files, mut order) = (Vec::new(), Vec::new());
    for slot in &pack.slots {
        let Some((level, text)) = slot.level().zip(slot.ron()) else { continue };
        let name = folder::spelt(&free_name(Path::new(""), &level.name, ".ron", |name| {
            order.contains(&folder::spelt(name))
        }));
        files.push((format!("{folder}/{name}"), text.into_bytes()));
        order.push(name);
    }
    let comments_above =
        if ron::is_ron(&source.text) { &source.text[..ron::head(&source.text).start] } else { "" };
    files.push((
        format!("{folder}/{COVER}"),
        ron::write_cover(&pack.outer_cover(), &order, comments_above).into_bytes(),
    ));
    files
}

/// One part of a path from an export. No part can lead out of its folder, since `..` and `C:` are not allowed everywhere.
fn safe_part(part: &str) -> String {
    let is_plain = |character: char| !character.is_control() && !r#"\/:*?"<>|"#.contains(character);
    let is_harmless_here =
        cfg!(not(windows)) && part.chars().all(is_plain) && !part.trim_matches('.').is_empty();
    if is_harmless_here { part.to_owned() } else { allowed_everywhere(part) }
}

impl Workshop<'_> {
    /// The change that adds the files, and the documents with their paths leading to where those will be.
    pub fn plan_import(&self, imported: &Imported) -> (Change, Vec<AnyDocument>) {
        // A pack stays together, so files are placed by the first part of their paths.
        let mut groups: BTreeMap<&str, Vec<(PathBuf, Content)>> = BTreeMap::new();
        for (name, bytes) in &imported.files {
            let mut parts = name.split('/');
            let first = parts.next().unwrap_or_default();
            groups
                .entry(first)
                .or_default()
                .push((parts.map(safe_part).collect(), Content::File(bytes.clone())));
        }
        let (mut edits, mut places) = (Vec::new(), HashMap::new());
        for (first, files) in groups {
            let wanted = self.levels.join(safe_part(first));
            // This is only the order of the loose levels, and the user's own order comes first.
            if first == COVER && self.volume.is_taken(&wanted) {
                continue;
            }
            let (place, more) = self.place(&wanted, files);
            places.insert(PathBuf::from(first), place);
            edits.extend(more);
        }
        let new_path = |path: &Path| {
            let mut parts = path.strip_prefix(LEVELS).ok()?.iter();
            let Some(first) = parts.next() else { return Some(self.levels.to_owned()) };
            let mut new = places.get(Path::new(first))?.clone();
            new.extend(parts.map(|part| safe_part(&part.to_string_lossy())));
            Some(new)
        };
        let mut documents = imported.documents.clone();
        for document in &mut documents {
            document.relocate(&new_path);
        }
        (Change::new(DeedKind::Import, "", edits), documents)
    }
}
