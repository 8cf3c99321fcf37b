//! Lists of rule names, from `--rules` or a `rules:` header.

use std::str::FromStr;

use strum::VariantArray;

use crate::text::{fold, joined, quote, words};
use crate::{doudizhu, uno};

/// Rules to judge by in place of a game's own, as `--rules` takes them.
///
/// A profile replaces a game's rules, and switches alone add to them. Each name applies only to
/// the games that know it. The default changes nothing.
///
/// ```
/// assert!("official, stack".parse::<cardstep::Rules>().is_ok());
/// assert!("stak".parse::<cardstep::Rules>().is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    uno: Option<uno::Profile>,
    switches: Vec<uno::Switch>,
    doudizhu: Option<doudizhu::Profile>,
}

/// A list of rule names that cannot be applied.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RulesError(Reason);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Reason {
    #[error("unknown rule {name}; the known ones are {known}")]
    Unknown { name: String, known: String },
    #[error("`{0}` and `{1}` are both profiles of one game; choose one")]
    TwoProfiles(&'static str, &'static str),
}

/// The games whose rule names a list may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Uno,
    Doudizhu,
    Both,
}

impl Rules {
    /// Reads a list. An error comes with the word that caused it.
    pub(super) fn read(list: &str, scope: Scope) -> Result<Self, (&str, RulesError)> {
        let mut rules = Self::default();
        for word in words(list) {
            rules.add(word, scope).map_err(|reason| (word, RulesError(reason)))?;
        }
        Ok(rules)
    }

    fn add(&mut self, word: &str, scope: Scope) -> Result<(), Reason> {
        let name = fold(word);
        let mut is_known = false;
        if scope != Scope::Doudizhu {
            let switch = named::<uno::Switch>(&name);
            self.switches.extend(switch);
            is_known |= switch.is_some() | choose(&mut self.uno, &name)?;
        }
        if scope != Scope::Uno {
            is_known |= choose(&mut self.doudizhu, &name)?;
        }
        if is_known {
            Ok(())
        } else {
            Err(Reason::Unknown { name: quote(word), known: known(scope) })
        }
    }

    pub(crate) fn for_uno(&self, own: uno::Rules) -> uno::Rules {
        own.amended(self.uno, &self.switches)
    }

    pub(crate) fn for_doudizhu(&self, own: doudizhu::Profile) -> doudizhu::Profile {
        self.doudizhu.unwrap_or(own)
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(list: &str) -> Result<Self, RulesError> {
        Self::read(list, Scope::Both).map_err(|(_, error)| error)
    }
}

fn named<T: VariantArray + Copy + Into<&'static str>>(name: &str) -> Option<T> {
    T::VARIANTS.iter().copied().find(|&variant| variant.into() == name)
}

/// Puts the profile called `name` in `slot`, and says whether there is one.
fn choose<T>(slot: &mut Option<T>, name: &str) -> Result<bool, Reason>
where
    T: VariantArray + Copy + PartialEq + Into<&'static str>,
{
    let Some(profile) = named::<T>(name) else { return Ok(false) };
    match slot.replace(profile) {
        Some(other) if other != profile => Err(Reason::TwoProfiles(other.into(), profile.into())),
        _ => Ok(true),
    }
}

fn known(scope: Scope) -> String {
    fn names<T: VariantArray + Copy + Into<&'static str>>() -> String {
        joined(T::VARIANTS.iter().map(|&variant| variant.into()), ", ")
    }
    let uno = format!("{}, {}", names::<uno::Profile>(), names::<uno::Switch>());
    let doudizhu = names::<doudizhu::Profile>();
    match scope {
        Scope::Uno => uno,
        Scope::Doudizhu => doudizhu,
        Scope::Both => format!("{uno} (UNO) and {doudizhu} (Dou Dizhu)"),
    }
}
