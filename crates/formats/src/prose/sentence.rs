/// One sentence, and its words in lower case.
pub struct Sentence {
    pub text: String,
    /// With one space before, between and after them.
    words: String,
}

impl Sentence {
    /// None if it has no letter.
    pub fn new(text: &str) -> Option<Self> {
        // Without its number in a list.
        let text = text
            .split_once(')')
            .filter(|(number, _)| number.trim().parse::<u8>().is_ok())
            .map_or(text, |(_, rest)| rest);
        let lower = text.contains(char::is_alphabetic).then(|| text.to_lowercase())?;
        let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words = format!(" {} ", Vec::from_iter(words).join(" "));
        Some(Self { text: text.trim().to_owned(), words })
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.words.split_whitespace()
    }

    /// Whether it has one of these phrases, which `|` parts. A last `*` stands for any ending.
    pub fn says(&self, phrases: &str) -> bool {
        phrases.split('|').any(|phrase| match phrase.strip_suffix('*') {
            Some(start) => self.words.contains(&format!(" {start}")),
            None => self.words.contains(&format!(" {phrase} ")),
        })
    }

    /// Whether it [says](Self::says) something from each of these.
    pub fn says_all(&self, groups: &[&str]) -> bool {
        groups.iter().all(|phrases| self.says(phrases))
    }

    pub fn is_negated(&self) -> bool {
        self.says("not|cannot|no|never|t")
    }
}
