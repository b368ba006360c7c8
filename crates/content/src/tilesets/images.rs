//! The image files of a map, each read once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gambade_files::{Budget, Problem, message};

use crate::tiled::Imports;
use crate::{Fault, Picture, Severity};

#[derive(Debug)]
pub struct Images {
    imports: Imports,
    budget: Budget,
    read: HashMap<PathBuf, Option<Arc<Picture>>>,
}

impl Images {
    pub fn new(imports: Imports, budget: Budget) -> Self {
        Self { imports, budget, read: HashMap::new() }
    }

    /// The one that `file` names. A fault is given only the first time. A replay has no image, and no fault for it.
    pub fn get(&mut self, file: &Path, reference: &str) -> Result<Option<Arc<Picture>>, Fault> {
        if self.imports == Imports::Forbidden {
            return Ok(None);
        }
        let path = self.imports.resolve(file, reference);
        if let Some(known) = self.read.get(&path) {
            return Ok(known.clone());
        }
        let image = self.imports.image(&path, &mut self.budget).map(Arc::new);
        self.read.insert(path, image.as_ref().ok().cloned());
        image.map(Some).map_err(|problem| match self.imports {
            // A pack is made to be sent, so it must be whole.
            Imports::Pack(_) => Fault { severity: Severity::Flaw, problem, object: None },
            _ => {
                let problem =
                    Problem { cause: message!("level-image-replaced", cause = problem.cause), ..problem };
                Fault { severity: Severity::Remark, problem, object: None }
            }
        })
    }
}
