//! Gathering all that is wrong in a project's YAML and scripts.

use std::sync::Arc;

use super::Project;
use crate::content::{Content, Problem, Problems};
use crate::script::{self, Vm};
use crate::session::Error;
use crate::world::Name;

impl Project {
    /// Every problem in every pack, errors first. It does not read the scenarios.
    pub fn check(&self) -> Vec<Problem> {
        self.check_packs().into_sorted()
    }

    /// Completes a report of YAML problems with those of the scripts.
    pub(crate) fn failure(&self, content: Option<Arc<Content>>, mut problems: Problems) -> Error {
        let Some(content) = content else { return problems.into() };
        self.check_scripts(&content, &mut problems);
        self.without_echoes(problems, &content.packs).into()
    }

    /// Loads every ruleset, and every pack that is in none.
    pub(crate) fn check_packs(&self) -> Problems {
        let (mut all, mut covered) = (Problems::default(), Vec::new());
        all.extend(self.library.problems(None));
        let mut check = |content: Arc<Content>, mut problems: Problems, covered: &mut Vec<Name>| {
            if !problems.has_errors() {
                problems.extend(script::stats_beyond_limits(&content));
            }
            self.check_scripts(&content, &mut problems);
            all.extend(self.without_echoes(problems, &content.packs).into_sorted());
            covered.extend(content.packs.iter().cloned());
        };
        for ruleset in self.library.ruleset_names() {
            let mut problems = Problems::default();
            if let Ok(content) = self.content(&ruleset, &[], &mut problems) {
                check(content, problems, &mut covered);
            }
        }
        for pack in self.library.packs.keys().filter(|pack| !covered.contains(pack)).collect::<Vec<_>>() {
            for ruleset in self.library.rulesets_patched_by(pack) {
                let mut problems = Problems::default();
                if let Ok(content) = self.content(&ruleset, std::slice::from_ref(pack), &mut problems) {
                    check(content, problems, &mut covered);
                }
            }
            let mut problems = Problems::default();
            let content = self.library.resolve_packs(self.library.with_patched(pack), Name::default(), &mut problems);
            check(Arc::new(content), problems, &mut covered);
        }
        all
    }

    fn check_scripts(&self, content: &Arc<Content>, problems: &mut Problems) {
        let failure = Vm::new(content.clone(), problems).err();
        problems.extend(failure);
    }

    /// Drops each problem about a name that seems to be defined in a YAML file with a syntax error.
    fn without_echoes(&self, problems: Problems, packs: &[Name]) -> Problems {
        let unparsed = self.library.unparsed_text(packs);
        let is_echo = |problem: &Problem| {
            let name = problem.unknown_name.as_deref();
            let id = name.and_then(|name| name.rsplit('.').next()).map(|it| it.trim_start_matches("on_any_"));
            id.is_some_and(|id| unparsed.iter().any(|text| text.contains(id)))
        };
        let mut kept = Problems::default();
        kept.extend(problems.into_sorted().into_iter().filter(|problem| !is_echo(problem)));
        kept
    }
}
