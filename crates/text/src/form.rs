//! `FORM`, which inflects a name for its place in a sentence, by a table of the language's own.

/// Each line of `rules` is `words > other words`. At each word of the text, the first rule that fits
/// is used. One that starts with `^` fits only at the start, and a bare `^` puts its words before a
/// text that no other such rule fits.
pub fn rewrite(text: &str, rules: &str) -> String {
    let rules = rules.lines().filter_map(|line| line.split_once('>'));
    let rules = Vec::from_iter(rules.map(|(from, to)| (from.trim(), to.trim())));
    let at_start = rules.iter().filter_map(|&(from, to)| Some((from.strip_prefix('^')?, to)));
    let (mut written, mut rest) = match at_start.clone().find_map(|rule| apply(rule, text)) {
        Some((to, rest)) => (to.to_owned(), rest),
        None => (
            at_start.filter(|(from, _)| from.is_empty()).map(|(_, to)| format!("{to} ")).collect(),
            text,
        ),
    };
    while let Some(next) = rest.chars().next() {
        let starts_word = !written.ends_with(char::is_alphanumeric);
        let kept = rest.split_at(next.len_utf8());
        let (to, after) = rules
            .iter()
            .filter(|_| starts_word)
            .find_map(|&rule| apply(rule, rest))
            .unwrap_or(kept);
        written += to;
        rest = after;
    }
    written
}

/// The new words and the rest of the text, if the text starts with the rule's whole words.
fn apply<'a>((from, to): (&str, &'a str), text: &'a str) -> Option<(&'a str, &'a str)> {
    let rest = text.strip_prefix(from).filter(|_| !from.is_empty())?;
    let splits_word =
        from.ends_with(char::is_alphanumeric) && rest.starts_with(char::is_alphanumeric);
    (!splits_word).then_some((to, rest))
}

#[cfg(test)]
mod tests {
    use super::rewrite;

    #[test]
    fn a_preposition_joins_an_article_or_stands_before_any_other_word() {
        let rules = "^ > de\n^le > du\n^les > des\net le > et du";
        let names = ["le bloc 1 et le bloc 2", "les lignes 1 et 2", "l’une des cases", "lecture"];
        let after =
            ["du bloc 1 et du bloc 2", "des lignes 1 et 2", "de l’une des cases", "de lecture"];
        assert_eq!(names.map(|name| rewrite(name, rules)), after);
    }

    #[test]
    fn a_case_changes_whole_words_once() {
        let rules = "die Zellen > den Zellen\ndie > der\nder > dem";
        let name = "die 5 und die Zellen, dieser oder der Block";
        assert_eq!(rewrite(name, rules), "der 5 und den Zellen, dieser oder dem Block");
    }
}
