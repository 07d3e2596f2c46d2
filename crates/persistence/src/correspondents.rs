//! What the referee remembers of each person.

use referee::{Address, Correspondent};
use rusqlite::params;

use crate::columns::{from_json, to_json};
use crate::{Error, Transaction};

impl Transaction {
    /// Those of these people who are on file.
    pub async fn correspondents(
        &mut self,
        addresses: &[Address],
    ) -> Result<Vec<Correspondent>, Error> {
        let states: Vec<String> = self.values(
            "SELECT state FROM correspondents WHERE address IN (SELECT value FROM json_each(?))",
            params![to_json(addresses)?],
        )?;
        states.iter().map(from_json).collect()
    }

    /// Those on file under any spelling of these addresses.
    pub(crate) fn correspondents_like(
        &mut self,
        addresses: &[Address],
    ) -> Result<Vec<Correspondent>, Error> {
        let spellings = addresses
            .iter()
            .flat_map(|address| address.domain_spellings().into_iter().chain([address.clone()]));
        let dotless: Vec<_> = spellings.map(|address| address.as_str().replace('.', "")).collect();
        let states: Vec<String> = self.values(
            "SELECT state FROM correspondents
             WHERE replace(address, '.', '') IN (SELECT value FROM json_each(?))",
            params![to_json(&dotless)?],
        )?;
        let mut people: Vec<Correspondent> =
            states.iter().map(from_json).collect::<Result<_, _>>()?;
        let mailboxes: Vec<_> = addresses.iter().map(Address::mailbox).collect();
        people.retain(|person| mailboxes.contains(&person.address().mailbox()));
        Ok(people)
    }

    /// The address, and its other spellings that are on file.
    pub async fn spellings_of(&mut self, address: &Address) -> Result<Vec<Address>, Error> {
        let known = self.correspondents_like(std::slice::from_ref(address))?;
        let others = known.iter().map(Correspondent::address).filter(|known| *known != address);
        Ok([address].into_iter().chain(others).cloned().collect())
    }

    /// Stores a correspondent, new or changed.
    pub async fn save_correspondent(&mut self, person: &Correspondent) -> Result<(), Error> {
        self.run(
            "INSERT INTO correspondents (address, state) VALUES (?, ?)
             ON CONFLICT DO UPDATE SET state = excluded.state",
            params![person.address().as_str(), to_json(person)?],
        )?;
        Ok(())
    }

    /// Notes that mail to this address does not arrive.
    pub async fn mark_bounced(&mut self, address: &Address) -> Result<(), Error> {
        let known = self.correspondents(std::slice::from_ref(address)).await?.pop();
        let mut person = known.unwrap_or_else(|| Correspondent::new(address.clone()));
        person.mark_bounced();
        self.save_correspondent(&person).await
    }
}
