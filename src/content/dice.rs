//! Dice as designers write them: `2d6+1`, `1d8+2d6`, `2d20kh1`, `4d6dl1` and `1d8+strength`.
//!
//! Scripts get them as a table. The first group of dice is its `count` and `sides`, the plain numbers add up to its
//! `flat`, and any other terms are listed under `more`.

use super::definition::is_id_char;
use super::units::MINUS_SIGNS;
use super::{Data, Node};
use crate::world::{MAX_DICE, MAX_SIDES, Name, Pool, Value};

const MAX_TERMS: usize = 32;

/// One part of a sum, apart from a plain number.
#[derive(Default)]
struct Term {
    pool: Pool,
    /// In place of dice.
    stat: Option<Name>,
    is_subtracted: bool,
}

impl Term {
    /// `2d6`, `d8`, `2d20kh1` or `4d6dl1`. Gives nothing for a word that is no dice at all.
    fn of_dice(word: &str) -> Option<Result<Self, String>> {
        let number = |digits: &str| digits.parse::<u64>().ok().map(|it| u32::try_from(it).unwrap_or(u32::MAX));
        let (count, rest) = word.split_once('d')?;
        let (sides, choice) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        let (count, sides) = (if count.is_empty() { 1 } else { number(count)? }, number(sides)?);
        let (letters, amount) = choice.split_at(choice.find(|c: char| c.is_ascii_digit()).unwrap_or(choice.len()));
        let amount = if amount.is_empty() { 1 } else { number(amount)? };
        let (drop_lowest, drop_highest) = match letters {
            "" => (Some(0), Some(0)),
            "kh" | "k" => (count.checked_sub(amount), Some(0)),
            "kl" => (Some(0), count.checked_sub(amount)),
            "dl" => (Some(amount), Some(0)),
            "dh" => (Some(0), Some(amount)),
            _ => return None,
        };
        let (drop_lowest, drop_highest) = (drop_lowest.unwrap_or(count), drop_highest.unwrap_or(count));
        Some(match letters.is_empty() || drop_lowest.max(drop_highest) < count {
            true => Ok(Self { pool: Pool { count, sides, drop_lowest, drop_highest }, ..Self::default() }),
            false => Err(format!("`{word}` cannot be rolled; keep from 1 to all of the dice, as in `2d20kh1`")),
        })
    }

    /// From a table that a script has passed back.
    fn of_table(node: &Node) -> Option<Self> {
        let part = |name| node.get(name).map_or(Some(0), |it| u32::try_from(it.integer().ok()?).ok());
        let (count, sides) = (part("count")?, part("sides")?);
        Some(Self {
            pool: Pool { count, sides, drop_lowest: part("drop_lowest")?, drop_highest: part("drop_highest")? },
            stat: node.get("stat").and_then(Node::scalar_text),
            is_subtracted: node.get("subtracted").is_some_and(|it| it.boolean() == Ok(true)),
        })
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let Pool { count, sides, drop_lowest, drop_highest } = self.pool;
        let whole = |(name, number): (&'static str, u32)| (name, Value::Int(number.into()));
        let mut fields: Vec<_> = [("count", count), ("sides", sides)].map(whole).into();
        let drops = [("drop_lowest", drop_lowest), ("drop_highest", drop_highest)];
        fields.extend(drops.into_iter().filter(|(_, dropped)| *dropped > 0).map(whole));
        fields.extend(self.stat.clone().map(|stat| ("stat", Value::Text(stat))));
        fields.extend(self.is_subtracted.then_some(("subtracted", Value::Bool(true))));
        fields
    }
}

impl Node {
    /// Any word in them counts as a stat. [`stats_in`] lists those, to be checked.
    pub fn dice(&self) -> Result<Value, String> {
        let unreadable = || self.expected("dice such as `2d6`, `1d8+1`, `2d20kh1` or `1d8+strength`");
        let (mut terms, flat) = match self.scalar_text() {
            Some(text) => read_sum(&text).ok_or_else(unreadable)??,
            None => read_table(self).ok_or_else(unreadable)?,
        };
        let is_rollable =
            |Term { pool, .. }: &Term| pool.count <= MAX_DICE && (pool.count.min(1)..=MAX_SIDES).contains(&pool.sides);
        if !terms.iter().all(is_rollable) {
            return Err(format!("these dice cannot be rolled; use at most {MAX_DICE} dice, of 1 to {MAX_SIDES} sides"));
        } else if terms.len() > MAX_TERMS {
            return Err(format!("these dice have too many terms; add at most {MAX_TERMS}"));
        }
        let first = terms.iter().position(|it| it.stat.is_none() && !it.is_subtracted);
        let mut fields = first.map(|index| terms.remove(index)).unwrap_or_default().fields();
        fields.push(("flat", Value::Int(flat)));
        fields.extend((!terms.is_empty()).then(|| ("more", Value::list(&terms, |it| Value::map(it.fields())))));
        Ok(Value::map(fields))
    }

    /// Whether it is written as dice, and every word in it is one of these stats.
    pub fn is_dice(&self, is_stat: impl Fn(&str) -> bool) -> bool {
        let has_dice = |dice: &Value| terms_of(dice).any(|it| it.number_in("sides") > 0.0);
        self.dice().is_ok_and(|dice| has_dice(&dice) && stats_in(&dice).all(is_stat))
    }
}

/// The terms, and the sum of the plain numbers. Gives nothing for text that is no sum.
fn read_sum(text: &str) -> Option<Result<(Vec<Term>, i64), String>> {
    let signed = text.replace(MINUS_SIGNS, "-").replace('-', "+-");
    let (mut terms, mut flat) = (Vec::new(), 0);
    for word in signed.trim().strip_prefix('+').unwrap_or(&signed).split('+').map(str::trim) {
        let (word, is_subtracted) = word.strip_prefix('-').map_or((word, false), |rest| (rest.trim(), true));
        // A space may stand on either side of the `d`, and nowhere else.
        let dice = word.to_lowercase().split('d').map(str::trim).collect::<Vec<_>>().join("d");
        match (word.parse::<i32>(), Term::of_dice(&dice)) {
            (Ok(number), _) => flat += i64::from(number) * if is_subtracted { -1 } else { 1 },
            (_, Some(Ok(term))) => terms.push(Term { is_subtracted, ..term }),
            (_, Some(Err(message))) => return Some(Err(message)),
            _ if word.starts_with(char::is_alphabetic) && word.chars().all(is_id_char) => {
                terms.push(Term { stat: Some(word.into()), is_subtracted, ..Term::default() })
            }
            _ => return None,
        }
    }
    Some(Ok((terms, flat)))
}

fn read_table(node: &Node) -> Option<(Vec<Term>, i64)> {
    node.get("sides").filter(|_| matches!(node.data, Data::Map(_)))?;
    let all = [node].into_iter().chain(node.get("more").map_or(&[][..], Node::items));
    Some((all.map(Term::of_table).collect::<Option<_>>()?, node.get("flat").map_or(Ok(0), Node::integer).ok()?))
}

fn terms_of(dice: &Value) -> impl Iterator<Item = &Value> {
    [dice].into_iter().chain(dice.get("more").into_iter().flat_map(Value::items))
}

/// The stats that some dice add or subtract.
pub fn stats_in(dice: &Value) -> impl Iterator<Item = &str> {
    terms_of(dice).filter_map(|it| Some(&**it.get("stat")?.as_text()?))
}

/// As a designer would write them.
pub fn show(dice: &Value) -> String {
    let terms = terms_of(dice).filter_map(|it| Term::of_table(&it.into()));
    let shown = terms.filter(|it| it.stat.is_some() || it.pool.count > 0).map(|it| {
        let sign = if it.is_subtracted { '-' } else { '+' };
        format!("{sign}{}", it.stat.map_or_else(|| it.pool.to_string(), |stat| stat.to_string()))
    });
    let (mut text, flat) = (shown.collect::<String>(), dice.number_in("flat"));
    if flat != 0.0 || text.is_empty() {
        text += &format!("{flat:+}");
    }
    text.trim_start_matches('+').into()
}
