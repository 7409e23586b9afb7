//! Copies of a fight: to come back to, to try things on, and to carry over to other content.

use std::sync::Arc;

use imbl::Vector;

use super::{Error, Input, Pending, Session};
use crate::content::{Content, Problem};
use crate::script;
use crate::world::{EntityId, World};

/// The whole state of a fight at one moment. It shares all that it can with the fight, so taking one costs the same
/// however long that has gone on.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub(crate) world: World,
    pub(crate) history: Vector<Input>,
    pub(crate) party: Vec<EntityId>,
    pub(crate) pending: Option<Arc<Pending>>,
}

impl Snapshot {
    /// With no history, and nobody in control.
    pub(crate) fn of(world: World) -> Self {
        Self { world, history: Vector::new(), party: Vec::new(), pending: None }
    }

    /// The same moment with other rolls ahead of it, so that trying a command reveals no real roll. Forced rolls are
    /// dropped. A replay from the start of the fight knows nothing of the new seed. At a question, the command or turn
    /// that asked keeps its rolls.
    pub fn reseeded(&self, seed: u64) -> Self {
        let mut copy = self.clone();
        copy.world.random = self.world.random.reseeded(seed);
        copy
    }
}

impl Session {
    /// The present state, to come back to.
    pub fn snapshot(&self) -> Snapshot {
        let (history, party, pending) = (self.history.clone(), self.party.clone(), self.pending.clone());
        Snapshot { world: self.world().clone(), history, party, pending }
    }

    /// Goes to a state that was taken under the same content.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.vm.restore(snapshot.world.clone());
        (self.history, self.party) = (snapshot.history.clone(), snapshot.party.clone());
        self.pending = snapshot.pending.clone();
    }

    /// An independent copy, with an empty trace. It loads the scripts again, so a snapshot is far quicker.
    pub fn fork(&self) -> Result<Self, Error> {
        self.fork_from(self.content().clone(), &self.snapshot()).map(|(fork, _)| fork)
    }

    /// A copy that goes on from `state` under other content, with what that content no longer defines.
    pub(crate) fn fork_from(&self, content: Arc<Content>, state: &Snapshot) -> Result<(Self, Vec<String>), Error> {
        let mut fork =
            Self { revision: self.revision, focus: self.focus, ..Self::empty(content, self.trace().enabled)? };
        fork.set_setup(self.setup.clone());
        let gone = fork.adopt(state)?;
        Ok((fork, gone))
    }

    /// Goes to a state that was taken under any version of the content, and brings it up to this one. Gives what the
    /// content no longer defines.
    pub(crate) fn adopt(&mut self, snapshot: &Snapshot) -> Result<Vec<String>, Error> {
        self.restore(snapshot);
        self.reconcile()
    }

    pub(super) fn reconcile(&mut self) -> Result<Vec<String>, Error> {
        let changes = self.vm.edit(|world| script::reconcile(self.content(), world));
        let changes = changes.map_err(|message| Error::Content(vec![Problem::new(message)]))?;
        self.introduce(changes.created, changes.revoked)?;
        Ok(changes.vanished.iter().map(|name| name.to_string()).collect())
    }

    /// Goes on from `state` under other content, or fails and changes nothing.
    pub(crate) fn swap_content(&mut self, content: Arc<Content>, state: &Snapshot) -> Result<Vec<String>, Error> {
        let (next, gone) = self.fork_from(content, state)?;
        next.vm.trace().swap(self.vm.trace());
        *self = next;
        Ok(gone)
    }
}
