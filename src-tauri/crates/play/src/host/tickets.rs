use std::collections::HashMap;
use std::sync::Arc;

use crate::api::{Failure, Ticket, Update};

/// Shared, so that keeping it for a repeat copies nothing.
pub type Reply = Result<Arc<Update>, Failure>;

/// Tauri resends a call whose reply failed, and a doubled `select` would undo itself.
#[derive(Default)]
pub struct Tickets {
    /// The last number served to each load of the page.
    served: HashMap<String, u32>,
    last: Option<(Ticket, Reply)>,
}

impl Tickets {
    /// Returns false for a ticket that has been served.
    pub fn admit(&mut self, ticket: &Ticket) -> bool {
        let served = self.served.entry(ticket.page.clone()).or_default();
        let is_new = ticket.seq > *served;
        *served = ticket.seq.max(*served);
        is_new
    }

    pub fn remember(&mut self, ticket: Ticket, reply: &Reply) {
        self.last = Some((ticket, reply.clone()));
    }

    /// Only the latest call can still be waited for, since the page has one in flight.
    pub fn reply_to(&self, ticket: &Ticket) -> Option<Reply> {
        self.last
            .as_ref()
            .filter(|(last, _)| last == ticket)
            .map(|(_, reply)| reply.clone())
    }
}
